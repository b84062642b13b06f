"""The filtering-based restoration scheme of Chen et al. (GAN-RS, section III-A)."""

from __future__ import annotations

from dataclasses import dataclass, field
from numbers import Real

import cv2
import numpy as np

from uwedge.errors import UwedgeError
from uwedge.methods.balance import balance
from uwedge.methods.base import Estimate, Method, thumbnail, working_copy
from uwedge.methods.noise import gain_limits
from uwedge.methods.search import Spectrum, search
from uwedge.methods.wiener import deconvolve
from uwedge.runtime.apply import Applier
from uwedge.runtime.contrast import strength
from uwedge.runtime.correction import Correction
from uwedge.runtime.frames import Array, Frame

_ACCEPTED = {"k": (0.0, 1.0), "R": (1e-4, 100.0)}


@dataclass(frozen=True, eq=False)
class FrsEstimate(Estimate):
    """The filter and the colour map for a scene."""

    k: float = field(metadata={"kept": True})
    """The blur's strength, for frequencies in cycles per frame."""
    R: float = field(metadata={"kept": True})
    """The ratio of noise to signal."""
    settled: bool = field(metadata={"kept": True})
    """False if `k` and `R` come from a featureless frame, and so are not worth keeping."""
    colours: Array
    """3x4 float32: the affine map of BGR that follows the filter."""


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
        share = strength(sample)
        if self._k is not None and self._R is not None:
            k, R, settled = self._k, self._R, True
        elif previous is not None and previous.settled:
            k, R, settled = previous.k, previous.R, True
        else:
            k, R = search(Spectrum.of(working_copy(frame)), self._k, self._R)
            settled = share == 1
        restored = deconvolve(_planes(sample), k, R, frame.shape[1] / frame.shape[0])
        return FrsEstimate(share, k, R, settled, balance(restored, gain_limits(frame)))

    def apply(self, estimate: FrsEstimate, frame: Frame) -> Frame:
        small = working_copy(frame)
        aspect = frame.shape[1] / frame.shape[0]
        planes = deconvolve(_planes(small), estimate.k, estimate.R, aspect, self.threads)
        if small is frame:
            coloured = cv2.transform(cv2.merge(list(planes)), estimate.colours)
            return cv2.convertScaleAbs(np.maximum(coloured, 0, out=coloured))
        planes -= small.transpose(2, 0, 1)
        offsets = cv2.transform(cv2.merge(list(planes)), estimate.colours)
        matrix = np.ascontiguousarray(estimate.colours[:, :3])
        return self.applier.apply(Correction(matrix, np.rint(offsets).astype(np.int16)), frame)


def _planes(frame: Frame) -> Array:
    return np.array(cv2.split(frame), np.float32)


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
