"""Moving a finished bundle to its destination atomically, without deleting a user's files."""

import ctypes
import json
import os
import shutil
import stat
import sys
import tempfile
from pathlib import Path

from uwedge.core.errors import UwedgeError
from uwedge.core.files import check_writable
from uwedge.runtime.manifest import MANIFEST, changed_extras, is_bundle, read_manifest

_IGNORED = (".DS_Store", "Thumbs.db", "desktop.ini", "._*", "__pycache__/*.pyc")
"""What file managers and Python leave in any folder that they open."""
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def check_destination(out: Path, source: Path | None = None) -> None:
    """Raise unless a bundle can be written to `out` without deleting a file of the user's.

    `out` may be absent, an empty folder, or a bundle that holds only what export wrote.
    """
    if out.resolve().exists():
        _check_replaceable(out, source)
    check_writable(out)


def publish(built: Path, out: Path) -> None:
    """Copy the bundle `built` to `out`. Until it is whole and checked, `out` is untouched."""
    place = out.resolve()
    place.parent.mkdir(parents=True, exist_ok=True)
    # A rename is atomic only within one file system, so the copy is made beside its place.
    with tempfile.TemporaryDirectory(dir=place.parent, prefix=".uwedge-") as staging:
        new = Path(staging, "new")
        new.mkdir()  # by the user's umask; the temporary folders are private
        for path in _files(built):
            _copy_durably(built / path, new / path)
        if changed := changed_extras(new, read_manifest(new).extras):
            raise UwedgeError(f"The copy of {changed[0]} does not match its hash. Check the disk.")
        check_destination(out)  # minutes have passed since the first check
        _replace_folder(new, place)


def _check_replaceable(out: Path, source: Path | None) -> None:
    place = out.resolve()
    if not place.is_dir():
        raise UwedgeError(f"{out} is a file, and a bundle is a folder. Choose another --out.")
    # Path.is_mount raises on Windows before Python 3.12.
    if Path.cwd().is_relative_to(place) or os.path.ismount(place):
        raise UwedgeError(
            f"{out} is in use as the working folder or a mount point, and a bundle takes a "
            f"folder of its own. Name a new one, such as --out {out / 'bundle'}."
        )
    if source and source.resolve().is_relative_to(place):
        raise UwedgeError(f"{out} holds the checkpoint {source}. Choose another --out.")
    if not any(place.iterdir()):
        return
    if not is_bundle(place):
        raise UwedgeError(
            f"{out} exists and is not a bundle, so export will not replace it. "
            "Choose another --out, or move that folder."
        )
    # Read loosely: a damaged bundle, or one of another format version, can be replaced too.
    document = json.loads((place / MANIFEST).read_bytes())
    files, extras = (
        listed if isinstance(listed := document.get(key), dict) else {}
        for key in ("files", "extras")
    )
    present = [path.as_posix() for path in _files(place) if not any(map(path.match, _IGNORED))]
    # A changed wheel is damage, but a changed script or unit is the user's work.
    editable = {n: extras[n] for n in present if n in extras and not n.endswith(".whl")}
    ours = {MANIFEST, *files, *extras} - set(changed_extras(place, editable))
    theirs = [name for name in present if name not in ours]
    if theirs:
        more = f" and {len(theirs) - 3} more" if len(theirs) > 3 else ""
        raise UwedgeError(
            f"The bundle {out} holds files that export did not write, or that were edited since. "
            f"Replacing it would delete them: {', '.join(theirs[:3])}{more}. "
            "Move them, or choose another --out."
        )


def _files(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder) for path in found)


def _copy_durably(source: Path, destination: Path) -> None:
    """After a power cut the rename must not be on disk ahead of the contents."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    destination.touch(0o777 if source.stat().st_mode & stat.S_IXUSR else 0o666)
    with source.open("rb") as reader, destination.open("wb") as writer:
        shutil.copyfileobj(reader, writer)
        writer.flush()
        os.fsync(writer.fileno())


def _replace_folder(new: Path, place: Path) -> None:
    """Move the folder `new` to `place`. What was there is left in `new`'s parent.

    `os.replace` cannot replace a folder that holds files. Two renames can, but a kill between them
    leaves no bundle at `place`, so they are used only where the folders cannot be exchanged.
    """
    if _exchange(new, place):
        return
    old = new.with_name("old")
    try:
        if place.exists():
            place.rename(old)
        new.rename(place)
    finally:
        if old.exists() and not place.exists():
            old.rename(place)


def _exchange(first: Path, second: Path) -> bool:
    """Swap two paths atomically. False, with nothing changed, if one is absent or Linux cannot."""
    call = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    paths = _AT_FDCWD, os.fsencode(first), _AT_FDCWD, os.fsencode(second)
    return call is not None and call(*paths, _RENAME_EXCHANGE) == 0
