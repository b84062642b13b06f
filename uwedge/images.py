"""Finding, reading and writing still images, as cameras and people leave them."""

from __future__ import annotations

import os
import uuid
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from uwedge.errors import UwedgeError

MAX_PIXELS = 160_000_000
"""The largest image that is read. The largest medium-format backs make 151 megapixels."""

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
_ACCEPTED = ", ".join(FORMATS)
_ENCODING: dict[str, dict[str, Any]] = {
    "JPEG": {"quality": 95, "subsampling": 0},
    "PNG": {"compress_level": 1},
    "WEBP": {"quality": 95},
}

# Pillow warns from 89 megapixels, which real cameras pass. MAX_PIXELS is the limit here.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


class UnreadableImageError(UwedgeError):
    """One image is damaged or too large. Work on a folder names it and goes on."""


@dataclass(frozen=True)
class Still:
    """An upright HxWx3 uint8 BGR frame, and the EXIF block to write with it (may be empty)."""

    frame: NDArray[np.uint8]
    exif: bytes = b""


def find_images(source: Path) -> list[Path]:
    """List the images in a folder and its subfolders, sorted. A file stands for itself.

    Hidden files and folders, and files without an image extension, are passed over.
    """
    if source.is_file():
        return [source]
    if not source.is_dir():
        raise UwedgeError(f"{source} does not exist. Give an image or a folder of images.")
    found = []
    for folder, subfolders, names in os.walk(source, onerror=_refuse_folder):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        paths = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        found += [path for path in paths if path.suffix.lower() in FORMATS]
    if not found:
        raise UwedgeError(
            f"{source} holds no images, in it or its subfolders. "
            f"Give a folder with files ending in {_ACCEPTED}."
        )
    return found


def read_image(path: Path, at_least: tuple[int, int] | None = None) -> Still:
    """Read an image upright, as 8-bit BGR whatever its depth and channels. Alpha is dropped.

    With `at_least` (width, height), a large JPEG is decoded faster at a reduced size that
    still covers it.
    """
    try:
        # Naming the formats keeps a misnamed file away from Pillow's rarer decoders.
        with Image.open(path, formats=sorted(set(FORMATS.values()))) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            if at_least:
                image.draft(None, (max(at_least), max(at_least)))
            ImageOps.exif_transpose(image, in_place=True)
            return Still(_to_frame(image), image.info.get("exif", b""))
    except Image.DecompressionBombError:
        raise UnreadableImageError(
            f"{path} is larger than the limit of {MAX_PIXELS // 10**6} megapixels. "
            "Scale it down or cut it into tiles."
        ) from None
    except (OSError, SyntaxError, ValueError) as error:
        raise UnreadableImageError(
            f"{path} is damaged or is not an image ({error}). "
            f"Copy it again from its source, or convert it to one of {_ACCEPTED}."
        ) from error


def write_image(path: Path, still: Still) -> None:
    """Write a still in the format that its extension names. It appears whole or not at all."""
    kind = image_format(path)
    image = Image.fromarray(cv2.cvtColor(still.frame, cv2.COLOR_BGR2RGB))
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            image.save(partial, kind, exif=still.exif, **_ENCODING.get(kind, {}))
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise UwedgeError(f"Cannot write {path} ({error}). Choose another output.") from error


def image_format(path: Path) -> str:
    """Name the format that the extension of `path` stands for."""
    if path.suffix.lower() not in FORMATS:
        raise UwedgeError(f"{path} has no image extension. Use one of {_ACCEPTED}.")
    return FORMATS[path.suffix.lower()]


def _to_frame(image: Image.Image) -> NDArray[np.uint8]:
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey at 255 instead of scaling it.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    rgb = image if image.mode == "RGB" else image.convert("RGB")
    return np.asarray(cv2.cvtColor(np.asarray(rgb), cv2.COLOR_RGB2BGR), np.uint8)


def _refuse_folder(error: OSError) -> NoReturn:
    raise UwedgeError(f"Cannot list {error.filename} ({error.strerror}). Check its permissions.")
