"""Fitting the kernel's maps to a small frame and what it is to become."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array
from uwedge.runtime.kernel.apply import Maps
from uwedge.runtime.kernel.interface import DETAIL_COLUMNS, MAP_COLUMNS
from uwedge.runtime.kernel.library import KernelCall


def fit_guided(small: Array, target: Array) -> Maps:
    """Both are hxwx3 BGR in grey levels, and are sampled at 64x64.

    The matrix says how detail is scaled and mixed. A guided filter (He et al., 2010) then gives
    each 3x3 neighbourhood its own gain and offset, so that an edge stays as the camera saw it.
    The coarse map's `Channel.VARIANCE` is that of the neighbourhood.
    """
    size = MAP_COLUMNS, MAP_COLUMNS
    samples = [np.asarray(cv2.resize(image, size), np.float32) for image in (small, target)]
    matrix, coarse = np.empty((3, 4), np.float32), np.empty((*size, 8), np.float32)
    KernelCall("matrix", samples, [matrix])(0, len(matrix))
    KernelCall("guided", [*samples, matrix], [coarse])(0, len(coarse))
    return Maps(matrix, coarse)


def fit_detail(small: Array, target: Array, maps: Maps) -> Array:
    """`Maps.detail` for what `maps` miss of `target`, less the grain that INT8 leaves in it.

    It is multiplied by what the coarse map holds in place of `Channel.VARIANCE`.
    """
    height, width = small.shape[:2]
    rows, columns = maps.coarse.shape[:2]
    coarse = cv2.resize(maps.coarse.transpose(2, 0, 1).reshape(-1, columns), (width, 8 * rows))
    extra = max(DETAIL_COLUMNS - width, 0)
    small, target, coarse = (
        cv2.copyMakeBorder(image, 0, 0, 1, 1 + extra, cv2.BORDER_REPLICATE)
        for image in (small, target, coarse)
    )
    detail = np.empty((3, height, width + extra), np.int16)
    inputs = [small, target, maps.matrix, coarse.reshape(8, rows, -1)]
    KernelCall(f"detail_{target.dtype.name}", inputs, [detail])(0, 3)
    return detail[..., :width].transpose(1, 2, 0)
