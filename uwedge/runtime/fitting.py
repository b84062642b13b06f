"""Finding the kernel's `Maps` from a small frame and what it is to become.

Both are hxwx3 BGR in grey levels. The frame is uint8, and its target uint8 or float32.
"""

from __future__ import annotations

import math
from dataclasses import replace

import cv2
import numpy as np

from uwedge.core.frames import Array, size_of
from uwedge.core.sizes import Size
from uwedge.runtime.kernel import NEUTRAL, Maps, downscale, fit_detail, fit_guided, limit_matrix
from uwedge.runtime.kernel.interface import CELL, MAP_COLUMNS, MAX_LOCAL_GAIN, MAX_OFFSET, Channel
from uwedge.runtime.planes import to_bytes

# A frame up to `_NEAR` times the network's size gets all of its finest effects, and one from `_FAR`
# times none. A native run would draw them finer still, and stretched they are rims.
_NEAR, _FAR = 2.0, 3.7
# In squared grey levels. Next to an edge of this variance, half of such an effect is left out.
_EDGE = 1000
_Z_RANGE = np.int16(8 * (127.5 - 1024)), np.int16(8 * (127.5 + 1024))


def thinned(image: Array, size: Size) -> Array:
    """As much of a network's input or output as `fit_local` uses for a frame of `size`."""
    if _ratio(image, size) >= _FAR:
        # Each halving is a mean, which takes the network's sharpening out of an edge.
        for side in (2 * MAP_COLUMNS, MAP_COLUMNS):
            image = cv2.resize(image, (side, side))
    return image


def fit_local(small: Array, target: Array, size: Size, detail_weight: float = 1.0) -> Maps:
    """The maps that carry the change from `small` to `target` over to a frame of `size`.

    `detail_weight` multiplies what is finer than the cells of the coarse map.
    """
    maps, shape, ratio = fit_guided(small, target), size_of(small), _ratio(small, size)
    if detail_weight != 1:
        _weigh_detail(maps, small, detail_weight)
    if ratio >= _FAR:
        return maps
    if size[0] <= shape[0] and size[1] <= shape[1]:
        if size != shape:
            small, target = downscale(small, size), downscale(to_bytes(target), size)
        return fit_exact(maps.matrix[:, :3], small, target)

    weights = maps.coarse[..., Channel.VARIANCE]
    weight = min((_FAR - ratio) / (_FAR - _NEAR), 1)
    weights[:] = weight / (1 + weights * (max(ratio - 1, 0) ** 2 / _EDGE))
    # The kernel follows a coarse map only from one corner of a cell to the next.
    cells = [min(max(side // (2 * CELL), 1), MAP_COLUMNS) for side in size]
    blurred = cv2.blur(maps.coarse, [MAP_COLUMNS // count | 1 for count in cells])
    maps = Maps(maps.matrix, cv2.resize(blurred, cells))
    return replace(maps, detail=fit_detail(small, target, maps))


def fit_exact(matrix: Array, small: Array, target: Array) -> Maps:
    """The maps that give exactly `target` at this size. A 3x3 `matrix` carries any finer detail."""
    matrix = limit_matrix(matrix)
    matrix = np.column_stack([matrix, 127.5 - matrix @ cv2.mean(small)[:3]])
    carried = cv2.transform(small.astype(np.int16), 8 * matrix)
    carried.clip(*_Z_RANGE, out=carried)
    detail = cv2.addWeighted(target, 8, target, 0, 0, dtype=cv2.CV_16S)
    return Maps(matrix, NEUTRAL, cv2.subtract(detail, carried, detail))


def _weigh_detail(maps: Maps, small: Array, weight: float) -> None:
    """Multiply the gains of `maps`, and move its offsets so that `small` keeps its result."""
    samples = cv2.resize(small, size_of(maps.coarse)).astype(np.float32)
    z = cv2.transform(samples, maps.matrix) - 127.5
    offset, gain = (maps.coarse[..., c : c + 3] for c in (Channel.OFFSET, Channel.GAIN))
    weighted = np.minimum(weight * gain, MAX_LOCAL_GAIN)
    offset[:] = (offset + (gain - weighted) * z).clip(-MAX_OFFSET, MAX_OFFSET)
    gain[:] = weighted


def _ratio(image: Array, size: Size) -> float:
    return math.sqrt(math.prod(size) / math.prod(size_of(image)))
