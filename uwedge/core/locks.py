"""Keeping two runs from writing the same thing."""

from __future__ import annotations

import os
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Iterator

from uwedge.core.errors import UwedgeError


@contextmanager
def exclusive(lock: Path, output: Path) -> Iterator[None]:
    """Hold the file `lock` for the block, or raise that another run is writing `output`.

    The system releases the lock of a run that is killed, so the file that it leaves is harmless.
    """
    lock.parent.mkdir(parents=True, exist_ok=True)
    with lock.open("ab") as file:
        if not _acquire(file, lock):
            raise UwedgeError(
                f"Another run of uwedge is writing {output}. "
                "Wait for it to finish, or choose another --out."
            )
        try:
            yield
        finally:
            if sys.platform == "win32":  # It deletes no file that is open.
                file.close()
            with suppress(OSError):
                lock.unlink()


def _acquire(file: BinaryIO, lock: Path) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        # The last holder may have deleted the file since it was opened here.
        return os.path.samestat(os.fstat(file.fileno()), lock.stat())
    except (BlockingIOError, PermissionError, FileNotFoundError):
        return False
    except OSError:  # Some network drives have no locks, and must still be usable.
        return True
