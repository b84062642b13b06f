"""HEIF, as phones and some cameras write it, through pillow-heif."""

from __future__ import annotations

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from uwedge.images.codecs.common import free_box, further_pictures
from uwedge.images.formats import check_size, load_extra
from uwedge.images.metadata import clean_exif, clean_xmp, orientation_of
from uwedge.images.still import Metadata, Still, stored, swap_red_and_blue

_QUALITY = 70  # On x265's scale, this is finer than JPEG's 95.


def read(path: Path, max_pixels: int) -> Still:
    """The main picture of a file, in 16 bits if it has more than 8."""
    library = load_extra("pillow_heif", path, "HEIF")
    heif = library.open_heif(path, convert_hdr_to_8bit=False)
    check_size(path, heif.size[0], heif.size[1], max_pixels)
    info, array = heif.info, np.atleast_3d(np.asarray(heif))
    exif, xmp = clean_exif(info.get("exif") or b""), clean_xmp(info.get("xmp"))
    # The library turns the picture upright, and turns it by this tag again in writing.
    orientation = orientation_of(exif, xmp)
    array = np.atleast_3d(stored(array, orientation))
    samples = swap_red_and_blue(array[..., :3]) if array.shape[2] > 2 else array[..., 0].copy()
    alpha = array[..., -1].copy() if heif.has_alpha else None
    colours = info.get("nclx_profile") or {}
    layout = tuple(
        (key, colours[key])
        for key in ("color_primaries", "transfer_characteristics")
        if key in colours
    )
    metadata = Metadata(exif, info.get("icc_profile"), xmp, "HEIF", (), layout)
    notes = further_pictures(len(heif))
    if info.get("aux") or info.get("depth_images"):
        notes += ("its depth or HDR gain map was left out",)
    return Still(samples, metadata, alpha, bits=16, orientation=orientation, notes=notes)


def write(file: BinaryIO, path: Path, still: Still, mark: str) -> None:
    """Write 8 bits, or 16 as 10."""
    library, metadata = load_extra("pillow_heif", path, "HEIF"), still.metadata
    samples = swap_red_and_blue(still.samples)
    mode = "RGB" if samples.ndim == 3 else "L"
    if still.alpha is not None:
        samples, mode = np.dstack([samples, still.alpha]), f"{mode}A"
    mode += ";16" * (samples.dtype == np.uint16)
    tags = {"exif": metadata.exif, "xmp": metadata.xmp, "icc_profile": metadata.icc_profile}
    options: dict[str, Any] = {name: value for name, value in tags.items() if value}
    if metadata.format == "HEIF":
        options.update(metadata.layout)
    size = samples.shape[1], len(samples)
    # The default preset takes several times as long, for a slightly smaller file.
    options["enc_params"] = {"preset": "ultrafast"}
    library.encode(mode, size, samples.tobytes(), file, quality=_QUALITY, **options)
    file.write(free_box(mark))
