"""Frames as `data:` URLs, and maps of where two frames differ."""

from __future__ import annotations

import base64
import math
from dataclasses import dataclass

import cv2
import numpy as np

from uwedge.core.frames import Frame, size_of

FINE, COARSE = 32, 128
"""Grey levels at the top of a map's colours: for two runs of one network, and for other pairs."""

_PAGE_PIXELS, _PAGE_BYTES = 5_500_000, 1_400_000
"""The budget for all of a page's images. Base64 adds a third to the bytes."""
_MAX_PIXELS = 960 * 540
_QUALITIES = (88, 80, 70, 55, 40)


@dataclass(frozen=True)
class EmbeddedImage:
    """A JPEG as a `data:` URL."""

    url: str
    width: int
    height: int


@dataclass(frozen=True)
class Difference:
    """Where two frames differ, by each pixel's largest difference over its channels."""

    image: EmbeddedImage
    mean: float
    peak: int
    """In grey levels, before the frames were made smaller or compressed."""
    full_scale: int


class ImageEncoder:
    """Encodes the `count` images of a page, each with an equal share of its size."""

    def __init__(self, count: float) -> None:
        self._count = count
        self._pixels = min(_PAGE_PIXELS / max(count, 1), _MAX_PIXELS)
        self._bytes = _PAGE_BYTES / max(count, 1)

    def enlarged(self, shares: int) -> ImageEncoder:
        """An encoder for images that were each counted `shares` times."""
        return ImageEncoder(self._count / shares)

    def encode(self, *versions: Frame) -> tuple[EmbeddedImage, ...]:
        """BGR versions of one frame as JPEG, all at one quality so that they compare fairly."""
        small = [cv2.resize(v, self._fitted(v), interpolation=cv2.INTER_AREA) for v in versions]
        for quality in _QUALITIES:
            options = [cv2.IMWRITE_JPEG_QUALITY, quality]
            files = [cv2.imencode(".jpg", frame, options)[1].tobytes() for frame in small]
            if sum(map(len, files)) <= len(files) * self._bytes:
                break
        return tuple(
            EmbeddedImage(
                f"data:image/jpeg;base64,{base64.b64encode(file).decode()}", *size_of(frame)
            )
            for file, frame in zip(files, small)
        )

    def difference(self, frame: Frame, other: Frame, full_scale: int = FINE) -> Difference:
        """Compare two frames of one size. The scale is fixed, so that a small error looks small."""
        levels = cv2.absdiff(frame, other).max(axis=2)
        size = self._fitted(frame)
        # Averaging would hide a single bad pixel, so each one of the map shows its area's largest.
        radius = math.ceil(levels.shape[1] / size[0])
        largest = cv2.dilate(levels, np.ones((2 * radius - 1,) * 2, np.uint8))
        small = cv2.resize(largest, size, interpolation=cv2.INTER_NEAREST)
        colours = _heat(cv2.convertScaleAbs(small, alpha=255 / full_scale))
        return Difference(
            self.encode(colours)[0], float(levels.mean()), int(levels.max()), full_scale
        )

    def _fitted(self, frame: Frame) -> tuple[int, int]:
        width, height = size_of(frame)
        shrink = min(1.0, math.sqrt(self._pixels / (width * height)))
        return max(round(width * shrink), 1), max(round(height * shrink), 1)


def heat_colours() -> list[str]:
    """The colours of a difference map from nothing to full scale, for its key."""
    ramp = _heat(np.linspace(0, 255, 9).astype(np.uint8)[None])[0]
    return ["#" + bytes(colour[::-1]).hex() for colour in ramp.tolist()]


def _heat(levels: Frame) -> Frame:
    return cv2.applyColorMap(levels, cv2.COLORMAP_INFERNO)
