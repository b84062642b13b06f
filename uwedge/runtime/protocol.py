"""What a bundle's `Enhancer` and the methods without a network have in common."""

from __future__ import annotations

from typing import Any, Mapping, Protocol

import cv2

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame

OUTPUT_VERSION = 1
"""Raise this when a release changes the pixels that are written, so that resumed runs redo them."""


class FrameEnhancer(Protocol):
    """Enhances HxWx3 uint8 frames of any size. Stateless, thread-safe and picklable."""

    @property
    def name(self) -> str:
        """What tables and logs call it."""

    def __call__(self, frame: Frame) -> Frame:
        """Enhance a frame into a new array."""

    def estimate(self, frame: Frame) -> Any:
        """Look at a frame and decide what to do with it; the first half of a call."""

    def apply(self, correction: Any, frame: Frame) -> Frame:
        """Do that to the same frame or a similar one; the second half of a call."""

    def close(self) -> None:
        """Release engines and threads. Closing twice is harmless."""


def check_options(color: object, threads: object) -> None:
    """Raise `UwedgeError` unless these suit an enhancer."""
    if color not in ("bgr", "rgb"):
        raise UwedgeError(f'color is {color!r}. Give "bgr" (as OpenCV reads) or "rgb".')
    if threads is not None and not (isinstance(threads, int) and threads >= 1):
        raise UwedgeError(f"threads is {threads!r}. Give a whole number from 1.")


def make_fingerprint(model: object, options: Mapping[str, object]) -> str:
    """An enhancer's `fingerprint`. `threads` is left out, because it does not change results."""
    relevant = sorted((name, value) for name, value in options.items() if name != "threads")
    return f"{OUTPUT_VERSION} {model} {relevant}"


def limit_threads(threads: int | None) -> int:
    """Lower OpenCV's process-wide limit to `threads`, and return how many threads to use."""
    if threads and threads < cv2.getNumThreads():
        cv2.setNumThreads(threads)
    return threads or cv2.getNumThreads()


def require_bgr(enhancer: object) -> None:
    """Raise for an enhancer that would take the blue of frames that uwedge decodes for red."""
    if getattr(enhancer, "color", "bgr") != "bgr":
        raise UwedgeError('Frames are read as BGR. Open the enhancer without color="rgb".')
