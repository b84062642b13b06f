"""What a method is. It sees every frame as 8-bit BGR, through a `FrameView`."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame
from uwedge.runtime.correction import Correction
from uwedge.runtime.view import FrameView

WORKING_PIXELS = 540_000
"""Larger frames are filtered as a smaller copy. A quarter of 1080p just fits."""
THUMBNAIL = (128, 128)
LUMA = np.array([0.114, 0.587, 0.299])
"""The weights of B, G and R."""

C = TypeVar("C", bound=Correction)


class Method(ABC, Generic[C]):
    """One way to enhance. It keeps nothing from one frame to the next."""

    correction: ClassVar[type[Correction]]
    """The class of what `estimate` returns. It holds no detail, so it suits similar frames too."""
    parameters: ClassVar[tuple[str, ...]] = ()
    """The keyword arguments that a user may give."""

    @abstractmethod
    def estimate(self, view: FrameView, previous: C | None) -> C:
        """Decide what to do. `previous` is the correction of an earlier frame of the same scene."""


def working_copy(view: FrameView) -> Frame:
    """The scene at its own size if that is small, or else halved to `WORKING_PIXELS` at most."""
    size = view.scene.size
    while math.prod(size) > WORKING_PIXELS:
        size = max(size[0] // 2, 1), max(size[1] // 2, 1)
    return view.small(size)


def aspect_of(view: FrameView) -> float:
    """The scene's width over its height."""
    return view.scene.size[0] / view.scene.size[1]


def picture(luma: Array) -> Array:
    """Float32 weights over a small luma image: 0 in and beside black borders, 1 elsewhere.

    Letterboxes and the rim of a port are no part of the scene. No weight is quite 0, so that a
    frame that is black all over still has statistics.
    """
    darkest = cv2.erode(luma, np.ones((3, 3), np.uint8)).astype(np.float32)
    weights: Array = ((darkest - 3) / 6).clip(1e-3, 1)
    return weights
