"""Recognising an earlier result by the last line of its comment."""

from __future__ import annotations

from pathlib import Path

from uwedge.images.marks import is_current, is_mark
from uwedge.video.formats import UnreadableVideoError
from uwedge.video.reading import open_file

_SLACK = 500_000  # Microseconds by which a whole result may be shorter than its source.


def read_mark(path: Path) -> str | None:
    """The mark of a video that `process_video` wrote, or None for any other file."""
    return _inspect(path)[0]


def is_done(source: Path, target: Path, recipe: str | None) -> bool:
    """Whether `target` is what `recipe` makes of `source`, and of all of it."""
    if not target.exists():
        return False
    mark, duration = _inspect(target)
    return is_current(mark, source, recipe) and duration >= _inspect(source)[1] - _SLACK


def _inspect(path: Path) -> tuple[str | None, int]:
    try:
        with open_file(path) as container:
            tags = {key.lower(): text for key, text in container.metadata.items()}
            duration = container.duration or 0
    except UnreadableVideoError:
        return None, 0
    last = tags.get("comment", "").rpartition("\n")[2]
    return last if is_mark(last) else None, duration
