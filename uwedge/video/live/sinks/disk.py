"""Writing files from a thread of their own, so that a slow or full disk blocks nothing."""

from __future__ import annotations

import errno
import os
import queue
import shutil
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, Callable

RESERVE = 200 << 20
"""Bytes left free for the system and the autopilot's logs; a twentieth of a smaller disk."""
BACKLOG = 64 << 20
"""The most bytes that wait for the disk."""
_SYNC_SECONDS = 0.25


def check_room(folder: Path) -> None:
    """Raise `OSError` if the disk is down to its reserve."""
    usage = shutil.disk_usage(folder)
    if usage.free < min(RESERVE, usage.total // 20):
        raise OSError(errno.ENOSPC, "The disk is full")


class SpooledFile:
    """A seekable file for PyAV to write. No call blocks or raises: a failure shows in `error`.

    `name()` is called in the file's own thread, and an existing file is never opened.
    """

    def __init__(self, name: Callable[[], Path]) -> None:
        self.path: Path | None = None
        """Set once the file exists."""
        self.error: str | None = None
        self.synced = False
        """Whether anything has reached the disk."""
        self._writes: queue.SimpleQueue[tuple[int, bytes] | None] = queue.SimpleQueue()
        self._position = self._size = self._queued = self._written = 0
        self.thread = threading.Thread(None, self._run, "uwedge-disk", (name,), daemon=True)
        self.thread.start()

    @property
    def backlog(self) -> int:
        """Bytes that wait for the disk."""
        return self._queued - self._written

    def write(self, data: bytes) -> int:
        if not self.error:
            self._queued += len(data)
            self._writes.put((self._position, bytes(data)))
        self._position += len(data)
        self._size = max(self._size, self._position)
        return len(data)

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._size)[whence]
        return self._position

    def tell(self) -> int:
        return self._position

    def finish(self) -> None:
        """Let `thread` end once everything is on the disk."""
        self._writes.put(None)

    def _run(self, name: Callable[[], Path]) -> None:
        try:
            self._write_all(name)
        except OSError as error:
            with suppress(OSError):
                if self.path and not self.path.stat().st_size:
                    self.path.unlink()
                    self.path = None
            self.error = error.strerror or str(error)

    def _write_all(self, name: Callable[[], Path]) -> None:
        if not (write := self._writes.get()):
            return
        path = name()
        with path.open("xb") as file:
            self.path = path
            _sync_folder(path.parent)
            due = time.monotonic()
            while write:
                file.seek(write[0])
                self._written += file.write(write[1])
                # After a burst rather than in it, unless the bursts never end.
                if time.monotonic() > due + (0 if self._writes.empty() else _SYNC_SECONDS):
                    _sync(file)
                    check_room(path.parent)
                    self.synced = True
                    due = time.monotonic() + _SYNC_SECONDS
                write = self._writes.get()
            _sync(file)


def _sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """Without this, a power cut can lose a new file's name. Not every file system has it."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
