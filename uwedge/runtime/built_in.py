"""The model that ships with uwedge: one checkpoint, and a ready bundle of it for each engine."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from uwedge.core.errors import UwedgeError
from uwedge.runtime.backends import MissingEngineError, engine_version

NAME = "built-in"
FOLDER = Path(__file__).parents[1] / "default"
CHECKPOINT = FOLDER / "default.pt"
TARGETS = {
    "openvino": "intel",
    "litert": "raspberry-pi",
    "onnxruntime": "cpu",
    # Last, because it takes minutes to build an engine for so small a gain.
    "tensorrt": "jetson",
}
"""The target whose bundle each engine runs, in order of preference."""


def find_bundle(bundle: str | os.PathLike[str] | None, backend: str | None) -> Path:
    """The absolute folder that `bundle` means: a path, or for None or `NAME` the built-in model.

    A folder of that name comes first.
    """
    if bundle is None or (os.fspath(bundle) == NAME and not Path(NAME).exists()):
        return _for_engine(backend)
    return Path(bundle).expanduser().absolute()


def name_of(bundle: Path) -> str:
    """What tables and logs call a bundle."""
    return NAME if bundle.parent == FOLDER else bundle.name


def _for_engine(backend: str | None) -> Path:
    """The built-in model's bundle for `backend`, or else for the best engine that is installed."""
    if backend is not None:
        if backend not in TARGETS:
            raise UwedgeError(
                f"There is no back end {backend!r}. Choose one of: {', '.join(TARGETS)}."
            )
        return FOLDER / TARGETS[backend]
    for engine, target in TARGETS.items():
        with suppress(MissingEngineError):
            engine_version(engine)
            return FOLDER / target
    raise MissingEngineError(
        "The built-in model needs an engine, and none can be imported. Install one: "
        "pip install onnxruntime (or openvino on Intel, or ai-edge-litert on a Raspberry Pi)."
    )
