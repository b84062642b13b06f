"""Applying a `Correction` to a full-size frame."""

from __future__ import annotations

import threading
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.runtime.correction import Correction
from uwedge.runtime.downscale import downscale

# Few enough for a strip's buffers to leave room in the last-level cache for the frame and the
# network. Smaller strips are slower, because each resize sets up tables for the whole width.
_STRIP_PIXELS = 210_000
# The work is limited by memory, so more threads only take turns at the interpreter.
_MAX_THREADS = 4
_BLACK, _WHITE = np.int16(0), np.int16(255)


class Applier:
    """Applies corrections in int16, strip by strip, on up to `threads` threads. Thread-safe."""

    def __init__(self, threads: int) -> None:
        self._helpers = min(threads, _MAX_THREADS) - 1
        self._pool = ThreadPoolExecutor(max(self._helpers, 1), "uwedge")
        self._local = threading.local()

    def apply(self, correction: Correction, frame: Frame) -> Frame:
        """Return a new, corrected copy of an HxWx3 uint8 frame."""
        width, height = size_of(frame)
        offsets, step = _align(correction.offsets, width, height)
        rows = max(_STRIP_PIXELS // (width * step), 8) * step
        result = np.empty(frame.shape, np.uint8)
        tops = range(0, height, rows)
        pending = iter(tops)

        def work() -> None:
            wide, mixed = self._scratch(min(rows, height) + 2 * step, width)
            for top in pending:
                count = min(rows, height - top)
                np.copyto(wide[:count], frame[top : top + count])
                strip = cv2.transform(wide[:count], correction.matrix, mixed[:count])
                strip += _stretch(offsets, step, top, count, wide)
                strip.clip(_BLACK, _WHITE, out=strip)
                np.copyto(result[top : top + count], strip, casting="unsafe")

        helpers = [self._pool.submit(work) for _ in range(min(self._helpers, len(tops) - 1))]
        work()
        for helper in helpers:
            # One that has not started by now has nothing left to do.
            if not helper.cancel():
                helper.result()
        return result

    def close(self) -> None:
        """End the threads."""
        self._pool.shutdown()

    def _scratch(self, rows: int, width: int) -> Array:
        """Two strip buffers that belong to the calling thread."""
        shape = (2, rows, width, 3)
        scratch: Array | None = getattr(self._local, "scratch", None)
        if scratch is None or scratch.shape != shape:
            scratch = self._local.scratch = np.empty(shape, np.int16)
        return scratch


def _align(offsets: Array, width: int, height: int) -> tuple[Array, int]:
    """Resample so that each row of offsets covers a whole number of frame rows, and that number.

    Only then does stretching strip by strip give what stretching the whole would.
    """
    most = max(height // len(offsets), 1)
    step = next(step for step in range(most, 0, -1) if height % step == 0)
    return downscale(offsets, (min(offsets.shape[1], width), height // step)), step


def _stretch(offsets: Array, step: int, top: int, count: int, buffer: Array) -> Array:
    """The offsets for `count` frame rows from `top`, interpolated into `buffer`."""
    first = max(top // step - 1, 0)
    source = offsets[first : (top + count) // step + 1]
    target = buffer[: len(source) * step]
    start = top - first * step
    return cv2.resize(source, size_of(target), target)[start : start + count]
