"""Bringing a camera frame to a network's size, in one pass over it and without aliasing."""

from __future__ import annotations

import math
import threading
from functools import lru_cache

import numpy as np

from uwedge.core.frames import Array, Frame
from uwedge.core.sizes import Size
from uwedge.runtime.kernel.interface import GROUP, SPAN, STRIP
from uwedge.runtime.kernel.library import Buffer, KernelCall, in_bands
from uwedge.runtime.planes import Codes, Planes

_KEPT_BYTES = (
    4_000_000  # Of scratch memory. Mapping it anew takes a third of a video frame's downscale.
)


def downscale(frame: Frame | Planes, size: Size, threads: int = 1) -> Frame:
    """A new 8-bit BGR frame of `size`, through a triangle filter. A short side is stretched."""
    planes = frame if isinstance(frame, Planes) else Planes.packed(frame)
    width, height = size
    planes = planes.readable()
    shapes = tuple(array.shape for array in planes.arrays)
    make = _cached_plan if 3 * height * planes.size[0] <= _KEPT_BYTES else _Plan
    plan = make(threading.get_ident(), shapes, planes.peak, planes.codes, size)
    small = np.empty((plan.strips, STRIP, 3 * -(-width // GROUP) * GROUP // 8), np.uint64)
    calls = []
    for plane, (taps, words) in zip(planes.arrays, plan.planes):
        rows = plane.reshape(len(plane), -1)
        if rows.shape[1] < SPAN:
            rows = np.pad(rows, ((0, 0), (0, SPAN - rows.shape[1])))
        calls.append(KernelCall(f"rows_{8 * plane.itemsize}", [rows, taps, plan.unit], [words]))
    calls.append(KernelCall("columns", plan.columns, [small]))
    in_bands(calls, plan.strips, planes.samples, threads)
    padded = small.view(np.uint8).reshape(plan.strips * STRIP, -1, 3)
    return np.ascontiguousarray(padded[:height, :width])


class _Plan:
    """The tables and the scratch memory for one kind of frame, one size and one calling thread."""

    def __init__(
        self, thread: int, shapes: tuple[tuple[int, ...], ...], peak: int, codes: Codes, size: Size
    ) -> None:
        self.strips = -(-size[1] // STRIP)
        self.unit = Buffer(np.array([peak / 255], np.float32))
        self.planes: list[tuple[Buffer, Buffer]] = []
        channels = []
        for height, width, count in ((*shape, 1)[:3] for shape in shapes):
            words = np.empty((self.strips, max(width * count, SPAN), STRIP // 8), np.uint64)
            self.planes.append((Buffer(_taps(height, size[1])), Buffer(words)))
            for first in range(count):
                samples = words.view(np.uint8)[:, first : width * count : count]
                channels += [Buffer(samples), Buffer(_taps(width, size[0]))]
        self.columns = [Buffer(codes.to_bgr), *(channels * 3)[:6]]  # Gray is all three channels.


_cached_plan = lru_cache(maxsize=8)(_Plan)


@lru_cache(maxsize=64)
def _taps(have: int, want: int) -> Array:
    """For each output sample, the first input sample, then weights that sum to 256.

    The last row is repeated up to a whole strip.
    """
    ratio = have / want
    # A mild reduction needs little filtering, and a network that sees softer detail acts otherwise.
    radius = max(min(ratio, 1.5 * ratio - 0.9), 1)
    count = min(math.ceil(2 * radius), have) if have != want else 1
    places = np.minimum(np.arange(-(-want // STRIP) * STRIP), want - 1)
    centres = ((places + 0.5) * ratio - 0.5).clip(0, have - 1)[:, None]
    first = (np.floor(centres - radius) + 1).clip(0, have - count)
    sums = (radius - abs(first + np.arange(count) - centres)).clip(0).cumsum(axis=1)
    weights = np.diff(np.rint(256 * sums / sums[:, -1:]), prepend=0)
    return np.hstack([first, weights]).astype(np.int32)
