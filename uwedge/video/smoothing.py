"""Averaging the corrections of one scene over time.

Only their smooth parts are averaged, so no frame is ever mixed with an earlier one.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np

from uwedge.core.frames import Array
from uwedge.runtime.correction import Correction
from uwedge.runtime.kernel import Maps
from uwedge.runtime.kernel.interface import Channel
from uwedge.runtime.view import THUMBNAIL, FrameView

MAX_RATE = 60.0
"""In grey levels a second: the fastest that the colour added to any part of the picture changes."""

_DITHER = np.array([[-4, 0, -3, 1], [2, -2, 3, -1]], np.int16)  # In eighths of a level.
_PARTS = (4, 4)
# In grey levels: how far the mean colour is held back to smooth it, and to keep within `MAX_RATE`.
_USUAL_LAG, _MOST_LAG = 4.0, 16.0


@dataclass(frozen=True, eq=False)
class _Fixed(Correction):
    """Maps that were made for one frame."""

    fixed: Maps

    def maps(self, view: FrameView) -> Maps:
        return self.fixed


class Smoother:
    """Holds the running average. `seconds` is its time constant."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._average: Correction | None = None
        self._added, self._lag = np.zeros(3), np.zeros(3)

    def __call__(self, newest: Correction, view: FrameView, elapsed: float) -> Correction:
        """The correction for the frame of `view`, which is `elapsed` seconds after the last."""
        if not self._seconds:
            return newest
        small = view.detached(THUMBNAIL)
        if self._average is None:
            self._average, self._added = newest, _added(newest, view, small)[0].mean((0, 1))
            return newest

        pace, limit = 1 - math.exp(-elapsed / self._seconds), MAX_RATE * elapsed
        older = self._average.smooth
        # A frame with less to go by than the average had moves it less, and open water not at all.
        weight = pace * min(newest.share / older.share, 1) ** 2 if older.share else pace
        change = _added(newest.smooth, small, small)[0] - _added(older, small, small)[0]
        weight = min(weight, limit / max(abs(change).max(), limit))
        self._average = average = older.blend(newest, weight)
        if not average.share:
            return average

        # What is left is the frame's own doing: exposure that flickers, or CLAHE's histograms.
        parts, maps = _added(average, view, small)
        added = parts.mean((0, 1))
        held = self._lag - (added - self._added)
        lag = (1 - pace) * (held + weight * change.mean((0, 1)))
        lag = lag.clip(-_USUAL_LAG, _USUAL_LAG).clip(held - limit, held + limit)
        self._added, self._lag = added, lag.clip(-_MOST_LAG, _MOST_LAG)
        return _Fixed(average.share, _shifted(maps, self._lag / max(average.share, 0.1)))


def _shifted(maps: Maps, levels: Array) -> Maps:
    """`maps` with `levels` added to B, G and R."""
    coarse, detail = maps.coarse.copy(), maps.detail
    coarse[..., Channel.OFFSET : Channel.OFFSET + 3] += levels
    if detail is not None and detail.ndim == 2:
        # CLAHE gives whole levels, and would round a part of one away if it were not dithered.
        detail, pattern = detail.copy(), np.tile(_DITHER, detail.shape[1] // 4 + 1)
        for row in (0, 1):
            detail[row::2] += pattern[row, : detail.shape[1]]
    return Maps(maps.matrix, coarse, detail)


def _added(correction: Correction, view: FrameView, small: FrameView) -> tuple[Array, Maps]:
    """The colour that a correction of `view` adds to each part of its small copy, and its maps."""
    maps = correction.maps(view)
    added = correction.change(maps, small.small(THUMBNAIL))
    return cv2.resize(added, _PARTS, interpolation=cv2.INTER_AREA), maps
