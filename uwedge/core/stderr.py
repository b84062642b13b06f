"""Keeping lines that native code prints, and has no switch for, off standard error."""

from __future__ import annotations

import os
import re
import tempfile
import threading
from contextlib import ExitStack, contextmanager, suppress
from typing import IO, Iterator

_STDERR = 2
_lock = threading.Lock()


@contextmanager
def filter_stderr(pattern: bytes) -> Iterator[None]:
    """Hold back standard error for the block, then pass on all but the lines that match."""
    with _lock, ExitStack() as stack:
        with suppress(OSError):  # a service may have no standard error, or no writable folder
            real = os.dup(_STDERR)
            stack.callback(os.close, real)
            held = stack.enter_context(tempfile.TemporaryFile())
            stack.callback(_release, real, held, pattern)
            os.dup2(held.fileno(), _STDERR)
        yield


def _release(real: int, held: IO[bytes], pattern: bytes) -> None:
    os.dup2(real, _STDERR)
    held.seek(0)
    with suppress(OSError):
        os.write(_STDERR, b"".join(line for line in held if not re.match(pattern, line)))
