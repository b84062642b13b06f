"""Finding where the camera cannot see, because a smooth area there need not be open water."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.methods.ica.layers import STRIDE, to_grey
from uwedge.methods.ica.masks import dilate, large_components, pixels_to_cells, resize_nearest

DARK = 24
"""A cell is dark if its brightest channel is below this."""
WHITE = 243
"""A cell is blown out if its grey level is above this."""
LIMITED_WHITE, CLIP_TOLERANCE = 235, 3
"""Channels clip at 255, or at 235 in video that was read at limited range; within this leeway."""
BLOWN = 0.85
"""A cell is also blown out if clipped channels give this share of its grey. Water takes red, so a
burnt-out area is as often cyan or green as white."""
LAMP = 0.01
"""A blown-out area of this share of the frame may be a lamp or the sun."""
HALO = 120
"""It is a lamp if most of its rim is brighter than this, and than what lies farther out."""
STEEP, GLARING = 20, 0.12
"""A lamp's halo also falls by these grey levels over three cells, unless this share is white."""
MIN_SCENE = 0.015
"""One connected piece of sharp detail of this share shows that the camera can see."""
RELIEF = 1.2
"""Grey levels by which something solid varies from cell to cell."""
OVER_STROKES = 0.08
"""A solid area also varies by this share of the contrast of the strokes and specks around it."""
SLANT = 0.1
"""A solid area varies along both axes: along one by this share of the other, at least."""
TEXT_CONTRAST, MAX_TEXT = 24, 0.08
"""Dense strokes of this mean contrast are taken for text, unless the solid part has this share."""
FOCUS, FOCUS_SIDE = 0.45, 256
"""The least contrast of fine detail over that of detail twice as coarse, in a copy with the area
of this square. A crisp edge has 0.7, and one that is blurred over 2% of the frame has 0.4."""


def dark_and_blown(frame: Frame) -> tuple[Array, Array]:
    """Two masks of cells. All are blown out if a lamp shines into the lens and veils the rest."""
    cells = pixels_to_cells(frame, STRIDE)
    dark = (cells.max(axis=2) < DARK).view(np.uint8)
    grey = to_grey(cells)
    limited = np.quantile(cells[..., 1], 1 - LAMP) <= LIMITED_WHITE + CLIP_TOLERANCE
    clipped = cells >= (LIMITED_WHITE if limited else 255) - CLIP_TOLERANCE
    burnt = clipped[..., 1] & (to_grey(cells * clipped) > BLOWN * grey)
    blown = ((grey > WHITE) | burnt).view(np.uint8)
    if _has_lamp(grey, large_components(blown, LAMP)):
        blown[:] = 1
    return dark, blown


def _has_lamp(grey: Array, burnt: Array) -> bool:
    """A lamp fades out through a halo on every side, where a white object ends at its outline."""
    near, far = (grey[dilate(burnt, steps + 1) > dilate(burnt, steps)] for steps in (1, 4))
    if not far.size or np.quantile(near, 0.25) <= max(HALO, np.quantile(far, 0.75)):
        return False
    # A thin band of sunlit surface fades out too, but slowly, and veils nothing.
    glaring = np.mean(burnt & (grey >= LIMITED_WHITE - CLIP_TOLERANCE)) > GLARING
    return bool(np.median(near) - np.median(far) > STEEP or glaring)


def has_solid_detail(sharp: Array, grey: Array) -> bool:
    """Whether the `sharp` cells of an HxW image prove that the camera sees something solid.

    Silt, a fogged port and empty water look alike, so smoothness alone proves nothing. Nor do
    particles or burnt-in text, which are sharp in any water. Medians take those away.
    """
    samples = resize_nearest(grey, (2 * sharp.shape[1], 2 * sharp.shape[0]))
    bulk = cv2.medianBlur(cv2.medianBlur(samples, 5), 5)
    strokes = pixels_to_cells(cv2.absdiff(samples, bulk), 2)
    text = dilate((cv2.blur(strokes, (3, 3)) > TEXT_CONTRAST).view(np.uint8), 3)
    solid = large_components(sharp & _uneven(pixels_to_cells(bulk, 2), strokes), MIN_SCENE)
    if solid.mean() < MAX_TEXT:
        solid = large_components(solid & (1 - text), MIN_SCENE)
    return bool(solid.any()) and _in_focus(grey, solid)


def _uneven(cells: Array, strokes: Array) -> Array:
    """Where brightness has relief, other than the level and upright edges of bars and boxes."""
    relief, across, down = (
        cv2.absdiff(cells, cv2.blur(cells, window)) for window in ((3, 3), (3, 1), (1, 3))
    )
    uneven = relief > np.maximum(RELIEF, OVER_STROKES * dilate(strokes, 1))
    uneven &= np.minimum(across, down) >= SLANT * dilate(np.maximum(across, down), 1)
    return dilate(uneven.view(np.uint8), 1)


def _in_focus(grey: Array, cells: Array) -> bool:
    """Through a fogged port strong outlines still show, and everything fainter looks like water."""
    scale = FOCUS_SIDE / grey.size**0.5
    if scale < 1:
        grey = cv2.resize(grey, None, fx=scale, fy=scale)
    fine, middle, coarse = (cv2.GaussianBlur(grey, (0, 0), sigma) for sigma in (1, 2, 4))
    where = resize_nearest(cells, size_of(grey))
    return cv2.norm(fine, middle, mask=where) > FOCUS * cv2.norm(middle, coarse, mask=where)
