"""Homomorphic filtering of luma on a wavelet decomposition (the ICA vision paper, section 3.3).

Brightness is lighting times reflectance, so its logarithm is their sum. Lighting is slow and is
scaled down; reflectance is fast and is scaled up, after its noise has been shrunk away.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.methods.base import THUMBNAIL, Method, aspect_of, picture, working_copy
from uwedge.methods.noise import noise
from uwedge.methods.shrinkage import denoise
from uwedge.runtime.correction import Correction
from uwedge.runtime.kernel import NEUTRAL, Maps
from uwedge.runtime.view import FrameView

LOW_GAIN, HIGH_GAIN = 0.1, 1.5
"""The paper's r_l and r_h: the filter's gain on log luma, far below and far above `CUTOFF`."""
CUTOFF = 2.0
"""In cycles per frame. Every detail band lies well above it."""
ORDER = 2

# Added to luma before the logarithm, so that the gain stays finite in black.
_PEDESTAL = np.float32(8)
_LOGARITHM = np.log(np.arange(256, dtype=np.float32) + _PEDESTAL)
_ROOM = np.float32(255.5) - np.arange(256, dtype=np.float32)
# Shrinkage lets through whatever exceeds the estimate, and the filter would then amplify it.
_NOISE_MARGIN = 1.15
_MID_GREY = 120.0
_PASSES = 3
_TINY = 1e-3
_MAP = 64
_AXIS = np.linalg.qr(np.vander(np.linspace(-1, 1, _MAP), 3))[0]
_QUADRATIC = (_AXIS @ _AXIS.T).astype(np.float32)
"""Projects a row or column of the map onto the parabolas."""


@dataclass(frozen=True, eq=False)
class HomomorphicCorrection(Correction):
    """The lighting of a scene."""

    lighting: Array
    """64x64 float32, stretched over the frame: what is added to the amplified log luma."""

    def maps(self, view: FrameView) -> Maps:
        luma = _luma(working_copy(view))
        log = cv2.LUT(luma, _LOGARITHM)
        log = denoise(log, _NOISE_MARGIN * float(noise(luma[..., None])[0]), HIGH_GAIN)
        change = _filter(log, cv2.resize(self.lighting, size_of(luma)))
        change -= luma
        # Highlights roll off instead of burning out.
        excess = np.maximum(change, 0) / cv2.LUT(luma, _ROOM)
        change /= np.sqrt(1 + excess * excess)
        # Adding the same to B, G and R changes Y and leaves Cb and Cr as they are.
        return Maps(np.eye(3, 4), NEUTRAL, np.rint(8 * change).astype(np.int16))


class Homomorphic(Method[HomomorphicCorrection]):
    """Evens out lighting, lifts detail and removes noise. Chroma is left alone."""

    correction = HomomorphicCorrection

    def estimate(
        self, view: FrameView, previous: HomomorphicCorrection | None
    ) -> HomomorphicCorrection:
        luma = cv2.resize(
            _luma(view.thumbnail(THUMBNAIL)), (_MAP, _MAP), interpolation=cv2.INTER_AREA
        )
        log = cv2.LUT(luma, _LOGARITHM)
        weights, aspect = picture(luma), aspect_of(view)
        weights /= weights.max()
        # Black borders say nothing about the light, so they are filled with the estimate so far.
        slow = np.full_like(log, np.average(log, weights=weights))
        for _ in range(_PASSES):
            slow = _low_pass(slow + weights * (log - slow), aspect)
        lighting = (LOW_GAIN - HIGH_GAIN) * slow
        # A dim frame is brought up to its well-lit part, as far as mid-grey. None is dimmed.
        lit = np.average(luma, weights=weights * cv2.exp(4 * (slow - slow.max())))
        level = max(np.average(luma, weights=weights), min(lit, _MID_GREY))
        exposure = (level + _TINY) / (np.average(_filter(log, lighting), weights=weights) + _TINY)
        # Bare light is its subject, so only a black frame is featureless.
        share = min(float(level / _PEDESTAL), 1.0)
        return HomomorphicCorrection(share, lighting + np.float32(math.log(exposure)))


def _luma(frame: Frame) -> Array:
    return cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)


def _low_pass(log: Array, aspect: float) -> Array:
    """The lighting in a 64x64 log luma: a quadratic surface, and the Butterworth band of the rest.

    A lamp's beam is steepest at the borders, where a filter on a mirrored image would flatten it.
    """
    beam = _QUADRATIC @ log @ _QUADRATIC
    axis = (np.arange(_MAP, dtype=np.float32) / (2 * CUTOFF)) ** 2
    passed = 1 / (1 + (axis[:, None] * aspect + axis / aspect) ** ORDER)
    slow: Array = beam + cv2.idct(cv2.dct(log - beam) * passed)
    return slow


def _filter(log: Array, lighting: Array) -> Array:
    """The filtered luma in grey levels. It is luma times a gain, so that black stays black."""
    luma: Array = np.maximum(cv2.exp(log) - _PEDESTAL, 0)
    luma *= cv2.exp(cv2.scaleAdd(log, HIGH_GAIN - 1, lighting))
    return luma
