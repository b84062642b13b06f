"""The three copies of a frame that Water-Net takes, in operations that every target runs.

Each function maps [1,3,H,W] RGB of whole numbers from 0 to 255 to the same, as the 8-bit steps that
the network was trained on do.
"""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from uwedge.networks.order_statistics import interpolated

_SATURATED = 0.005
_TILES = 8
_CLIP_LIMIT = 0.1
_WHITE = (0.950456, 1.0, 1.088754)
_TO_XYZ = (
    np.array(
        [
            [0.412453, 0.357580, 0.180423],
            [0.212671, 0.715160, 0.072169],
            [0.019334, 0.119193, 0.950227],
        ]
    )
    / np.array(_WHITE)[:, None]
)
"""From linear sRGB, with white at 1."""
_TO_LAB = np.array([[0, 116 * 2.55, 0], [500, -500, 0], [0, 200, -200]])
_BLACK_LIGHTNESS = 16 * 2.55
_KNEE = 6 / 29


def white_balanced(levels: Tensor) -> Tensor:
    """Each channel stretched between two quantiles. The weaker the channel, the more is clipped."""
    flat = levels.flatten(2)
    means = flat.mean(2, keepdim=True).clamp(min=1e-3)
    share = (_SATURATED * means.amax(1, keepdim=True) / means).clamp(max=0.5)
    last = int(flat.shape[2]) - 1
    low, high = (interpolated(flat, q * last, 2)[..., None] for q in (share, 1 - share))
    # The margin keeps a result that is a whole number from falling a level by rounding.
    return (((levels - low) / (high - low).clamp(min=1e-3)).clamp(0, 1) * 255 + 1e-3).floor()


def equalised(levels: Tensor) -> Tensor:
    """With OpenCV's CLAHE applied to the lightness of 8-bit Lab."""
    lab = _to_lab(levels)
    lab = torch.cat([_clahe(lab[:, :1]) + _BLACK_LIGHTNESS, lab[:, 1:]], 1)
    roots = _mixed(np.linalg.inv(_TO_LAB), lab)
    xyz = torch.where(roots > _KNEE, roots**3, (roots - 4 / 29) * (3 * _KNEE**2))
    linear = _mixed(np.linalg.inv(_TO_XYZ), xyz).clamp(1e-6, 1)
    x = torch.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, linear * 12.92)
    return (x * 255).round()


def brightened(levels: Tensor) -> Tensor:
    """With a gamma of 0.7."""
    return ((levels / 255).clamp(min=1e-6) ** 0.7 * 255 + 1e-4).floor()


COPIES = (white_balanced, equalised, brightened)
"""In the order in which the network takes them."""


def _mixed(matrix: NDArray[np.float64], image: Tensor) -> Tensor:
    """Not a convolution, which export would slim and quantize."""
    first, second, third = (
        plane * image.new_tensor(column[:, None, None])
        for plane, column in zip(torch.split(image, 1, 1), matrix.T, strict=True)
    )
    result: Tensor = first + second + third
    return result


def _to_lab(levels: Tensor) -> Tensor:
    """L of 0..255, and a and b around 0, in OpenCV's fixed point.

    One level more or less can change which levels a tile holds, and with that its whole curve.
    """
    x, light = np.arange(256) / 255, np.arange(2048) / 2040
    linear = np.where(x > 0.04045, ((x + 0.055) / 1.055) ** 2.4, x / 12.92)
    root = np.where(light > _KNEE**3, np.cbrt(light), light / (3 * _KNEE**2) + 4 / 29)
    rgb = levels.new_tensor(np.rint(2040 * linear))[levels.long()]
    xyz = (_mixed(np.rint(4096 * _TO_XYZ) / 4096, rgb) + 0.5).long()
    roots = levels.new_tensor(np.rint(2**15 * root) / 2**15)[xyz]
    offsets = np.array([0.5 - np.rint(2**15 * _BLACK_LIGHTNESS) / 2**15, 0.5, 0.5])
    return (_mixed(np.rint(_TO_LAB), roots) + levels.new_tensor(offsets[:, None, None])).floor()


def _clahe(plane: Tensor) -> Tensor:
    """Each pixel through the curves of its four nearest tiles, weighted by distance."""
    height, width = map(int, plane.shape[2:])
    tiled = plane
    if height % _TILES or width % _TILES:  # OpenCV then extends both sides.
        extra = (0, _TILES - width % _TILES, 0, _TILES - height % _TILES)
        tiled = functional.pad(plane, extra, "reflect")
    rows, columns = (int(side) // _TILES for side in tiled.shape[2:])
    tiles = tiled.reshape(_TILES, rows, _TILES, columns).transpose(1, 2)
    curves = _curves(tiles.reshape(_TILES**2, 1, -1)).reshape(-1)

    def neighbours(length: int, tile: int) -> list[tuple[NDArray[Any], NDArray[Any]]]:
        first, past = np.divmod(np.arange(length) / tile - 0.5, 1)
        return [((first + i).clip(0, _TILES - 1).astype(int), abs(1 - i - past)) for i in (0, 1)]

    places, terms = plane.long(), []
    for row, down in neighbours(height, rows):
        for column, across in neighbours(width, columns):
            starts = places.new_tensor((row[:, None] * _TILES + column) * 256)
            terms.append(curves[places + starts] * plane.new_tensor(np.outer(down, across)))
    return sum(terms[1:], terms[0]).round()


def _curves(tiles: Tensor) -> Tensor:
    """For [tiles, 1, pixels], the [tiles, 256] sums of their histograms, clipped and refilled."""
    area = int(tiles.shape[2])
    # One product of two 16-way indicators counts all 256 levels.
    digits, high = tiles.new_tensor(np.arange(16.0)[:, None]), (tiles / 16).floor()
    counts = (high == digits).float() @ (tiles - 16 * high == digits).float().transpose(1, 2)
    counts = counts.flatten(1).clamp(max=max(int(_CLIP_LIMIT * area / 256), 1))
    excess = area - counts.sum(1, keepdim=True)
    each = (excess / 256).floor()
    # What does not divide evenly goes to every `step`th level, from the first.
    rest, level = excess - 256 * each, tiles.new_tensor(np.arange(256.0))
    step = (256.5 / rest.clamp(min=1)).floor()
    extras = torch.minimum(((level + 0.5) / step).floor() + 1, rest)
    return ((counts + each).cumsum(1) + extras).mul(255 / area).round()
