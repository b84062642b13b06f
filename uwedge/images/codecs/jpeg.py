"""JPEG. OpenCV codes the pixels, which saves Pillow's copies, and the segments are carried over."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO, Iterator

import cv2
import numpy as np

from uwedge.core.frames import Array
from uwedge.images.marks import without_marks
from uwedge.images.metadata import EXIF_HEADER, clean_photoshop, clean_xmp
from uwedge.images.still import Metadata, Still

_JFIF, _APP1, _APP2, _PHOTOSHOP, _COMMENT, _SCAN = 0xE0, 0xE1, 0xE2, 0xED, 0xFE, 0xDA
# The others hold previews, a signature of the old pixels, or how those were coded.
_COPIED = {_APP1, *range(0xE3, 0xEB), 0xEC, 0xEF}
_XMP, _ICC, _RESOURCES = b"http://ns.adobe.com/xap/1.0/\0", b"ICC_PROFILE\0", b"Photoshop 3.0\0"
_LONGEST = 65533
_FRAMES = (0xC0, 0xC1, 0xC2)
_QUALITY = 95
_SAMPLING = 7  # OpenCV before 4.6 has no name for this option, and ignores it.
_FULL_CHROMA = 0x111111
_SUBSAMPLED = (0x211111, 0x221111, 0x121111)
_UNWRITTEN = 0xA5


def decode(path: Path, data: bytes, shape: tuple[int, ...], spare: Array | None) -> Array:
    """The grey or BGR samples, in sensor order, of the file `path`, which holds `data`.

    They are written over `spare` if that fits, since fresh memory has to be zeroed first.
    """
    _, _, scan = [*_segments(data)][-1]
    if data.rfind(b"\xff\xd9") < scan:  # OpenCV would fill the rest with grey.
        raise ValueError("it is truncated")
    # Only `imread` takes an array to fill, from OpenCV 4.10, which saves a third of the time. It
    # does not say whether it has failed.
    if spare is None or spare.shape != shape or spare.dtype != np.uint8:
        spare = np.empty(shape, np.uint8)
    samples = spare
    samples[-1] = _UNWRITTEN
    if str(path).isascii():
        with suppress(cv2.error, TypeError):
            cv2.imread(str(path), samples, cv2.IMREAD_UNCHANGED)
    if (samples[-1] != _UNWRITTEN).any():
        return samples
    found = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if found is None:
        raise ValueError("it is corrupt")
    return found


def with_segments(metadata: Metadata, data: bytes) -> Metadata:
    """`metadata` with a file's XMP, IPTC, comments, subsampling and makers' segments."""
    blocks, xmp = [], b""
    layout: dict[str, Any] = {}
    for marker, body, _ in _segments(data):
        if marker == _APP1 and body.startswith(_XMP):
            xmp = xmp or clean_xmp(body[len(_XMP) :])
        elif marker == _JFIF and body.startswith(b"JFIF\0"):
            layout["jfif"] = body[:12] + b"\0\0"  # With no thumbnail.
        elif marker in _FRAMES and int.from_bytes(body[7::3], "big") in _SUBSAMPLED:
            layout["sampling"] = int.from_bytes(body[7::3], "big")
        elif marker == _PHOTOSHOP and body.startswith(_RESOURCES):
            blocks.append((marker, _RESOURCES + clean_photoshop(body[len(_RESOURCES) :])))
        elif marker == _COMMENT and without_marks(body):
            blocks.append((marker, without_marks(body)))
        elif marker in _COPIED and not body.startswith(EXIF_HEADER):
            blocks.append((marker, body))
    return replace(metadata, xmp=xmp, blocks=tuple(blocks), layout=tuple(layout.items()))


def write(file: BinaryIO, still: Still, mark: str) -> None:
    """Write 8 bits without alpha."""
    metadata = still.metadata
    layout = dict(metadata.layout)
    options = cv2.IMWRITE_JPEG_QUALITY, _QUALITY, _SAMPLING, layout.get("sampling", _FULL_CHROMA)
    done, coded = cv2.imencode(".jpg", still.samples, options)
    if not done:
        raise ValueError("a JPEG is at most 65500 pixels on a side")
    coded = coded.ravel()
    _, jfif, end = next(_segments(coded[:32].tobytes()))
    profile, step = metadata.icc_profile or b"", _LONGEST - len(_ICC) - 2
    parts = [profile[start : start + step] for start in range(0, len(profile), step)]
    segments = [
        (_JFIF, layout.get("jfif", b"" if metadata.exif else jfif)),
        (_APP1, metadata.exif),
        # Before the source's comment, because programs that show only one show the last.
        (_COMMENT, mark.encode()),
        (_APP1, metadata.xmp and _XMP + metadata.xmp),
        *((_APP2, _ICC + bytes([n, len(parts)]) + part) for n, part in enumerate(parts, 1)),
        *metadata.blocks_for("JPEG"),
    ]
    file.write(b"\xff\xd8")
    for marker, body in segments:
        if len(body) > _LONGEST:
            raise ValueError("its EXIF or XMP is too long for a JPEG")
        if body:
            file.write(bytes([0xFF, marker]) + (len(body) + 2).to_bytes(2, "big") + body)
    file.write(coded[end:].data)


def _segments(data: bytes) -> Iterator[tuple[int, bytes, int]]:
    """The marker, body and end of each segment, up to that of the first scan."""
    start, marker = 2, 0
    while marker != _SCAN and 0 <= (start := data.find(b"\xff", start)) < len(data) - 3:
        marker = data[start + 1]
        if marker in (0, 0xFF):  # Padding.
            start += 1
            continue
        end = start + 2 + int.from_bytes(data[start + 2 : start + 4], "big")
        yield marker, data[start + 4 : end], end
        start = end
