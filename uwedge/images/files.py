"""Reading and writing one image file."""

from __future__ import annotations

import os
import struct
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO, Iterable, Iterator

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError
from PIL.ExifTags import Base as Tag

from uwedge.core.errors import UwedgeError
from uwedge.core.files import atomic_write
from uwedge.core.frames import Array
from uwedge.images.codecs import common, heif, jpeg, png, raw, tiff
from uwedge.images.formats import (
    FORMATS,
    MAX_PIXELS,
    RAW,
    UnreadableImageError,
    image_format,
    too_large,
)
from uwedge.images.marks import MARK, Mark, read_mark, seal, unsealed
from uwedge.images.metadata import DESCRIPTIVE_TAGS, load_exif
from uwedge.images.still import Metadata, Still, at_full_range, eight_bit, in_colour, upright

_HEIF_BRANDS = (b"ftyphei", b"ftyphev")
_WITH_ALPHA = ("PNG", "TIFF", "WEBP", "HEIF", "AVIF")
_DEEP = ("PNG", "TIFF", "PPM", "HEIF")
_UNTAGGED = ("BMP", "PPM")

ENCODE_ERRORS = (ValueError, TypeError, RuntimeError, struct.error, cv2.error)
"""What `write_stills` raises for a picture that its format cannot hold."""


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
    path = Path(path)
    still = at_full_range(next(read_stills(path, max_pixels, at_least)), path, None)
    frame, exif = in_colour(eight_bit(still.samples)), still.metadata.exif
    if (hidden := still.hidden()) is not None:
        frame[hidden] = 0
    if Tag.Orientation in (tags := load_exif(exif)) and still.orientation != 1:
        with _reading(path, max_pixels):
            del tags[Tag.Orientation]
            exif = tags.tobytes()
    profile = still.metadata.icc_profile if still.samples.ndim == 3 else None
    return ImageData(upright(frame, still.orientation), exif, profile, still.reduction)


def write_image(path: Path, data: ImageData, mark: Mark | str = MARK) -> None:
    """Write an image atomically, in the format that the extension of `path` names."""
    image_format(path)
    with atomic_write(path, *ENCODE_ERRORS, large=False) as partial:
        still = Still(data.frame, Metadata(data.exif, data.icc_profile))
        write_stills(partial, path, [still], mark)


def read_stills(
    path: Path,
    max_pixels: int = MAX_PIXELS,
    at_least: int | None = None,
    spare: Array | None = None,
) -> Iterator[Still]:
    """Yield each page of a TIFF, or the picture of any other file, as it is stored.

    `spare` is the samples of a still that is no longer needed, whose memory may be used again.
    """
    with _reading(path, max_pixels):
        with path.open("rb") as file:
            start, named = file.read(11), FORMATS.get(path.suffix.lower())
        if path.suffix.lower() in RAW:  # Most are TIFFs whose first page is a small preview.
            yield raw.read(path, max_pixels)
        elif start[:4] in tiff.SIGNATURES:
            yield from tiff.read(path, max_pixels)
        elif start[4:] in _HEIF_BRANDS or (start[4:8] == b"ftyp" and named == "HEIF"):
            yield heif.read(path, max_pixels)
        else:
            yield common.read(path, max_pixels, at_least, spare=spare)


def write_stills(
    partial: Path, path: Path, stills: Iterable[Still], mark: Mark | str
) -> tuple[str, ...]:
    """Write to `partial` the file that is to be `path`. Returns a note of each thing it lacks."""
    kind, pages = image_format(path), iter(stills)
    notes: list[str] = []

    def fitted() -> Iterator[Still]:
        for still in pages:
            still = _fit(still, kind)
            notes.extend(still.notes)
            yield still

    with partial.open("w+b") as file:
        if kind == "TIFF":
            tiff.write(file, path, fitted(), unsealed(mark))
            file.flush()
            if read_mark(partial) is None:  # A long description, as OME's, comes before it.
                file.seek(0, os.SEEK_END)
                file.write(unsealed(mark).encode())
        else:
            _write_one(file, path, kind, next(fitted()), unsealed(mark))
            notes.extend(common.further_pictures(1 + sum(1 for _ in pages)))
    seal(partial, path)
    return tuple(dict.fromkeys(notes))


def _write_one(file: BinaryIO, path: Path, kind: str, still: Still, mark: str) -> None:
    if kind == "JPEG":
        jpeg.write(file, still, mark)
    elif kind == "PNG":
        png.write(file, still, mark)
    elif kind == "PPM":
        common.write_ppm(file, still, mark)
    elif kind == "HEIF":
        heif.write(file, path, still, mark)
    else:
        common.write(file, path, kind, still, mark)


def _fit(still: Still, kind: str) -> Still:
    """`still` less what the format `kind` cannot hold, with a note of that."""
    metadata, samples, alpha = still.metadata, still.samples, still.alpha
    own = [block for block in metadata.blocks if block[0] not in DESCRIPTIVE_TAGS]
    lost = {
        "more than 8 bits": samples.dtype != np.uint8 and kind not in _DEEP,
        "transparency": alpha is not None and kind not in _WITH_ALPHA,
        "further bands": still.bands is not None and kind != "TIFF",
        f"the {metadata.format} tags of the source": own and kind != metadata.format,
        "EXIF or XMP": kind in _UNTAGGED and (metadata.exif or metadata.xmp),
    }
    if kind not in _WITH_ALPHA:
        alpha = None
    if kind not in _DEEP:
        samples, alpha = eight_bit(samples), None if alpha is None else eight_bit(alpha)
    if kind in _UNTAGGED:
        samples = upright(samples, still.orientation)
    notes = tuple(f"{kind} cannot hold {what}" for what, applies in lost.items() if applies)
    return replace(still, samples=samples, alpha=alpha, notes=still.notes + notes)


@contextmanager
def _reading(path: Path, max_pixels: int) -> Iterator[None]:
    try:
        yield
    except UwedgeError:
        raise
    except Image.DecompressionBombError:
        raise too_large(path, max_pixels) from None
    except Exception as error:  # Decoders raise errors of every kind on damaged files.
        reason = "it is not an image" if isinstance(error, UnidentifiedImageError) else error
        raise UnreadableImageError(
            f"{path} cannot be read: {reason}. "
            "Copy it again from its source, or convert it to an 8- or 16-bit JPEG, PNG or TIFF."
        ) from error
