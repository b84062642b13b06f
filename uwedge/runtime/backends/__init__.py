"""The engines that run a bundle's models.

Each engine is a module of this package with the same three names: `load`, `version` and
`has_reduced`. The engine's own package is imported only when one of them is called.
"""

from __future__ import annotations

import importlib
from pathlib import Path
from typing import Protocol, cast

from uwedge.core.errors import UwedgeError
from uwedge.runtime.backends.base import Backend, EngineError, MissingEngineError

__all__ = [
    "ENGINES",
    "Backend",
    "EngineError",
    "MissingEngineError",
    "choose_engine",
    "engine_version",
    "has_reduced",
    "open_backend",
]

ENGINES = ("openvino", "litert", "tensorrt", "onnxruntime")
_PREVIEWS = {"tensorrt": "onnxruntime"}
"""An engine that can run the files written for another."""


class _Engine(Protocol):
    def load(
        self,
        path: Path,
        *,
        threads: int | None,
        device: str | None,
        reduced: bool,
        cache: Path | None,
    ) -> Backend: ...

    def version(self) -> str: ...

    def has_reduced(self, device: str | None) -> bool: ...


def choose_engine(own: str, backend: str | None) -> str:
    """The engine for files written for `own`: that one, unless `backend` names one that fits."""
    able = [own, _PREVIEWS[own]] if own in _PREVIEWS else [own]
    if backend not in (None, *able):
        raise UwedgeError(
            f"The back end {backend!r} cannot run this bundle, which runs on {' or '.join(able)}. "
            "Leave the back end out, or export for another target."
        )
    return backend or own


def open_backend(
    engine: str,
    path: Path,
    *,
    threads: int | None = None,
    device: str | None = None,
    reduced: bool = False,
    cache: Path | None = None,
) -> Backend:
    """Load the model file at `path` into `engine`.

    `reduced` lets the engine compute float layers in 16 bits; otherwise they are true f32.
    `cache` is a folder in which the engine may keep what it compiles for this device.
    """
    return _engine(engine).load(path, threads=threads, device=device, reduced=reduced, cache=cache)


def engine_version(engine: str) -> str:
    """The installed version of `engine`; raises `MissingEngineError` if there is none."""
    return _engine(engine).version()


def has_reduced(engine: str, device: str | None = None) -> bool:
    """Whether `reduced=True` changes how `engine` computes on `device`."""
    return _engine(engine).has_reduced(device)


def _engine(name: str) -> _Engine:
    if name not in ENGINES:
        raise UwedgeError(f"There is no back end {name!r}. Choose one of: {', '.join(ENGINES)}.")
    return cast(_Engine, importlib.import_module(f"{__name__}.{name}"))
