"""Wiener deconvolution of the turbulence blur (Chen et al., equations 3 and 4).

Frequencies are in cycles per frame, so `k` means the same at every resolution. The side of a frame
that is not square counts as the root of its area.
"""

from __future__ import annotations

from functools import lru_cache

import cv2
import numpy as np
import scipy.fft

from uwedge.core.frames import Array, Frame
from uwedge.methods.base import LUMA

OPPONENT = np.array([LUMA, [1, -1, 0], [0, -1, 1]], np.float32)
"""From BGR to luma and two colour differences."""
TO_BGR = np.linalg.inv(OPPONENT)
CHROMA_NOISE = 10
"""Colour differences hold less signal than luma, so their `R` is multiplied by this, up to 1."""


def frequencies(shape: tuple[int, int], aspect: float) -> Array:
    """The radial frequency of each DCT coefficient of an image of `shape` (rows, columns).

    `aspect` is the width over the height of the frame that the image shows.
    """
    v, u = (np.arange(side, dtype=np.float32) / 2 for side in shape)
    radius: Array = np.sqrt(v[:, None] ** 2 * np.float32(aspect) + u**2 / np.float32(aspect))
    return radius


def response(frequency: Array, k: float, R: float) -> Array:
    """The filter's gain, `H / (H² + R)` with `H = exp(-k f^(5/3))`, scaled to keep the mean."""
    # The floor keeps products clear of denormal numbers, which are very slow.
    blur = np.exp(np.maximum(-k * frequency ** (5 / 3), -30))
    gain: Array = (1 + R) * blur / (blur * blur + R)
    return gain


def deconvolve(frame: Frame, k: float, R: float, aspect: float, threads: int = 1) -> Array:
    """Filter an HxWx3 uint8 BGR frame into HxWx3 float32 `OPPONENT` coordinates.

    `aspect` is as for `frequencies`. The DCT is the FFT of the image mirrored at its borders,
    so there is no seam to ring.
    """
    colours = cv2.transform(frame.astype(np.float32), OPPONENT)
    spectrum = scipy.fft.dctn(colours, axes=(0, 1), overwrite_x=True, workers=threads)
    spectrum *= _gains(frame.shape[:2], aspect, k, R)
    restored: Array = scipy.fft.idctn(spectrum, axes=(0, 1), overwrite_x=True, workers=threads)
    return restored


@lru_cache(maxsize=8)
def _gains(shape: tuple[int, int], aspect: float, k: float, R: float) -> Array:
    frequency = frequencies(shape, aspect)
    chroma = response(frequency, k, max(min(CHROMA_NOISE * R, 1), R))
    return cv2.merge([response(frequency, k, R), chroma, chroma])
