"""How well the colours of overlapping stills agree."""

from collections.abc import Sequence
from itertools import combinations, pairwise

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame

Match = tuple[Array, Array]
"""The (x, y) of the same points in a frame and in the next."""
Box = tuple[slice, slice]

_PATCH = 15


def match_neighbours(frames: Sequence[Frame]) -> list[Match]:
    """By SIFT and epipolar geometry, neither of which the product uses."""
    sift, matches = cv2.SIFT.create(3000), []
    found = [sift.detectAndCompute(cv2.cvtColor(f, cv2.COLOR_BGR2GRAY), None) for f in frames]
    for (here, first), (there, second) in pairwise(found):
        nearest = cv2.BFMatcher().knnMatch(first, second, k=2)
        good = [a for a, b in nearest if a.distance < 0.75 * b.distance]
        a = np.float32([here[each.queryIdx].pt for each in good])
        b = np.float32([there[each.trainIdx].pt for each in good])
        agree = cv2.findFundamentalMat(a, b, cv2.FM_RANSAC, 2)[1].ravel() > 0
        matches.append((a[agree].astype(int), b[agree].astype(int)))
    return matches


def seam_distances(frames: Sequence[Frame], matches: Sequence[Match]) -> Array:
    """The CIELAB distance between the patches around each matched point."""
    labs = [_lab(cv2.blur(frame, (_PATCH, _PATCH))) for frame in frames]
    return np.concatenate(
        [
            np.linalg.norm(first[a[:, 1], a[:, 0]] - second[b[:, 1], b[:, 0]], axis=1)
            for (first, second), (a, b) in zip(pairwise(labs), matches, strict=True)
        ]
    )


def contrast(frames: Sequence[Frame]) -> float:
    """The mean of the frames' standard deviations of lightness."""
    return float(np.mean([_lab(frame)[..., 0].std() for frame in frames]))


def crops(frame: Frame, columns: int, rows: int) -> list[Box]:
    """A grid of boxes, each of which shares half of a side with its neighbour."""
    height, width = (
        2 * side // (count + 1) for side, count in zip(frame.shape, (rows, columns), strict=False)
    )
    return [
        (
            slice(row * height // 2, row * height // 2 + height),
            slice(column * width // 2, column * width // 2 + width),
        )
        for row in range(rows)
        for column in range(columns)
    ]


def overlap_error(results: Sequence[Frame], boxes: Sequence[Box]) -> float:
    """In levels: the most by which two crops' results differ in their overlap's mean colour."""
    size = [max(box[axis].stop for box in boxes) for axis in (0, 1)]
    placed = np.full((len(boxes), *size, 3), np.nan, np.float32)
    for canvas, box, result in zip(placed, boxes, results, strict=True):
        canvas[box] = result
    overlaps = ((a - b)[np.isfinite(a - b)[..., 0]] for a, b in combinations(placed, 2))
    return max(float(abs(each.mean(0)).max()) for each in overlaps if len(each) > 1000)


def _lab(frame: Frame) -> Array:
    return cv2.cvtColor(frame / np.float32(255), cv2.COLOR_BGR2Lab)
