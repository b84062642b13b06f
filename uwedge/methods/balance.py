"""FRS's colour and contrast normalisation, as one affine map of colours.

Matching each channel's mean and spread over the whole frame would make open water grey, and so
every object its opposite, pink. Colour is therefore judged where there is detail.
"""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array
from uwedge.methods.base import LUMA, picture
from uwedge.methods.noise import gain_limit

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
# In grey levels: where pure white starts, the most that black may be lifted to, and the least
# brightness that a tint is spread over.
_WHITE, _BLACK, _DIM = 225.0, 4.0, 30.0
_TINY = 1e-3


def balance(sample: Array, texture: Array, noise: Array) -> Array:
    """The 3x4 matrix that removes a frame's cast and stretches its contrast.

    `sample` is a small HxWx3 float32 BGR copy of the frame, and `texture` what single pixels of the
    frame differ from it by. `noise` is each channel's standard deviation. All are in grey levels.
    """
    pixels = sample + texture
    inside, weights = _weigh(sample, pixels)
    colours = np.ascontiguousarray(sample.reshape(-1, 3).T)
    cast = colours @ weights
    colours -= cast[:, None]
    matrix = _equalise(np.sqrt(np.square(colours) @ weights) + _TINY, noise)

    luma = LUMA @ matrix
    values = pixels.reshape(-1, 3) @ luma.astype(np.float32)
    scale, offset = _expose(values[inside], gain_limit(abs(luma) @ noise).item())
    hues = scale * _HUES @ matrix
    vividness = np.abs(hues.astype(np.float32) @ colours).sum(1) / len(weights)
    hues /= np.hypot(1, vividness / _VIVIDNESS)[:, None]

    matrix = _TO_BGR @ np.vstack([scale * luma, hues])
    target = _TO_BGR @ np.append(scale * luma @ cast + offset, _WARMTH + _CAST_KEPT * _HUES @ cast)
    # What would tint black is taken up by the gain instead.
    offsets = target - matrix @ cast
    tint = np.maximum(offsets - _BLACK, 0)
    matrix += np.outer(tint / max(LUMA @ cast, _DIM), LUMA)
    return np.column_stack([matrix, offsets - tint])


def _weigh(sample: Array, pixels: Array) -> tuple[Array, Array]:
    """Which pixels show the scene, and weights, summing to 1, for the detail at each. Both flat.

    Pure white is overlaid text or a lamp, and is left out together with its surroundings.
    """
    grey = cv2.cvtColor(sample, cv2.COLOR_BGR2GRAY)
    white = cv2.inRange(pixels, np.full(3, _WHITE), np.full(3, np.inf))
    scene = picture(grey).ravel()
    scene[cv2.dilate(white, np.ones((5, 5), np.uint8)).ravel() > 0] = _TINY
    detail = (cv2.absdiff(grey, cv2.blur(grey, (3, 3))).ravel() + np.float32(_TINY)) * scene
    # A few hard edges must not outvote everything else.
    weights = np.minimum(detail, 3 * detail.mean())
    return scene >= scene.max() / 2, weights / weights.sum()


def _equalise(spreads: Array, noise: Array) -> Array:
    """Give the channels one spread. A weak one borrows what it lacks from the strongest.

    A channel that holds little but noise is replaced altogether.
    """
    lender = np.argmax(spreads * _LENDING)
    spread = spreads[lender]
    trust = spreads**2 / (spreads**2 + (4 * noise) ** 2)
    gains = np.minimum(spread / spreads, RELATIVE_GAIN) * np.minimum(trust / trust[lender], 1)
    matrix: Array = np.diag(gains)
    matrix[:, lender] += (spread - gains * spreads) / spread
    return matrix


def _expose(luma: Array, limit: float) -> tuple[float, float]:
    """The scale, 1 to `limit`, and the offset that stretch `luma` with little clipping."""
    tail = int(_CLIPPED * len(luma))
    centre, spread = (value.item() for value in cv2.meanStdDev(luma))
    below, above = (np.abs(np.sort(luma)[[tail, -1 - tail]] - centre) + _TINY).tolist()
    mean = min(max(255 * below / (below + above), MEAN - _MEAN_LEEWAY), MEAN + _MEAN_LEEWAY)
    scale = max(min(mean / below, (255 - mean) / above, SPREAD / (spread + _TINY), limit), 1)
    spare = 255 - scale * (below + above)
    mean = scale * below + min(max(MEAN - scale * below, 0), spare / 2)
    # A few highlights must not darken the scene, and lifting black would make shadows milky.
    mean = max(mean, min(centre, MEAN - _MEAN_LEEWAY))
    return scale, min(mean - scale * centre, 0)
