"""Finding out before long work, not after it, that its result cannot be written."""

import tempfile
from pathlib import Path

from uwedge.errors import UwedgeError


def check_writable(out: Path) -> None:
    """Raise unless the file or folder `out` could be made. Nothing is left behind."""
    parent = next(folder for folder in out.resolve().parents if folder.exists())
    try:
        tempfile.TemporaryDirectory(dir=parent, prefix=".uwedge-").cleanup()
    except OSError as error:
        raise UwedgeError(
            f"Cannot write {out}: {parent}: {error.strerror}. Choose another --out."
        ) from error
