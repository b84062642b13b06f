"""Smoothing the colour of a network's corrections over time, and nothing but the colour.

A correction's offsets hold detail that belongs to one frame, so their average over time is a
ghost of earlier frames. Only six numbers are averaged here: for each channel, how far the network
moves the mean and how much it stretches the contrast. The frame's own correction is then shifted
and scaled to agree with them.
"""

from __future__ import annotations

from functools import lru_cache

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.runtime.correction import MAX_GAIN, Correction
from uwedge.runtime.downscale import downscale
from uwedge.video.pixels import dither_thresholds
from uwedge.video.scene import View

# The furthest that the average may lag: grey levels of the mean, and the log of the contrast.
_MAX_LAG = np.array([[16.0], [0.2]])
# In grey levels. Added to contrasts, so that a flat channel has a stretch of about one.
_FLAT = 4.0


class Steadier:
    """Holds the running average for one scene."""

    def __init__(self) -> None:
        self._average: Array | None = None

    def __call__(self, correction: Correction, view: View, weight: float) -> Correction:
        """Steady the correction for the frame of `view`, which counts for `weight`, 0 to 1."""
        offsets = correction.offsets.astype(np.float32)
        after: Array = cv2.transform(view.small.astype(np.float32), correction.matrix)
        after += cv2.resize(offsets, size_of(after), interpolation=cv2.INTER_AREA)
        mean, (shift, stretch) = self._lag(view.small, after.clip(0, 255), weight)
        if not (shift.any() or stretch.any()):
            return correction
        gain = np.exp(stretch)
        matrix = (gain[:, None] * correction.matrix).clip(-MAX_GAIN, MAX_GAIN)
        change = np.column_stack([np.diag(gain), shift + (1 - gain) * mean])
        return Correction(matrix.astype(np.float32), to_offsets(cv2.transform(offsets, change)))

    def finish(self, result: Frame, view: View, weight: float) -> Correction | None:
        """For a method, which has no correction: one that steadies its result's mean, if need be.

        Contrast is left alone, since a slight gain on whole grey levels would be rounded away.
        """
        shift = self._lag(view.small, downscale(result, size_of(view.small)), weight)[1][0]
        if not shift.any():
            return None
        offsets = np.full(view.small.shape, shift, np.float32)
        return Correction(np.eye(3, dtype=np.float32), to_offsets(offsets))

    def _lag(self, before: Array, after: Array, weight: float) -> tuple[Array, Array]:
        """Update the average. Returns the mean of `after`, and the 2x3 way from it to that."""
        (old, old_spread), (new, new_spread) = _moments(before), _moments(after)
        effect = np.array([new - old, np.log((new_spread + _FLAT) / (old_spread.mean() + _FLAT))])
        lag = np.zeros_like(effect) if self._average is None else self._average - effect
        lag = (lag * (1 - weight)).clip(-_MAX_LAG, _MAX_LAG)
        self._average = effect + lag
        return new, lag


def to_offsets(levels: Array) -> Array:
    """Round hxwx3 float32 to int16 by dithering: plain rounding would move colours in steps."""
    levels += _thresholds(*levels.shape[:2])
    return np.floor(levels, out=levels).astype(np.int16)


@lru_cache(maxsize=4)
def _thresholds(height: int, width: int) -> Array:
    rows = dither_thresholds(width)
    result: Array = rows[np.arange(height) % len(rows)]
    return result


def _moments(image: Array) -> tuple[Array, Array]:
    mean, spread = cv2.meanStdDev(image)
    return mean.ravel(), spread.ravel()
