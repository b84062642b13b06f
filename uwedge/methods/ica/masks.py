"""Small operations on masks, which are uint8 arrays of 0 and 1."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array
from uwedge.core.sizes import Size


def dilate(mask: Array, steps: int) -> Array:
    """Widen by `steps` on every side."""
    return cv2.dilate(mask, np.ones((2 * steps + 1, 2 * steps + 1), np.uint8))


def opening(mask: Array, width: int) -> Array:
    """What a disc of an odd `width` can cover without leaving the mask."""
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width))
    return cv2.morphologyEx(mask, cv2.MORPH_OPEN, disc)


def resize_nearest(mask: Array, size: Size) -> Array:
    """Resize without shifting: each pixel takes the value under its centre."""
    return cv2.resize(mask, size, interpolation=cv2.INTER_NEAREST_EXACT)


def cells_to_pixels(cells: Array, size: Size, side: int) -> Array:
    """Repeat each value over a square of `side`, and cut to `size`."""
    pixels = cv2.resize(cells, None, fx=side, fy=side, interpolation=cv2.INTER_NEAREST)
    return pixels[: size[1], : size[0]]


def pixels_to_cells(image: Array, side: int) -> Array:
    """The mean of each square of `side`; the last row and column are filled up from the edge."""
    below, right = (-length % side for length in image.shape[:2])
    whole = cv2.copyMakeBorder(image, 0, below, 0, right, cv2.BORDER_REPLICATE)
    return cv2.resize(whole, None, fx=1 / side, fy=1 / side, interpolation=cv2.INTER_AREA)


def large_components(mask: Array, share: float, touching: Array | None = None) -> Array:
    """The connected parts that cover `share` of the image and, if given, overlap `touching`."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats(mask, connectivity=4)
    kept = stats[:, cv2.CC_STAT_AREA] >= share * mask.size
    if touching is not None:
        kept &= np.bincount(labels[touching > 0], minlength=count) > 0
    kept[0] = False
    return kept.view(np.uint8).take(np.asarray(labels, np.int32))


def clearance(mask: Array) -> Array:
    """Float32 distance from each pixel to the nearest one outside the mask or the image."""
    framed = cv2.copyMakeBorder(mask, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=(0,))
    return cv2.distanceTransform(framed, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)[1:-1, 1:-1]
