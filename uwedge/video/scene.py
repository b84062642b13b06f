"""Measuring how far the light and colours of one frame are from those of another."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Frame
from uwedge.core.sizes import Size
from uwedge.runtime.contrast import strength
from uwedge.runtime.downscale import downscale

SIDE = 128
"""The width and height of a view."""
CUT = 16.0
"""From this `distance` between neighbouring frames, there was a cut or the lamps switched."""

_CELLS = 32
# Below this mean level, distances are scaled up: a network amplifies dark frames.
_DIM = 64.0
_BLACK = 16.0
_FADE_DISTANCE = 12.0  # What the whole of the featureless fade counts for.


class View:
    """A small copy of a frame, with what is needed to compare it with others."""

    def __init__(self, frame: Frame, size: Size) -> None:
        """`frame` may already be a reduced copy of a frame of `size`."""
        self.size = size
        self.small = downscale(frame, (SIDE, SIDE))
        self._strength = strength(self.small)
        cells = cv2.resize(self.small, (_CELLS, _CELLS), interpolation=cv2.INTER_AREA)
        self._levels = np.sort(cells.reshape(-1, 3).T.astype(np.float32))
        self._brightness = float(self._levels.mean())

    def distance(self, other: View) -> float:
        """How far the histograms are apart, in grey levels of the channel that differs most.

        Position plays no part, so motion counts only by what it brings into the picture. It is
        infinite if the size differs, or if this frame is featureless and `other` is not.
        """
        if self.size != other.size or self._strength == 0 < other._strength:
            return float("inf")
        colour = float(np.abs(self._levels - other._levels).mean(axis=1).max())
        gain = _DIM / min(max(self._brightness, other._brightness, _BLACK), _DIM)
        return max(colour * gain, _FADE_DISTANCE * abs(self._strength - other._strength))
