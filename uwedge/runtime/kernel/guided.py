"""Fitting the kernel's maps to a small frame and what it is to become."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array
from uwedge.runtime.kernel.apply import Maps
from uwedge.runtime.kernel.interface import MAP_COLUMNS
from uwedge.runtime.kernel.library import KernelCall


def fit_guided(small: Array, target: Array) -> Maps:
    """Both are hxwx3 BGR in grey levels, and are sampled at 64x64.

    The matrix says how detail is scaled and mixed. A guided filter (He et al., 2010) then gives each
    3x3 neighbourhood its own gain and offset, so that an edge stays as sharp as the camera saw it.
    The coarse map's `Channel.VARIANCE` is that of the neighbourhood.
    """
    size = MAP_COLUMNS, MAP_COLUMNS
    samples = [np.asarray(cv2.resize(image, size), np.float32) for image in (small, target)]
    matrix, coarse = np.empty((3, 4), np.float32), np.empty((*size, 8), np.float32)
    KernelCall("matrix", samples, [matrix])(0, len(matrix))
    KernelCall("guided", [*samples, matrix], [coarse])(0, len(coarse))
    return Maps(matrix, coarse)
