"""Measuring how far the light and colours of one frame are from those of another."""

from __future__ import annotations

import numpy as np

from uwedge.runtime.view import FrameView

CUT = 16.0
"""From this `distance` between neighbouring frames, there was a cut or the lamps switched."""

_CELLS = (32, 32)
# Below this mean level, distances are scaled up: a network amplifies dark frames.
_DIM = 64.0
_BLACK = 16.0


class Histogram:
    """The levels of a frame's three channels."""

    def __init__(self, view: FrameView) -> None:
        self._size = view.planes.size
        self._levels = np.sort(view.thumbnail(_CELLS).reshape(-1, 3).T.astype(np.float32))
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
