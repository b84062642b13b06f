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
from uwedge.video.cuts import CUT, Histogram

MAX_RATE = 60.0
"""In grey levels a second: the fastest that the average moves in any part of the picture, and that
the mean added colour changes, unless the light does."""

_DITHER = np.array([[-4, 0, -3, 1], [2, -2, 3, -1]], np.int16)  # In eighths of a level.
# Light that changes by less than this a second, as a log, is steady. Each multiple beyond it speeds
# the average up by `_HURRY` times.
_STEADY_LIGHT, _HURRY = 0.15, 4.0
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

    _previous: Histogram
    _fed: Histogram
    """The last frame whose estimate the average took in."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._average: Correction | None = None
        # The mean colour that was added to the last frame: by the average's smooth part, by all of
        # it, and to steady that.
        self._smooth = self._added = self._lag = np.zeros(3)
        self._relit = 0.0

    def __call__(
        self, newest: Correction, view: FrameView, histogram: Histogram, elapsed: float
    ) -> Correction:
        """The correction for the frame of `view`, which is `elapsed` seconds after the last."""
        if not self._seconds:
            return newest
        small = view.detached(THUMBNAIL)
        if self._average is None:
            self._average, self._previous, self._fed = newest, histogram, histogram
            self._smooth = _added(newest.smooth, small, small)[0].mean((0, 1))
            self._added = _added(newest, view, small)[0].mean((0, 1))
            return newest

        # While the light keeps changing one way, the gain for the old light would blind the pilot.
        self._relit += 0.4 * (histogram.relit(self._previous) - self._relit)
        self._previous = histogram
        hurry = max(abs(self._relit) / (_STEADY_LIGHT * elapsed) - 1, 0)
        pace = 1 - math.exp(-elapsed / self._seconds * (1 + _HURRY * hurry))
        limit = MAX_RATE * elapsed * (1 + _HURRY * hurry)

        older = self._average.smooth
        before = _added(older, small, small)[0]
        change = _added(newest.smooth, small, small)[0] - before
        step = change.mean((0, 1))
        weight = min(
            pace * self._trust(newest, older, histogram), limit / max(abs(change).max(), limit)
        )
        # Catching up may go faster where that only undoes what the scene's own change would add.
        drift = before.mean((0, 1)) - self._smooth
        if abs(step).max() > _USUAL_LAG and newest.share >= older.share:
            weight = min(weight + max(-(drift @ step) / (step @ step), 0), 1)
        self._smooth = before.mean((0, 1)) + weight * step
        self._average = average = older.blend(newest, float(weight))
        if not average.share:
            return average

        # What is left is the frame's own doing: exposure that flickers, or CLAHE's histograms.
        parts, maps = _added(average, view, small)
        added = parts.mean((0, 1))
        held = self._lag - (added - self._added)
        lag = (1 - pace) * (held + weight * step)
        lag = lag.clip(-_USUAL_LAG, _USUAL_LAG).clip(held - limit, held + limit)
        self._added, self._lag = added, lag.clip(-_MOST_LAG, _MOST_LAG)
        return _Fixed(average.share, _shifted(maps, self._lag / max(average.share, 0.1)))

    def _trust(self, newest: Correction, average: Correction, histogram: Histogram) -> float:
        """How much `newest` counts, 0 to 1.

        A frame with less to go by than the average had moves it less, and open water not at all,
        until the water is no longer like the one that the average was made for.
        """
        trust = min(newest.share / average.share, 1) ** 2 if average.share else 1
        if trust > 0.5:
            self._fed = histogram
        return min(max(trust, histogram.distance(self._fed) / CUT - 1), 1)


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
