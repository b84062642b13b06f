"""Wiener deconvolution of the turbulence blur (Chen et al., equations 3 and 4).

Frequencies are in cycles per frame, so `k` means the same at every resolution. The side of a frame
that is not square counts as the root of its area.
"""

from functools import lru_cache
from typing import Tuple

import numpy as np
import scipy.fft

from uwedge.runtime.frames import Array


def frequencies(shape: Tuple[int, int], aspect: float) -> Array:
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


def deconvolve(planes: Array, k: float, R: float, aspect: float, threads: int = 1) -> Array:
    """Filter CxHxW float32 planes, which are overwritten.

    The DCT is the FFT of the image mirrored at its borders, so there is no seam to ring.
    """
    spectrum = scipy.fft.dctn(planes, axes=(1, 2), overwrite_x=True, workers=threads)
    spectrum *= _gains(planes.shape[1:], aspect, k, R)
    restored: Array = scipy.fft.idctn(spectrum, axes=(1, 2), overwrite_x=True, workers=threads)
    return restored


@lru_cache(maxsize=8)
def _gains(shape: Tuple[int, int], aspect: float, k: float, R: float) -> Array:
    return response(frequencies(shape, aspect), k, R)
