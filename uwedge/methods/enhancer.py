"""`Enhancer`'s counterpart for the methods that need no network."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from uwedge.core.errors import UwedgeError
from uwedge.methods.base import Method
from uwedge.runtime.contract import FrameEnhancer
from uwedge.runtime.correction import Correction
from uwedge.runtime.pixel_format import Color, Matrix, PixelFormat
from uwedge.runtime.view import FrameView

# By name, so that one method does not need, or wait for, another's libraries.
_REGISTRY = {
    "frs": ("frs", "Frs"),
    "homomorphic": ("homomorphic", "Homomorphic"),
    "gray-world": ("gray_world", "GrayWorld"),
    "clahe": ("clahe", "Clahe"),
}
METHODS = tuple(_REGISTRY)
"""The names that `MethodEnhancer` takes."""


class MethodEnhancer(FrameEnhancer):
    """Enhances frames of any size with no network. Stateless, thread-safe and picklable.

    Args:
        name: One of `METHODS`.
        color, matrix, full_range, strength, threads: As for `Enhancer`.
        parameters: For `frs`, `k` and `R`. One that is not given is searched for.

    Example:
        >>> with MethodEnhancer("frs", k=0.001, R=0.05) as enhancer:
        ...     clear = enhancer(frame)
    """

    def __init__(
        self,
        name: str,
        *,
        color: Color = "bgr",
        matrix: Matrix = "bt601",
        full_range: bool = False,
        strength: float = 1.0,
        threads: int | None = None,
        **parameters: float | None,
    ) -> None:
        super().__init__(PixelFormat(color, matrix, full_range), strength, threads, **parameters)
        kind = _load(name)
        if unknown := [key for key in parameters if key not in kind.parameters]:
            accepted = " and ".join(kind.parameters) or "none"
            raise UwedgeError(f"{name} has no parameter {unknown[0]!r}. It takes {accepted}.")
        self._name, self._method = name, kind(**parameters)
        self.corrections = (kind.correction,)

    @property
    def name(self) -> str:
        return self._name

    def __repr__(self) -> str:
        return f"<MethodEnhancer {self._name}>"

    def _estimate(self, view: FrameView, previous: Correction | None) -> Correction:
        correction: Correction = self._method.estimate(view, previous)
        return correction


def _load(name: str) -> type[Method[Any]]:
    if name not in METHODS:
        raise UwedgeError(f"There is no method {name!r}. Give one of: {', '.join(METHODS)}.")
    module, kind = _REGISTRY[name]
    try:
        found: type[Method[Any]] = getattr(import_module(f"uwedge.methods.{module}"), kind)
    except ModuleNotFoundError as error:
        raise UwedgeError(
            f"The method {name} needs the extra `methods` ({error}). "
            'In a clone of uwedge, run: pip install ".[methods]"'
        ) from error
    return found
