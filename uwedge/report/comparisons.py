"""Versions of a frame side by side, with their colour plots, as both kinds of page show them."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Iterable, Sequence

import cv2
import numpy as np

from uwedge.core.frames import Frame
from uwedge.report.images import Difference, EmbeddedImage, ImageEncoder

_SIDE = 96
"""A frame is sampled on a grid with this many points each way."""


@dataclass(frozen=True)
class Gamut:
    """One frame's colours in the a-b plane of CIELAB, as in Figure 3 of the GAN-RS paper."""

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


def _half_width(gamuts: Iterable[Gamut]) -> int:
    """The half-width, a multiple of 20, of a plot that holds all of `gamuts`."""
    values = (abs(value) for each in gamuts for point in each.hull for value in point)
    return 20 * max(math.ceil((max(values, default=0) + 4) / 20), 2)


@dataclass(frozen=True)
class Comparison:
    """One frame in each of its versions, for a slider and a colour plot."""

    name: str
    caption: str
    images: tuple[EmbeddedImage, ...]
    gamuts: tuple[Gamut, ...]

    @property
    def half_width(self) -> int:
        """The half-width of its colour plot."""
        return _half_width(self.gamuts)

    @classmethod
    def of(
        cls, name: str, caption: str, versions: Sequence[Frame], encoder: ImageEncoder
    ) -> Comparison:
        """Encode and measure BGR frames."""
        return cls(name, caption, encoder.encode(*versions), tuple(map(gamut, versions)))


@dataclass(frozen=True)
class WorstCase:
    """A frame that scored badly: labelled versions of it, and where the last two differ."""

    name: str
    caption: str
    images: tuple[tuple[str, EmbeddedImage], ...]
    difference: Difference
