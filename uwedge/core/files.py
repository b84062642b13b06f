"""Writing files: atomically, and only after checking that the destination takes them."""

from __future__ import annotations

import hashlib
import os
import tempfile
import uuid
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Iterator

from uwedge.core.errors import UwedgeError
from uwedge.core.locks import exclusive


@contextmanager
def atomic_write(path: Path, *failures: type[Exception], large: bool = True) -> Iterator[Path]:
    """Yield a hidden file to write, which becomes `path` if the block ends without an error.

    `failures` are the errors that mean it could not be written. A `large` file is worth a lock:
    a second writer is refused, and what a killed run left behind is removed.
    """
    stem = f".{hashlib.sha256(os.fsencode(path.name)).hexdigest()[:16]}"
    with reporting_write(path, *failures), ExitStack() as stack:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f"{stem}-{uuid.uuid4().hex}.partial")
        if large:
            # The lock is not on the data, because on a Windows share that would stop the writer.
            folder = path.with_name(f"{stem}.partial")
            stack.callback(_remove_if_empty, folder)
            stack.enter_context(exclusive(folder / ".lock", path))
            partial = folder / ".partial"
            for stale in (partial, *path.parent.glob(f"{stem}-*.partial")):
                stale.unlink(missing_ok=True)
        stack.callback(partial.unlink, missing_ok=True)
        yield partial
        # Or a power cut could leave zeros under the name, which resuming would keep.
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        partial.replace(path)


@contextmanager
def reporting_write(path: Path, *failures: type[Exception]) -> Iterator[None]:
    """Turn an `OSError` in the block, or one of `failures`, into a message about `path`."""
    failures = (OSError, *failures)
    try:
        yield
    except failures as error:
        raise UwedgeError(
            f"Cannot write {path}: {error}. Choose an output that is writable and has room."
        ) from error


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def check_writable(out: Path) -> None:
    """Raise unless the file or folder `out` could be made. Nothing is left behind."""
    parent = next(folder for folder in out.resolve().parents if folder.exists())
    try:
        tempfile.TemporaryDirectory(dir=parent, prefix=".uwedge-").cleanup()
    except OSError as error:
        raise UwedgeError(
            f"Cannot write {out}: {parent}: {error.strerror}. Choose another --out."
        ) from error
