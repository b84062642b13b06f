"""`Enhancer`'s counterpart for the methods that need no network."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from typing import Any, Callable, Literal

import cv2
import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame, check_frame
from uwedge.methods.base import Estimate, Method
from uwedge.runtime.apply import Applier
from uwedge.runtime.protocol import check_options, limit_threads, make_fingerprint

# By name, so that one method does not need, or wait for, another's libraries.
_REGISTRY = {
    "frs": ("frs", "Frs"),
    "homomorphic": ("homomorphic", "Homomorphic"),
    "gray-world": ("gray_world", "GrayWorld"),
    "clahe": ("clahe", "Clahe"),
}
METHODS = tuple(_REGISTRY)
"""The names that `MethodEnhancer` takes."""


class MethodEnhancer:
    """Enhances frames of any size with no network. Stateless, thread-safe and picklable.

    Args:
        name: One of `METHODS`.
        color: The channel order of frames, in and out.
        threads: The most threads to use. OpenCV's limit, which is process-wide, is lowered to it.
        parameters: For `frs`, `k` and `R`. One that is not given is searched for.

    Example:
        >>> with MethodEnhancer("frs", k=0.001, R=0.05) as enhancer:
        ...     clear = enhancer(frame)
    """

    def __init__(
        self,
        name: str,
        *,
        color: Literal["bgr", "rgb"] = "bgr",
        threads: int | None = None,
        **parameters: float | None,
    ) -> None:
        check_options(color, threads)
        kind = _load(name)
        if unknown := [key for key in parameters if key not in kind.parameters]:
            accepted = " and ".join(kind.parameters) or "none"
            raise UwedgeError(f"{name} has no parameter {unknown[0]!r}. It takes {accepted}.")
        count = limit_threads(threads)
        self._name = name
        self.color = color
        self._closed = False
        self._method = kind(count, Applier(count), **parameters)
        options: dict[str, Any] = {"color": color, "threads": threads, **parameters}
        self._reopen = partial(type(self), **options)

    @property
    def name(self) -> str:
        """What tables and logs call it."""
        return self._name

    @property
    def fingerprint(self) -> str | None:
        """Text that changes when the results would. None in a subclass, which may alter them."""
        if type(self) is not MethodEnhancer:
            return None
        return make_fingerprint(self._name, self._reopen.keywords)

    def __call__(self, frame: Frame) -> Frame:
        """Enhance an HxWx3 uint8 frame into a new array of the same shape."""
        frame = self._accept(frame)
        return self._apply(self._method.estimate(frame, None), frame)

    def estimate(self, frame: Frame, previous: Estimate | None = None) -> Estimate:
        """Decide what to do with `frame`; the first half of a call.

        In video, pass the last estimate as `previous` until the scene changes: what is slow to
        find (FRS's `k` and `R`) is then kept while the water looks the same. Estimates are smoothed
        over time with `blend`.
        """
        if previous is not None:
            self._check_estimate(previous)
        estimate: Estimate = self._method.estimate(self._accept(frame), previous)
        return estimate

    def apply(self, correction: Estimate, frame: Frame) -> Frame:
        """Apply an estimate to its own frame or a similar one; the second half of a call."""
        self._check_estimate(correction)
        return self._apply(correction, self._accept(frame))

    def close(self) -> None:
        """Release the threads. Closing twice is harmless."""
        self._closed = True
        self._method.applier.close()

    def __enter__(self) -> MethodEnhancer:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Callable[..., MethodEnhancer], tuple[str]]:
        """Threads cannot be pickled, so a copy starts its own."""
        return self._reopen, (self._name,)

    def __repr__(self) -> str:
        return f"<MethodEnhancer {self._name}>"

    def _accept(self, frame: Frame) -> Frame:
        check_frame(frame)
        if self._closed:
            raise UwedgeError("This Enhancer is closed. Make a new one with Enhancer.method.")
        return self._reorder(np.ascontiguousarray(frame))

    def _apply(self, estimate: Estimate, frame: Frame) -> Frame:
        share = estimate.share
        result = self._method.apply(estimate, frame) if share else frame.copy()
        if 0 < share < 1:
            cv2.addWeighted(result, share, frame, 1 - share, 0, result)
        return self._reorder(result)

    def _reorder(self, frame: Frame) -> Frame:
        return cv2.cvtColor(frame, cv2.COLOR_RGB2BGR) if self.color == "rgb" else frame

    def _check_estimate(self, estimate: object) -> None:
        if type(estimate) is not self._method.estimates:
            raise UwedgeError(
                f"Got a {type(estimate).__name__}, which is not an estimate of {self._name}. "
                "Pass what this enhancer's estimate() returned."
            )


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
