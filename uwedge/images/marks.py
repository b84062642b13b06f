"""The comment by which a result is recognised: as ours to replace, and as up to date."""

from __future__ import annotations

import hashlib
import os
import re
from pathlib import Path

MARK = "Written by uwedge"
_SAMPLE_BYTES = 1 << 16


def make_mark(source: Path, recipe: str | None) -> str:
    """The mark for what `recipe` makes of `source`. It changes when either of them does.

    A file is known by its size, its time and both its ends: hashing a whole archive would take as
    long as some of the work that resuming is meant to save.
    """
    if recipe is None:
        return MARK
    status = source.stat()
    digest = hashlib.sha256(f"{recipe}\n{status.st_size}\n{status.st_mtime_ns}\n".encode())
    with source.open("rb") as file:
        digest.update(file.read(_SAMPLE_BYTES))
        file.seek(-min(_SAMPLE_BYTES, status.st_size), os.SEEK_END)
        digest.update(file.read())
    return f"{MARK} ({digest.hexdigest()[:16]})"


def is_mark(text: str) -> bool:
    """Whether `make_mark` could have returned this."""
    return re.fullmatch(MARK + r"( \([0-9a-f]{16}\))?", text) is not None


def is_current(mark: str | None, source: Path, recipe: str | None) -> bool:
    """Whether a result with this mark is what `recipe` would make of `source` again."""
    try:
        return None not in (mark, recipe) and mark == make_mark(source, recipe)
    except OSError:  # Reading the source will name the problem.
        return False
