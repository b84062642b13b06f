"""Finding what is not the scene: black bars, a telemetry banner, a dome's corners, a mosaic's edge.

An enhancer neither looks at these nor changes them. Dark or empty water is flat too, so what counts
as a border must also end in a sharp edge.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.runtime.planes import Planes

# All in grey levels.
_DARK, _WHITE = 24, 250
_NOISE = 6
_BAND_STEP, _SURROUND_STEP = 3, 12
# As shares of the frame's side. A band that is neither black nor white is a banner, and thin.
_WIDEST_BAND, _WIDEST_BANNER = 0.4, 0.15
_LEAST_SCENE = 0.3
_LEAST_SIDE = 48
_SAMPLES, _GRID = 48, 96
_SKIP = 3
_BLUR = 3  # Pixels over which a codec smears an edge.
_NEIGHBOURS = np.ones((3, 3), np.uint8)


@dataclass(frozen=True, eq=False)
class Surround:
    """A black or white area of any shape around the scene."""

    mask: Array
    """A small uint8 image: 1 where the surround is, or is near."""
    level: float
    """Its green or luma, as a sample scaled to 0..255."""

    @cached_property
    def inside(self) -> Array:
        """A coarse float32 map that is 0 all over the surround, and 1 well inside the scene."""
        near = cv2.resize(self.mask.astype(np.float32), (32, 32), interpolation=cv2.INTER_AREA)
        return (cv2.dilate(near, _NEIGHBOURS) == 0).astype(np.float32)

    def fill(self, small: Frame) -> Frame:
        """A copy of the frame, at any size, with the scene mirrored into the surround."""
        width, height = size_of(small)
        shifts = cv2.resize(self._shifts, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
        across, down = cv2.split(shifts)
        across = across * np.float32(width) + np.arange(width, dtype=np.float32)
        down = down * np.float32(height) + np.arange(height, dtype=np.float32)[:, None]
        return cv2.remap(small, across, down, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)

    @cached_property
    def _shifts(self) -> Array:
        """For each cell of the mask, the (x, y) way to its mirror image, as shares of the frame."""
        _, labels = cv2.distanceTransformWithLabels(
            self.mask, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
        )
        here = np.moveaxis(np.indices(self.mask.shape), 0, 2)
        nearest = np.argwhere(self.mask == 0)[labels - 1]
        mirror = (2 * nearest - here).clip(0, _GRID - 1)
        missed = self.mask[mirror[..., 0], mirror[..., 1], None]
        return ((np.where(missed, nearest, mirror) - here)[..., ::-1] / _GRID).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Borders:
    """Where a frame's scene is."""

    box: tuple[int, int, int, int]
    """(left, top, right, bottom) in pixels: the frame without its bars and banners."""
    surround: Surround | None
    """What else, within the box, is not the scene."""


def find_borders(planes: Planes) -> Borders:
    """Look for borders. A frame that has none takes a few hundred samples."""
    width, height = planes.size
    box = [0, 0, width, height]
    if min(width, height) < _LEAST_SIDE:
        return Borders((0, 0, width, height), None)
    black, white = (limit * planes.peak / 255 for limit in planes.codes.limits)
    finder = _Finder(planes.brightness, black, 255 / (white - black))
    found = True
    while found:  # A banner may hide the end of a bar, and a bar that of a banner.
        found = False
        for side in finder.flat_sides(box):
            depth = finder.band(box, side)
            depth += -depth % planes.block
            box[side] += depth if side < 2 else -depth
            found |= depth > 0
    left, top, right, bottom = box
    surround = finder.surround(box)
    if surround is None:
        return Borders((left, top, right, bottom), None)
    level = (surround[1] / finder.scale + black) * 255 / planes.peak
    return Borders((left, top, right, bottom), Surround(surround[0], level))


class _Finder:
    """Sides are numbered as in a box: left, top, right, bottom."""

    def __init__(self, plane: Array, black: float, scale: float) -> None:
        self._plane, self._black, self.scale = plane, np.float32(black), np.float32(scale)

    def flat_sides(self, box: list[int]) -> list[int]:
        """The sides whose outermost line is mostly of one level."""
        left, top, right, bottom = box
        rows, columns = (
            top + _places(bottom - top, _SAMPLES),
            left + _places(right - left, _SAMPLES),
        )
        plane = self._plane
        lines = (
            plane[rows, left],
            plane[top, columns],
            plane[rows, right - 1],
            plane[bottom - 1, columns],
        )
        ranked = np.array(lines)
        ranked.sort()
        widths = (ranked[:, _SAMPLES // 2 :] - ranked[:, : _SAMPLES // 2]).min(1).tolist()
        return [side for side, width in enumerate(widths) if width * self.scale <= 2 * _NOISE]

    def band(self, box: list[int], side: int) -> int:
        """How many lines at `side` are a bar or a banner."""
        lines = self._lines(box, side)
        whole = self._plane.shape[1 - side % 2]
        most = min(int(_WIDEST_BAND * whole), len(lines) - int(_LEAST_SCENE * whole) - _BLUR)
        if most <= _BLUR:
            return 0
        lines = lines[: most + _BLUR + 1]
        level = sorted(self._levels(_spread(lines[0], _SAMPLES)).tolist())[_SAMPLES // 2]
        # Flat water ends gradually, which a few samples of a few lines are enough to show.
        rough = np.sort(abs(self._levels(_spread(lines[::_SKIP], 9)) - level))
        if not ((rough[:-2, 5] <= _NOISE) & (rough[2:, 2] >= rough[:-2, 4] + _BAND_STEP - 1)).any():
            return 0
        distance = np.sort(abs(self._levels(_spread(lines, _SAMPLES)) - level))
        typical, worst = distance[:, _SAMPLES // 2], distance[:, 9 * _SAMPLES // 10]
        flat = typical <= 1 + 2 * typical[:2].min()
        # Text may fill some lines of a banner, but not its last one.
        ends = flat[:most] & (worst[:most] <= 3 * _NOISE) & ~flat[1 : most + 1]
        ends &= typical[_BLUR : most + _BLUR] >= typical[:most] + _BAND_STEP
        ends &= np.cumsum(flat[:most]) >= 0.7 * np.arange(1, most + 1)
        for last in np.flatnonzero(ends)[::-1].tolist():
            # The edge is where the lines get halfway to the scene's level.
            depth = last + 1 + int(np.argmax(typical[last + 1 :] >= typical[last + _BLUR] / 2))
            plain = level <= _DARK or level >= _WHITE
            step = distance[last + _BLUR, _SAMPLES // 5]  # Along nearly all of the edge.
            if depth > 1 and (
                (plain and step > 1) or (depth <= _WIDEST_BANNER * whole and step > _NOISE)
            ):
                return int(depth)
        return 0

    def surround(self, box: list[int]) -> tuple[Array, float] | None:
        """The mask and the grey level of a surround that holds at least two corners."""
        left, top, right, bottom = box
        plane = self._plane[top:bottom, left:right]
        corners = self._levels(plane[:: len(plane) - 1, :: plane.shape[1] - 1]).ravel().tolist()
        plain = sorted(value for value in corners if value <= _DARK or value >= _WHITE)
        if len(plain) < 2:
            return None
        level = plain[len(plain) // 2]
        samples = self._levels(_spread(_spread(plane.T, _GRID).T, _GRID))
        distance = abs(samples - level)
        _, labels = cv2.connectedComponents((distance <= _NOISE).view(np.uint8), connectivity=4)
        held = [label for label in labels[:: _GRID - 1, :: _GRID - 1].ravel().tolist() if label]
        mask = np.isin(labels, held).view(np.uint8)
        if len(held) < 2 or mask.mean() > 1 - _LEAST_SCENE:
            return None
        # Only what a program has painted is quite flat. A port's rim has noise, but four corners.
        if len(held) < 4 and np.mean(distance[mask > 0] < 1) < 0.9:
            return None
        near = cv2.dilate(mask, _NEIGHBOURS)
        wider = cv2.dilate(near, _NEIGHBOURS)
        edge = np.sort(distance[wider > near])
        if wider.all() or edge[len(edge) // 5] < _NOISE + _SURROUND_STEP:
            return None
        return wider, float(np.median(samples[mask > 0]))

    def _lines(self, box: list[int], side: int) -> Array:
        """The box's rows or columns, from `side` inward."""
        left, top, right, bottom = box
        lines = self._plane[top:bottom, left:right]
        return (lines if side % 2 else lines.T)[:: 1 if side < 2 else -1]

    def _levels(self, samples: Array) -> Array:
        levels: Array = (samples.astype(np.float32) - self._black) * self.scale
        return levels


def _spread(lines: Array, count: int) -> Array:
    """`count` evenly spread samples along the last axis."""
    return lines[..., _places(lines.shape[-1], count)]


@lru_cache(maxsize=32)
def _places(length: int, count: int) -> Array:
    return (np.arange(count) * 2 + 1) * length // (2 * count)
