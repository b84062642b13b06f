"""The folder that is installed into. One link, `current`, switches everything at once."""

from __future__ import annotations

import fcntl
import json
import os
import re
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator

from host import InstallError

_STORE = "uwedge-versions"
_OURS = re.compile(r"(release|venv|scratch)-\w{8}")
"""The names that `new_folder` gives."""


@contextmanager
def claim(prefix: Path) -> Iterator[None]:
    """Keep other installers out. On leaving, remove our folders that `current` does not use."""
    store = prefix / _STORE
    if any(character < " " or character == ":" for character in str(prefix)):
        raise InstallError(f"--prefix is {str(prefix)!r}. Give a path with no colon or line break.")
    if prefix.exists() and not store.is_dir() and any(prefix.iterdir()):
        raise InstallError(f"{prefix} holds other files. Give --prefix a new or empty folder.")
    store.mkdir(parents=True, exist_ok=True)
    lock = os.open(store, os.O_RDONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise InstallError(f"Another install into {prefix} is running. Wait for it.") from None
    try:
        yield
    finally:
        used = {(prefix / "current").resolve(), (prefix / "current/venv").resolve()}
        # Resolved like those: the store may have been moved to another disk, and linked.
        for folder in set(store.resolve().iterdir()) - used:
            if not _OURS.fullmatch(folder.name) or folder.is_symlink():
                continue
            if added := _added_files(folder / "bundle"):
                print(f"Kept {folder}: it holds your {added[0]}. Delete it when you are done.")
            else:
                shutil.rmtree(folder)
        os.close(lock)


def _added_files(bundle: Path) -> list[str]:
    """What somebody has put into an installed bundle, such as a recording."""
    try:
        copied = {"manifest.json", *json.loads((bundle / "manifest.json").read_bytes())["files"]}
    except (OSError, ValueError):  # the manifest is copied first
        copied = {"manifest.json"}
    present = (path.relative_to(bundle) for path in bundle.rglob("*") if not path.is_dir())
    return sorted({path.as_posix() for path in present} - copied)


def new_folder(prefix: Path, kind: str) -> Path:
    """An empty folder that lasts only if `switch` makes it current."""
    folder = Path(tempfile.mkdtemp(prefix=f"{kind}-", dir=prefix / _STORE))
    folder.chmod(0o755)
    return folder


def switch(prefix: Path, release: Path, venv: Path) -> None:
    """Make `prefix`/bundle the one in `release`, and `prefix`/venv the environment `venv`."""
    (release / "venv").symlink_to(f"../{venv.name}")
    link = prefix / ".current.new"
    link.unlink(missing_ok=True)
    link.symlink_to(release.relative_to(prefix))
    os.sync()  # after a power cut the link must not be on disk ahead of what it names
    link.replace(prefix / "current")
    for name in ("bundle", "venv"):
        if not (prefix / name).is_symlink():
            (prefix / name).symlink_to(f"current/{name}")
