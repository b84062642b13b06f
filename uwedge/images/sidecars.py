"""The files that belong with a picture or a video: world files, subtitles and XMP."""

from __future__ import annotations

from pathlib import Path

from uwedge.core.files import atomic_write
from uwedge.images.formats import IMAGES
from uwedge.images.metadata import clean_gdal

_SUBTITLES = (".srt", ".ass", ".ssa", ".vtt")


def find_sidecars(source: Path, target: Path, placed: bool = True) -> dict[Path, Path]:
    """Map each sidecar of `source` to its place beside `target`.

    Without `placed`, those that put pixels on a map are left out.
    """
    old, new = source.suffix.lower(), target.suffix.lower()
    endings = {".xmp": ".xmp", f"{old}.xmp": f"{new}.xmp"}
    if old not in IMAGES:
        endings.update({ending: ending for ending in _SUBTITLES})
    elif placed:
        endings.update({".wld": ".wld", ".prj": ".prj", f"{old}.aux.xml": f"{new}.aux.xml"})
        endings.update({f"{old}w": f"{new}w", f"{old[:2]}{old[-1]}w": f"{new[:2]}{new[-1]}w"})
    found = {}
    for before, after in endings.items():
        spellings = {
            before.upper(): after.upper(),
            before.replace(old, source.suffix): after.replace(new, target.suffix),
            before: after,
        }
        for ending, result in reversed(spellings.items()):
            if (path := source.with_name(source.stem + ending)).is_file():
                found[path] = target.with_name(target.stem + result)
                break
    return found


def read_sidecar(path: Path) -> bytes:
    """Its bytes, less the statistics that a GIS adds whenever it shows a picture."""
    return clean_gdal(path.read_bytes())


def copy_sidecars(source: Path, target: Path, placed: bool = True) -> None:
    """Copy those that are not beside `target` yet."""
    for path, copy in find_sidecars(source, target, placed).items():
        if not (copy.is_file() and read_sidecar(copy) == read_sidecar(path)):
            with atomic_write(copy, large=False) as partial:
                partial.write_bytes(read_sidecar(path))
