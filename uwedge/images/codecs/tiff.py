"""TIFF, BigTIFF and GeoTIFF of any layout and number of pages, through tifffile.

Without the `formats` extra, Pillow does the files that hold one 8-bit picture.
"""

from __future__ import annotations

import io
import struct
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO, Callable, Iterable, Iterator

import numpy as np
from PIL import TiffImagePlugin
from PIL.ExifTags import Base as Tag

from uwedge.core.frames import Array
from uwedge.images.codecs import common
from uwedge.images.formats import UnreadableImageError, check_size, load_extra
from uwedge.images.marks import without_marks
from uwedge.images.metadata import (
    DESCRIPTIVE_TAGS,
    SUB_DIRECTORIES,
    clean_gdal,
    clean_photoshop,
    clean_xmp,
    exif_of_tiff,
    load_exif,
    sub_directories,
)
from uwedge.images.still import Metadata, Still, eight_bit, rescale, swap_red_and_blue

SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
GEO_TAGS = (33550, 33922, 34264, 34735, 34736, 34737, 50844)

_WHITE_IS_ZERO, _BLACK_IS_ZERO, _RGB, _PALETTE, _YCBCR = 0, 1, 2, 3, 6
_ASSOCIATED, _UNASSOCIATED = 1, 2
_MAX_SAMPLE, _S_MAX_SAMPLE, _PHOTOSHOP, _NODATA, _DNG = 281, 341, 34377, 42113, 50706
_SUBFILE_TYPE, _IPTC, _GDAL = 254, 33723, 42112
_JPEG, _DEFLATE = 7, 8
_LOSSLESS = (1, 5, _DEFLATE, 32773, 32946, 50000)
_BYTE, _ASCII, _SHORT, _LONG, _UNDEFINED = 1, 2, 3, 4, 7
_RATIONALS = {5: "u4", 10: "i4"}
_POINTERS = (13, 18)
# These describe the old samples, or hold a second copy of them, as Photoshop's layers do.
_LAYOUT_TAGS = {
    *(254, 255, 256, 257, 258, 259, 262, 263, 266, 273, 277, 278, 279, 280, 281, 284, 288, 289),
    *(292, 293, 317, 320, 322, 323, 324, 325, 330, 332, 338, 339, 340, 341, 347, *range(512, 533)),
    *(32995, 32996, 32997, 32998, 37724, 40965, 50674),
}
_IN_METADATA = {Tag.XMLPacket, Tag.InterColorProfile, *SUB_DIRECTORIES}
_RESOLUTION_TAGS = (Tag.XResolution, Tag.YResolution, Tag.ResolutionUnit)
_CLASSIC_BYTES = 3 << 30
_CLEANERS: dict[int, Callable[[bytes], bytes]] = {_PHOTOSHOP: clean_photoshop, _GDAL: clean_gdal}
_REDUCED = "its overviews or previews were left out"


def read(path: Path, max_pixels: int) -> Iterator[Still]:
    """Each page but previews and masks."""
    try:
        tifffile = _library(path)
    except UnreadableImageError:
        if not _is_plain(path):
            raise
        yield _read_plain(path, max_pixels)
        return
    with path.open("rb") as file, tifffile.TiffFile(file) as tiff:
        pages = _pages(tiff)
        if _DNG in pages[0].tags:
            raise ValueError("it is camera raw, so its name must end in .dng")
        full = [page for page in pages if not page.is_reduced] or pages[:1]
        pictures = [page for page in full if not page.is_mask] or full
        # GDAL puts the mask of a JPEG-compressed mosaic on a page of its own.
        masks = [page for page in full if page not in pictures and len(pictures) == 1]
        reduced = len(full) < len(pages) or any(page.subifds for page in pages)
        if tiff.is_imagej and (tiff.imagej_metadata or {}).get("images", 1) > len(pages):
            raise ValueError("it is an ImageJ stack without a directory for each page")
        for page in pictures:
            check_size(path, page.imagewidth, page.imagelength, max_pixels)
            still = _read_samples(page) or common.read(path, max_pixels, page=page.index)
            if masks and still.alpha is None and masks[0].shape == still.samples.shape[:2]:
                peak = np.iinfo(still.samples.dtype).max
                alpha = (masks[0].asarray() > 0).astype(still.samples.dtype) * peak
                still = replace(still, alpha=alpha)
            metadata = _read_metadata(file, page, len(pictures))
            notes = (_REDUCED,) * reduced
            yield replace(
                still,
                metadata=replace(metadata, icc_profile=None) if still.notes else metadata,
                nodata=_nodata(page.tags.valueof(_NODATA, ""), page.photometric, still.samples),
                orientation=int(page.tags.valueof(Tag.Orientation, 1)),
                notes=still.notes + notes,
            )


def write(file: BinaryIO, path: Path, stills: Iterable[Still], mark: str) -> None:
    """Write each still as a page, as its source was laid out if that loses nothing."""
    stills = iter(stills)
    still: Still | None = next(stills)
    assert still is not None
    try:
        tifffile = _library(path)
    except UnreadableImageError:
        if still.samples.dtype != np.uint8:
            raise
        _write_plain(file, still, mark)
        return
    layout, directories = _layout(still), []
    order, big = layout.get("byteorder", "<"), layout.get("bigtiff", False)
    with tifffile.TiffWriter(file, byteorder=order, bigtiff=big, ome=False) as writer:
        while still is not None:
            directories.append(sub_directories(load_exif(still.metadata.exif)))
            _write_page(writer, still, directories[-1], mark)
            still, mark = next(stills, None), ""
    if any(directories):
        _link_directories(tifffile, file, directories)


def _library(path: Path) -> Any:
    what = "a TIFF with more than 8 bits, one page or four bands"
    load_extra("imagecodecs", path, what)
    return load_extra("tifffile", path, what)


def _pages(tiff: Any) -> list[Any]:
    found: dict[int, Any] = {}
    for page in tiff.pages:
        if page.offset in found:  # A damaged file's pages can form a ring.
            break
        found[page.offset] = page.aspage()
    if not found:
        raise ValueError("it is truncated or corrupt")
    return list(found.values())


def _is_plain(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file, common.open_image(file, path) as opened:
        image: Any = opened
        tags = image.tag_v2
        bits, count = tags.get(Tag.BitsPerSample, (1,)), tags.get(Tag.SamplesPerPixel, 1)
        plain = max(bits) <= 8 and count == len(image.getbands()) and _DNG not in tags
        for index in range(1, image.n_frames):
            image.seek(index)
            plain = plain and image.tag_v2.get(_SUBFILE_TYPE, 0) & 1  # A preview.
        return bool(plain)
    return False


def _read_plain(path: Path, max_pixels: int) -> Still:
    """Through Pillow. The values of its blocks are as Pillow writes them."""
    still, blocks = common.read(path, max_pixels), []
    with path.open("rb") as file, common.open_image(file, path) as opened:
        image: Any = opened
        tags, model = image.tag_v2, image.tag_v2.get(Tag.PhotometricInterpretation)
        if _IPTC in tags:  # Photoshop calls it LONG, of which Pillow would read only one.
            tags.tagtype[_IPTC] = _UNDEFINED
        for code, kind in sorted(tags.tagtype.items()):
            if code not in _IN_METADATA and _is_kept(code, kind, model):
                value = tags[code].encode("latin-1") if kind == _ASCII else tags[code]
                if code in _CLEANERS:
                    value = _CLEANERS[code](value)
                blocks += [(code, kind, 0, value)] * (value != b"")
        return replace(
            still,
            nodata=_nodata(tags.get(_NODATA, ""), model, still.samples),
            metadata=replace(still.metadata, blocks=tuple(blocks)),
            notes=still.notes + (_REDUCED,) * image.is_animated,
        )


def _write_plain(file: BinaryIO, still: Still, mark: str) -> None:
    metadata, tags = still.metadata, TiffImagePlugin.ImageFileDirectory_v2()
    tags.update(sub_directories(load_exif(metadata.exif)))
    for code, kind, _, value in metadata.blocks_for("TIFF") or _from_exif(metadata.exif):
        tags.tagtype[code] = kind
        tags[code] = value
    exif = load_exif(metadata.exif)
    tags.update({code: exif[code] for code in _RESOLUTION_TAGS if code in exif})
    if metadata.xmp:
        tags[Tag.XMLPacket] = metadata.xmp
    tags[Tag.Software] = _software(without_marks(tags.get(Tag.Software, b"")), mark)
    common.to_image(still).save(file, "TIFF", tiffinfo=tags, icc_profile=metadata.icc_profile)


def _is_kept(code: int, kind: int, photometric: int) -> bool:
    """Whether a tag still holds for the result."""
    stale = code in _LAYOUT_TAGS or (code == _NODATA and photometric == _PALETTE)
    return not (stale or code in SUB_DIRECTORIES or kind in _POINTERS)


def _software(source: bytes | None, mark: str) -> bytes:
    return b"\n".join(filter(None, [source, mark.encode()]))


def _read_samples(page: Any) -> Still | None:
    """None for the colour models that are left to Pillow, such as CMYK."""
    if page.sampleformat != 1 or page.bitspersample not in range(1, 17):
        raise ValueError("its samples are floating-point, signed or 32-bit")
    kind, bits = page.photometric, page.bitspersample
    if kind == _YCBCR and page.compression == _JPEG and page.planarconfig == 1:
        kind = _RGB  # The decoder converts it.
    if kind not in (_WHITE_IS_ZERO, _BLACK_IS_ZERO, _RGB, _PALETTE):
        return None
    planes, depth, height, width, packed = page.shaped
    if depth > 1:
        raise ValueError("it is a volume")
    if max(map(sum, zip(page.dataoffsets, page.databytecounts))) > page.parent.filehandle.size:
        raise ValueError("it is truncated")
    array = page.asarray(maxworkers=1).reshape(planes, height, width, packed)
    array = (array[0] if planes == 1 else np.moveaxis(array[..., 0], 0, 2)).astype(
        np.uint8 if bits <= 8 else np.uint16, copy=False
    )
    extras = [*page.extrasamples, *[0] * array.shape[2]]
    colours = 3 if kind == _RGB else 1
    if kind == _BLACK_IS_ZERO and array.shape[2] >= 3 and not any(extras[:2]):
        colours, extras = 3, extras[2:]  # GDAL tags 16-bit colour so, unless it is told.
    if kind == _RGB and array.shape[2] == 4 and not page.extrasamples:
        extras = [_UNASSOCIATED]  # And OpenCV its alpha.
    samples, rest = array[..., :colours], array[..., colours:]
    if kind == _PALETTE:
        palette = np.array(page.colormap.T, np.uint16)
        # Some programs write 8-bit colours here, which libtiff allows for too.
        palette = eight_bit(palette) if palette.max() > 255 else palette.astype(np.uint8)
        samples = palette[samples[..., 0]]
    elif kind == _WHITE_IS_ZERO:
        samples = (1 << bits) - 1 - samples
    samples = swap_red_and_blue(samples) if samples.shape[2] == 3 else samples[..., 0].copy()
    if bits < 8 and kind != _PALETTE:
        samples = rescale(samples, (1 << bits) - 1, np.uint8)
    alpha = None
    if rest.size and extras[0]:
        alpha, rest = rest[..., 0].copy(), rest[..., 1:]
        if extras[0] == _ASSOCIATED:
            samples = _times(samples, np.iinfo(alpha.dtype).max / np.maximum(alpha, np.float32(1)))
    if bits == 16:
        stated = page.tags.valueof(_MAX_SAMPLE) or page.tags.valueof(_S_MAX_SAMPLE) or 0
        bits = int(np.max(stated)).bit_length()
    return Still(
        samples,
        alpha=alpha,
        bands=rest if rest.size else None,
        bits=bits if 8 <= bits < 16 else None,
    )


def _times(samples: Array, factor: Array) -> Array:
    product = np.atleast_3d(samples) * factor[..., None] + np.float32(0.5)
    found: Array = product.clip(0, np.iinfo(samples.dtype).max).astype(samples.dtype)
    return found.reshape(samples.shape)


def _nodata(text: str, photometric: int, samples: Array) -> int | None:
    with suppress(ValueError):
        value = float(text)
        if value.is_integer() and 0 <= value <= np.iinfo(samples.dtype).max:
            return None if photometric == _PALETTE else int(value)
    return None


def _read_metadata(file: BinaryIO, page: Any, pages: int) -> Metadata:
    """Its blocks are (code, type, count, value) of each tag, in the file's byte order."""
    tiff, blocks, values = page.parent, [], {}
    for tag in page.tags:
        if not _is_kept(tag.code, tag.dtype, page.photometric):
            continue
        file.seek(tag.valueoffset)
        value = values[tag.code] = file.read(tag.valuebytecount)
        if tag.code in _CLEANERS:
            value = _CLEANERS[tag.code](value)
            kind = _ASCII if tag.code == _GDAL else _BYTE
            blocks += [(tag.code, kind, len(value), value)] * bool(value)
        elif tag.dtype in _RATIONALS:  # tifffile would count each half of one's bytes.
            halves = np.frombuffer(value, tiff.byteorder + _RATIONALS[tag.dtype])
            blocks.append((tag.code, int(tag.dtype), tag.count, halves.tolist()))
        elif value and tag.code not in _IN_METADATA and tag.code != Tag.Software:
            blocks.append((tag.code, int(tag.dtype), tag.count, value))
    lossless = page.compression in _LOSSLESS
    # ImageJ expects uncompressed pages to follow each other with no tags between.
    same = lossless and not (pages > 1 and page.compression == 1)
    layout = {
        "byteorder": tiff.byteorder,
        "bigtiff": tiff.is_bigtiff or 6 * pages * page.size > _CLASSIC_BYTES,
        "compression": page.compression if same else _DEFLATE,
        "tile": (page.tilelength, page.tilewidth) if page.is_tiled else None,
        "planar": page.planarconfig == 2,
        "associated": _ASSOCIATED in page.extrasamples,
        "software": without_marks(values.get(Tag.Software, b"").rstrip(b"\0")),
    }
    return Metadata(
        exif_of_tiff(file, page.offset),
        values.get(Tag.InterColorProfile),
        clean_xmp(values.get(Tag.XMLPacket)),
        "TIFF",
        tuple(blocks),
        tuple(layout.items()),
    )


def _layout(still: Still) -> dict[str, Any]:
    return dict(still.metadata.layout) if still.metadata.format == "TIFF" else {}


def _write_page(writer: Any, still: Still, directories: Iterable[int], mark: str) -> None:
    metadata, layout, samples = still.metadata, _layout(still), swap_red_and_blue(still.samples)
    parts, extras = [samples], []
    if still.alpha is not None:
        parts.append(still.alpha)
        extras.append(_ASSOCIATED if layout.get("associated") else _UNASSOCIATED)
        if layout.get("associated"):
            parts[0] = _times(samples, still.alpha / np.float32(np.iinfo(still.alpha.dtype).max))
    if still.bands is not None:
        parts.append(still.bands)
        extras += [0] * still.bands.shape[2]
    array = np.dstack(parts) if extras else samples
    planar = layout.get("planar") and array.ndim == 3
    tags = {block[0]: block for block in metadata.blocks_for("TIFF") or _from_exif(metadata.exif)}
    for code, kind, value in (
        (Tag.XMLPacket, _BYTE, metadata.xmp),
        (Tag.InterColorProfile, _UNDEFINED, metadata.icc_profile),
    ):
        if value:
            tags[code] = (int(code), kind, len(value), value)
    # tifffile writes no pointer to a directory, so the free code before each holds its place.
    tags.update({code - 1: (code - 1, _LONG, 1, 0) for code in directories})
    writer.write(
        np.moveaxis(array, 2, 0) if planar else array,
        photometric=_RGB if samples.ndim == 3 else _BLACK_IS_ZERO,
        planarconfig=None if array.ndim == 2 else 2 if planar else 1,
        extrasamples=extras or None,
        compression=layout.get("compression"),
        predictor=layout.get("compression") in (5, _DEFLATE, 32946, 50000),
        tile=layout.get("tile"),
        **_resolution(metadata.exif),
        software=_software(layout.get("software"), mark),
        metadata=None,
        extratags=[tag for code, tag in tags.items() if code not in _RESOLUTION_TAGS],
        maxworkers=1,
    )


def _resolution(block: bytes) -> dict[str, Any]:
    *sides, unit = map(load_exif(block).get, _RESOLUTION_TAGS)
    known = [side for side in sides if isinstance(side, TiffImagePlugin.IFDRational) and side > 0]
    fractions = [(side.numerator, side.denominator) for side in known]
    options = {"resolution": fractions, "resolutionunit": unit if unit in (1, 2, 3) else 2}
    return options if len(known) == 2 else {}


def _from_exif(block: bytes) -> Iterator[tuple[int, int, int, Any]]:
    for code, value in load_exif(block).items():
        if code == Tag.Orientation:
            yield code, _SHORT, 1, value
        elif code in DESCRIPTIVE_TAGS and isinstance(value, str):
            yield code, _ASCII, 0, value.encode("latin-1")


def _link_directories(
    tifffile: Any, file: BinaryIO, pages: list[dict[int, dict[int, Any]]]
) -> None:
    """Append each page's EXIF and GPS directories, and turn their placeholders into pointers."""
    file.seek(0)
    with tifffile.TiffFile(file) as tiff:
        order, big = tiff.byteorder, tiff.is_bigtiff
        places = [
            (page.aspage().tags[code - 1].offset, code, directory)
            for page, directories in zip(tiff.pages, pages)
            for code, directory in directories.items()
        ]
    file.seek(0)
    header = file.read(16 if big else 8)
    for place, code, directory in places:
        tags = TiffImagePlugin.ImageFileDirectory_v2(header, group=code)
        tags.update(directory)
        end = file.seek(0, io.SEEK_END)
        file.write(bytes(end % 2) + tags.tobytes(end + end % 2))
        file.seek(place)
        entry = (code, 16 if big else _LONG, 1, end + end % 2)
        file.write(struct.pack(order + ("HHQQ" if big else "HHII"), *entry))
