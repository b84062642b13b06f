"""Recognising an earlier result by the last line of its comment."""

from __future__ import annotations

import mmap
from pathlib import Path

from uwedge.images.marks import expired, is_mark, make_mark
from uwedge.video.formats import UnreadableVideoError, load_av
from uwedge.video.reading import end_of, open_file

_SLACK = 0.5  # Seconds by which a whole result may be shorter than its source.


def read_mark(path: Path) -> str | None:
    """The mark of a video that `process_video` wrote, or None for any other file."""
    try:
        with open_file(path) as container:
            tags = {key.lower(): text for key, text in container.metadata.items()}
    except UnreadableVideoError:
        return None
    last: str = tags.get("comment", "").rpartition("\n")[2]
    return last if is_mark(last) else None


def is_done(source: Path, target: Path, recipe: str | None) -> bool:
    """Whether `target` is what `recipe` makes of `source`, and of all of it."""
    try:
        if not (recipe and target.exists() and read_mark(target) == make_mark(source, recipe)):
            return False
        with open_file(source) as old, open_file(target) as new:
            # The header of a half-copied file still promises all of it, so look at its end.
            new.seek(new.duration or 0)
            end = max((end_of(packet) for packet in new.demux()), default=0)
            return bool(end >= (old.duration or 0) / 1e6 - _SLACK)
    except (OSError, UnreadableVideoError, load_av().FFmpegError):
        return False


def expire(path: Path, mark: str) -> None:
    """Make a finished video count as out of date. Its tags are set before its first frame."""
    with path.open("r+b") as file, mmap.mmap(file.fileno(), 0) as data:
        if (start := data.rfind(mark.encode())) >= 0:
            data[start : start + len(mark)] = expired(mark).encode()
