"""EXIF, XMP, Photoshop and GDAL blocks, less the raw picture's thumbnails and statistics."""

from __future__ import annotations

import re
import struct
from contextlib import suppress
from typing import Any

from PIL import Image
from PIL.ExifTags import IFD
from PIL.ExifTags import Base as Tag

EXIF_HEADER = b"Exif\0\0"
DESCRIPTIVE_TAGS = (
    *(Tag.ImageDescription, Tag.Make, Tag.Model, Tag.Orientation, Tag.DateTime, Tag.Artist),
    *(Tag.Copyright, Tag.XResolution, Tag.YResolution, Tag.ResolutionUnit),
)
"""The tags of a TIFF's own directory that EXIF has too. Most others lay out its pixels."""
SUB_DIRECTORIES = (IFD.Exif, IFD.GPSInfo)

_XMP_THUMBNAILS = re.compile(rb"<(xmp|xap):Thumbnails\b.*?</\1:Thumbnails>", re.DOTALL)
_PHOTOSHOP_THUMBNAILS = (0x0409, 0x040C)
_GDAL_STATISTICS = re.compile(
    rb'\s*(?:<(Item|MDI) \w+="STATISTICS_.*?</\1>|<Histograms>.*?</Histograms>)', re.DOTALL
)


def load_exif(block: bytes) -> Image.Exif:
    """The tags of an EXIF block; none if it is malformed."""
    exif = Image.Exif()
    with suppress(SyntaxError, struct.error):
        exif.load(block)
        return exif
    return Image.Exif()


def orientation_of(exif: bytes, xmp: bytes) -> int:
    """EXIF's orientation, 1 to 8, or else XMP's."""
    in_xmp = re.search(rb'tiff:Orientation(?:="|>)([1-8])', xmp)
    found = load_exif(exif).get(Tag.Orientation, int(in_xmp[1]) if in_xmp else 1)
    return int(found) if found in range(1, 9) else 1


def clean_exif(block: bytes) -> bytes:
    """An EXIF block, with or without its header, as `Metadata.exif`.

    Nothing in it moves, because the makers' notes point to places within it.
    """
    data = bytearray(block[len(EXIF_HEADER) :] if block.startswith(EXIF_HEADER) else block)
    order = {b"II": "<", b"MM": ">"}.get(bytes(data[:2]))
    if order is None:
        return b""
    with suppress(struct.error, TypeError, ValueError):  # What cannot be parsed is kept as it is.
        [first] = struct.unpack_from(f"{order}I", data, 4)
        [count] = struct.unpack_from(f"{order}H", data, first)
        struct.pack_into("I", data, first + 2 + 12 * count, 0)  # The link to the thumbnail's tags.
        thumbnail = load_exif(block).get_ifd(IFD.IFD1)
        start = thumbnail.get(Tag.JpegIFOffset, 0)
        end = start + thumbnail.get(Tag.JpegIFByteCount, 0)
        if data[start : start + 2] == b"\xff\xd8":
            data[start:end] = bytes(end - start) if end < len(data) else b""
    return EXIF_HEADER + data


def exif_of_tiff(file: Any, offset: int | None = None) -> bytes:
    """`Metadata.exif` from the directory at `offset` of an open TIFF, by default its first."""
    file.seek(0)
    tags, kept = Image.Exif(), Image.Exif()
    header = file.read(16)
    tags.endian, tags.bigtiff = "<" if header[:2] == b"II" else ">", b"+" in header[2:4]
    if offset is None:
        [offset] = struct.unpack_from(tags.endian + ("8xQ" if tags.bigtiff else "4xI"), header)
    tags.load_from_fp(file, offset)
    for tag in DESCRIPTIVE_TAGS:
        if tag in tags:
            kept[tag] = tags[tag]
    kept.update(sub_directories(tags))
    return kept.tobytes() if kept else b""


def sub_directories(exif: Image.Exif) -> dict[int, dict[int, Any]]:
    """The EXIF and GPS directories, without the pointers that would be stale elsewhere."""
    found = {
        int(name): {tag: value for tag, value in exif.get_ifd(name).items() if tag != IFD.Interop}
        for name in SUB_DIRECTORIES
        if name in exif
    }
    return {name: directory for name, directory in found.items() if directory}


def clean_xmp(packet: bytes | str | None) -> bytes:
    """An XMP packet as `Metadata.xmp`."""
    return _XMP_THUMBNAILS.sub(b"", packet.encode() if isinstance(packet, str) else packet or b"")


def clean_gdal(text: bytes) -> bytes:
    """GDAL's XML. A GIS would stretch the result by the old minimum and maximum."""
    return _GDAL_STATISTICS.sub(b"", text)


def clean_photoshop(resources: bytes) -> bytes:
    """A series of Photoshop image resources, which is where IPTC is kept."""
    kept, start = b"", 0
    with suppress(struct.error):
        while resources.startswith(b"8BIM", start):
            kind, name = struct.unpack_from(">HB", resources, start + 4)
            length = start + 6 + (name + 2) // 2 * 2
            [size] = struct.unpack_from(">I", resources, length)
            end = length + 4 + size + size % 2
            # One that goes on in the next segment cannot be cut out of this one.
            if kind not in _PHOTOSHOP_THUMBNAILS or end > len(resources) + 1:
                kept += resources[start:end]
            start = end
    return kept + resources[start:]
