"""Structural similarity (Wang et al., 2004), with scikit-image's defaults."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, check_pair
from uwedge.metrics.strips import check_side, strips

_WINDOW = 7
_COUNT = _WINDOW**2
_ONES = np.ones(_WINDOW, np.float32)
# The usual constants, scaled to meet window sums where the formula has means and sample variances.
_C1 = 2 * _COUNT**2 * (0.01 * 255) ** 2
_C2 = 2 * _COUNT * (_COUNT - 1) * (0.03 * 255) ** 2


def ssim(frame: Frame, reference: Frame) -> float:
    """Mean SSIM of two HxWx3 uint8 frames over 7x7 windows and channels: -1 to 1 (equal).

    Example:
        >>> ssim(enhancer(frame), reference)
    """
    check_pair(frame, reference, "SSIM")
    check_side(frame, _WINDOW, "SSIM")
    height, width = (side - _WINDOW + 1 for side in frame.shape[:2])
    total = 0.0
    for top, bottom in strips(height, width, 32):
        rows = slice(top, bottom + _WINDOW - 1)
        total += _sum_of_windows(frame[rows], reference[rows])
    return float(total / (3 * height * width))


def _sum_of_windows(x: Array, y: Array) -> float:
    """With s = x + y and d = x - y, both factors of SSIM have the form (S + c - D) / (S + c + D).

    S and D are squared means in one factor and variances in the other. That takes four window sums
    where the textbook form takes five, and all are whole numbers that float32 holds exactly.
    """
    s_mean, s_variance = _moments(cv2.add(x, y, dtype=cv2.CV_32F))
    d_mean, d_variance = _moments(cv2.subtract(x, y, dtype=cv2.CV_32F))
    s_mean += _C1
    s_variance += _C2
    above = (s_mean - d_mean) * (s_variance - d_variance)
    s_mean += d_mean
    s_variance += d_variance
    s_mean *= s_variance
    above /= s_mean
    edge = _WINDOW // 2
    return float(sum(cv2.sumElems(above[:, edge:-edge])))


def _moments(values: Array) -> tuple[Array, Array]:
    """Each window's squared sum, and its size times its sum of squared deviations."""
    edge = _WINDOW // 2
    squared_sum: Array = cv2.sepFilter2D(values, -1, _ONES, _ONES)[edge:-edge]
    squared_sum *= squared_sum
    values *= values
    deviations: Array = cv2.sepFilter2D(values, -1, _ONES, _ONES * _COUNT)[edge:-edge]
    deviations -= squared_sum
    return squared_sum, deviations
