"""Flicker: changes of colour between frames that motion does not explain."""

from __future__ import annotations

from typing import Iterable

import cv2
import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array, Frame, check_frame
from uwedge.metrics.strips import luma

_WIDTH, _HEIGHT = 160, 96
_REGIONS = (4, 4)
_GRID = np.dstack(np.meshgrid(np.arange(_WIDTH), np.arange(_HEIGHT))).astype(np.float32)


def flicker(frames: Iterable[Frame]) -> float:
    """The mean change of colour from each HxWx3 uint8 frame to the next, in grey levels.

    Motion is followed by optical flow, and the change is averaged over each of 4x4 regions first,
    so neither a moving scene nor noise counts. Only one small copy of a frame is held.

    Example:
        >>> flicker(enhancer(frame) for frame in read_frames("dive.mp4"))
    """
    total, steps, previous = 0.0, 0, None
    for small in map(thumbnail, frames):
        if previous is not None:
            total += colour_step(previous, small)
            steps += 1
        previous = small
    if not steps:
        raise UwedgeError("Got fewer than two frames; flicker compares neighbours. Give more.")
    return total / steps


def thumbnail(frame: Frame) -> Frame:
    """The 160x96 copy of a frame that `colour_step` takes."""
    check_frame(frame)
    return cv2.resize(frame, (_WIDTH, _HEIGHT), interpolation=cv2.INTER_AREA)


def colour_step(previous: Frame, current: Frame) -> float:
    """One term of `flicker`, between two thumbnails."""
    finder = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
    finder.setFinestScale(1)
    origins = _GRID + finder.calc(luma(current), luma(previous), None)  # type: ignore[call-overload]
    before = cv2.remap(
        previous.astype(np.float32), origins, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
    )
    # What has just come into view has nothing to be compared with.
    x, y = cv2.split(origins)
    seen = ((x > -0.5) & (x < _WIDTH - 0.5) & (y > -0.5) & (y < _HEIGHT - 0.5)).astype(np.float32)
    change = _by_region((current - before) * seen[..., None])
    return float(np.abs(change).mean() / max(seen.mean(), 1 / seen.size))


def _by_region(values: Array) -> Array:
    return cv2.resize(values, _REGIONS, interpolation=cv2.INTER_AREA)
