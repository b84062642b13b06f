"""Feature counts (SIFT, Harris, Canny) as in GAN-RS's Table III, and matches between frames."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from typing import Iterator, Sequence

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame
from uwedge.metrics.strips import keep_scratch_memory, luma, strips

SIFT_PIXELS = 1920 * 1088
"""SIFT takes 240 bytes a pixel, so a larger frame is searched in overlapping tiles."""
_TILE, _MARGIN = 1024, 128
_MATCHED = 8000  # The strongest points that are matched, since matching is quadratic.
_RATIO = 0.75
_HARRIS_THRESHOLD = 1e-5


@dataclass(frozen=True)
class KeyPoints:
    """A frame's SIFT points: how many, and the strongest as Nx2 pixels and Nx128 descriptors."""

    count: int
    positions: Array
    descriptors: Array


def sift_points(frame: Frame) -> int:
    """The number of SIFT key points in an HxWx3 uint8 BGR frame, with OpenCV's defaults.

    Example:
        >>> sift_points(enhancer(frame)) / sift_points(frame)
    """
    sift = cv2.SIFT.create()
    return sum(
        int(_in_tile(_positions(sift.detect(tile, None)) + origin, corner).sum())
        for tile, origin, corner in _tiles(luma(frame))
    )


def harris_corners(frame: Frame) -> int:
    """The number of Harris corners in an HxWx3 uint8 BGR frame.

    The threshold is fixed. One relative to the strongest corner would not see contrast at all.

    Example:
        >>> harris_corners(enhancer(frame))
    """
    grey = luma(frame)
    count = 0
    for top, bottom in strips(len(grey), grey.shape[1], 64):
        start = max(top - 3, 0)  # The gradient, the window and the peak each reach one row.
        response = cv2.cornerHarris(grey[start : bottom + 3], 3, 3, 0.04)
        peaks = (response > _HARRIS_THRESHOLD) & (response == cv2.dilate(response, np.ones((3, 3))))
        count += int(np.count_nonzero(peaks[top - start : bottom - start]))
    return count


def canny_ratio(frame: Frame) -> float:
    """The share of an HxWx3 uint8 BGR frame's pixels that are Canny edges: 0 to 1.

    Example:
        >>> canny_ratio(enhancer(frame))
    """
    edges = cv2.Canny(luma(frame), 50, 150)
    return cv2.countNonZero(edges) / edges.size


def consistent_matches(frame: Frame, other: Frame) -> int:
    """How many SIFT matches between two BGR frames one camera motion explains.

    Example:
        >>> consistent_matches(enhancer(previous), enhancer(frame))
    """
    return count_matches(key_points(frame), key_points(other))


def key_points(frame: Frame) -> KeyPoints:
    """Find and describe a frame's points once, to match with both of its neighbours."""
    sift = cv2.SIFT.create()
    found = []
    for tile, origin, corner in _tiles(luma(frame)):
        points, described = sift.detectAndCompute(tile, None)
        positions = _positions(points) + origin
        inside = _in_tile(positions, corner)
        strengths = np.array([point.response for point in points])
        described = described if points else np.empty((0, 128), np.float32)
        found.append((positions[inside], described[inside], strengths[inside]))
    positions, descriptors, strengths = map(np.concatenate, zip(*found))
    best = np.argsort(-strengths, kind="stable")[:_MATCHED]
    return KeyPoints(len(positions), positions[best], descriptors[best])


def count_matches(first: KeyPoints, second: KeyPoints) -> int:
    """The inliers of a homography or a fundamental matrix, whichever has more.

    The first suits a flat seabed or a camera at rest, and the second a scene with depth.
    """
    ours, theirs = _distinct_matches(first.descriptors, second.descriptors)
    here, there = first.positions[ours], second.positions[theirs]
    best = 0
    # Any 4 matches fit a homography and any 7 a fundamental matrix, so twice as many are needed.
    for fit, needed, pixels in ((cv2.findHomography, 8, 3.0), (cv2.findFundamentalMat, 15, 1.5)):
        if len(here) >= needed:
            model, inliers = fit(here, there, cv2.RANSAC, pixels)
            if model is not None and inliers.sum() >= needed:
                best = max(best, int(inliers.sum()))
    return best


def _distinct_matches(first: Array, second: Array) -> tuple[Array, Array]:
    """Indices of the pairs that pass Lowe's ratio test, with no point of `second` used twice."""
    if not len(first) or len(second) < 2:
        return np.empty(0, int), np.empty(0, int)
    # A matrix product finds the same neighbours as OpenCV's brute-force matcher, much sooner.
    lengths, scaled = (second**2).sum(1), -2 * second.T
    nearest, distinct = [], []
    for start in range(0, len(first), 256):
        part = first[start : start + 256]
        distances = part @ scaled
        distances += lengths
        rows, closest, own = np.arange(len(part)), distances.argmin(1), (part**2).sum(1)
        best = distances[rows, closest] + own
        distances[rows, closest] = np.inf
        nearest.append(closest)
        distinct.append(best < _RATIO**2 * (distances.min(1) + own))
    ours = np.flatnonzero(np.concatenate(distinct))
    theirs, once = np.unique(np.concatenate(nearest)[ours], return_index=True)
    return ours[once], theirs


def _tiles(grey: Array) -> Iterator[tuple[Array, Array, Array | None]]:
    """Each tile with its margin, the (x, y) where that starts, and where the tile itself does."""
    keep_scratch_memory()
    if grey.size <= SIFT_PIXELS:
        yield grey, np.zeros(2), None
        return
    for y, x in product(range(0, len(grey), _TILE), range(0, grey.shape[1], _TILE)):
        top, left = max(y - _MARGIN, 0), max(x - _MARGIN, 0)
        tile = grey[top : y + _TILE + _MARGIN, left : x + _TILE + _MARGIN]
        yield tile, np.array([left, top]), np.array([x, y])


def _positions(points: Sequence[cv2.KeyPoint]) -> Array:
    return np.array([point.pt for point in points]).reshape(-1, 2)


def _in_tile(positions: Array, corner: Array | None) -> Array:
    """Which points lie in the tile itself; those in its margin are its neighbour's."""
    if corner is None:
        return np.ones(len(positions), bool)
    return np.asarray(((positions >= corner) & (positions < corner + _TILE)).all(1))
