"""What a method is. Frames are BGR, contiguous and already checked by the time they get here."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, fields, replace
from typing import ClassVar, Generic, TypeVar

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.runtime.apply import Applier
from uwedge.runtime.downscale import downscale

WORKING_PIXELS = 540_000
"""Larger frames are filtered as a smaller copy. A quarter of 1080p just fits."""
THUMBNAIL = (128, 128)
LUMA = np.array([0.114, 0.587, 0.299])
"""The weights of B, G and R."""

E = TypeVar("E", bound="Estimate")


@dataclass(frozen=True, eq=False)
class Estimate:
    """What a method decided about a frame. It holds no detail, so it suits similar frames too."""

    share: float
    """How much of the effect the frame gets, 0 to 1. Less than 1 if it is featureless."""

    def blend(self: E, newer: E, weight: float) -> E:
        """Move toward `newer` by `weight`, 0 to 1. Fields marked `kept` are taken from it whole."""
        names = [field.name for field in fields(self) if not field.metadata.get("kept")]
        mixed = {n: (1 - weight) * getattr(self, n) + weight * getattr(newer, n) for n in names}
        # Rounding must not leave a share just short of 1.
        mixed["share"] = self.share + weight * (newer.share - self.share)
        return replace(newer, **mixed)


class Method(ABC, Generic[E]):
    """One way to enhance. It keeps nothing from one frame to the next."""

    estimates: ClassVar[type[Estimate]] = Estimate
    """The class of what `estimate` returns."""
    parameters: ClassVar[tuple[str, ...]] = ()
    """The keyword arguments that a user may give."""

    def __init__(self, threads: int, applier: Applier) -> None:
        self.threads = threads
        self.applier = applier

    @abstractmethod
    def estimate(self, frame: Frame, previous: E | None) -> E:
        """Decide what to do. `previous` is the estimate of an earlier frame of the same scene."""

    @abstractmethod
    def apply(self, estimate: E, frame: Frame) -> Frame:
        """The full effect, whatever the estimate's share, in a new array."""


def working_copy(frame: Frame) -> Frame:
    """The frame itself if it is small, or else halved until it has `WORKING_PIXELS` at most."""
    width, height = size = size_of(frame)
    while math.prod(size) > WORKING_PIXELS:
        size = max(size[0] // 2, 1), max(size[1] // 2, 1)
    return frame if size == (width, height) else downscale(frame, size)


def thumbnail(frame: Frame) -> Frame:
    """A 128x128 copy, for statistics that must not depend on the frame's size."""
    return downscale(frame, THUMBNAIL)


def picture(luma: Array) -> Array:
    """Float32 weights over a small luma image: 0 in and beside black borders, 1 elsewhere.

    Letterboxes and the rim of a port are no part of the scene. No weight is quite 0, so that a
    frame that is black all over still has statistics.
    """
    darkest = cv2.erode(luma, np.ones((3, 3), np.uint8)).astype(np.float32)
    weights: Array = ((darkest - 3) / 6).clip(1e-3, 1)
    return weights
