"""Bivariate shrinkage of wavelet coefficients, after Şendur and Selesnick.

An edge leaves large coefficients at the same place on every level, and noise does not. So a
coefficient is judged together with its parent on the next coarser level.
"""

from __future__ import annotations

import math

import cv2
import numpy as np
import pywt

from uwedge.runtime.frames import Array

WAVELET = pywt.Wavelet("sym4")

_COARSEST = 32
_WINDOW = (7, 7)
# The symmetric border puts this many more coefficients before the image's first.
_LEAD = WAVELET.dec_len // 2 - 1
_TINY = np.float32(1e-20)
# In grey levels. Compressed video has little noise between pixels, but blotches of this depth.
_BLOTCHES = (0.5, 1.5)


def levels(shape: tuple[int, ...]) -> int:
    """How deep an image is decomposed: until about 32 samples a side are left."""
    return max(round(math.log2(math.sqrt(shape[0] * shape[1]) / _COARSEST)), 1)


def denoise(log: Array, sigma: float) -> Array:
    """Denoise the HxW float32 logarithm of an image that had noise of `sigma` grey levels."""
    pyramid = []
    coarse = log
    for level in range(1, levels(log.shape) + 1):
        shape = coarse.shape
        coarse, bands = pywt.dwt2(coarse, WAVELET)
        # The logarithm divides noise by the brightness, and each level doubles the approximation.
        power = (1.2 * sigma) ** 2 + _BLOTCHES[level > 1] ** 2
        variance = cv2.exp(coarse * np.float32(-2 / 2**level) + np.float32(math.log(power)))
        pyramid.append((shape, bands, variance))
    parents: list[Array | None] = [None] * 3
    for (rows, columns), bands, variance in reversed(pyramid):
        for index, band in enumerate(bands):
            energy = band * band
            band *= _kept_share(energy, parents[index], variance)
            parents[index] = energy
        coarse = pywt.idwt2((coarse, bands), WAVELET)[:rows, :columns]
    return coarse


def _kept_share(energy: Array, parent: Array | None, variance: Array) -> Array:
    """The factor, 0 to 1, that shrinks each coefficient of one band.

    All are float32: the squared coefficients, their squared parents at half the size (None on the
    coarsest level), and the variance of the noise at each coefficient.
    """
    if parent is None:
        joint = energy
    else:
        doubled = cv2.resize(parent, None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)
        joint = energy + doubled[_LEAD : _LEAD + len(energy), _LEAD : _LEAD + energy.shape[1]]
    signal = cv2.blur(energy, _WINDOW)
    signal -= variance
    signal *= joint
    # The threshold, √3 variance / the signal's deviation, over the joint magnitude.
    ratio = np.sqrt(np.maximum(signal, _TINY, out=signal), out=signal)
    np.divide(variance, ratio, out=ratio)
    ratio *= np.float32(-(3**0.5))
    ratio += 1
    share: Array = np.maximum(ratio, 0, out=ratio)
    return share
