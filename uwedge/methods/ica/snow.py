"""Removing marine snow, which is texture but no obstacle."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.methods.ica.masks import cells_to_pixels, grow, pixels_to_cells
from uwedge.runtime.frames import Array, size_of

WIDEST = 14
"""The largest speck, in pixels of the working copy."""
BRIGHTER = 4
"""Grey levels by which a speck stands out."""


def without_snow(grey: Array) -> Array:
    """An HxW float32 image with its small, bright, lone specks painted over.

    A median filter would take thin ropes too. Here whatever is long, dark or crowded stays.
    """
    half = cv2.convertScaleAbs(pixels_to_cells(grey, 2))
    behind = cv2.medianBlur(half, 5)
    bright = (cv2.subtract(half, behind) > BRIGHTER).view(np.uint8)
    # Growing joins the pieces of a faint rope, and the highlights of a rough surface.
    _, labels, stats, _ = cv2.connectedComponentsWithStats(grow(bright, 1))
    small = stats[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]].max(axis=1) <= WIDEST // 2 + 2
    small[0] = False
    specks, paint = (
        cells_to_pixels(each, size_of(grey), 2)
        for each in (np.take(small.view(np.uint8), labels), behind.astype(np.float32))
    )
    return cv2.copyTo(paint, specks, grey.copy())
