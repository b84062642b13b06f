"""The comment by which a result is recognised: as ours to replace, and as up to date."""

from __future__ import annotations

import hashlib
import re
from pathlib import Path

MARK = "Written by uwedge"
_BLOCK = 1 << 20
_END_BLOCKS = 32


def make_mark(source: Path, recipe: str | None) -> str:
    """The mark for what `recipe` makes of `source`. It changes when either of them does.

    A file is known by its size, its time and 32 MB at each end, which is the whole of a photograph.
    Reading all of a video archive would take as long as some of the work that resuming saves.
    """
    if recipe is None:
        return MARK
    status = source.stat()
    digest = hashlib.sha256(f"{recipe}\n{status.st_size}\n{status.st_mtime_ns}\n".encode())
    starts = range(0, status.st_size, _BLOCK)
    with source.open("rb") as file:
        for start in sorted({*starts[:_END_BLOCKS], *starts[-_END_BLOCKS:]}):
            file.seek(start)
            digest.update(file.read(_BLOCK))
    return f"{MARK} ({digest.hexdigest()[:16]})"


def is_mark(text: str) -> bool:
    """Whether `make_mark` could have returned this."""
    return re.fullmatch(MARK + r"( \([0-9a-f]{16}\))?", text) is not None


def expired(mark: str) -> str:
    """A mark of the same length, which is still ours and is never up to date."""
    return re.sub("[0-9a-f]{16}", "0" * 16, mark)
