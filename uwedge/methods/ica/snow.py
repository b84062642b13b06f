"""Removing marine snow, which is texture but no obstacle."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array, size_of
from uwedge.methods.ica.masks import cells_to_pixels, grow, pixels_to_cells

WIDEST = 14
"""The largest speck, in pixels of the working copy."""
EDGE, PEAK = 3, 8
"""Grey levels by which all of a speck stands out, and its middle. The gap between them keeps a
faint rope, which noise cuts into short pieces at either level, from passing for a row of specks."""


def without_snow(grey: Array) -> Array:
    """An HxW float32 image with its small, bright, lone specks painted over.

    A median filter would take thin ropes too. Here whatever is long, dark or crowded stays.
    """
    half = cv2.convertScaleAbs(pixels_to_cells(grey, 2))
    behind = cv2.medianBlur(half, 5)
    excess = cv2.subtract(half, behind)
    # Growing joins the pieces of a faint rope, and the highlights of a rough surface.
    count, labels, stats, _ = cv2.connectedComponentsWithStats(
        grow((excess > EDGE).view(np.uint8), 1)
    )
    small = stats[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]].max(axis=1) <= WIDEST // 2 + 2
    small &= np.bincount(labels[excess > PEAK], minlength=count) > 0
    small[0] = False
    specks, paint = (
        cells_to_pixels(each, size_of(grey), 2)
        for each in (
            small.view(np.uint8).take(np.asarray(labels, np.int32)),
            behind.astype(np.float32),
        )
    )
    return cv2.copyTo(paint, specks, grey.copy())
