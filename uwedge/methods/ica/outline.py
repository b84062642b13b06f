"""Refining the water's mask from cells to pixels, since cells stop short of an outline."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array, size_of
from uwedge.methods.ica import masks
from uwedge.methods.ica.layers import STRIDE

REACH = 48
"""How far water is extended beyond its cells, in pixels of the working copy. At half the
tolerance it is first extended twice as far, across the bands that compression leaves in water."""
TOLERANCE = 5.0
"""Grey levels by which a pixel may differ from the water beside it."""


def extend_to_outlines(cells: Array, grey: Array, noise: float) -> Array:
    """HxW mask: the water's `cells`, and the adjoining pixels of `grey` that look like them."""
    water = masks.cells_to_pixels(cells, size_of(grey), STRIDE)
    if not cells.any():
        return water
    soft = cv2.GaussianBlur(grey, (5, 5), 1.2)
    difference = cv2.absdiff(soft, _background(soft, cells))
    tolerance = max(TOLERANCE, 1.5 * noise)
    for limit, steps in (tolerance / 2, 2 * REACH), (tolerance, REACH):
        alike = (difference < limit).view(np.uint8) | water
        for _ in range(steps):
            water = masks.dilate(water, 1) & alike
    # A blurred outline lies at half of its contrast. So does each side of a rope, which stays.
    fringe = 2 * difference < masks.dilate(difference, 3)
    return np.asarray(water | masks.dilate(water, 4) & fringe)


def _background(grey: Array, cells: Array) -> Array:
    """The brightness that the water would have at each pixel, were nothing in front of it."""
    levels = masks.pixels_to_cells(grey, STRIDE)
    # A quadratic carries the water's gradient onward, which an average of neighbours would not.
    y, x = np.indices(cells.shape) / max(cells.shape) - 0.5
    terms = np.dstack([np.ones_like(x), x, y, x * x, x * y, y * y])
    inside = cells > 0
    trend = terms @ np.linalg.lstsq(terms[inside], levels[inside], rcond=1e-3)[0]
    rest, weight = (
        cv2.GaussianBlur(each, (21, 21), 1.2) for each in ((levels - trend) * cells, cells * 1.0)
    )
    background = (trend + rest / (weight + 1e-12)).astype(np.float32)
    pixels: Array = cv2.resize(background, None, fx=STRIDE, fy=STRIDE)
    return pixels[: grey.shape[0], : grey.shape[1]]
