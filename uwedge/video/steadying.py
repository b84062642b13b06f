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

from uwedge.runtime.correction import MAX_GAIN, Correction
from uwedge.runtime.frames import Array, size_of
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
        before = view.small.astype(np.float32)
        offsets = correction.offsets.astype(np.float32)
        after: Array = cv2.transform(before, correction.matrix)
        after += cv2.resize(offsets, size_of(before), interpolation=cv2.INTER_AREA)
        (old, old_spread), (new, new_spread) = _moments(before), _moments(after.clip(0, 255))
        effect = np.array([new - old, np.log((new_spread + _FLAT) / (old_spread.mean() + _FLAT))])
        lag = np.zeros_like(effect) if self._average is None else self._average - effect
        lag = (lag * (1 - weight)).clip(-_MAX_LAG, _MAX_LAG)
        self._average = effect + lag
        if not lag.any():
            return correction
        gain = np.exp(lag[1])
        matrix = (gain[:, None] * correction.matrix).clip(-MAX_GAIN, MAX_GAIN)
        change = np.column_stack([np.diag(gain), lag[0] + (1 - gain) * new])
        return Correction(matrix.astype(np.float32), to_offsets(cv2.transform(offsets, change)))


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
