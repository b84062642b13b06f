"""Homomorphic filtering of luma on a wavelet decomposition (the ICA vision paper, section 3.3).

Brightness is lighting times reflectance, so its logarithm is their sum. Lighting is slow and is
scaled down; reflectance is fast and is scaled up, after its noise has been shrunk away.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np

from uwedge.methods.base import Estimate, Method, thumbnail, working_copy
from uwedge.methods.noise import noise
from uwedge.methods.shrinkage import denoise
from uwedge.runtime.correction import Correction
from uwedge.runtime.frames import Array, Frame, size_of

LOW_GAIN, HIGH_GAIN = 0.2, 1.5
"""The paper's r_l and r_h: the filter's gain on log luma, far below and far above `CUTOFF`."""
CUTOFF = 2.0
"""In cycles per frame. Every detail band lies well above it."""
ORDER = 2

# Added to luma before the logarithm, so that the gain stays finite in black.
_PEDESTAL = np.float32(12)
_LOGARITHM = np.log(np.arange(256, dtype=np.float32) + _PEDESTAL)
_ROOM = np.float32(255.5) - np.arange(256, dtype=np.float32)
_MAP = 64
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
        lighting = (LOW_GAIN - HIGH_GAIN) * cv2.idct(cv2.dct(log) * low_pass)
        # The filter scales the mean of the logarithm too, so the exposure is put back.
        exposure = (luma.mean() + 1e-3) / (_filter(log, lighting).mean() + 1e-3)
        return HomomorphicEstimate(1.0, lighting + np.float32(math.log(exposure)))

    def apply(self, estimate: HomomorphicEstimate, frame: Frame) -> Frame:
        small = working_copy(frame)
        luma = _luma(small)
        log = cv2.LUT(luma, _LOGARITHM)
        log = denoise(log, float(noise(luma[..., None])[0]))
        change = _filter(log, cv2.resize(estimate.lighting, size_of(luma)))
        change -= luma
        # Highlights roll off instead of burning out.
        excess = np.maximum(change, 0) / cv2.LUT(luma, _ROOM)
        change /= np.sqrt(1 + excess * excess)
        # Adding the same to B, G and R changes Y and leaves Cb and Cr as they are.
        offsets = cv2.merge([np.rint(change).astype(np.int16)] * 3)
        if small is frame:
            return cv2.add(frame, offsets, dtype=cv2.CV_8U)
        return self.applier.apply(Correction(_IDENTITY, offsets), frame)


def _luma(frame: Frame) -> Array:
    return cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)


def _filter(log: Array, lighting: Array) -> Array:
    """The filtered luma in grey levels. It is luma times a gain, so that black stays black."""
    luma: Array = np.maximum(cv2.exp(log) - _PEDESTAL, 0)
    luma *= cv2.exp(cv2.scaleAdd(log, HIGH_GAIN - 1, lighting))
    return luma
