"""The part of a correction that still holds after the picture has moved.

Offsets follow the edges of their own frame, and leave halos on any other. So they are explained as
a function of each pixel's colour alone. That function knows no positions and so can leave no
ghost, and it gives fresh offsets for whatever a later frame shows.
"""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from uwedge.core.frames import Array, size_of
from uwedge.runtime.correction import Correction
from uwedge.video.scene import View
from uwedge.video.steadying import to_offsets

_KNOTS = np.array([0, 32, 64, 96, 128, 160, 208])
_CURVES = (np.arange(256)[:, None] - _KNOTS).clip(0).astype(np.float32)
"""256 x knots: a curve that is straight between the knots is a weighted sum of these columns."""
# Per sample. Where the frame has no such colours, a curve goes straight on.
_RIDGE = np.array(([1.0] + [4.0] * (len(_KNOTS) - 1)) * 3 + [0.0])
_SAMPLES = np.s_[1::3, 1::3]


@dataclass(frozen=True, eq=False)
class ColourMap:
    """A correction's matrix, and weights for a curve per channel and a constant. Linear in both."""

    matrix: Array
    weights: Array

    @classmethod
    def fit(cls, correction: Correction, view: View) -> ColourMap:
        """Explain the correction that was estimated on the frame of `view`."""
        offsets: Array = correction.offsets.astype(np.float32)
        offsets = cv2.resize(offsets, size_of(view.small), interpolation=cv2.INTER_AREA)
        colours = view.small[_SAMPLES].reshape(-1, 3)
        parts = _CURVES[colours], np.ones(len(colours), np.float32), offsets[_SAMPLES]
        samples = np.hstack([part.reshape(len(colours), -1) for part in parts])
        # Not numpy's product, which wakes a pool of threads that then spin.
        sums = cv2.mulTransposed(samples, True, dtype=cv2.CV_64F)
        normal = sums[:-3, :-3] + np.diag(_RIDGE * len(colours))
        return cls(correction.matrix, np.linalg.solve(normal, sums[:-3, -3:]).astype(np.float32))

    def blend(self, newer: ColourMap, weight: float) -> ColourMap:
        """Move toward `newer` by `weight`, 0 to 1."""
        return ColourMap(
            self.matrix + weight * (newer.matrix - self.matrix),
            self.weights + weight * (newer.weights - self.weights),
        )

    def correction(self, view: View) -> Correction:
        """The correction for the frame of `view`."""
        blue, green, red = (_CURVES @ curve for curve in np.split(self.weights[:-1], 3))
        offsets = (blue + self.weights[-1]).take(view.small[..., 0], axis=0)
        offsets += green.take(view.small[..., 1], axis=0)
        offsets += red.take(view.small[..., 2], axis=0)
        return Correction(self.matrix, to_offsets(offsets))
