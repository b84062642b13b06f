"""Whether two frames show the same scene, pixel for pixel, whatever their colours."""

from collections.abc import Iterable

import cv2
import numpy as np

from uwedge.calibration import fields
from uwedge.core.frames import Frame

SIDE = 96
"""Frames are compared at this size."""

_MIN_CORRELATION = 0.4
_FLAT = 0.05  # 8-bit levels. Edges this faint say nothing about the scene.


def are_aligned(pairs: Iterable[tuple[Frame, Frame]]) -> bool | None:
    """Whether most pairs line up pixel for pixel. None if they are too flat to tell."""
    scores = []
    for pair in pairs:
        first, second = map(_edges, pair)
        if min(first.std(), second.std()) > _FLAT:
            scores.append(np.corrcoef(first, second)[0, 1])
    return bool(np.median(scores) > _MIN_CORRELATION) if scores else None


def _edges(frame: Frame) -> fields.Field:
    """Vertical edges only: a horizon or a letterbox runs through both halves of any frame."""
    grey = cv2.cvtColor(fields.resize(frame, (SIDE, SIDE)), cv2.COLOR_BGR2GRAY).astype(np.float32)
    steps: fields.Field = np.diff(fields.blur(grey, 0.7), axis=1)
    return np.ravel(steps - steps.mean(axis=1, keepdims=True))
