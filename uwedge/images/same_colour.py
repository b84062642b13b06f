"""Estimating one correction from a sample of a set."""

from __future__ import annotations

from typing import Sequence

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.images.lamps import lamp_gains
from uwedge.runtime.contract import FrameEnhancer
from uwedge.runtime.correction import Correction, render
from uwedge.runtime.curve_fitting import fit_curves
from uwedge.runtime.curves import tone
from uwedge.runtime.fixed import TERMS, FixedCorrection
from uwedge.runtime.kernel.interface import MAX_LOCAL_GAIN, MAX_MATRIX_GAIN
from uwedge.runtime.network_correction import CurveCorrection
from uwedge.runtime.planes import Planes, to_bytes

_GRID = 16
_RAMP = np.linspace(0, 1, 65)
_BASIS = np.column_stack([tone(_RAMP, unit) for unit in np.eye(4).tolist()])
"""Levels x 4: what each term of a tone curve adds, where white is 1."""
_UNITS = np.array([255.0, 1, 255, 255])
_HEADROOM = 0.9
_DECIMALS = 4


def fit_set(frames: Sequence[Frame], enhancer: FrameEnhancer) -> FixedCorrection:
    """The lamps' pattern in small BGR frames, and what `enhancer` does on average without it."""
    gains = lamp_gains(frames, _GRID)
    even = [to_bytes(frame * cv2.resize(gains, size_of(frame))) for frame in frames]
    mean = Correction.average(_smooth(enhancer, frame) for frame in even)
    assert isinstance(mean, CurveCorrection)
    cells = np.zeros(16)
    cells[: mean.coarse.shape[2]] = mean.coarse.mean((0, 1))
    curves = np.array([cells[start : start + 3] for start in TERMS])
    colour = np.mean([cv2.mean(frame)[:3] for frame in even], 0)
    through = _through(mean.matrix[:, :3], gains.reshape(-1, 3), colour)
    # The kernel's curves can be only so steep, so the matrix takes over any more.
    steepest = (curves[1] * through).max(0) / (_HEADROOM * MAX_LOCAL_GAIN)
    boost = steepest.clip(1, np.maximum(MAX_MATRIX_GAIN / abs(mean.matrix[:, :3]).sum(1), 1))
    matrix = mean.matrix * np.column_stack([boost, boost, boost, np.ones(3)])
    plain, grid = (_scaled(curves, g / boost, matrix[:, 3]) for g in (np.ones((1, 3)), through))
    arrays = matrix, plain[:, 0], grid.reshape(4, *gains.shape)
    matrix, plain, grid = (np.round(each.astype(float), _DECIMALS) for each in arrays)
    share = round(float(mean.share), _DECIMALS)
    return FixedCorrection(share, matrix, plain, grid, enhancer.strength)


def _smooth(enhancer: FrameEnhancer, frame: Frame) -> CurveCorrection:
    """The smooth part of a bundle's correction, or the curves closest to a method's result."""
    view = enhancer.view(Planes.packed(frame))
    correction = enhancer.estimate(view).smooth
    if isinstance(correction, CurveCorrection):
        return correction
    small = view.small(view.scene.size)
    both = small, to_bytes(render(correction.maps(view), small))
    before, after = (cv2.resize(each, (64, 64), interpolation=cv2.INTER_AREA) for each in both)
    return CurveCorrection(correction.share, *fit_curves(before, after))


def _through(mixing: Array, gains: Array, colour: Array) -> Array:
    """The cells x 3 gains after a 3x3 matrix that act on the mean `colour` as `gains` before it."""
    parts = mixing * (colour + 1)
    rough = gains @ (abs(parts) / abs(parts).sum(1, keepdims=True)).T
    # Where the matrix cancels most of a channel, the exact ratio means nothing.
    exact = parts.sum(1) / np.maximum(1 / gains @ parts.T, 1e-6)
    found: Array = exact.clip(rough / 1.2, rough * 1.2)
    return np.where(parts.sum(1) > 0.2 * abs(parts).sum(1), found, rough)


def _scaled(curves: Array, gains: Array, black: Array) -> Array:
    """4 x cells x 3 curves that do in one step what cells x 3 `gains` and then `curves` would.

    `black` is the level at which each channel reaches the curves when there is no light.
    """
    zero = black[:, None] / 255
    target = tone(
        (_RAMP - zero) * gains[..., None] + zero, [*(curves / _UNITS[:, None])[..., None]]
    )
    # What ends up beyond black or white only has to stay there.
    weights = np.where((target > -0.02) & (target < 1.02), 1, 0.02)[..., None]
    weighted = (_BASIS * weights).swapaxes(-1, -2)
    terms = np.linalg.solve(weighted @ _BASIS, weighted @ target[..., None])[..., 0]
    scaled: Array = np.moveaxis(terms * _UNITS, -1, 0)
    return scaled
