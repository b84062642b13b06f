"""The filtering-based restoration scheme of Chen et al. (GAN-RS, section III-A)."""

from __future__ import annotations

from dataclasses import dataclass, field
from numbers import Real

import cv2
import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array, Frame
from uwedge.methods.balance import balance
from uwedge.methods.base import THUMBNAIL, Estimate, Method, thumbnail, working_copy
from uwedge.methods.noise import noise
from uwedge.methods.search import Spectrum, search
from uwedge.methods.wiener import TO_BGR, deconvolve
from uwedge.runtime.apply import Applier
from uwedge.runtime.contrast import contrast, strength
from uwedge.runtime.correction import Correction

_ACCEPTED = {"k": (0.0, 1.0), "R": (1e-4, 100.0)}
# A dive has no cuts. The scene also counts as new when its contrast has doubled or halved.
_NEW_SCENE = np.log(2)
_FAINT = 0.2


@dataclass(frozen=True, eq=False)
class FrsEstimate(Estimate):
    """The filter and the colour map for a scene."""

    k: float = field(metadata={"kept": True})
    """The blur's strength, for frequencies in cycles per frame."""
    R: float = field(metadata={"kept": True})
    """The ratio of noise to signal."""
    look: Array = field(metadata={"kept": True})
    """The fine and the coarse contrast of the frame that `k` and `R` were found for."""
    colours: Array
    """3x4: the affine map of BGR that follows the filter."""


class Frs(Method[FrsEstimate]):
    """Wiener deconvolution of each channel, then colour and contrast normalisation."""

    estimates = FrsEstimate
    parameters = ("k", "R")

    def __init__(
        self, threads: int, applier: Applier, k: float | None = None, R: float | None = None
    ) -> None:
        super().__init__(threads, applier)
        self._k, self._R = _checked("k", k), _checked("R", R)

    def estimate(self, frame: Frame, previous: FrsEstimate | None) -> FrsEstimate:
        sample = thumbnail(frame)
        pixels = cv2.resize(frame, THUMBNAIL, interpolation=cv2.INTER_NEAREST)
        texture = np.subtract(pixels, sample, dtype=np.float32)
        look = np.array([cv2.norm(texture, cv2.NORM_L1) / texture.size, contrast(sample)]) + _FAINT
        k, R = self._k, self._R
        if previous is not None and abs(np.log(look / previous.look)).max() < _NEW_SCENE:
            k, R, look = previous.k if k is None else k, R or previous.R, previous.look
        elif k is None or R is None:
            k, R = search(Spectrum.of(working_copy(frame)), k, R)
        restored = deconvolve(sample, k, R, frame.shape[1] / frame.shape[0])
        colours = balance(cv2.transform(restored, TO_BGR), texture, noise(frame))
        return FrsEstimate(strength(sample), k, R, look, colours)

    def apply(self, estimate: FrsEstimate, frame: Frame) -> Frame:
        small = working_copy(frame)
        aspect = frame.shape[1] / frame.shape[0]
        restored = deconvolve(small, estimate.k, estimate.R, aspect, self.threads)
        matrix, offset = estimate.colours[:, :3].astype(np.float32), estimate.colours[:, 3]
        result = cv2.transform(restored, np.column_stack([matrix @ TO_BGR, offset]))
        if small is frame:
            # OpenCV's arithmetic rounds and saturates in one pass.
            return cv2.addWeighted(result, 1, result, 0, 0, dtype=cv2.CV_8U)
        # The matrix carries the detail that the working copy lacks.
        carried = cv2.transform(small.astype(np.float32), matrix)
        offsets = cv2.subtract(result, carried, dtype=cv2.CV_16S)
        return self.applier.apply(Correction(matrix, offsets), frame)


def _checked(name: str, value: float | None) -> float | None:
    if value is None:
        return None
    low, high = _ACCEPTED[name]
    if not (isinstance(value, Real) and low <= float(value) <= high):
        raise UwedgeError(
            f"{name} is {value!r}. Give a number from {low:g} to {high:g}, "
            "or leave it out to have it searched for."
        )
    return float(value)
