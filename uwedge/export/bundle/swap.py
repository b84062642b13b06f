"""Replacing a folder. POSIX renames only over an empty one."""

import ctypes
import os
import sys
from pathlib import Path

_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def swap_in(new: Path, place: Path) -> None:
    """Move the folder `new` to `place`. What was there is left in `new`'s parent.

    On Linux's usual file systems this is one step, so that no kill or reader finds `place` empty.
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
    """False, with nothing changed, where one is absent or the system cannot exchange them."""
    call = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    paths = _AT_FDCWD, os.fsencode(first), _AT_FDCWD, os.fsencode(second)
    return call is not None and call(*paths, _RENAME_EXCHANGE) == 0
