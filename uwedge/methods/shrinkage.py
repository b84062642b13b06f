"""Bivariate shrinkage of wavelet coefficients, after Şendur and Selesnick.

An edge leaves large coefficients at the same place on every level, and noise does not. So a
coefficient is judged together with its parent on the next coarser level.
"""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.runtime.frames import Array

_WINDOW = (7, 7)
_TINY = np.float32(1e-12)


def kept_share(energy: Array, parent: Array | None, variance: Array) -> Array:
    """The factor, 0 to 1, that shrinks each coefficient of one band.

    All are float32 of one shape: the squared coefficients, their squared parents (None on the
    coarsest level), and the variance of the noise.
    """
    signal = cv2.blur(energy, _WINDOW)
    signal -= variance
    signal *= energy if parent is None else energy + parent
    # threshold / magnitude, where threshold = √3 variance / √signal.
    ratio = np.sqrt(np.maximum(signal, _TINY, out=signal), out=signal)
    np.divide(variance, ratio, out=ratio)
    ratio *= np.float32(-(3**0.5))
    ratio += 1
    share: Array = np.maximum(ratio, 0, out=ratio)
    return share
