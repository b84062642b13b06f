"""Where the camera cannot see, so that smoothness says nothing."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.methods.ica.layers import STRIDE, to_grey
from uwedge.methods.ica.masks import grow, large_parts, pixels_to_cells
from uwedge.runtime.frames import Array, Frame

DARK = 24
"""A cell is dark if its brightest channel is below this."""
BLOWN = 243
"""A cell is blown out if its grey level is above this."""
LAMP = 0.01
"""A blown-out area of this share of the frame may be a lamp or the sun."""
HALO = 120
"""It is one if most of its rim is brighter than this, and than what lies farther out."""
STEEP, GLARING = 20, 0.12
"""Its halo also falls by these grey levels over three cells, unless it has this share."""
MIN_SCENE = 0.015
"""One connected piece of sharp detail of this share shows that the camera can see."""
RELIEF = 1.2
"""Grey levels by which the shadows of something solid vary from cell to cell."""


def dark_and_blown(frame: Frame) -> tuple[Array, Array]:
    """Two masks of cells. All are blown out if a lamp shines into the lens and veils the rest."""
    cells = pixels_to_cells(frame, STRIDE)
    dark = (cells.max(axis=2) < DARK).view(np.uint8)
    grey = to_grey(cells)
    blown = (grey > BLOWN).view(np.uint8)
    if _has_a_lamp(grey, large_parts(blown, LAMP)):
        blown[:] = 1
    return dark, blown


def _has_a_lamp(grey: Array, burnt: Array) -> bool:
    """A lamp fades out through a halo on every side, where a white object ends at its outline."""
    near, far = (grey[grow(burnt, steps + 1) > grow(burnt, steps)] for steps in (1, 4))
    if not far.size or np.quantile(near, 0.25) <= max(HALO, np.quantile(far, 0.75)):
        return False
    # A thin band of sunlit surface fades out too, but slowly, and veils nothing.
    return bool(np.median(near) - np.median(far) > STEEP or burnt.mean() > GLARING)


def shows_a_scene(sharp: Array, grey: Array) -> bool:
    """Whether the `sharp` cells of an HxW image prove that the camera sees something solid.

    Silt, a fogged port and empty water look alike, so smoothness alone proves nothing. Nor do
    particles, however many: they only add light, and leave each cell's darkest tone as it was.
    """
    darkest = pixels_to_cells(cv2.erode(cv2.blur(grey, (3, 3)), np.ones((9, 9), np.uint8)), STRIDE)
    uneven = (cv2.absdiff(darkest, cv2.blur(darkest, (3, 3))) > RELIEF).view(np.uint8)
    return bool(large_parts(sharp & grow(uneven, 1), MIN_SCENE).any())
