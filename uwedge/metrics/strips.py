"""Working through a frame in bands of rows that stay in the processor's cache."""

from __future__ import annotations

from functools import lru_cache
from typing import Iterator

import cv2
import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array, Frame, check_frame, size_of
from uwedge.core.sizes import format_size

_PIXELS = 65_536


def strips(height: int, width: int, multiple: int = 1) -> Iterator[tuple[int, int]]:
    """(top, bottom) of bands that cover `height` rows. Each starts at a `multiple` of rows.

    A measure's float copies then take the same small memory at any frame size.
    """
    keep_scratch_memory()
    step = multiple * max(_PIXELS // (width * multiple), 1)
    return ((top, min(top + step, height)) for top in range(0, height, step))


@lru_cache(maxsize=1)
def keep_scratch_memory() -> None:
    """Have the allocator reuse the measures' temporary arrays, which makes SSIM four times faster.

    glibc returns freed memory to the system, to be faulted in again, once there is more of it than
    twice the largest block freed so far. This block is never touched, so it costs nothing.
    """
    np.empty(30 << 20, np.uint8)


def histogram(plane: Array, bins: int = 256) -> Array:
    """How often each of 0..bins-1 occurs in a 2-D uint8 or uint16 array, as float64."""
    rows = max((1 << 24) // plane.shape[1], 1)  # OpenCV's float32 counts are exact up to 2^24.
    counts = np.zeros(bins)
    for top in range(0, len(plane), rows):
        counts += cv2.calcHist([plane[top : top + rows]], [0], None, [bins], [0, bins]).ravel()
    return counts


def luma(frame: Frame) -> Array:
    """The HxW uint8 luma (BT.601, full range) of a BGR frame."""
    check_frame(frame)
    return cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)


def check_side(frame: Frame, side: int, measure: str) -> None:
    """Raise `UwedgeError` unless `frame` is a frame that holds one `side` x `side` window."""
    check_frame(frame)
    if min(size_of(frame)) < side:
        raise UwedgeError(
            f"Got a {format_size(size_of(frame))} frame; {measure} needs at least {side}x{side}. "
            "Give a larger frame, or leave this measure out."
        )
