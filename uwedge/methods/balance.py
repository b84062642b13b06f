"""FRS's colour and contrast normalisation, as one affine map of colours.

Matching each channel's mean and spread over the whole frame would make open water grey, and so
every object its opposite, pink. Colour is therefore judged where there is detail.
"""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.methods.base import LUMA
from uwedge.methods.noise import gain_limit
from uwedge.runtime.frames import Array

MEAN, SPREAD = 120.0, 54.0
"""In grey levels: the mean and standard deviation that luma is brought toward."""
RELATIVE_GAIN = 1.4
"""No channel is stretched by more than this times the strongest channel's stretch."""

# Orthonormal axes of BGR: blue to red, and green to magenta.
_HUES = np.array([[-1, 0, 1], [1, -2, 1]]) / np.sqrt([[2], [6]])
_TO_BGR = np.linalg.inv(np.vstack([LUMA, _HUES]))
# Along each axis, in grey levels: what the mean distance from grey stays under, and the mean
# colour of objects, which is slightly warm.
_VIVIDNESS = np.array([40.0, 12.0])
_WARMTH = np.array([5.0, -1.0])
_CAST_KEPT = 0.08
# Green is the least noisy channel of a Bayer sensor, so it lends unless it is clearly weaker.
_LENDING = np.array([0.7, 1.0, 0.7])
_CLIPPED = 0.01
_MEAN_LEEWAY = 25.0
_TINY = 1e-3


def balance(sample: Array, texture: Array, noise: Array) -> Array:
    """The 3x4 matrix that removes a frame's cast and stretches its contrast.

    `sample` is a small HxWx3 float32 BGR copy of the frame, and `texture` what single pixels of the
    frame differ from it by. `noise` is each channel's standard deviation. All are in grey levels.
    """
    weights = _detail(sample)
    colours = np.ascontiguousarray(sample.reshape(-1, 3).T)
    cast = colours @ weights
    colours -= cast[:, None]
    matrix = _equalise(np.sqrt(np.square(colours) @ weights) + _TINY, noise)

    luma = LUMA @ matrix
    pixels = (sample + texture).reshape(-1, 3) @ luma.astype(np.float32) - np.float32(luma @ cast)
    scale, level = _expose(pixels, float(gain_limit(abs(luma) @ noise)))
    hues = scale * _HUES @ matrix
    vividness = np.abs(hues.astype(np.float32) @ colours).sum(1) / len(weights)
    hues /= np.hypot(1, vividness / _VIVIDNESS)[:, None]

    matrix = _TO_BGR @ np.vstack([scale * luma, hues])
    target = _TO_BGR @ np.append(level, _WARMTH + _CAST_KEPT * _HUES @ cast)
    return np.column_stack([matrix, target - matrix @ cast])


def _detail(sample: Array) -> Array:
    """How much structure surrounds each pixel; flat, and summing to 1."""
    luma = cv2.cvtColor(sample, cv2.COLOR_BGR2GRAY)
    weights: Array = cv2.absdiff(luma, cv2.blur(luma, (3, 3))).ravel() + np.float32(_TINY)
    weights /= weights.sum()
    return weights


def _equalise(spreads: Array, noise: Array) -> Array:
    """Give the channels one spread. A weak one borrows what it lacks from the strongest.

    A channel that holds little but noise is replaced altogether.
    """
    lender = np.argmax(spreads * _LENDING)
    spread = spreads[lender]
    trust = spreads**2 / (spreads**2 + (2 * noise) ** 2)
    gains = np.minimum(spread / spreads, RELATIVE_GAIN) * np.minimum(trust / trust[lender], 1)
    matrix: Array = np.diag(gains)
    matrix[:, lender] += (spread - gains * spreads) / spread
    return matrix


def _expose(luma: Array, limit: float) -> tuple[float, float]:
    """The scale, 1 to `limit`, and the offset that spread `luma` over the range with few clipped."""
    tail = int(_CLIPPED * len(luma))
    centre, spread = (value.item() for value in cv2.meanStdDev(luma))
    below, above = (np.abs(np.sort(luma)[[tail, -1 - tail]] - centre) + _TINY).tolist()
    mean = min(max(255 * below / (below + above), MEAN - _MEAN_LEEWAY), MEAN + _MEAN_LEEWAY)
    scale = max(min(mean / below, (255 - mean) / above, SPREAD / (spread + _TINY), limit), 1)
    # A dark scene is lifted by half of the unused range at most, or its shadows would go milky.
    black = min(max(MEAN - scale * below, 0), (255 - scale * (below + above)) / 2)
    return scale, black + scale * (below - centre)
