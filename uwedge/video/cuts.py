"""Measuring how far the light and colours of one frame are from those of another."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.runtime.view import FrameView

CUT = 16.0
"""From this `distance` between neighbouring frames, there was a cut or the lamps switched."""

_CELLS, _REGIONS = (32, 32), (16, 16)
# Below this mean level, distances are scaled up: a network amplifies dark frames.
_DIM = 64.0
_BLACK = 16.0


class Histogram:
    """The levels of a frame's three channels."""

    def __init__(self, view: FrameView) -> None:
        self._size = view.planes.size
        cells = view.thumbnail(_CELLS).astype(np.float32)
        self._levels = np.sort(cells.reshape(-1, 3).T)
        self._light = cv2.resize(cells, _REGIONS, interpolation=cv2.INTER_AREA).sum(2).ravel()
        self._brightness = float(self._levels.mean())

    def distance(self, other: Histogram) -> float:
        """How far they are apart, in grey levels of the channel that differs most.

        Position plays no part, so motion counts only by what it brings into the picture. It is
        infinite if the frames differ in size.
        """
        if self._size != other._size:
            return float("inf")
        colour = float(np.abs(self._levels - other._levels).mean(axis=1).max())
        return colour * _DIM / min(max(self._brightness, other._brightness, _BLACK), _DIM)

    def relit(self, earlier: Histogram) -> float:
        """The log of how much brighter a dimmer or the exposure has made it; 0 if it only moved.

        A change of light changes nearly every region alike, and a pan does not.
        """
        lit = np.minimum(self._light, earlier._light) > _BLACK
        changes = np.sort(np.log(self._light[lit] / earlier._light[lit]))
        if len(changes) < _REGIONS[0]:
            return 0.0
        low, middle, high = changes[np.array([1, 4, 7]) * len(changes) // 8].tolist()
        return float(middle) if high - low < abs(middle) else 0.0
