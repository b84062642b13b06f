"""The folder that is installed into. One link, `current`, switches everything at once."""

from __future__ import annotations

import fcntl
import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator

from host import InstallError

_STORE = "uwedge-versions"


@contextmanager
def claim(prefix: Path) -> Iterator[None]:
    """Keep other installers out. On leaving, remove whatever `current` does not use."""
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
        for folder in set(store.iterdir()) - used:
            shutil.rmtree(folder)
        os.close(lock)


def new_folder(prefix: Path, kind: str) -> Path:
    """An empty folder that lasts only if `switch` makes it current."""
    folder = Path(tempfile.mkdtemp(prefix=f"{kind}-", dir=prefix / _STORE))
    folder.chmod(0o755)
    return folder


def switch(prefix: Path, release: Path, venv: Path) -> None:
    """Make `prefix`/bundle the one in `release`, and `prefix`/venv the environment `venv`."""
    (release / "venv").symlink_to(f"../{venv.name}")
    link = new_folder(prefix, "link") / "current"
    link.symlink_to(release.relative_to(prefix))
    os.sync()  # after a power cut the link must not be on disk ahead of what it names
    link.replace(prefix / "current")
    for name in ("bundle", "venv"):
        if not (prefix / name).is_symlink():
            (prefix / name).symlink_to(f"current/{name}")
