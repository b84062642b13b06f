"""Camera raw, developed by LibRaw through rawpy."""

from __future__ import annotations

from pathlib import Path

from PIL.ExifTags import Base as Tag

from uwedge.images.formats import check_size, load_extra
from uwedge.images.metadata import exif_of_tiff, load_exif
from uwedge.images.still import Metadata, Still, swap_red_and_blue

_ORIENTATIONS = (1, 2, 4, 3, 5, 8, 6, 7)  # EXIF's number for each of LibRaw's.
_SRGB = (2.4, 12.92)


def read(path: Path, max_pixels: int) -> Still:
    """16-bit sRGB with the camera's white balance and exposure, so that a set stays alike."""
    rawpy = load_extra("rawpy", path, "camera raw")
    with path.open("rb") as file:
        is_tiff = file.read(4) in (b"II*\0", b"MM\0*")
        exif = load_exif(exif_of_tiff(file) if is_tiff else b"")
        file.seek(0)
        with rawpy.imread(file) as raw:
            check_size(path, raw.sizes.width, raw.sizes.height, max_pixels)
            orientation = exif[Tag.Orientation] = _ORIENTATIONS[raw.sizes.flip % 8]
            samples = raw.postprocess(
                use_camera_wb=True,
                no_auto_bright=True,
                adjust_maximum_thr=0,
                gamma=_SRGB,
                output_bps=16,
                user_flip=0,
            )
    samples = swap_red_and_blue(samples) if samples.shape[2] == 3 else samples[..., 0]
    notes = () if is_tiff else ("the EXIF of this kind of camera raw cannot be read",)
    return Still(samples, Metadata(exif.tobytes()), bits=16, orientation=orientation, notes=notes)
