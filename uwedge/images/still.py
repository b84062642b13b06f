"""One picture as its file holds it, with everything that has to be written back."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from uwedge.core.frames import Array
from uwedge.images.formats import UnreadableImageError


@dataclass(frozen=True)
class Metadata:
    """What a file says about its picture."""

    exif: bytes = b""
    """As in a JPEG: `Exif`, two zeros, and a TIFF header."""
    icc_profile: bytes | None = None
    xmp: bytes = b""
    format: str = ""
    blocks: tuple[Any, ...] = ()
    """The other segments, chunks or tags, which only a file of `format` can hold."""
    layout: tuple[tuple[str, Any], ...] = ()
    """The options with which that format's writer stores pixels as the source did."""

    def blocks_for(self, kind: str) -> tuple[Any, ...]:
        """`blocks`, if they fit the format `kind`."""
        return self.blocks if kind == self.format else ()


@dataclass(frozen=True, eq=False)
class Still:
    """A picture in sensor order."""

    samples: Array
    """HxW grey or HxWx3 BGR, uint8 or uint16, not multiplied by alpha."""
    metadata: Metadata = Metadata()
    alpha: Array | None = None
    """HxW, of the same type."""
    bands: Array | None = None
    """HxWxN further samples, such as near infrared, which are carried along as they are."""
    nodata: int | None = None
    """The value that every channel of a pixel has where a mosaic has no picture."""
    bits: int | None = None
    """How many of the low bits of uint16 samples are in use, if the file says."""
    orientation: int = 1
    """As in EXIF."""
    reduction: int = 1
    """How many times smaller than the stored picture this is, on each side."""
    notes: tuple[str, ...] = ()
    """What of the file is missing here."""

    def hidden(self) -> Array | None:
        """HxW bool, true where there is no picture. None if there is one everywhere."""
        masks = []
        # Some programs leave an unused alpha channel at zero.
        if self.alpha is not None and self.alpha.any():
            masks.append(self.alpha == 0)
        if self.nodata is not None:
            masks.append(np.atleast_3d(self.samples == self.nodata).all(2))
        hidden = np.logical_or.reduce(masks)
        return np.asarray(hidden) if hidden.any() else None


def at_full_range(still: Still, path: Path, bits: int | None) -> Still:
    """`still` with uint16 samples that fill all 16 bits. `bits` is for a file that does not say."""
    if still.samples.dtype == np.uint8:
        return still
    hidden = still.hidden()
    peak = int((still.samples if hidden is None else still.samples[~hidden]).max(initial=0))
    if still.bits and peak < 1 << still.bits:
        bits = still.bits
    elif bits is None and (0 < peak < 1 << 12 or peak == (1 << 14) - 1):
        raise UnreadableImageError(
            f"{path} is a 16-bit file whose samples reach only {peak} of 65535, and it does not "
            "say how many bits its camera used. Pass that number to `uwedge enhance`, as in "
            "--bits 10 or --bits 12, or --bits 16 if the picture is only very dark."
        )
    elif bits and peak >= 1 << bits:
        raise UnreadableImageError(
            f"{path} has samples of up to {peak}, which do not fit in --bits {bits}. "
            f"Give --bits {peak.bit_length()} or more."
        )
    if bits is None or bits == 16:
        return still
    samples, alpha = rescale(still.samples, (1 << bits) - 1, np.uint16), still.alpha
    if hidden is not None:
        samples[hidden] = still.samples[hidden]
    if alpha is not None:
        alpha = rescale(alpha, (1 << bits) - 1 if alpha.max() < 1 << bits else 65535, np.uint16)
    return replace(still, samples=samples, alpha=alpha, bits=16)


def rescale(samples: Array, peak: int, dtype: Any) -> Array:
    """Samples of 0 to `peak` as new uint8 or uint16 ones that fill their type."""
    depth = cv2.CV_8U if dtype == np.uint8 else cv2.CV_16U
    return cv2.addWeighted(samples, np.iinfo(dtype).max / peak, samples, 0, 0, dtype=depth)


def eight_bit(samples: Array) -> Array:
    """uint8 samples as they are, and uint16 ones rounded to 8 bits."""
    return samples if samples.dtype == np.uint8 else rescale(samples, 65535, np.uint8)


def in_colour(samples: Array) -> Array:
    """Grey samples as BGR, and BGR ones as they are."""
    return cv2.cvtColor(samples, cv2.COLOR_GRAY2BGR) if samples.ndim == 2 else samples


def swap_red_and_blue(samples: Array) -> Array:
    """From RGB to BGR or back. Grey is returned as it is."""
    return cv2.cvtColor(samples, cv2.COLOR_BGR2RGB) if samples.ndim == 3 else samples


def upright(samples: Array, orientation: int) -> Array:
    """Stored samples as a viewer shows them."""
    return _mirrored(cv2.transpose(samples) if 5 <= orientation <= 8 else samples, orientation)


def stored(samples: Array, orientation: int) -> Array:
    """The inverse of `upright`."""
    return upright(samples, {6: 8, 8: 6}.get(orientation, orientation))


def _mirrored(samples: Array, orientation: int) -> Array:
    code = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}.get(orientation)
    return samples if code is None else cv2.flip(samples, code)
