"""What an enhancer has decided about a frame, in a form that applies at any size."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, fields, replace
from typing import Iterable, TypeVar

import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array, Frame
from uwedge.runtime.kernel import Maps, apply_maps
from uwedge.runtime.planes import Planes
from uwedge.runtime.view import FrameView

Smooth = TypeVar("Smooth", bound="Correction")


@dataclass(frozen=True, eq=False)
class Correction(ABC):
    """What `estimate` returns and `apply` takes, for bundles and methods alike. It can be pickled.

    Its smooth part is colour and tone, and suits other frames of the same water. A network's also
    has a detail part, which is applied to the frame that it was estimated on and to no other.

    Example:
        >>> both = Correction.average(map(enhancer.estimate, (left, right)))
        >>> left, right = enhancer.apply(both, left), enhancer.apply(both, right)
    """

    share: float
    """How much of the effect a frame gets, 0 to 1. Less than 1 if its own was featureless."""

    @property
    def smooth(self) -> Correction:
        """This correction without its detail part."""
        return self

    def blend(self, newer: Correction, weight: float) -> Correction:
        """Move the smooth part toward `newer` by `weight`, 0 to 1, and take its detail part."""
        if not 0 <= weight <= 1:
            raise UwedgeError(f"weight is {weight!r}. Give a number from 0 to 1.")
        if type(self.smooth) is not type(newer.smooth):
            raise UwedgeError("These corrections come from different kinds of enhancer.")
        return newer if weight == 1 else newer._around(_mix(self.smooth, newer.smooth, weight))

    @staticmethod
    def average(corrections: Iterable[Correction]) -> Correction:
        """The mean of the smooth parts, in constant memory. Featureless frames count for less."""
        mean, total = None, 0.0
        for correction in corrections:
            total += correction.share
            weight = correction.share / total if total else 1.0
            mean = correction.smooth if mean is None else mean.blend(correction.smooth, weight)
        if mean is None:
            raise UwedgeError("There are no corrections to average. Give at least one.")
        return mean

    @abstractmethod
    def maps(self, view: FrameView) -> Maps:
        """What the kernel is to do to the scene of `view`, for the full effect."""

    def change(self, maps: Maps, small: Frame) -> Array:
        """What it adds to a thumbnail, as float32 grey levels. `maps` are for the same frame."""
        added: Array = (render(maps, small) - small) * np.float32(self.share)
        return added

    def write(self, view: FrameView, out: Planes, strength: float = 1.0) -> None:
        """Write the corrected frame to `out`, which may be the frame, or a multiple of its size."""
        strength *= self.share
        scale = out.size[0] // view.planes.size[0]
        source = view.planes.enlarged(scale)
        if not strength:
            source.copy_to(out)
            return
        maps, borders = self.maps(view), view.borders
        kept = [(box, source.crop(*box).copy()) for box in borders.outside(out.size, scale)]
        scene, target = source, out
        if view.scene is not view.planes:
            scene, target = (
                planes.crop(*(scale * n for n in borders.box)) for planes in (source, out)
            )
        surround = (
            (borders.surround.inside(scene.size), borders.surround.level)
            if borders.surround
            else None
        )
        apply_maps(maps, scene, target, strength=strength, surround=surround, threads=view.threads)
        for box, planes in kept:
            planes.copy_to(out.crop(*box))

    def _around(self, smooth: Correction) -> Correction:
        """This correction's detail part with another smooth part."""
        return smooth


def render(maps: Maps, small: Frame) -> Array:
    """The full effect on a small frame, as float32 grey levels that are not rounded."""
    deep = Planes.packed(np.multiply(small, 257, dtype=np.uint16))
    apply_maps(maps, deep, deep)
    return np.multiply(deep.arrays[0], 1 / 257, dtype=np.float32)


def _mix(older: Smooth, newer: Smooth, weight: float) -> Smooth:
    """Fields marked `kept` are taken from `newer` whole. The others count by their `share`."""
    # In this form, rounding cannot leave a share just short of 1.
    share = older.share + weight * (newer.share - older.share)
    part = min(weight * newer.share / share, 1) if share else weight
    if part in (0, 1):
        return replace(newer if part else older, share=share)
    names = [field.name for field in fields(older) if not field.metadata.get("kept")]
    mixed = {n: (1 - part) * getattr(older, n) + part * getattr(newer, n) for n in names}
    return replace(newer, **{**mixed, "share": share})
