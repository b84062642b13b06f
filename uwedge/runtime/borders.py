"""Finding what is not the scene: black bars, a telemetry banner, a dome's corners, a mosaic's edge.

An enhancer neither looks at these nor changes them. Dark or empty water is flat too, so what counts
as a border must also end in a sharp edge.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Tuple

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.core.sizes import Size
from uwedge.runtime.kernel.interface import CELL
from uwedge.runtime.planes import Planes

Box = Tuple[int, int, int, int]
"""(left, top, right, bottom) in pixels."""

# All in grey levels.
_DARK, _WHITE = 24, 250
_NOISE = 6
_BAND_STEP, _SURROUND_STEP = 3, 12
# As shares of the frame's side. A band that is neither black nor white is a banner, and thin.
_WIDEST_BAND, _WIDEST_BANNER, _SLIVER = 0.4, 0.15, 0.03
_LEAST_SCENE = 0.3
_LEAST_SIDE, _LEAST_BANNER = 48, 8  # In pixels.
_CAMERA_SHAPES = (1, 5 / 4, 4 / 3, 3 / 2, 16 / 10, 16 / 9)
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

    def inside(self, size: Size) -> Array:
        """A coarse float32 map for a frame of `size`: 0 on the surround, 1 well in the scene."""
        near = cv2.resize(self.mask.astype(np.float32), (32, 32), interpolation=cv2.INTER_AREA)
        # The kernel spreads each value over a cell, which is widest in 4:2:0.
        reach = [2 * math.ceil(32 * cell / side) + 1 for cell, side in zip((2 * CELL, CELL), size)]
        return np.asarray(cv2.dilate(near, np.ones(reach[::-1], np.uint8)) == 0, np.float32)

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
        nearest = np.argwhere(self.mask == 0)[labels.astype(np.intp) - 1]
        mirror = (2 * nearest - here).clip(0, _GRID - 1)
        missed = self.mask[mirror[..., 0], mirror[..., 1], None]
        return ((np.where(missed, nearest, mirror) - here)[..., ::-1] / _GRID).astype(np.float32)


@dataclass(frozen=True)
class Borders:
    """Where a frame's scene is."""

    box: Box
    """The frame without the bars and banners that were added to it."""
    surround: Surround | None = None
    """What else, within the box, is not the scene."""
    covered: tuple[int, int] = (0, 0)
    """The rows at the top and at the bottom of the box that a banner was drawn over."""

    @classmethod
    def none(cls, size: Size) -> Borders:
        """For a frame of `size` that is all scene."""
        return cls((0, 0, *size))

    def fill(self, small: Frame) -> Frame:
        """The box at any size, with the scene mirrored into what hides it, if anything does."""
        if self.surround:
            return self.surround.fill(small)
        if not any(self.covered):
            return small
        ratio = len(small) / (self.box[3] - self.box[1])
        top, bottom = (
            min(math.ceil(rows * ratio) + bool(rows), len(small) // 3) for rows in self.covered
        )
        return cv2.copyMakeBorder(
            small[top : len(small) - bottom], top, bottom, 0, 0, cv2.BORDER_REFLECT
        )

    def outside(self, size: Size, scale: int) -> list[Box]:
        """The rectangles that stay as they are, in the frame enlarged `scale` times to `size`."""
        left, top, right, bottom = (scale * side for side in self.box)
        top, bottom = top + scale * self.covered[0], bottom - scale * self.covered[1]
        rows = (0, 0, size[0], top), (0, bottom, *size)
        bands = *rows, (0, top, left, bottom), (right, top, size[0], bottom)
        return [band for band in bands if band[0] < band[2] and band[1] < band[3]]


def find_borders(planes: Planes) -> Borders:
    """Look for borders. A frame that has none takes a few hundred samples."""
    width, height = planes.size
    box = [0, 0, width, height]
    if min(width, height) < _LEAST_SIDE:
        return Borders.none(planes.size)
    finder = _Finder(planes)
    found = True
    while found:  # A banner may hide the end of a bar, and a bar that of a banner.
        found = False
        for side in finder.flat_sides(box):
            for each, depth in finder.bands(box, side).items():
                depth += -depth % planes.block
                box[each] += depth if each < 2 else -depth
                found = True
    left, top, right, bottom = box
    surround = finder.surround(box)
    if surround:
        level = float((surround[1] / finder.scale + finder.black) * 255 / planes.peak)
        return Borders((left, top, right, bottom), Surround(surround[0], level))
    # Bands that leave the frame in a camera's shape, and the scene in none, were drawn over it.
    covered, across = (top, height - bottom), right - left
    thin = 0 < max(covered) <= _WIDEST_BANNER * height
    if thin and _is_camera(across / height) and not _is_camera(across / (bottom - top)):
        return Borders((left, 0, right, height), covered=covered)
    return Borders((left, top, right, bottom))


def _is_plain(level: float) -> bool:
    return level <= _DARK or level >= _WHITE


def _is_camera(aspect: float) -> bool:
    return any(math.isclose(aspect, shape, rel_tol=0.005) for shape in _CAMERA_SHAPES)


class _Finder:
    """Sides are numbered as in a box: left, top, right, bottom."""

    def __init__(self, planes: Planes) -> None:
        black, white = (limit * planes.peak / 255 for limit in planes.codes.limits)
        self._plane = planes.brightness
        self.black, self.scale = np.float32(black), np.float32(255 / (white - black))

    def flat_sides(self, box: list[int]) -> list[int]:
        """The sides whose outermost line is mostly of one level. No banner is upright."""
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
        levels = self._levels(ranked[:, _SAMPLES // 2]).tolist()
        most = float(2 * _NOISE / self.scale)
        return [n for n in range(4) if widths[n] <= most and (n % 2 or _is_plain(levels[n]))]

    def bands(self, box: list[int], side: int) -> dict[int, int]:
        """The depth of a bar or a banner at `side`, and of its twin opposite, by side."""
        depth, opposite = self._depth(box, side), (side + 2) % 4
        if not depth:
            return {}
        own, other = (
            self._levels(_spread(_spread(self._lines(box, each)[:depth], _SAMPLES).T, 12))
            for each in (side, opposite)
        )
        level = float(np.median(own))
        noise = np.median(abs(own - level))
        whole = self._plane.shape[1 - side % 2]
        room = len(self._lines(box, side)) - 2 * depth >= _LEAST_SCENE * whole / 2
        # Beside black water a bar has no edge to be found by.
        if room and _is_plain(level) and np.mean(abs(other - level) <= 1 + 4 * noise) > 0.9:
            return {side: depth} if self._depth(box, opposite) else {side: depth, opposite: depth}
        # Dark water beyond a pole or a pipe is like a lone bar, but has the camera's noise.
        widest = (_WIDEST_BANNER if side % 2 else _SLIVER) * whole
        return {side: depth} if noise < 0.5 or depth <= widest else {}

    def _depth(self, box: list[int], side: int) -> int:
        """How many lines at `side` are flat and end in an edge."""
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
        noise, plain = typical[:2].min(), _is_plain(level)
        if noise > (_NOISE / 2 if plain else 1):
            return 0
        # A codec leaves a few levels of ringing beside text and edges.
        flat = typical <= _NOISE / 2 + noise
        # Text may fill some lines of a banner, but not its last one.
        ends = flat[:most] & (worst[:most] <= 4 * _NOISE)
        ends &= np.cumsum(flat[:most]) >= 0.4 * np.arange(1, most + 1)
        # The step to the scene, along half of the edge and along nearly all of it.
        beyond = distance[_BLUR : most + _BLUR]
        ends &= beyond[:, _SAMPLES // 2] >= 2 * typical[:most] + _BAND_STEP
        ends &= beyond[:, _SAMPLES // 5] > (1 + typical[:most] if plain else _SURROUND_STEP)
        for last in np.flatnonzero(ends)[::-1].tolist():
            # The edge is where the lines get halfway to the scene's level.
            depth = last + 1 + int(np.argmax(typical[last + 1 :] >= typical[last + _BLUR] / 2))
            if depth > 1 if plain else _LEAST_BANNER <= depth <= _WIDEST_BANNER * whole:
                return int(depth)
        return 0

    def surround(self, box: list[int]) -> tuple[Array, float] | None:
        """The mask and the grey level of a surround that holds at least two corners."""
        left, top, right, bottom = box
        plane = self._plane[top:bottom, left:right]
        corners = self._levels(plane[:: len(plane) - 1, :: plane.shape[1] - 1]).ravel().tolist()
        plain = sorted(filter(_is_plain, corners))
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
        levels: Array = (samples.astype(np.float32) - self.black) * self.scale
        return levels


def _spread(lines: Array, count: int) -> Array:
    """`count` evenly spread samples along the last axis."""
    return lines[..., _places(lines.shape[-1], count)]


@lru_cache(maxsize=32)
def _places(length: int, count: int) -> Array:
    return (np.arange(count) * 2 + 1) * length // (2 * count)
