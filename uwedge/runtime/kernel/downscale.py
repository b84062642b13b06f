"""Bringing a camera frame to a network's size, in one pass over it and without aliasing."""

from __future__ import annotations

import math
from functools import lru_cache

import numpy as np

from uwedge.core.frames import Array, Frame
from uwedge.core.sizes import Size
from uwedge.runtime.kernel.interface import SPAN, STRIP
from uwedge.runtime.kernel.library import KernelCall, in_bands
from uwedge.runtime.planes import Planes


def downscale(frame: Frame | Planes, size: Size, threads: int = 1) -> Frame:
    """A new 8-bit BGR frame of `size`, through a triangle filter. A short side is stretched."""
    planes = frame if isinstance(frame, Planes) else Planes.packed(frame)
    width, height = size
    strips, columns = (-(-side // STRIP) for side in (height, width))
    small = np.empty((strips, STRIP, 3 * STRIP * columns // 8), np.uint64)
    unit = np.array([planes.peak / 255], np.float32)
    calls, channels = [], []
    for plane in planes.readable().arrays:
        rows, count = plane.reshape(len(plane), -1), plane[0, 0].size
        length = rows.shape[1]
        if length < SPAN:
            rows = np.pad(rows, ((0, 0), (0, SPAN - length)))
        words = np.empty((strips, rows.shape[1], STRIP // 8), np.uint64)
        inputs = [rows, _taps(len(plane), height), unit]
        calls.append(KernelCall(f"rows_{8 * plane.itemsize}", inputs, [words]))
        for first in range(count):
            channels += [words.view(np.uint8)[:, first:length:count], _taps(plane.shape[1], width)]
    if planes.layout == "gray":
        channels *= 3
    calls.append(KernelCall("columns", [planes.codes.to_bgr, *channels], [small]))
    in_bands(calls, strips, planes.samples, threads)
    padded = small.view(np.uint8).reshape(strips * STRIP, -1, 3)
    return np.ascontiguousarray(padded[:height, :width])


@lru_cache(maxsize=64)
def _taps(have: int, want: int) -> Array:
    """For each output sample, the first input sample, then weights that sum to 256.

    The last row is repeated up to a whole strip.
    """
    ratio = have / want
    radius = max(ratio, 1)
    count = min(math.ceil(2 * radius), have) if have != want else 1
    places = np.minimum(np.arange(-(-want // STRIP) * STRIP), want - 1)
    centres = ((places + 0.5) * ratio - 0.5).clip(0, have - 1)[:, None]
    first = (np.floor(centres - radius) + 1).clip(0, have - count)
    sums = (radius - abs(first + np.arange(count) - centres)).clip(0).cumsum(axis=1)
    weights = np.diff(np.rint(256 * sums / sums[:, -1:]), prepend=0)
    return np.hstack([first, weights]).astype(np.int32)
