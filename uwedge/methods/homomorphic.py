"""Homomorphic filtering of luma on a wavelet decomposition (the ICA vision paper, section 3.3).

Brightness is lighting times reflectance, so its logarithm is their sum. Lighting is slow and is
scaled down; reflectance is fast and is scaled up, after its noise has been shrunk away.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np
import pywt

from uwedge.methods.base import Estimate, Method, thumbnail, working_copy
from uwedge.methods.noise import noise
from uwedge.methods.shrinkage import kept_share
from uwedge.runtime.correction import Correction
from uwedge.runtime.frames import Array, Frame, size_of

WAVELET = pywt.Wavelet("sym4")
LOW_GAIN, HIGH_GAIN = 0.3, 1.5
CUTOFF = 2.0
ORDER = 2

_PEDESTAL = 16.0
_LOGARITHM = np.log(np.arange(256, dtype=np.float32) + np.float32(_PEDESTAL))
_MAP = 64
_COARSEST = 32
_LEAD = WAVELET.dec_len // 2 - 1
_IDENTITY = np.eye(3, dtype=np.float32)


@dataclass(frozen=True, eq=False)
class HomomorphicEstimate(Estimate):
    """The lighting of a scene."""

    lighting: Array
    """64x64 float32, stretched over the frame: what is added to the amplified log luma."""


class Homomorphic(Method[HomomorphicEstimate]):
    """Evens out lighting, lifts detail and removes noise. Chroma is left alone."""

    estimates = HomomorphicEstimate

    def estimate(self, frame: Frame, previous: HomomorphicEstimate | None) -> HomomorphicEstimate:
        luma = cv2.resize(_luma(thumbnail(frame)), (_MAP, _MAP), interpolation=cv2.INTER_AREA)
        log = cv2.LUT(luma, _LOGARITHM)
        aspect = frame.shape[1] / frame.shape[0]
        axis = (np.arange(_MAP, dtype=np.float32) / (2 * CUTOFF)) ** 2
        low_pass = 1 / (1 + (axis[:, None] * aspect + axis / aspect) ** ORDER)
        slow = cv2.idct(cv2.dct(log) * low_pass)
        lighting = (LOW_GAIN - HIGH_GAIN) * slow
        result = np.exp(HIGH_GAIN * log + lighting)
        exposure = (luma.mean() + _PEDESTAL) / result.mean()
        return HomomorphicEstimate(1.0, lighting + np.float32(math.log(exposure)))

    def apply(self, estimate: HomomorphicEstimate, frame: Frame) -> Frame:
        small = working_copy(frame)
        luma = _luma(small)
        log = _denoise(cv2.LUT(luma, _LOGARITHM), float(noise(luma[..., None])[0]))
        lighting = cv2.resize(estimate.lighting, size_of(luma))
        result = cv2.exp(cv2.scaleAdd(log, HIGH_GAIN, lighting))
        change = cv2.addWeighted(result, 1, luma, -1, -_PEDESTAL, dtype=cv2.CV_16S)
        offsets = cv2.merge([change] * 3)
        if small is frame:
            return cv2.add(frame, offsets, dtype=cv2.CV_8U)
        return self.applier.apply(Correction(_IDENTITY, offsets), frame)


def levels(shape: tuple[int, ...]) -> int:
    """How deep an image is decomposed: until about 32 samples a side are left."""
    return max(round(math.log2(math.sqrt(shape[0] * shape[1]) / _COARSEST)), 1)


def _luma(frame: Frame) -> Array:
    return cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)


def _denoise(log: Array, sigma: float) -> Array:
    pyramid = []
    coarse = log
    for level in range(1, levels(log.shape) + 1):
        shape = coarse.shape
        coarse, bands = pywt.dwt2(coarse, WAVELET)
        variance = cv2.exp(coarse * np.float32(-2 / 2**level) + np.float32(2 * math.log(sigma)))
        pyramid.append((shape, bands, variance))
    parents: list[Array | None] = [None] * 3
    for (rows, columns), bands, variance in reversed(pyramid):
        for index, band in enumerate(bands):
            energy = band * band
            parent = parents[index]
            band *= kept_share(energy, None if parent is None else _spread(parent, band), variance)
            parents[index] = energy
        coarse = pywt.idwt2((coarse, bands), WAVELET)[:rows, :columns]
    return coarse


def _spread(parent: Array, band: Array) -> Array:
    """Each parent, repeated over its four children in `band`."""
    doubled = cv2.resize(parent, None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)
    return doubled[_LEAD : _LEAD + band.shape[0], _LEAD : _LEAD + band.shape[1]]
