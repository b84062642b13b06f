"""PNG. OpenCV codes the pixels, since Pillow has no 16-bit colour, and chunks are carried over."""

from __future__ import annotations

import zlib
from typing import BinaryIO, Iterator

import cv2
import numpy as np

from uwedge.images.marks import without_marks
from uwedge.images.metadata import EXIF_HEADER
from uwedge.images.still import Still, in_colour

_HEADER = 33  # The signature and IHDR.
_DEPTH, _COLOUR_TYPE = 24, 25
_COPIED = b"tEXt zTXt iTXt tIME pHYs oFFs sCAL gAMA cHRM sRGB cICP".split()
_XMP = b"XML:com.adobe.xmp\0"
_IN_METADATA = (_XMP, b"Raw profile type exif\0", b"Raw profile type APP1\0")


def deep_bits(data: bytes) -> int | None:
    """The significant bits of a 16-bit file, or None for a shallower one."""
    if data[_DEPTH] < 16:
        return None
    stated = (max(body[: 1 if is_grey(data) else 3]) for k, body in _chunks(data) if k == b"sBIT")
    return next(stated, 16)


def is_grey(data: bytes) -> bool:
    """Whether a file has no colour."""
    return not data[_COLOUR_TYPE] & 2


def kept_chunks(data: bytes) -> tuple[tuple[bytes, bytes], ...]:
    """The type and body of each chunk of text, resolution or colour space."""
    chunks = (
        (kind, without_marks(body) if kind == b"tEXt" else body)
        for kind, body in _chunks(data)
        if kind in _COPIED and not body.startswith(_IN_METADATA)
    )
    return tuple(chunk for chunk in chunks if chunk != (b"tEXt", b"comment\0"))


def write(file: BinaryIO, still: Still, mark: str) -> None:
    """Write 8 or 16 bits, with any alpha."""
    metadata, samples = still.metadata, still.samples
    if still.alpha is not None:
        samples = np.dstack([in_colour(samples), still.alpha])
    done, coded = cv2.imencode(".png", samples)
    if not done:
        raise ValueError("it is too large for a PNG")
    coded, profile = coded.ravel(), metadata.icc_profile
    if profile and (profile[16:20] == b"GRAY") != (samples.ndim == 2):
        profile = None  # OpenCV writes grey with alpha as colour, which a grey profile cannot fit.
    chunks = [
        (b"tEXt", b"comment\0" + mark.encode()),
        (b"iCCP", profile and b"ICC Profile\0\0" + zlib.compress(profile)),
        (b"eXIf", metadata.exif[len(EXIF_HEADER) :]),
        (b"iTXt", metadata.xmp and _XMP + bytes(4) + metadata.xmp),
        *metadata.blocks_for("PNG"),
    ]
    file.write(coded[:_HEADER].data)
    for kind, body in chunks:
        if body:
            size, crc = len(body), zlib.crc32(kind + body)
            file.write(size.to_bytes(4, "big") + kind + body + crc.to_bytes(4, "big"))
    file.write(coded[_HEADER:].data)


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The type and body of each chunk but those of pixels."""
    start, kind = _HEADER, b""
    while start + 12 <= len(data) and kind != b"IEND":
        size, kind = int.from_bytes(data[start : start + 4], "big"), data[start + 4 : start + 8]
        if kind != b"IDAT":
            yield kind, data[start + 8 : start + 8 + size]
        start += size + 12
