"""Where the camera cannot see, so that smoothness says nothing."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.methods.ica.layers import STRIDE, to_grey
from uwedge.methods.ica.masks import grow, large_parts, pixels_to_cells, stretch

DARK = 24
"""A cell is dark if its brightest channel is below this."""
WHITE = 243
"""A cell is blown out if its grey level is above this."""
LIMITED, LEEWAY = 235, 3
"""Channels clip at 255, or at 235 in video that was read at limited range; within this leeway."""
BLOWN = 0.85
"""A cell is also blown out if clipped channels give this share of its grey. Water takes red, so a
burnt-out area is as often cyan or green as white."""
LAMP = 0.01
"""A blown-out area of this share of the frame may be a lamp or the sun."""
HALO = 120
"""It is one if most of its rim is brighter than this, and than what lies farther out."""
STEEP, GLARING = 20, 0.12
"""Its halo also falls by these grey levels over three cells, unless this share is white."""
MIN_SCENE = 0.015
"""One connected piece of sharp detail of this share shows that the camera can see."""
RELIEF = 1.2
"""Grey levels by which something solid varies from cell to cell."""
OVER_STROKES = 0.08
"""It also varies by this share of the contrast of the thin strokes and specks around it."""
SLANT = 0.1
"""And it varies along both axes: along one by this share of the other, at least."""
WRITING, MAX_WRITING = 24, 0.08
"""Dense strokes of this mean contrast are taken for text, unless the solid part has this share."""
FOCUS, FOCUS_SIDE = 0.45, 256
"""The least contrast of fine detail over that of detail twice as coarse, in a copy with the area
of this square. A crisp edge has 0.7, and one that is blurred over 2% of the frame has 0.4."""


def dark_and_blown(frame: Frame) -> tuple[Array, Array]:
    """Two masks of cells. All are blown out if a lamp shines into the lens and veils the rest."""
    cells = pixels_to_cells(frame, STRIDE)
    dark = (cells.max(axis=2) < DARK).view(np.uint8)
    grey = to_grey(cells)
    limited = np.quantile(cells[..., 1], 1 - LAMP) <= LIMITED + LEEWAY
    clipped = cells >= (LIMITED if limited else 255) - LEEWAY
    burnt = clipped[..., 1] & (to_grey(cells * clipped) > BLOWN * grey)
    blown = ((grey > WHITE) | burnt).view(np.uint8)
    if _has_a_lamp(grey, large_parts(blown, LAMP)):
        blown[:] = 1
    return dark, blown


def _has_a_lamp(grey: Array, burnt: Array) -> bool:
    """A lamp fades out through a halo on every side, where a white object ends at its outline."""
    near, far = (grey[grow(burnt, steps + 1) > grow(burnt, steps)] for steps in (1, 4))
    if not far.size or np.quantile(near, 0.25) <= max(HALO, np.quantile(far, 0.75)):
        return False
    # A thin band of sunlit surface fades out too, but slowly, and veils nothing.
    glaring = np.mean(burnt & (grey >= LIMITED - LEEWAY)) > GLARING
    return bool(np.median(near) - np.median(far) > STEEP or glaring)


def shows_a_scene(sharp: Array, grey: Array) -> bool:
    """Whether the `sharp` cells of an HxW image prove that the camera sees something solid.

    Silt, a fogged port and empty water look alike, so smoothness alone proves nothing. Nor do
    particles or burnt-in text, which are sharp in any water. Medians take those away.
    """
    samples = stretch(grey, (2 * sharp.shape[1], 2 * sharp.shape[0]))
    bulk = cv2.medianBlur(cv2.medianBlur(samples, 5), 5)
    strokes = pixels_to_cells(cv2.absdiff(samples, bulk), 2)
    writing = grow((cv2.blur(strokes, (3, 3)) > WRITING).view(np.uint8), 3)
    solid = large_parts(sharp & _uneven(pixels_to_cells(bulk, 2), strokes), MIN_SCENE)
    if solid.mean() < MAX_WRITING:
        solid = large_parts(solid & (1 - writing), MIN_SCENE)
    return bool(solid.any()) and _in_focus(grey, solid)


def _uneven(cells: Array, strokes: Array) -> Array:
    """Where brightness has relief, other than the level and upright edges of bars and boxes."""
    relief, across, down = (
        cv2.absdiff(cells, cv2.blur(cells, window)) for window in ((3, 3), (3, 1), (1, 3))
    )
    uneven = relief > np.maximum(RELIEF, OVER_STROKES * grow(strokes, 1))
    uneven &= np.minimum(across, down) >= SLANT * grow(np.maximum(across, down), 1)
    return grow(uneven.view(np.uint8), 1)


def _in_focus(grey: Array, cells: Array) -> bool:
    """Through a fogged port strong outlines still show, and everything fainter looks like water."""
    scale = FOCUS_SIDE / grey.size**0.5
    if scale < 1:
        grey = cv2.resize(grey, None, fx=scale, fy=scale)
    fine, middle, coarse = (cv2.GaussianBlur(grey, (0, 0), sigma) for sigma in (1, 2, 4))
    where = stretch(cells, size_of(grey))
    return cv2.norm(fine, middle, mask=where) > FOCUS * cv2.norm(middle, coarse, mask=where)
