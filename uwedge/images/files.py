"""Reading and writing one image."""

from __future__ import annotations

import os
import struct
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, PngImagePlugin, UnidentifiedImageError
from PIL.ExifTags import Base as Tag

from uwedge.core.batch import UnreadableFileError
from uwedge.core.errors import UwedgeError
from uwedge.core.files import atomic_write
from uwedge.images.marks import MARK, is_mark

MAX_PIXELS = 160_000_000
"""The largest image that is read. It admits the stills of 150-megapixel survey cameras."""

FORMATS = {
    ".jpg": "JPEG",
    ".jpeg": "JPEG",
    ".png": "PNG",
    ".tif": "TIFF",
    ".tiff": "TIFF",
    ".bmp": "BMP",
    ".webp": "WEBP",
    ".ppm": "PPM",
    ".pgm": "PPM",
}
EXTENSIONS = ", ".join(FORMATS)

_DECODERS = sorted(set(FORMATS.values()))  # Keeps a misnamed file from Pillow's rarer decoders.
_DECODE_ERRORS = (OSError, SyntaxError, ValueError, TypeError, EOFError, struct.error)
# These have no comment field, but state their own length, so readers ignore what follows.
_MARK_AT_END = ("BMP", "WEBP")
_MARK_BYTES = 64
# A TIFF keeps its EXIF among the tags that lay out its pixels, which must not be carried over.
_TIFF_KEPT = {
    Tag.Make,
    Tag.Model,
    Tag.DateTime,
    Tag.Artist,
    Tag.Copyright,
    Tag.ExifOffset,
    Tag.GPSInfo,
}

# Pillow warns from 89 megapixels, which real cameras pass. MAX_PIXELS is the limit here.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


class UnreadableImageError(UnreadableFileError):
    """An image is damaged or too large."""


@dataclass(frozen=True)
class ImageData:
    """An upright HxWx3 uint8 BGR frame, and the metadata to write with it."""

    frame: NDArray[np.uint8]
    exif: bytes = b""
    icc_profile: bytes | None = None
    reduction: int = 1
    """How many times smaller than the stored image `frame` is, on each side."""


def read_image(
    path: Path, *, at_least: int | None = None, max_pixels: int = MAX_PIXELS
) -> ImageData:
    """Read an image upright, as 8-bit BGR whatever its depth and channels.

    Alpha is dropped. Fully transparent pixels become black, so that an enhancer ignores them.
    With `at_least`, a large JPEG is decoded faster at a reduced size whose sides are no shorter.
    """
    try:
        # Given a name, Pillow maps some files into memory, and then turns TIFFs wrongly.
        with Path(path).open("rb") as file, Image.open(file, formats=_DECODERS) as image:
            width = image.width
            if width * image.height > max_pixels:
                raise Image.DecompressionBombError
            if at_least:
                image.draft(None, (at_least, at_least))
            reduction = round(width / image.width)
            upright = _upright(image)
            profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
            return ImageData(
                _to_frame(upright),
                _exif(image if image.format == "TIFF" else upright),
                profile,
                reduction,
            )
    except Image.DecompressionBombError:
        raise UnreadableImageError(
            f"{path} is larger than the limit of {max_pixels / 1e6:g} megapixels. "
            "Scale it down or cut it into tiles."
        ) from None
    except _DECODE_ERRORS as error:
        reason = "it is not an image" if isinstance(error, UnidentifiedImageError) else error
        raise UnreadableImageError(
            f"{path} cannot be read: {reason}. "
            "Copy it again from its source, or convert it to an 8- or 16-bit JPEG, PNG or TIFF."
        ) from error


def write_image(path: Path, data: ImageData, mark: str = MARK) -> None:
    """Write an image atomically, in the format that the extension of `path` names."""
    kind = image_format(path)
    image = Image.fromarray(cv2.cvtColor(data.frame, cv2.COLOR_BGR2RGB))
    options = _encoding(kind, mark)
    with atomic_write(path, ValueError, large=False) as partial, partial.open("w+b") as file:
        if kind == "PPM":  # Pillow writes no comment.
            file.write(f"P6\n#{mark}\n{image.width} {image.height}\n255\n".encode())
            file.write(image.tobytes())
        else:
            image.save(file, kind, exif=data.exif, icc_profile=data.icc_profile, **options)
        if kind in _MARK_AT_END:
            file.write(f"\n{mark}".encode())


def read_mark(path: Path) -> str | None:
    """The mark that `write_image` left in a file, or None for any other file."""
    try:
        with path.open("rb") as file:
            start = file.read(_MARK_BYTES)
            file.seek(-len(start), os.SEEK_END)
            end = file.read()
            if start.startswith(b"P6\n#"):
                mark: object = start[4:].partition(b"\n")[0]
            elif start.startswith((b"BM", b"RIFF")):
                mark = end.rpartition(b"\n")[2]
            else:
                with Image.open(file, formats=_DECODERS) as image:
                    tiff = image.format == "TIFF"
                    mark = image.getexif().get(Tag.Software) if tiff else image.info.get("comment")
    except (*_DECODE_ERRORS, Image.DecompressionBombError):
        return None
    text = mark.decode("latin-1") if isinstance(mark, bytes) else str(mark)
    return text if is_mark(text) else None


def image_format(path: Path) -> str:
    """Name the format that the extension of `path` stands for."""
    if path.suffix.lower() not in FORMATS:
        raise UwedgeError(f"{path} is not named as an image. Give a file ending in {EXTENSIONS}.")
    return FORMATS[path.suffix.lower()]


def _encoding(kind: str, mark: str) -> dict[str, Any]:
    text = PngImagePlugin.PngInfo()
    text.add_text("comment", mark)
    options: dict[str, dict[str, Any]] = {
        "JPEG": {"quality": 95, "subsampling": 0, "comment": mark},
        "PNG": {"compress_level": 1, "pnginfo": text},
        "TIFF": {"software": mark},
        "WEBP": {"quality": 95},
    }
    return options.get(kind, {})


def _upright(image: Image.Image) -> Image.Image:
    """The image itself if it needs no turning, which avoids copying a large image."""
    image.load()  # Pillow turns a TIFF as it loads it.
    if image.format == "TIFF" or image.getexif().get(Tag.Orientation, 1) == 1:
        return image
    return ImageOps.exif_transpose(image) or image


def _to_frame(image: Image.Image) -> NDArray[np.uint8]:
    visible = _visible(image)
    if image.mode[0] in "IF":  # Pillow would clip deep grey at 255 instead of scaling it.
        deep = np.asarray(image)
        if image.mode == "F" or deep.min() < 0 or deep.max() > 65535:
            raise ValueError("its samples are floating-point, signed or 32-bit")
        image = Image.fromarray((deep >> 8).astype(np.uint8))
    image.info.pop("transparency", None)
    rgb = image if image.mode == "RGB" else image.convert("RGB")
    frame = cv2.cvtColor(np.asarray(rgb), cv2.COLOR_RGB2BGR)
    # Some programs leave an unused alpha channel at zero.
    if visible is not None and visible.any() and not visible.all():
        frame *= visible[..., None]
    return np.asarray(frame, np.uint8)


def _visible(image: Image.Image) -> NDArray[np.bool_] | None:
    """HxW, false where the image is fully transparent. None if it has no transparency."""
    if image.mode not in ("RGBA", "LA", "PA"):
        if "transparency" not in image.info:
            return None
        if image.mode[0] == "I":
            return np.asarray(np.asarray(image) != image.info["transparency"])
        image = image.convert("RGBA")
    return np.asarray(image.getchannel("A")) > 0


def _exif(image: Image.Image) -> bytes:
    if image.format != "TIFF":
        block: bytes = image.info.get("exif", b"")
        # WebP stores the block without the header that JPEG needs.
        return block if not block or block.startswith(b"Exif") else b"Exif\0\0" + block
    exif = image.getexif()
    for tag in set(exif) - _TIFF_KEPT:
        del exif[tag]
    return exif.tobytes()
