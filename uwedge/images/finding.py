"""Finding the images in a folder."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Collection, NoReturn

from uwedge.core.errors import UwedgeError
from uwedge.images.files import FORMATS
from uwedge.runtime.manifest import is_bundle

_SYSTEM_FOLDERS = {"$RECYCLE.BIN", "@eaDir", "System Volume Information", "__MACOSX", "lost+found"}


def find_images(source: Path) -> list[Path]:
    """List the images in a folder and its subfolders, in order. For a file, list just that.

    Hidden files, system folders, files without an image extension and bundles, whose probes are
    not footage, are skipped.
    """
    return find_files(source, FORMATS, "images")


def find_files(source: Path, extensions: Collection[str], kinds: str) -> list[Path]:
    """Like `find_images`, for any lower-case `extensions`. Messages call such files `kinds`."""
    if source.is_file():
        return [source]
    if not source.is_dir():
        raise UwedgeError(f"{source} does not exist. Give a file, or a folder of {kinds}.")
    if is_bundle(source):
        raise UwedgeError(f"{source} is a bundle. Give a file, or a folder of {kinds}.")
    found = []
    for name, subfolders, files in os.walk(source, onerror=_refuse, followlinks=True):
        folder = Path(name)
        if is_bundle(folder) or (folder.is_symlink() and _makes_cycle(folder, source)):
            subfolders.clear()
            continue
        subfolders[:] = _visible(subfolders)
        paths = (folder / file for file in _visible(files))
        found += [path for path in paths if path.suffix.lower() in extensions]
    if not found:
        raise UwedgeError(
            f"{source} holds no {kinds}, in it or its subfolders. "
            f"Give a folder with files ending in {', '.join(extensions)}."
        )
    return found


def _visible(names: list[str]) -> list[str]:
    return sorted(name for name in names if name[0] != "." and name not in _SYSTEM_FOLDERS)


def _makes_cycle(link: Path, source: Path) -> bool:
    """Whether a linked folder contains a folder on the way to it, so that walking would loop."""
    target = link.resolve()
    way = [(source / parent).resolve() for parent in link.relative_to(source).parents]
    return any(target == folder or target in folder.parents for folder in way)


def _refuse(error: OSError) -> NoReturn:
    raise UwedgeError(f"Cannot list {error.filename}: {error.strerror}. Check its permissions.")
