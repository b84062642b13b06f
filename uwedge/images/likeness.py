"""Judging by looks whether a result was made from a source, where its mark cannot tell."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL.ExifTags import IFD
from PIL.ExifTags import Base as Tag

from uwedge.core.frames import Array
from uwedge.images.files import read_stills
from uwedge.images.metadata import load_exif, sub_directories
from uwedge.images.still import upright

_SIDE = 64
_FLAT = 0.002  # The RMS of the detail, as a share of the brightest sample.
_ALIKE = 0.7  # A result's detail correlates with its source's by over 0.9.


@dataclass(frozen=True, eq=False)
class Glance:
    """What enhancing leaves of a file."""

    picture: Array
    """A small upright copy, or one of a video's first frame."""
    taken: str = ""
    """When, by its tags."""
    seconds: float = 0.0
    whole: bool = True
    """False for a video that ends before its header says."""

    def resembles(self, other: Glance) -> bool:
        """Whether both show one scene, framed alike, at one time."""
        if self.taken and other.taken and self.taken != other.taken:
            return False
        shapes = (each.picture.shape[1] / len(each.picture) for each in (self, other))
        if not math.isclose(*shapes, rel_tol=0.03):
            return False
        first, second = _detail(self.picture), _detail(other.picture)
        if max(first.std(), second.std()) < _FLAT:
            return True
        # Compressed, so that a caption or a corrupt stripe does not outvote the scene.
        first, second = (np.tanh(each / (np.median(abs(each)) + 1e-4)) for each in (first, second))
        product = abs((first * second).sum())
        return bool(product > _ALIKE * np.linalg.norm(first) * np.linalg.norm(second))


def glance_at_image(path: Path) -> Glance:
    """Raises `UnreadableImageError` unless the whole file decodes."""
    pages = read_stills(path, at_least=4 * _SIDE)
    still = next(pages)
    for _ in pages:
        pass
    exif = sub_directories(load_exif(still.metadata.exif)).get(IFD.Exif, {})
    taken = str(exif.get(Tag.DateTimeOriginal, ""))
    return Glance(upright(still.samples, still.orientation), taken)


def _detail(picture: Array) -> Array:
    """The small copy's brightness less its lighting, at any depth."""
    small = cv2.resize(picture, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
    grey = np.atleast_3d(small).mean(2, np.float32) / max(float(small.max()), 1)
    detail: Array = grey - cv2.GaussianBlur(grey, (0, 0), 2)
    return detail
