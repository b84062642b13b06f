"""The mark: a comment in each result which says that uwedge wrote it, and from what.

A marked file may be replaced. One whose mark has the expected hash is up to date.
"""

from __future__ import annotations

import hashlib
import re
from pathlib import Path

MARK = "Written by uwedge"
_BLOCK = 1 << 20
_END_BLOCKS = 32


def make_mark(source: Path, fingerprint: str | None) -> str:
    """The mark of a result: a hash of `source` and `fingerprint`, or no hash without the latter.

    The hash covers the size, the modification time and 32 MB at each end: all of a photograph.
    Reading all of a video archive would take as long as some of the work that resuming saves.
    """
    if fingerprint is None:
        return MARK
    status = source.stat()
    digest = hashlib.sha256(f"{fingerprint}\n{status.st_size}\n{status.st_mtime_ns}\n".encode())
    starts = range(0, status.st_size, _BLOCK)
    with source.open("rb") as file:
        for start in sorted({*starts[:_END_BLOCKS], *starts[-_END_BLOCKS:]}):
            file.seek(start)
            digest.update(file.read(_BLOCK))
    return f"{MARK} ({digest.hexdigest()[:16]})"


def is_mark(text: str) -> bool:
    """Whether `make_mark` could have returned this."""
    return re.fullmatch(MARK + r"( \([0-9a-f]{16}\))?", text) is not None
