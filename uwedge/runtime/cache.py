"""Where a device keeps compiled engines and self-test results, so that bundles can be read-only."""

from __future__ import annotations

import hashlib
import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from uwedge.runtime.manifest import Manifest


def cache_root() -> Path | None:
    """uwedge's folder under the user's cache, made or not; None for a user with no home."""
    try:
        return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "uwedge"
    except (RuntimeError, KeyError):
        return None


def cache_folder(manifest: Manifest) -> Path | None:
    """The folder for a bundle's contents under the user's cache, or None if it is unwritable."""
    name = hashlib.sha256(json.dumps(manifest.files, sort_keys=True).encode()).hexdigest()[:16]
    root = cache_root()
    return root / name if root and is_writable(root / name) else None


def is_writable(folder: Path) -> bool:
    """Make `folder` if need be, and say whether it takes a file."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


def discard(folder: Path, *patterns: str) -> None:
    """Delete the entries of one bundle's cache that match. They are made again when needed."""
    for pattern in patterns:
        for path in folder.glob(pattern):
            with suppress(OSError):
                path.unlink()
