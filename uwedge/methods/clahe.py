"""Contrast-limited adaptive histogram equalisation, on luma."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from uwedge.core.frames import Array, size_of
from uwedge.methods.base import LUMA, THUMBNAIL, Method
from uwedge.runtime.contrast import share_of
from uwedge.runtime.correction import Correction
from uwedge.runtime.kernel import NEUTRAL, Maps
from uwedge.runtime.view import FrameView

CLIP_LIMIT = 2.0
TILES = (8, 8)


@dataclass(frozen=True, eq=False)
class ClaheCorrection(Correction):
    """It holds only a share, because CLAHE decides anew in each frame."""

    def maps(self, view: FrameView) -> Maps:
        # The kernel takes one value of detail for each chroma sample.
        luma = cv2.cvtColor(view.small(size_of(view.scene.arrays[-1])), cv2.COLOR_BGR2GRAY)
        # A CLAHE object holds buffers, so threads cannot share one.
        equalised = cv2.createCLAHE(CLIP_LIMIT, TILES).apply(luma)
        # Luma that is finer than that, or than 8 bits, gets CLAHE's mean gain.
        extra = 0.0
        if view.scene.block > 1 or view.scene.peak > 255:
            extra = min(max(_steps(equalised) / _steps(luma) - 1, 0), CLIP_LIMIT)
        matrix = np.column_stack([np.eye(3) + extra * LUMA, np.zeros(3)])
        detail = cv2.addWeighted(equalised, 8, luma, -8 * (1 + extra), 0, dtype=cv2.CV_16S)
        return Maps(matrix, NEUTRAL, detail)


class Clahe(Method[ClaheCorrection]):
    """OpenCV's CLAHE. Chroma is left alone, so an empty channel is never stretched."""

    correction = ClaheCorrection

    def estimate(self, view: FrameView, previous: ClaheCorrection | None) -> ClaheCorrection:
        return ClaheCorrection(share_of(view.thumbnail(THUMBNAIL)))


def _steps(luma: Array) -> float:
    """The sum of the differences between some neighbouring pixels; never 0."""
    return float(abs(np.diff(luma[::16].astype(np.int16))).sum()) + 1
