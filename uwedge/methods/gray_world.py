"""Gray-world white balance: scale the channels until their means are equal."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame
from uwedge.methods.base import Estimate, Method, thumbnail
from uwedge.methods.noise import gain_limit, noise
from uwedge.runtime.contrast import strength

MAX_GAIN = 2.0
"""With more, whatever is near enough to have kept some red burns out in it."""


@dataclass(frozen=True, eq=False)
class GrayWorldEstimate(Estimate):
    """The white balance for a scene."""

    matrix: Array
    """3x3 float32, from BGR to BGR. Diagonal unless a channel is nearly empty."""


class GrayWorld(Method[GrayWorldEstimate]):
    """A channel too weak to scale that far borrows the rest from the strongest one."""

    estimates = GrayWorldEstimate

    def estimate(self, frame: Frame, previous: GrayWorldEstimate | None) -> GrayWorldEstimate:
        sample = thumbnail(frame)
        means = np.maximum(cv2.mean(sample)[:3], 1e-3)
        grey = means.mean()
        sigma = noise(frame)
        # The limit nears 0 for a channel that holds nothing but noise.
        limits = np.minimum(gain_limit(sigma), MAX_GAIN) * np.minimum(means / (4 * sigma), 1) ** 2
        gains = np.minimum(grey / means, limits)
        matrix = np.diag(gains)
        matrix[:, means.argmax()] += (grey - gains * means) / means.max()
        return GrayWorldEstimate(strength(sample), matrix.astype(np.float32))

    def apply(self, estimate: GrayWorldEstimate, frame: Frame) -> Frame:
        return cv2.transform(frame, estimate.matrix)
