"""Gray-world white balance: scale the channels until their means are equal."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from uwedge.core.frames import Array
from uwedge.methods.base import THUMBNAIL, Method
from uwedge.methods.noise import gain_limit, noise
from uwedge.runtime.contrast import share_of
from uwedge.runtime.correction import Correction
from uwedge.runtime.kernel import NEUTRAL, Maps
from uwedge.runtime.view import FrameView

MAX_GAIN = 2.0
"""With more, whatever is near enough to have kept some red burns out in it."""


@dataclass(frozen=True, eq=False)
class GrayWorldCorrection(Correction):
    """The white balance for a scene."""

    matrix: Array
    """3x3 float32, from BGR to BGR. Diagonal unless a channel is nearly empty."""

    def maps(self, view: FrameView) -> Maps:
        return Maps(np.column_stack([self.matrix, np.zeros(3)]), NEUTRAL)


class GrayWorld(Method[GrayWorldCorrection]):
    """A channel too weak to scale that far borrows the rest from the strongest one."""

    correction = GrayWorldCorrection

    def estimate(
        self, view: FrameView, previous: GrayWorldCorrection | None
    ) -> GrayWorldCorrection:
        sample = view.thumbnail(THUMBNAIL)
        means = np.maximum(cv2.mean(sample)[:3], 1e-3)
        grey = means.mean()
        sigma = noise(view)
        # The limit nears 0 for a channel that holds nothing but noise.
        limits = np.minimum(gain_limit(sigma), MAX_GAIN) * np.minimum(means / (4 * sigma), 1) ** 2
        gains = np.minimum(grey / means, limits)
        matrix = np.diag(gains)
        matrix[:, means.argmax()] += (grey - gains * means) / means.max()
        return GrayWorldCorrection(share_of(sample), matrix.astype(np.float32))
