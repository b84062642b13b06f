"""Splitting the smooth part off a network's output: a colour matrix, then tone curves."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame
from uwedge.runtime.kernel import limit_matrix, pack_coarse

_SAMPLES, _MAP = 32, 8
# What a coefficient of one costs, in squared grey levels a sample. Where the frame says little, the
# correction does little, and colour explains what it can before position does.
_COLOUR, _SURFACE, _SURFACE_GAIN, _CURVE = 1.0, 0.05, 50.0, 1e-4
_MATRIX_RIDGE = np.diag([_COLOUR] * 3 + [0] + [_SURFACE] * 5)
_CURVE_RIDGE = np.diag([0] + [_SURFACE] * 5 + [_COLOUR] + [_SURFACE_GAIN] * 5 + [_CURVE] * 2)
# How much the steps between neighbouring samples count, beside their levels. Only these tell a gain
# from an offset where the light itself changes across the frame.
_STEPS = 4.0
_S = np.linspace(-1, 1, 9)
_SLOPES = np.column_stack([-2 * _S, 1 - 3 * _S * _S]) / 127.5
"""What one level of lift, and of contrast, adds to a curve's slope from black to white."""


def _quadratic(side: int) -> Array:
    """The six terms of a quadratic surface, by the cells of a square."""
    y, x = (np.indices((side, side)).reshape(2, -1) + 0.5) * 2 / side - 1
    return np.array([np.ones_like(x), x, y, x * x - 1 / 3, x * y, y * y - 1 / 3])


_TERMS, _MAP_TERMS = _quadratic(_SAMPLES), _quadratic(_MAP)


def fit_curves(small: Frame, enhanced: Frame) -> tuple[Array, Array]:
    """The matrix and the coarse map of `Maps` that come closest to `enhanced`, by least squares.

    Gain and offset vary over the frame only as a bowl or a slope, such as lamps and daylight make.
    So they hold no trace of the scene, and leave no ghost on another frame.
    """
    before, after = (
        cv2.resize(image, (_SAMPLES, _SAMPLES)).reshape(-1, 3).T.astype(np.float64, order="C")
        for image in (small, enhanced)
    )
    count, mean = before.shape[1], before.mean(1)
    terms = np.vstack([before - mean[:, None], _TERMS])
    sums = _products(np.vstack([terms, after - before]))
    fit = np.linalg.solve(sums[:9, :9] + count * _MATRIX_RIDGE, sums[:9, 9:])
    matrix, centre = limit_matrix(np.eye(3) + fit[:3].T), after.mean(1, keepdims=True)

    # For each channel: the terms of its offset, of its gain, its lift and contrast, and the target.
    spread = matrix @ terms[:3]
    s = ((spread + centre) / 127.5 - 1).clip(-1, 1)
    terms = np.empty((3, 15, count))
    terms[:, :6], terms[:, 6:12] = _TERMS, spread[:, None] * _TERMS
    terms[:, 12] = 1 - s * s
    terms[:, 13], terms[:, 14] = terms[:, 12] * s, after - spread
    sums = _products(terms)
    normal, target = sums[:, :14, :14] + count * _CURVE_RIDGE, sums[:, :14, 14:]
    bend = np.linalg.solve(normal, target)[:, 12:]
    bend /= np.maximum(-(_SLOPES @ bend).min(1, keepdims=True), 1)  # So that the curve rises.
    fit = np.linalg.solve(normal[:, :12, :12], target[:, :12] - normal[:, :12, 12:] @ bend)[..., 0]

    gain = (1 + fit[:, 6:] @ _MAP_TERMS).clip(0.25, 3.99)
    offset = fit[:, :6] @ _MAP_TERMS - gain * (centre - 127.5)
    maps = np.array([offset, gain, *np.broadcast_to(bend.transpose(1, 0, 2), (2, 3, _MAP**2))])
    coarse = pack_coarse(*np.ascontiguousarray(maps.transpose(0, 2, 1)).reshape(4, _MAP, _MAP, 3))
    return np.column_stack([matrix, centre[:, 0] - matrix @ mean]), coarse


def _products(terms: Array) -> Array:
    """The sums of each term times each other, over the samples and over the steps between them."""
    square = terms.reshape(*terms.shape[:-1], _SAMPLES, _SAMPLES)
    steps = (square[..., 1:, 1:] - square[..., :-1, :-1]).reshape(*terms.shape[:-1], -1)
    sums: Array = terms @ terms.swapaxes(-1, -2) + _STEPS * (steps @ steps.swapaxes(-1, -2))
    return sums
