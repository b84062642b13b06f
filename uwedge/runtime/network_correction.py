"""The corrections of a bundle."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.core.sizes import Size
from uwedge.runtime.borders import Borders
from uwedge.runtime.correction import Correction, render
from uwedge.runtime.curve_fitting import fit_curves
from uwedge.runtime.fitting import fit_local, thinned
from uwedge.runtime.kernel import NEUTRAL, Maps
from uwedge.runtime.planes import BGR, RGB, Planes
from uwedge.runtime.view import FrameView


@dataclass(frozen=True, eq=False)
class CurveCorrection(Correction):
    """A smooth part alone: a colour matrix, then tone curves that vary slowly over the frame."""

    matrix: Array
    coarse: Array
    """Both as in `Maps`."""

    def maps(self, view: FrameView) -> Maps:
        return Maps(self.matrix, self.coarse)


UNCHANGED = CurveCorrection(0.0, np.eye(3, 4), NEUTRAL)


@dataclass(frozen=True, eq=False)
class NetworkCorrection(Correction):
    """What a network made of a small copy of one frame.

    That frame gets all of it, so the smooth part is split off only when something asks for it.
    """

    small: Frame
    enhanced: Frame
    signature: bytes
    """Of the frame."""
    scale: int
    """How many times the frame is enlarged before this is applied."""
    detail_weight: float = 1.0
    """As `Manifest.detail_weight`."""

    @staticmethod
    def of(
        view: FrameView, enhanced: Frame, share: float, scale: int, detail_weight: float
    ) -> NetworkCorrection:
        """From `enhanced`, a network's output for a small copy of `view`, `scale` times larger."""
        own, scene = (enhanced.shape[1] // scale, len(enhanced) // scale), view.scene.size
        small = view.small(own)
        if scale > 1:
            size = _useful_size(own, scene, scale)
            small = cv2.resize(small, size, interpolation=cv2.INTER_CUBIC)
            enhanced = cv2.resize(enhanced, size, interpolation=cv2.INTER_AREA)
        elif scene == own:
            small = small.copy()  # It may be the caller's own array.
        size = scale * scene[0], scale * scene[1]
        small, enhanced = thinned(small, size), thinned(enhanced, size)
        return NetworkCorrection(share, small, enhanced, view.signature, scale, detail_weight)

    @cached_property
    def smooth(self) -> CurveCorrection:
        return CurveCorrection(self.share, *fit_curves(self.small, self.enhanced))

    def maps(self, view: FrameView) -> Maps:
        if view.signature != self.signature:
            return self.smooth.maps(view)
        width, height = view.scene.size
        size = self.scale * width, self.scale * height
        return fit_local(self.small, self._target, size, self.detail_weight)

    def change(self, maps: Maps, small: Frame) -> Array:
        # Asked only for its own frame. A thumbnail's cells are too large to follow the local maps.
        added: Array = cv2.subtract(self._target, self.small, dtype=cv2.CV_32F) * self.share
        return added

    def write(self, view: FrameView, out: Planes, strength: float = 1.0) -> None:
        whole = view.borders == Borders.none(view.planes.size)
        plain = out.codes in (BGR, RGB) and out.peak == 255 and out.size == size_of(self.enhanced)
        unaltered = strength * self.share == 1 and self._target is self.enhanced
        if not (whole and plain and unaltered and view.signature == self.signature):
            super().write(view, out, strength)
        elif out.codes is BGR:
            np.copyto(out.arrays[0], self.enhanced)
        else:
            np.copyto(out.arrays[0], cv2.cvtColor(self.enhanced, cv2.COLOR_BGR2RGB))

    @property
    def _target(self) -> Array:
        """What `small` is to become."""
        return self.enhanced

    def _around(self, smooth: Correction) -> Correction:
        assert isinstance(smooth, CurveCorrection)
        frame = self.small, self.enhanced, self.signature, self.scale, self.detail_weight
        return _Blended(smooth.share, *frame, self.smooth, smooth)


def _useful_size(network: Size, frame: Size, scale: int) -> Size:
    """How much of an enlarging network's output to keep.

    The larger the frame, the more of the detail that the network invents is really there
    already, and would be counted twice.
    """
    width, height = (
        round(side * min(max(scale * side / have, 1), scale)) for side, have in zip(network, frame)
    )
    return width, height


@dataclass(frozen=True, eq=False)
class _Blended(NetworkCorrection):
    """A network's detail part on a smooth part other than its own."""

    own: CurveCorrection = UNCHANGED
    other: CurveCorrection = UNCHANGED

    @property
    def smooth(self) -> CurveCorrection:
        return self.other

    @cached_property
    def _target(self) -> Array:
        # What a network makes of a nearly featureless frame is mostly noise.
        own, other = (render(Maps(c.matrix, c.coarse), self.small) for c in (self.own, self.other))
        return cv2.scaleAdd(self.enhanced - own, self.own.share**2, other)

    def _around(self, smooth: Correction) -> Correction:
        assert isinstance(smooth, CurveCorrection)
        return replace(self, share=smooth.share, other=smooth)
