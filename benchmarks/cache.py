"""Keeps slow results on disk, so that a run can be stopped, resumed and filtered."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

Row = dict[str, Any]


def cached_row(path: Path, measure: Callable[[], Row], *, inputs: object, redo: bool) -> Row:
    """The row saved at `path` if it was measured from equal `inputs`; else measure and save it."""
    stamp = json.loads(json.dumps(inputs, default=str))
    if path.exists() and not redo:
        saved = json.loads(path.read_text())
        if saved["inputs"] == stamp:
            return saved["row"]
    write(path, json.dumps({"inputs": stamp, "row": measure()}, indent=1).encode())
    return json.loads(path.read_text())["row"]


def write(path: Path, content: bytes) -> None:
    """Write a whole file or none: an interrupted run must not leave half a result."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(content)
    partial.replace(path)
