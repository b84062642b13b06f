"""Compiled models kept on the device between runs.

Vehicles lose power without warning, and neither OpenVINO nor TensorRT promises to notice damage to
what it loads. So an entry appears atomically, starts with the hash of its content, and is built
again if that does not match.
"""

from __future__ import annotations

import contextlib
import hashlib
import logging
import uuid
from pathlib import Path
from typing import Iterable

_log = logging.getLogger(__name__)
_HASH_BYTES = hashlib.sha256().digest_size


class CacheEntry:
    """The place in `folder` of what an engine compiles from `files` under `settings`."""

    def __init__(self, folder: Path, files: Iterable[Path], settings: Iterable[object]) -> None:
        key = [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]
        key += map(str, settings)
        self._path = folder / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:32]}.compiled"

    def read(self) -> bytes | None:
        """What `write` stored, or None if it is absent or damaged."""
        try:
            stored = self._path.read_bytes()
        except OSError:
            return None
        content = stored[_HASH_BYTES:]
        return content if hashlib.sha256(content).digest() == stored[:_HASH_BYTES] else None

    def write(self, content: bytes) -> None:
        """Store `content`. A full or read-only disk costs only the next start's time."""
        partial = self._path.with_suffix(f".{uuid.uuid4().hex}.partial")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(hashlib.sha256(content).digest() + content)
            partial.replace(self._path)
        except OSError as error:
            _log.warning("The compiled model is not cached and will be built again: %s", error)
            with contextlib.suppress(OSError):
                partial.unlink()
