"""Where the camera cannot see, so that smoothness says nothing."""

from __future__ import annotations

import math

import cv2
import numpy as np

from uwedge.methods.ica.layers import STRIDE, to_grey
from uwedge.methods.ica.masks import large_parts, pixels_to_cells
from uwedge.runtime.frames import Array, Frame

DARK = 24
"""A cell is dark if its brightest channel is below this."""
BLOWN = 243
"""A cell is blown out if its grey level is above this."""
LAMP = 0.003
"""A blown-out area of this share of the frame may be a lamp or the sun."""
HALO = 170
"""It is one if most of its rim is brighter than this."""
GLARE = 1.0
"""Glare reaches this many of a lamp's radii beyond it."""


def dark_and_dazzled(frame: Frame) -> tuple[Array, Array]:
    """Two masks of cells: too dark, and blown out or in the glare of something that is."""
    cells = pixels_to_cells(frame, STRIDE)
    dark = (cells.max(axis=2) < DARK).view(np.uint8)
    grey = to_grey(cells)
    blown = (grey > BLOWN).view(np.uint8)
    lamps = large_parts(blown, LAMP)
    if lamps.any():
        away = cv2.distanceTransform(1 - lamps, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
        # A lamp fades out through a halo. A white object ends at its outline.
        rim = grey[(away > 1) & (away < 3)]
        if rim.size and np.quantile(rim, 0.25) > HALO:
            blown |= away <= 2 + GLARE * math.sqrt(np.count_nonzero(lamps) / math.pi)
    return dark, blown
