"""Contrast-limited adaptive histogram equalisation, on luma."""

from __future__ import annotations

import cv2

from uwedge.core.frames import Frame
from uwedge.methods.base import Estimate, Method, thumbnail
from uwedge.runtime.contrast import strength

CLIP_LIMIT = 2.0
TILES = (8, 8)


class Clahe(Method[Estimate]):
    """OpenCV's CLAHE. Chroma is left alone, so an empty channel is never stretched."""

    def estimate(self, frame: Frame, previous: Estimate | None) -> Estimate:
        return Estimate(strength(thumbnail(frame)))

    def apply(self, estimate: Estimate, frame: Frame) -> Frame:
        planes = cv2.cvtColor(frame, cv2.COLOR_BGR2YCrCb)
        # A CLAHE object holds buffers, so threads cannot share one.
        luma = cv2.createCLAHE(CLIP_LIMIT, TILES).apply(cv2.extractChannel(planes, 0))
        return cv2.cvtColor(cv2.insertChannel(luma, planes, 0), cv2.COLOR_YCrCb2BGR, planes)
