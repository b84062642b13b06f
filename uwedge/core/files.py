"""Writing files: atomically, and only after checking that the destination takes them."""

from __future__ import annotations

import hashlib
import os
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator

from uwedge.core.errors import UwedgeError


@contextmanager
def atomic_write(path: Path, *failures: type[Exception], large: bool = True) -> Iterator[Path]:
    """Yield a hidden file to write, which becomes `path` if the block ends without an error.

    `failures` are the errors that mean it could not be written. For a `large` file it is worth
    searching the folder for what a killed run left behind.
    """
    stem = f".{hashlib.sha256(os.fsencode(path.name)).hexdigest()[:16]}"
    partial = path.with_name(f"{stem}-{uuid.uuid4().hex}.partial")
    failures = (OSError, *failures)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for stale in path.parent.glob(f"{stem}-*.partial") if large else ():
            stale.unlink(missing_ok=True)
        try:
            yield partial
            # Or a power cut could leave zeros under the name, which resuming would keep.
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except failures as error:
        raise UwedgeError(
            f"Cannot write {path}: {error}. Choose an output that is writable and has room."
        ) from error


def check_writable(out: Path) -> None:
    """Raise unless the file or folder `out` could be made. Nothing is left behind."""
    parent = next(folder for folder in out.resolve().parents if folder.exists())
    try:
        tempfile.TemporaryDirectory(dir=parent, prefix=".uwedge-").cleanup()
    except OSError as error:
        raise UwedgeError(
            f"Cannot write {out}: {parent}: {error.strerror}. Choose another --out."
        ) from error
