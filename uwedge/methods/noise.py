"""How noisy a frame is, and so how far it may be amplified."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array, size_of
from uwedge.runtime.view import FrameView

MAX_GAIN = 4.0
"""No channel is multiplied by more. Beyond it, 8-bit steps and JPEG blocks show."""
TOLERATED = 5.0
"""In grey levels: the noise that amplifying may lead to."""

_TILE, _TILES = 8, 10
# The second difference along both axes ignores ramps and upright edges. It has unit gain on noise.
_KERNEL = np.array([1, -2, 1], np.float32) / np.float32(6**0.5)
# On pure noise, the lower quartile of a tile's RMS is this share of the standard deviation.
_QUARTILE = 0.84
_ROUNDING = 12**-0.5


def noise(image: Array | FrameView) -> Array:
    """Each channel's noise in a scene or an HxWxC uint8 image, as a deviation in grey levels.

    It is read from the smoother of 100 tiles at full resolution. Tiles with no variation at all
    are black borders or clipped, and say nothing about the rest.
    """
    width, height, channels = (
        (*image.scene.size, 3)
        if isinstance(image, FrameView)
        else (*size_of(image), image.shape[2])
    )
    if min(height, width) < _TILE:
        return np.full(channels, _ROUNDING)
    rows, columns = (
        (np.arange(_TILES)[:, None] * (side - _TILE) // (_TILES - 1) + np.arange(_TILE)).ravel()
        for side in (height, width)
    )
    mosaic = (
        image.sample(rows, columns)
        if isinstance(image, FrameView)
        else image.take(rows, 0).take(columns, 1)
    )
    rough = cv2.sepFilter2D(mosaic, cv2.CV_32F, _KERNEL, _KERNEL)
    inner = rough.reshape(_TILES, _TILE, _TILES, _TILE, channels)[:, 1:-1, :, 1:-1]
    tiles = inner.transpose(4, 0, 2, 1, 3).reshape(channels, _TILES**2, -1)
    powers = np.sort(np.einsum("cti,cti->ct", tiles, tiles) / tiles.shape[2])
    dead = (powers < 1e-4).sum(1)
    quartile = powers[np.arange(channels), (3 * dead + _TILES**2 - 1) // 4]
    sigma: Array = np.maximum(np.sqrt(quartile) / _QUARTILE, _ROUNDING)
    return sigma


def gain_limit(sigma: Array) -> Array:
    """The most, 1 to `MAX_GAIN`, that a signal with noise of `sigma` may be multiplied by."""
    limit: Array = np.clip(TOLERATED / sigma, 1, MAX_GAIN)
    return limit
