"""Finding the images in a folder."""

from __future__ import annotations

import mimetypes
import os
from pathlib import Path
from typing import Collection, NoReturn

from uwedge.core.errors import UwedgeError
from uwedge.images.formats import FORMATS, IMAGES
from uwedge.runtime.manifest import is_bundle

_SYSTEM_FOLDERS = {"$RECYCLE.BIN", "@eaDir", "System Volume Information", "__MACOSX", "lost+found"}
# Pictures and videos that `mimetypes` does not know on every system.
_OTHER_MEDIA = {
    *(".gpr", ".raw", ".x3f", ".erf", ".mrw", ".kdc", ".dcr", ".mef", ".mos", ".fff", ".insp"),
    *(".jp2", ".j2k", ".jxl", ".psd", ".exr", ".hdr", ".dpx", ".pbm", ".pam", ".pfm", ".ecw"),
    *(".sid", ".lrv", ".lrf", ".360", ".osv", ".braw", ".r3d", ".crm", ".nev", ".cine", ".dav"),
}


def find_images(source: Path) -> list[Path]:
    """List the images in a folder and its subfolders, in order. For a file, list just that.

    Hidden files, system folders, files without an image extension and bundles, whose probes are
    not footage, are skipped.
    """
    return find_files(source, FORMATS, "images")


def find_files(source: Path, extensions: Collection[str], kinds: str) -> list[Path]:
    """Like `find_images`, for any lower-case `extensions`. Messages call such files `kinds`."""
    return sort_files(source, extensions, kinds)[0]


def sort_files(
    source: Path, extensions: Collection[str], kinds: str
) -> tuple[list[Path], list[Path]]:
    """What `find_files` finds, and the other pictures and videos that it passes over."""
    if source.is_file():
        return [source], []
    if not source.is_dir():
        raise UwedgeError(f"{source} does not exist. Give a file, or a folder of {kinds}.")
    if is_bundle(source):
        raise UwedgeError(f"{source} is a bundle. Give a file, or a folder of {kinds}.")
    found, others = [], []
    for name, subfolders, files in os.walk(source, onerror=_refuse, followlinks=True):
        folder = Path(name)
        if is_bundle(folder) or (folder.is_symlink() and _makes_cycle(folder, source)):
            subfolders.clear()
            continue
        subfolders[:] = _visible(subfolders)
        for path in (folder / file for file in _visible(files)):
            if path.suffix.lower() in extensions:
                found.append(path)
            elif is_media(path):
                others.append(path)
    if not found:
        example = f" that can be read, as {others[0].name} cannot" if others else ""
        raise UwedgeError(
            f"{source} holds no {kinds}{example}, in it or its subfolders. "
            f"Give a folder with files ending in {', '.join(extensions)}."
        )
    return found, others


def is_media(path: Path) -> bool:
    """Whether it has the extension of any image or video: `clear.gif` has, `dive.2` has not."""
    suffix = path.suffix.lower()
    kind = mimetypes.guess_type(f"name{suffix}")[0] or ""
    return suffix in IMAGES or suffix in _OTHER_MEDIA or kind.startswith(("image/", "video/"))


def _visible(names: list[str]) -> list[str]:
    return sorted(name for name in names if name[0] != "." and name not in _SYSTEM_FOLDERS)


def _makes_cycle(link: Path, source: Path) -> bool:
    """Whether a linked folder contains a folder on the way to it, so that walking would loop."""
    target = link.resolve()
    way = [(source / parent).resolve() for parent in link.relative_to(source).parents]
    return any(target == folder or target in folder.parents for folder in way)


def _refuse(error: OSError) -> NoReturn:
    raise UwedgeError(f"Cannot list {error.filename}: {error.strerror}. Check its permissions.")
