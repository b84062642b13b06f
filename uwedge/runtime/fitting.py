"""Finding the kernel's `Maps` from a small frame and what it is to become.

Both are hxwx3 BGR in grey levels, as uint8 or float32.
"""

from __future__ import annotations

import math

import cv2
import numpy as np

from uwedge.core.frames import Array, size_of
from uwedge.core.sizes import Size
from uwedge.runtime.kernel import NEUTRAL, Maps, fit_guided, limit_matrix, pack_coarse
from uwedge.runtime.kernel.interface import CELL, MAP_COLUMNS, Channel

_WINDOW = (3, 3)
# Frames up to the first of these times the network's size get all of its finest effects, and from
# the second none: there a native run would draw them finer still, and stretched they are rims.
_DETAIL_RATIOS = (2.0, 4.0)
_LEAST_WEIGHT = 0.2
# In squared grey levels. Next to an edge of this variance, half of such an effect is left out.
_EDGE = 2000
# In eighths of a level. Pixel-to-pixel variation up to this much is taken for the noise of INT8.
_GRAIN = np.int16(16)
_IDENTITY = np.eye(3)

_CURVE_SAMPLES, _CURVE_MAP = 32, 8


def fit_local(small: Array, target: Array, size: Size) -> Maps:
    """The maps that carry the change from `small` to `target` over to a frame of `size`."""
    maps, shape = fit_guided(small, target), size_of(small)
    if size[0] <= shape[0] and size[1] <= shape[1]:
        return fit_detail(maps.matrix[:, :3], small, target)
    ratio = math.sqrt(math.prod(size) / math.prod(shape))
    near, far = _DETAIL_RATIOS
    weight = min((far - ratio) / (far - near), 1)
    if weight < _LEAST_WEIGHT:
        return maps

    # The kernel follows a coarse map only from one corner of a cell to the next.
    cells = [min(max(side // (2 * CELL), 1), MAP_COLUMNS) for side in size]
    offset, gain = (
        cv2.resize(maps.coarse[..., first : first + 3], cells, interpolation=cv2.INTER_AREA)
        for first in (Channel.OFFSET, Channel.GAIN)
    )
    carried = cv2.transform(small.astype(np.float32), maps.matrix - [0, 0, 0, 127.5])
    carried *= cv2.resize(gain, shape)
    carried += cv2.resize(offset, shape)
    detail = cv2.addWeighted(target, 8, carried, -8, 0, dtype=cv2.CV_16S)
    grain = detail - cv2.blur(detail, _WINDOW)
    detail -= grain.clip(-_GRAIN, _GRAIN, out=grain)
    edges = maps.coarse[..., Channel.VARIANCE] * (max(ratio - 1, 0) ** 2 / _EDGE)
    weights = cv2.merge([cv2.resize(weight / (1 + edges), shape)] * 3)
    return Maps(
        maps.matrix, pack_coarse(offset, gain), cv2.multiply(detail, weights, dtype=cv2.CV_16S)
    )


def fit_detail(matrix: Array, small: Array, target: Array) -> Maps:
    """The maps that give exactly `target` at this size. A 3x3 `matrix` carries any finer detail."""
    matrix = _centred(limit_matrix(matrix), small)
    carried = cv2.transform(small.astype(np.float32), matrix).clip(127.5 - 1024, 127.5 + 1024)
    return Maps(matrix, NEUTRAL, cv2.addWeighted(target, 8, carried, -8, 0, dtype=cv2.CV_16S))


def fit_curves(small: Array, target: Array) -> tuple[Array, Array]:
    """The matrix and the coarse map that come closest to `target` with no trace of the scene.

    Colour explains what it can. Position adds only a bowl or a slope, as lamps and daylight make.
    """
    size = (_CURVE_SAMPLES, _CURVE_SAMPLES)
    before, after = (
        _samples(image, size).reshape(-1, 3).astype(np.float64) for image in (small, target)
    )
    mean, count = before.mean(0), len(before)
    terms = np.hstack([before - mean, _SURFACE])
    fit = _solve(terms, after - before, np.array([_COLOUR_RIDGE] * 3 + [0] + [_SURFACE_RIDGE] * 5))
    matrix = limit_matrix(_IDENTITY + fit[:3].T)
    matrix = np.column_stack([matrix, after.mean(0) - matrix @ mean])

    maps = np.empty((4, _CURVE_MAP**2, 3))
    for channel, z in enumerate(matrix[:, :3] @ before.T + matrix[:, 3:] - 127.5):
        s = (z / 127.5).clip(-1, 1)[:, None]
        curves, centre = (1 - s * s) * np.hstack([np.ones((count, 1)), s]), z.mean()
        straight = np.hstack([_SURFACE, (z - centre)[:, None] * _SURFACE])
        rest = after[:, channel] - z
        ridge = np.array(
            [0] + [_SURFACE_RIDGE] * 5 + [_COLOUR_RIDGE] + [_GAIN_RIDGE] * 5 + [_CURVE_RIDGE] * 2
        )
        bend = _solve(np.hstack([straight, curves]), rest, ridge)[-2:]
        bend /= max(abs(bend).sum() / _MOST_BEND, 1)
        fit = _solve(straight, rest - curves @ bend, ridge[:-2])
        extra = (_MAP_SURFACE @ fit[6:]).clip(-0.75, 2.99)
        maps[0, :, channel], maps[1, :, channel] = (
            _MAP_SURFACE @ fit[:6] - extra * centre,
            1 + extra,
        )
        maps[2:, :, channel] = bend[:, None]
    return matrix, pack_coarse(*maps.reshape(4, _CURVE_MAP, _CURVE_MAP, 3))


_COLOUR_RIDGE, _SURFACE_RIDGE, _GAIN_RIDGE, _CURVE_RIDGE = 1.0, 0.05, 50.0, 1e-4
_MOST_BEND = 60


def _surface(side: int) -> Array:
    """The six terms of a quadratic surface, at each cell of a square."""
    y, x = (np.indices((side, side)).reshape(2, -1) + 0.5) * 2 / side - 1
    return np.column_stack([np.ones_like(x), x, y, x * x - 1 / 3, x * y, y * y - 1 / 3])


_SURFACE, _MAP_SURFACE = _surface(_CURVE_SAMPLES), _surface(_CURVE_MAP)


def _solve(terms: Array, values: Array, ridge: Array) -> Array:
    """Least squares, with a `ridge` for each term and sample."""
    return np.linalg.solve(terms.T @ terms + np.diag(ridge * len(terms)), terms.T @ values)


def _samples(image: Array, size: Size) -> Array:
    return cv2.resize(image, size).astype(np.float32)


def _centred(matrix: Array, image: Array) -> Array:
    """The 3x4 form of `matrix` that takes the mean colour of `image` to mid-grey."""
    return np.column_stack([matrix, 127.5 - matrix @ cv2.mean(image)[:3]])
