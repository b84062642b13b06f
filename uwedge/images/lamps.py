"""Finding the pattern of light that travels with the camera: its lamps and its vignetting.

What all frames of a sample have in common suggests a pattern, but that may be the scene's, as the
slope of daylight is. Points that two frames both show decide: the pattern is whatever makes one
point brighter in one part of the frame than in another.
"""

from __future__ import annotations

from itertools import combinations
from typing import Any, Iterator, NamedTuple, Sequence

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of

_DEGREE = 4
_POWERS = [(i, j) for i in range(_DEGREE + 1) for j in range(_DEGREE + 1 - i) if i + j]
_CURVATURES = [_POWERS.index(power) for power in ((2, 0), (0, 2))]
_BOWL = 0.01  # Lamps fade toward all sides by at least this, in those two terms.
_SIDE = 24
_PEDESTAL = 1.0  # Grey levels added before the logarithm, so that an empty channel is level.
_FEATURES, _LEAST_MATCHES, _RATIO = 600, 16, 0.8
_BLUR = 0.012  # As a share of the frame's width.
_LEAST_FRAMES = 5  # Fewer than these, with no overlap, cannot tell lamps from scenery.
_PRIOR = 0.01  # The weight of what the frames have in common, beside that of the matched points.
_EXPLAINED = 0.8  # The most of the error that a fit may leave, on frames that it has not seen.
_MOST_GAIN, _MOST_TINT = 2.0, 1.06


class _Pair(NamedTuple):
    """The points that two frames both show."""

    frames: tuple[int, int]
    moves: Array
    """Points x terms: how their terms differ."""
    changes: Array
    """Points x 3: how their log colours differ."""


def lamp_gains(frames: Sequence[Frame], side: int) -> Array:
    """`side` x `side` x 3 gains of B, G and R, around 1, that even out small frames' light."""
    cells = _terms(_centres(_SIDE))
    logs = [_log(cv2.resize(f, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)) for f in frames]
    pattern = _in_common(np.array([cells.T @ log.reshape(-1, 3) / len(cells) for log in logs]))
    pairs = list(_matches(frames))
    if pairs:
        pattern = _matched(pattern, pairs, len(frames))
    elif len(frames) < _LEAST_FRAMES or pattern[_CURVATURES].mean(1).max() > -_BOWL:
        pattern *= 0
    light = (_terms(_centres(side)) @ pattern).reshape(side, side, 3)
    colour = np.exp(np.mean(logs, (0, 1, 2)))
    level = light @ colour[:, None] / colour.sum()  # So that an empty channel has no say.
    tint = (light - level).clip(-np.log(_MOST_TINT), np.log(_MOST_TINT))
    gains: Array = np.exp(-level.clip(-np.log(_MOST_GAIN), np.log(_MOST_GAIN)) - tint)
    return gains


def _centres(side: int) -> Array:
    """The (x, y) of each cell of a square, from -1 to 1."""
    return (np.indices((side, side)).reshape(2, -1)[::-1].T + 0.5) * 2 / side - 1


def _terms(points: Array) -> Array:
    """Points x terms: products of Legendre polynomials, of mean 0 and RMS 1 over the frame."""
    scale = np.sqrt(2 * np.arange(_DEGREE + 1) + 1)
    x, y = (np.polynomial.legendre.legvander(axis, _DEGREE) * scale for axis in points.T)
    return np.column_stack([x[:, i] * y[:, j] for i, j in _POWERS])


def _log(levels: Array) -> Array:
    return np.log(levels.astype(np.float64) + _PEDESTAL)


def _in_common(patterns: Array) -> Array:
    """The mean of frames x terms x 3 coefficients, less those that differ as much as they agree."""
    mean = patterns.mean(0)
    doubt = patterns.var(0).sum(1) / max(len(patterns) - 1, 1)
    trust = 1 - 2 * doubt / np.maximum((mean * mean).sum(1), 1e-12)
    # Where frames are lit differently, evening out their mean would overdo it for many.
    alike = (mean * mean).sum() / max((patterns * patterns).mean(0).sum(), 1e-12)
    found: Array = mean * trust.clip(0)[:, None] * alike
    return found


def _matched(common: Array, pairs: Sequence[_Pair], count: int) -> Array:
    """As much of `common` as the pairs of `count` frames bear out, refined if they agree.

    They do not where exposure or white balance changes, or the camera pans under fixed lamps.
    """
    moves, changes = _joined(pairs)
    expected = moves @ common
    borne_out = (expected * changes).sum() / max((expected * expected).sum(), 1e-9)
    prior: Array = common * np.clip(borne_out, 0, 1)
    errors, linked = np.zeros(2), {index for pair in pairs for index in pair.frames}
    if len(linked) < count / 2:  # A few overlaps, in a set that is no survey, do not speak for it.
        return prior
    for frame in linked:
        seen = [pair for pair in pairs if frame not in pair.frames]
        fitted = _refined(prior, *_joined(seen)) if seen else prior
        there, change = _joined([pair for pair in pairs if frame in pair.frames])
        errors += [abs(change - there @ each).mean() for each in (fitted, 0 * prior)]
    return _refined(prior, moves, changes) if errors[0] < _EXPLAINED * errors[1] else prior


def _joined(pairs: Sequence[_Pair]) -> tuple[Array, Array]:
    return np.vstack([pair.moves for pair in pairs]), np.vstack([pair.changes for pair in pairs])


def _refined(prior: Array, moves: Array, changes: Array) -> Array:
    """The coefficients near `prior` that explain `changes` best. Outliers count for less."""
    weights, pattern = np.ones((len(moves), 1)), prior
    for _ in range(4):
        weighted = moves * weights / weights.sum()
        normal = weighted.T @ moves + _PRIOR * np.eye(len(prior))
        pattern = np.linalg.solve(normal, weighted.T @ changes + _PRIOR * prior)
        errors = np.linalg.norm(changes - moves @ pattern, axis=1, keepdims=True)
        weights = 1 / np.maximum(errors, np.median(errors) + 1e-6)
    return pattern


def _matches(frames: Sequence[Frame]) -> Iterator[_Pair]:
    matcher = cv2.BFMatcher(cv2.NORM_HAMMING)
    features = [found for found in map(_features, frames) if found]
    for (one, first), (other, second) in combinations(enumerate(features), 2):
        nearest = matcher.knnMatch(first[0], second[0], k=2)
        pairs = [(a.queryIdx, a.trainIdx) for a, b in nearest if a.distance < _RATIO * b.distance]
        if len({index for _, index in pairs}) < _LEAST_MATCHES:
            continue
        here, there = np.array(pairs).T
        # Loose, because a seabed is not flat.
        _, agree = cv2.findHomography(
            first[1][here], second[1][there], cv2.RANSAC, 0.03, maxIters=500
        )
        if agree is None:
            continue
        here, there = here[agree.ravel() > 0], there[agree.ravel() > 0]
        moves = _terms(first[1][here]) - _terms(second[1][there])
        # A camera that stands still says nothing about its lamps.
        if len(set(there)) >= _LEAST_MATCHES and abs(moves).mean() > 0.05:
            yield _Pair((one, other), moves, first[2][here] - second[2][there])


def _features(frame: Frame) -> tuple[Array, Array, Array] | None:
    """The descriptors, the places from -1 to 1, and the log colours of its distinctive points."""
    grey = cv2.createCLAHE(4.0).apply(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY))
    orb: Any = cv2.ORB.create(_FEATURES, nlevels=3, edgeThreshold=19, fastThreshold=5)
    if min(grey.shape) <= 2 * orb.getEdgeThreshold():
        return None
    points, descriptors = orb.detectAndCompute(grey, None)
    if len(points) < _LEAST_MATCHES:
        return None
    places = np.array([point.pt for point in points])
    columns, rows = np.rint(places).astype(int).T
    colours = cv2.GaussianBlur(frame.astype(np.float32), (0, 0), _BLUR * len(frame[0]))
    return descriptors, (places + 0.5) * 2 / size_of(frame) - 1, _log(colours[rows, columns])
