"""Bivariate shrinkage of wavelet coefficients, after Şendur and Selesnick.

An edge leaves large coefficients at the same place on every level, and noise does not. So a
coefficient is judged together with its parent on the next coarser level.
"""

from __future__ import annotations

import math

import cv2
import numpy as np
import pywt

from uwedge.core.frames import Array

WAVELET = pywt.Wavelet("sym4")

_COARSEST = 32
_WINDOW = (7, 7)
# The symmetric border puts this many more coefficients before the image's first.
_LEAD = WAVELET.dec_len // 2 - 1
# Some grain stays, or the gradients of open water would show as bands.
_LEAST_KEPT = np.float32(0.15)
# In grey levels. A background stronger than this is texture.
_MAX_BLOTCHES = 8.0
_TINY = np.float32(1e-12)


def levels(shape: tuple[int, ...]) -> int:
    """How deep an image is decomposed: until about 32 samples a side are left."""
    return max(round(math.log2(math.sqrt(shape[0] * shape[1]) / _COARSEST)), 1)


def denoise(log: Array, sigma: float, gain: float) -> Array:
    """Denoise the HxW float32 logarithm of an image that had white noise of `sigma` grey levels.

    The caller goes on to multiply detail by `gain`. What does not stand out from its band's
    background is divided by that here. It may be compression blotches or faint texture, so it is
    neither amplified nor removed.
    """
    pyramid = []
    coarse = log
    for level in range(1, levels(log.shape) + 1):
        shape = coarse.shape
        coarse, bands = pywt.dwt2(coarse, WAVELET)
        # The logarithm divides a step by the brightness, and each level doubles the approximation.
        pyramid.append((shape, bands, cv2.exp(coarse * np.float32(-2 / 2**level))))
    parents: list[Array | None] = [None] * 3
    for (rows, columns), bands, unit in reversed(pyramid):
        for index, band in enumerate(bands):
            energy = band * band / unit
            local = cv2.blur(energy, _WINDOW)
            band *= _kept(_with_parent(energy, parents[index]), local, sigma**2)
            band *= _spared(local, gain)
            parents[index] = energy
        coarse = pywt.idwt2((coarse, bands), WAVELET)[:rows, :columns]
    return coarse


def _with_parent(energy: Array, parent: Array | None) -> Array:
    if parent is None:
        return energy
    doubled = cv2.resize(parent, None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)
    joint: Array = energy + doubled[_LEAD : _LEAD + len(energy), _LEAD : _LEAD + energy.shape[1]]
    return joint


def _kept(joint: Array, local: Array, variance: float) -> Array:
    """`1 - threshold / joint magnitude`, with `threshold = √3 variance / the signal's deviation`.

    `local` is the mean energy around each coefficient. All are in squared grey levels.
    """
    signal = local - np.float32(variance)
    signal *= joint
    np.sqrt(np.maximum(signal, _TINY, out=signal), out=signal)
    kept: Array = np.maximum(1 - np.float32(3**0.5 * variance) / signal, _LEAST_KEPT)
    return kept


def _spared(local: Array, gain: float) -> Array:
    """`1 / gain` up to twice the band's background energy, rising to 1 far above it."""
    samples = np.sort(local[::4, ::4], axis=None)
    floor = 2 * min(float(samples[len(samples) // 4]), _MAX_BLOTCHES**2) + float(_TINY)
    spared: Array = 1 - np.float32(floor * (1 - 1 / gain)) / np.maximum(local, np.float32(floor))
    return spared
