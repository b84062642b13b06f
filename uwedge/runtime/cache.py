"""Where a device keeps compiled engines and self-test results, so that bundles can be read-only."""

from __future__ import annotations

import hashlib
import json
import os
import tempfile
from pathlib import Path

from uwedge.runtime.manifest import Manifest


def cache_folder(manifest: Manifest) -> Path | None:
    """The folder for a bundle's contents under the user's cache, or None if it is unwritable."""
    name = hashlib.sha256(json.dumps(manifest.files, sort_keys=True).encode()).hexdigest()[:16]
    try:
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "uwedge" / name
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError, KeyError):  # the last two: a service user with no home
        return None
    return folder
