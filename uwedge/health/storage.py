"""Checks of the cache, without which every start compiles and tests the models again."""

from __future__ import annotations

import re
import shutil
from pathlib import Path

from uwedge.health.finding import Finding
from uwedge.runtime.cache import cache_folder, cache_root, is_writable
from uwedge.runtime.machine import read
from uwedge.runtime.manifest import Manifest

_LEAST_ROOM_MB = 200
_MOVE = "set XDG_CACHE_HOME to a writable folder on the disk, for the service too."


def check_cache(root: Path, manifest: Manifest | None, engine: str | None) -> Finding:
    """Whether what is built now will be there at the next start."""
    folder = cache_root()
    if folder is None:
        text, fix = "this user has no home folder", f"To keep a cache, {_MOVE}"
    elif not is_writable(folder) or (manifest and not cache_folder(manifest)):
        text = f"{folder} cannot be written"
        fix = f"If sudo made it, give it back with chown -R. Otherwise {_MOVE}"
    elif _file_system(root, folder.resolve()) in ("tmpfs", "ramfs"):
        text = f"{folder} is in memory, and is lost at power-off"
        return Finding("Cache", "warning", text, f"To keep a cache, {_MOVE}")
    elif (room := shutil.disk_usage(folder).free / 1e6) < _LEAST_ROOM_MB:
        text = f"{folder} has only {room:.0f} MB free"
        return Finding("Cache", "warning", text, f"Free {_LEAST_ROOM_MB} MB, or {_MOVE}")
    else:
        return Finding("Cache", "ok", f"{folder}, {room / 1000:,.1f} GB free")
    if engine == "tensorrt":
        return Finding("Cache", "problem", f"{text}, so every start builds for minutes", fix)
    return Finding("Cache", "warning", f"{text}, so every start repeats the self-test", fix)


def _file_system(root: Path, folder: Path) -> str:
    """The type of the innermost mount that holds `folder`. A later mount hides an earlier one."""
    kinds = {
        Path(place.replace(r"\040", " ")): kind
        for place, kind in re.findall(r"^\S+ (\S+) (\S+)", read(root / "proc/mounts"), re.M)
    }
    return next((kinds[path] for path in (folder, *folder.parents) if path in kinds), "")
