"""Keeping a video's borders in place, although one frame alone may not show where they end."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array
from uwedge.runtime.borders import Borders, find_borders
from uwedge.runtime.planes import Planes

_AGREEING = 4  # Frames in a row that must show more border before it is believed.
_SLACK = 0.005  # Of the frame's area. Less than this more is the same border.
_POINTS = 16
_NOISE = 10  # In grey levels.


class BorderTracker:
    """A border stays for as long as its own pixels do, however dark the water beside it."""

    def __init__(self) -> None:
        self._known: Borders | None = None
        self._kind: object = None
        self._parts: list[tuple[Array, Array, Array]] = []
        """For each part of the border: the rows and columns of some pixels, and their levels."""
        self._agreeing = 0

    def __call__(self, planes: Planes) -> Borders:
        """The borders of the next frame."""
        found, kind = find_borders(planes), (planes.size, planes.layout, planes.peak)
        if self._known and kind == self._kind and self._still_there(planes):
            more = _share(found, planes) > _share(self._known, planes) + _SLACK
            self._agreeing = self._agreeing + 1 if more else 0
            if self._agreeing < _AGREEING:
                return self._known
        self._known, self._kind, self._agreeing = found, kind, 0
        self._parts = [(y, x, _levels(planes, y, x)) for y, x in _points(found, planes) if len(y)]
        return found

    def _still_there(self, planes: Planes) -> bool:
        """A banner's text may change, so most of the pixels are enough."""
        return all(
            np.mean(abs(_levels(planes, rows, columns) - levels) <= _NOISE) > 0.6
            for rows, columns, levels in self._parts
        )


def _share(borders: Borders, planes: Planes) -> float:
    """How much of the frame is border."""
    left, top, right, bottom = borders.box
    scene = (
        (right - left) * (bottom - top - sum(borders.covered)) / (planes.size[0] * planes.size[1])
    )
    return 1 - scene * (1 - float(borders.surround.mask.mean()) if borders.surround else 1)


def _points(borders: Borders, planes: Planes) -> list[tuple[Array, Array]]:
    """The rows and columns of some pixels in each band, and in the surround."""
    grid = (np.indices((_POINTS, _POINTS)).reshape(2, -1) + 0.5) / _POINTS
    parts = [(box, grid) for box in borders.outside(planes.size, 1)]
    if borders.surround:
        mask = cv2.erode(borders.surround.mask, np.ones((5, 5), np.uint8))
        parts.append((borders.box, (np.argwhere(mask).T + 0.5) / len(mask)))
    return [
        ((top + down * (bottom - top)).astype(int), (left + across * (right - left)).astype(int))
        for (left, top, right, bottom), (down, across) in parts
    ]


def _levels(planes: Planes, rows: Array, columns: Array) -> Array:
    levels: Array = planes.brightness[rows, columns] * (255 / planes.peak)
    return levels
