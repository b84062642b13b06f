"""Which files are images, and the libraries that the rarer ones need."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import Any

from uwedge.core.batch import UnreadableFileError
from uwedge.core.errors import UwedgeError

MAX_PIXELS = 160_000_000
"""The largest image that is read. It admits the stills of 150-megapixel survey cameras."""

FORMATS = {
    **dict.fromkeys((".jpg", ".jpeg", ".jpe", ".jfif", ".mpo"), "JPEG"),
    ".png": "PNG",
    **dict.fromkeys((".tif", ".tiff", ".btf"), "TIFF"),
    ".bmp": "BMP",
    ".webp": "WEBP",
    **dict.fromkeys((".ppm", ".pgm", ".pnm"), "PPM"),
    **dict.fromkeys((".heic", ".heif", ".hif"), "HEIF"),
    ".avif": "AVIF",
}
"""The extensions that are read and written, and the name of each one's format."""

RAW = (
    *(".dng", ".arw", ".cr2", ".cr3", ".crw", ".nef", ".nrw", ".orf", ".pef", ".raf", ".rw2"),
    *(".rwl", ".sr2", ".srw", ".3fr", ".iiq"),
)
CONVERTED = {**dict.fromkeys(RAW, ".tif"), ".gif": ".png", ".tga": ".png"}
"""The extensions that are only read, and that of each one's result."""

IMAGES = (*FORMATS, *CONVERTED)


class UnreadableImageError(UnreadableFileError):
    """An image is damaged, too large, or needs something that was not given."""


def image_format(path: Path) -> str:
    """Name the format that the extension of `path` stands for."""
    if path.suffix.lower() not in FORMATS:
        raise UwedgeError(
            f"{path} is not named as an image. Give a file ending in {', '.join(FORMATS)}."
        )
    return FORMATS[path.suffix.lower()]


def load_extra(module: str, path: Path, what: str) -> Any:
    """A module of the `formats` extra, or a message that `path`, which is `what`, needs it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise UnreadableImageError(
            f"{path} is {what}, which needs the extra `formats` ({error}). "
            'In a clone of uwedge, run: pip install ".[formats]"'
        ) from error


def check_size(path: Path, width: int, height: int, max_pixels: int) -> None:
    """Raise if an image of this size is too large to decode."""
    if width * height > max_pixels:
        raise too_large(path, max_pixels)


def too_large(path: Path, max_pixels: int) -> UnreadableImageError:
    """The error for an image of more than `max_pixels`."""
    return UnreadableImageError(
        f"{path} is larger than the limit of {max_pixels / 1e6:g} megapixels. "
        "Scale it down or cut it into tiles."
    )
