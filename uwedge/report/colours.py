"""Where a frame's colours lie in the a-b plane of CIELAB, as in Figure 3 of the GAN-RS paper."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Iterable

import cv2
import numpy as np

from uwedge.core.frames import Frame

_SIDE = 96
"""A frame is sampled on a grid with this many points each way."""


@dataclass(frozen=True)
class Gamut:
    """One frame's colours, as (a, b) with grey at (0, 0)."""

    hull: tuple[tuple[float, float], ...]
    centre: tuple[float, float]

    @property
    def cast(self) -> float:
        """The distance of the mean colour from grey."""
        return math.hypot(*self.centre)


def gamut(frame: Frame) -> Gamut:
    """The convex hull and the mean of a BGR frame's colours."""
    samples = cv2.resize(frame, (_SIDE, _SIDE), interpolation=cv2.INTER_NEAREST)
    lab = cv2.cvtColor(samples.astype(np.float32) / 255, cv2.COLOR_BGR2Lab)
    points = np.ascontiguousarray(lab.reshape(-1, 3)[:, 1:])
    hull = cv2.convexHull(points).reshape(-1, 2).tolist()
    a, b = points.mean(axis=0).tolist()
    return Gamut(tuple((round(x, 1), round(y, 1)) for x, y in hull), (a, b))


def reach(gamuts: Iterable[Gamut]) -> int:
    """The half-width, a multiple of 20, of a plot that holds all of `gamuts`."""
    values = (abs(value) for each in gamuts for point in each.hull for value in point)
    return 20 * max(math.ceil((max(values, default=0) + 4) / 20), 2)
