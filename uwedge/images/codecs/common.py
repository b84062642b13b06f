"""What Pillow reads: every format but HEIF, camera raw and the rarer kinds of TIFF."""

from __future__ import annotations

import re
import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

import cv2
import numpy as np
from PIL import Image
from PIL.ExifTags import Base as Tag

from uwedge.core.frames import Array
from uwedge.images.codecs import jpeg, png
from uwedge.images.formats import UnreadableImageError, check_size
from uwedge.images.metadata import clean_exif, clean_xmp, exif_of_tiff, orientation_of
from uwedge.images.still import Metadata, Still, in_colour, stored, swap_red_and_blue

# Keeps a misnamed file from Pillow's rarer decoders.
_DECODERS = ("JPEG", "PNG", "TIFF", "BMP", "WEBP", "PPM", "GIF", "AVIF")
_GREY = ("1", "L", "LA", "I", "I;16", "I;16B")
_PPM_PEAK = re.compile(rb"P[2356](?:(?:\s|#[^\n]*\n)+(\d+)){3}")

# Pillow warns from 89 megapixels, which real cameras pass. MAX_PIXELS is the limit here.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def open_image(file: BinaryIO, path: Path) -> Image.Image:
    """Read a header. Given a name, Pillow would map some files, and then turn TIFFs wrongly."""
    if path.suffix.lower() == ".avif":
        _check_avif(path)
    Image.init()
    decoders = ["TGA"] if path.suffix.lower() == ".tga" else _DECODERS  # It has no signature.
    return Image.open(file, formats=[name for name in decoders if name in Image.OPEN])


def read(
    path: Path,
    max_pixels: int,
    at_least: int | None = None,
    page: int = 0,
    spare: Array | None = None,
) -> Still:
    """One picture of a file. With `at_least`, a large JPEG is decoded at a reduced size."""
    with path.open("rb") as file, open_image(file, path) as image:
        image.seek(page)
        width, kind = image.width, "JPEG" if image.format == "MPO" else str(image.format)
        check_size(path, width, image.height, max_pixels)
        if at_least:
            image.draft(None, (at_least, at_least))
        reduction, notes = round(width / image.width), _notes(image)
        # Pillow turns a TIFF upright as it loads it, and forgets the tag.
        turned = image.getexif().get(Tag.Orientation, 1) if kind == "TIFF" else 1
        data = path.read_bytes() if kind in ("JPEG", "PNG", "PPM") else b""
        bits = _deep_bits(kind, data)
        if kind == "JPEG" and image.mode != "CMYK" and reduction == 1:
            shape = (image.height, width) if image.mode == "L" else (image.height, width, 3)
            samples, alpha = jpeg.decode(path, data, shape, spare), None
        elif bits:
            samples, alpha = _deep_samples(image, data)
        else:
            samples, alpha = _samples(image)
        if kind == "TIFF":
            samples, alpha = (
                stored(samples, turned),
                None if alpha is None else stored(alpha, turned),
            )
            exif = exif_of_tiff(file)
        else:
            exif = clean_exif(image.info.get("exif", b""))
        profile = None if image.mode in ("CMYK", "LAB") else image.info.get("icc_profile")
        xmp = clean_xmp(image.info.get("xmp") or image.info.get("XML:com.adobe.xmp"))
    metadata = Metadata(exif, profile or None, xmp, kind)
    if kind == "JPEG":
        metadata = jpeg.with_segments(metadata, data)
    elif kind == "PNG":
        metadata = replace(metadata, blocks=png.kept_chunks(data))
    return Still(
        samples,
        metadata,
        alpha,
        bits=None if bits == 16 else bits,
        orientation=orientation_of(metadata.exif, metadata.xmp),
        reduction=reduction,
        notes=notes,
    )


def write(file: BinaryIO, path: Path, kind: str, still: Still, mark: str) -> None:
    """Write 8 bits as BMP, WebP or AVIF."""
    metadata, image = still.metadata, to_image(still)
    options: dict[str, Any] = {"exif": metadata.exif, "icc_profile": metadata.icc_profile}
    if kind == "AVIF":
        _check_avif(path)
        image.save(file, kind, **options, xmp=metadata.xmp, quality=90, subsampling="4:4:4")
        file.write(free_box(mark))
    else:
        image.save(file, kind, **options, xmp=metadata.xmp, quality=95, exact=True)
        # These have no comment field, but state their own length, so readers ignore what follows.
        file.write(f"\n{mark}".encode())


def to_image(still: Still) -> Image.Image:
    """8-bit samples and any alpha, for Pillow to save."""
    samples = swap_red_and_blue(still.samples if still.alpha is None else in_colour(still.samples))
    return Image.fromarray(samples if still.alpha is None else np.dstack([samples, still.alpha]))


def write_ppm(file: BinaryIO, still: Still, mark: str) -> None:
    """Pillow writes neither a comment nor 16-bit colour."""
    samples = swap_red_and_blue(still.samples)
    kind, (height, width) = "P5" if samples.ndim == 2 else "P6", samples.shape[:2]
    file.write(f"{kind}\n#{mark}\n{width} {height}\n{np.iinfo(samples.dtype).max}\n".encode())
    file.write(samples.astype(samples.dtype.newbyteorder(">")).tobytes())


def free_box(mark: str) -> bytes:
    """The mark as a box that readers of HEIF and AVIF skip."""
    return (8 + len(mark)).to_bytes(4, "big") + b"free" + mark.encode()


def further_pictures(count: int) -> tuple[str, ...]:
    """The note, if one is needed, for a file of `count` pictures whose first alone is read."""
    return (f"only the first of the source's {count} pictures was read",) if count > 1 else ()


def _notes(image: Any) -> tuple[str, ...]:
    count = 1 if image.format == "TIFF" else getattr(image, "n_frames", 1)
    if image.format == "MPO":  # Many cameras add a preview in this way.
        count -= sum("Thumbnail" in each["Attribute"]["MPType"] for each in image.mpinfo[0xB002])
    converted = (f"{image.mode} became RGB",) if image.mode in ("CMYK", "LAB") else ()
    return *further_pictures(count), *converted


def _check_avif(path: Path) -> None:
    Image.init()
    if "AVIF" not in Image.SAVE:
        raise UnreadableImageError(
            f"{path} is AVIF, which this Pillow lacks. "
            'On Python 3.9 or later, run: pip install "pillow>=11.3"'
        )


def _deep_bits(kind: str, data: bytes) -> int | None:
    """The bits in use of a file with two bytes a sample, which Pillow would cut to one."""
    if kind == "PNG":
        return png.deep_bits(data)
    match = _PPM_PEAK.match(data) if kind == "PPM" else None
    return int(match[1]).bit_length() if match and int(match[1]) > 255 else None


def _deep_samples(image: Image.Image, data: bytes) -> tuple[Array, Array | None]:
    if getattr(image, "is_animated", False):
        raise ValueError("it is a 16-bit animation")  # OpenCV would return black.
    found = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if found is None:
        raise ValueError("it is truncated or corrupt")
    if found.ndim == 2:
        key = image.info.get("transparency")
        return found, None if key is None else (found != key) * np.uint16(65535)
    alpha = found[..., 3].copy() if found.shape[2] == 4 else None
    grey = image.format == "PNG" and png.is_grey(data)
    return np.ascontiguousarray(found[..., 0] if grey else found[..., :3]), alpha


def _samples(image: Image.Image) -> tuple[Array, Array | None]:
    if image.mode[0] in "IF":
        raise ValueError("its samples are floating-point, signed or 32-bit")
    image.load()
    # Debian's Pillow, which 32-bit boards use, has no `has_transparency_data`.
    stored = image.palette.mode if image.mode == "P" and image.palette else image.mode
    has_alpha = stored[-1] in "Aa" or "transparency" in image.info
    mode = ("L" if image.mode in _GREY else "RGB") + "A" * has_alpha
    array = np.array(image if image.mode == mode else image.convert(mode))
    if mode[-1] != "A":
        return swap_red_and_blue(array), None
    colour = array[..., 0].copy() if mode == "LA" else cv2.cvtColor(array, cv2.COLOR_RGBA2BGR)
    return colour, array[..., -1].copy()
