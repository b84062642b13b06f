"""The filtering-based restoration scheme of Chen et al. (GAN-RS, section III-A)."""

from __future__ import annotations

from dataclasses import dataclass, field
from numbers import Real

import cv2
import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array
from uwedge.methods.balance import balance
from uwedge.methods.base import THUMBNAIL, Method, aspect_of, working_copy
from uwedge.methods.noise import noise
from uwedge.methods.search import Spectrum, search
from uwedge.methods.wiener import TO_BGR, deconvolve
from uwedge.runtime.contrast import contrast, share_of
from uwedge.runtime.correction import Correction
from uwedge.runtime.fitting import fit_exact
from uwedge.runtime.kernel import Maps
from uwedge.runtime.view import FrameView

_ACCEPTED = {"k": (0.0, 1.0), "R": (1e-4, 100.0)}
# A dive has no cuts. The scene also counts as new when its contrast has doubled or halved.
_NEW_SCENE = np.log(2)
_FAINT = 0.2


@dataclass(frozen=True, eq=False)
class FrsCorrection(Correction):
    """The filter and the colour map for a scene."""

    k: float = field(metadata={"kept": True})
    """The blur's strength, for frequencies in cycles per frame."""
    R: float = field(metadata={"kept": True})
    """The ratio of noise to signal."""
    look: Array = field(metadata={"kept": True})
    """The fine and the coarse contrast of the frame that `k` and `R` were found for."""
    colours: Array
    """3x4: the affine map of BGR that follows the filter."""

    def maps(self, view: FrameView) -> Maps:
        small = working_copy(view)
        restored = deconvolve(small, self.k, self.R, aspect_of(view), view.threads)
        matrix, offset = self.colours[:, :3].astype(np.float32), self.colours[:, 3]
        result = cv2.transform(restored, np.column_stack([matrix @ TO_BGR, offset]))
        return fit_exact(matrix, small, result)


class Frs(Method[FrsCorrection]):
    """Wiener deconvolution of each channel, then colour and contrast normalisation."""

    correction = FrsCorrection
    parameters = ("k", "R")

    def __init__(self, k: float | None = None, R: float | None = None) -> None:
        self._k, self._R = _checked("k", k), _checked("R", R)

    def estimate(self, view: FrameView, previous: FrsCorrection | None) -> FrsCorrection:
        sample = view.thumbnail(THUMBNAIL)
        columns, rows = (np.arange(n) * side // n for n, side in zip(THUMBNAIL, view.scene.size))
        pixels = view.sample(rows, columns)
        texture = np.subtract(pixels, sample, dtype=np.float32)
        look = np.array([cv2.norm(texture, cv2.NORM_L1) / texture.size, contrast(sample)]) + _FAINT
        k, R = self._k, self._R
        if previous is not None and abs(np.log(look / previous.look)).max() < _NEW_SCENE:
            k, R, look = previous.k if k is None else k, R or previous.R, previous.look
        elif k is None or R is None:
            k, R = search(Spectrum.of(working_copy(view)), k, R)
        restored = deconvolve(sample, k, R, aspect_of(view))
        colours = balance(cv2.transform(restored, TO_BGR), texture, noise(view))
        return FrsCorrection(share_of(sample), k, R, look, colours)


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
