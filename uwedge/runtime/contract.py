"""What bundles and methods have in common: estimate, blend, apply, fingerprint and close."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import partial
from numbers import Real
from typing import Any, Callable, TypeVar

import cv2
import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array, Frame
from uwedge.core.sizes import Size
from uwedge.runtime.borders import Borders, find_borders
from uwedge.runtime.correction import Correction
from uwedge.runtime.pixel_format import PixelFormat
from uwedge.runtime.planes import Planes
from uwedge.runtime.view import FrameView

OUTPUT_VERSION = 2
"""Raise this when a release changes the pixels that are written, so that resumed runs redo them."""

Pixels = TypeVar("Pixels", Array, Planes)
"""An array in the enhancer's `color`, or `Planes`, which say what they hold."""
Self = TypeVar("Self", bound="FrameEnhancer")


class TakesPlanes(ABC):
    """A function from frame to frame that also takes `Planes`, whatever their layout."""

    @property
    @abstractmethod
    def color(self) -> str:
        """How the arrays that it takes and returns are laid out."""

    @abstractmethod
    def __call__(self, frame: Pixels) -> Pixels: ...


class FrameEnhancer(TakesPlanes):
    """Enhances frames of any size. It keeps nothing from frame to frame, and is thread-safe."""

    corrections: tuple[type[Correction], ...]
    """The classes that `estimate` returns."""
    input_size: Size | None = None
    """The one size at which `estimate` looks at a frame; None if it needs all of it."""
    scale = 1
    """How many times as wide and high the result is."""

    def __init__(
        self, pixel_format: PixelFormat, strength: float, threads: int | None, **options: Any
    ) -> None:
        """`options` are the subclass's other keywords, with which a copy is made."""
        check_threads(threads)
        self.pixel_format, self.strength = pixel_format, strength
        self.threads = limit_threads(threads)
        self._options = {**vars(pixel_format), "threads": threads, **options}
        self._closed = False

    @property
    @abstractmethod
    def name(self) -> str:
        """What tables and logs call it."""

    @property
    def color(self) -> str:
        return self.pixel_format.color

    @property
    def strength(self) -> float:
        """How much of the effect frames get, from 0 (the input) to 1. It may be set at any time."""
        return self._strength

    @strength.setter
    def strength(self, value: float) -> None:
        self._strength = check_strength(value)

    @property
    def fingerprint(self) -> str | None:
        """Text that changes when the results would. None in a user's subclass."""
        if not type(self).__module__.startswith("uwedge."):
            return None
        ignored = {"threads", *vars(self.pixel_format)}
        options = sorted(item for item in self._options.items() if item[0] not in ignored)
        return f"{OUTPUT_VERSION} {self._model} {options} {self.strength}"

    def __call__(self, frame: Pixels, out: Pixels | None = None) -> Pixels:
        """Enhance a uint8 or uint16 frame into a new array, or into `out`, which may be `frame`."""
        view = self.view(frame)
        return self.finish(self.estimate(view) if self.strength else None, view, frame, out)

    def estimate(
        self, frame: Array | Planes | FrameView, previous: Correction | None = None
    ) -> Correction:
        """Decide what to do with `frame`; the first half of a call.

        In video, pass the last correction as `previous` until the scene changes: what is slow to
        find (FRS's `k` and `R`) is then kept while the water looks the same.
        """
        self._check_open()
        if previous is not None:
            self._check_correction(previous)
        return self._estimate(frame if isinstance(frame, FrameView) else self.view(frame), previous)

    def apply(self, correction: Correction, frame: Pixels, out: Pixels | None = None) -> Pixels:
        """Apply a correction to its own frame or any other; the second half of a call."""
        self._check_correction(correction)
        return self.finish(correction, self.view(frame), frame, out)

    def close(self) -> None:
        """Release the engine. Closing twice is harmless."""
        self._closed = True

    def view(
        self, frame: Array | Planes, borders: Callable[[Planes], Borders] = find_borders
    ) -> FrameView:
        """Check a frame and find its borders, once for `estimate` and `finish`."""
        self._check_open()
        planes = frame if isinstance(frame, Planes) else self.pixel_format.planes(frame)
        return FrameView(planes, self.threads, borders(planes))

    def finish(
        self,
        correction: Correction | None,
        view: FrameView,
        frame: Pixels,
        out: Pixels | None,
    ) -> Pixels:
        """`apply`, for a frame whose `view` has been made. No correction leaves it as it is."""

        def write(target: Planes) -> None:
            if correction is None:
                view.planes.enlarged(self.scale).copy_to(target)
            else:
                correction.write(view, target, self.strength)

        if isinstance(frame, Planes):
            write(planes := frame.empty(self.scale) if out is None else out)
            return planes
        shape = (len(frame) * self.scale, frame.shape[1] * self.scale, *frame.shape[2:])
        if out is not None:
            _check_out(out, shape, frame)
            target = self.pixel_format.planes(out)
            viewed = np.may_share_memory(target.arrays[-1], out)
            if viewed and (
                out is frame or not np.may_share_memory(out, frame) or _same(out, frame)
            ):
                write(target)
                return out
        result = np.empty(shape, frame.dtype)
        write(self.pixel_format.planes(result))
        if out is None:
            return result
        np.copyto(out, result)
        return out

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Callable[..., FrameEnhancer], tuple[str]]:
        """Engines cannot be pickled, so a copy is opened with the same options."""
        return partial(type(self), **self._options, strength=self.strength), (self._source,)

    @abstractmethod
    def _estimate(self, view: FrameView, previous: Correction | None) -> Correction: ...

    @property
    def _source(self) -> str:
        """The constructor's first argument."""
        return self.name

    @property
    def _model(self) -> object:
        """What the fingerprint knows the model by."""
        return self.name

    def _check_open(self) -> None:
        if self._closed:
            raise UwedgeError("This Enhancer is closed. Make a new one.")

    def _check_correction(self, correction: object) -> None:
        if not isinstance(correction, self.corrections):
            raise UwedgeError(
                f"Got a {type(correction).__name__}, which is not an estimate of {self.name}. "
                "Pass what this enhancer's estimate() returned."
            )


def for_bgr(function: Callable[[Frame], Frame]) -> Callable[[Frame], Frame]:
    """`function`, such that an enhancer takes and returns BGR whatever its own `color`."""
    if not isinstance(function, TakesPlanes) or function.color == "bgr":
        return function

    def on_bgr(frame: Frame) -> Frame:
        return function(Planes.packed(frame)).arrays[0]

    return on_bgr


def check_strength(value: object) -> float:
    """`value` as a float, or `UwedgeError` unless it is a number from 0 to 1."""
    if not (isinstance(value, Real) and 0 <= float(value) <= 1):
        raise UwedgeError(f"strength is {value!r}. Give a number from 0 (the input) to 1.")
    return float(value)


def check_threads(threads: object) -> None:
    """Raise `UwedgeError` unless `threads` is None or a count."""
    if threads is not None and not (isinstance(threads, int) and threads >= 1):
        raise UwedgeError(f"threads is {threads!r}. Give a whole number from 1.")


def limit_threads(threads: int | None) -> int:
    """Lower OpenCV's process-wide limit to `threads`, and return how many threads to use."""
    if threads and threads < cv2.getNumThreads():
        cv2.setNumThreads(threads)
    return threads or cv2.getNumThreads()


def _check_out(out: object, shape: tuple[int, ...], frame: Array) -> None:
    if not isinstance(out, np.ndarray):
        found = f"a {type(out).__name__}"
    elif (out.shape, out.dtype) != (shape, frame.dtype):
        found = f"{out.dtype} of shape {out.shape}"
    elif not out.flags.writeable:
        found = "read-only"
    else:
        return
    raise UwedgeError(f"out is {found}. Give a writable {frame.dtype} array of shape {shape}.")


def _same(a: Array, b: Array) -> bool:
    """Whether two arrays of one shape lie at the same addresses."""
    return a.ctypes.data == b.ctypes.data and a.strides == b.strides
