"""The marks of `uwedge.images.marks` in videos, where they are the last line of the comment."""

from __future__ import annotations

import mmap
import re
from pathlib import Path

from uwedge.images.files import read_mark as read_image_mark
from uwedge.images.marks import is_mark, make_mark
from uwedge.video.formats import UnreadableVideoError, is_video, load_av
from uwedge.video.reading import end_of, open_file

_SLACK = 0.5  # Seconds by which a whole result may be shorter than its source.


def read_mark(path: Path) -> str | None:
    """The mark of a video or an image that uwedge wrote, or None for any other file."""
    if not is_video(path):
        return read_image_mark(path)
    try:
        with open_file(path) as container:
            tags = {key.lower(): text for key, text in container.metadata.items()}
    except UnreadableVideoError:
        return None
    last: str = tags.get("comment", "").rpartition("\n")[2]
    return last if is_mark(last) else None


def is_up_to_date(source: Path, target: Path, fingerprint: str | None) -> bool:
    """Whether the video `target` is complete, and was made from `source` under `fingerprint`."""
    try:
        if not (fingerprint and target.exists()):
            return False
        if read_mark(target) != make_mark(source, fingerprint):
            return False
        with open_file(source) as old, open_file(target) as new:
            # The header of a half-copied file still gives the full duration, so read its end.
            new.seek(new.duration or 0)
            end = max((end_of(packet) for packet in new.demux()), default=0)
            return bool(end >= (old.duration or 0) / 1e6 - _SLACK)
    except (OSError, UnreadableVideoError, load_av().FFmpegError):
        return False


def expire(path: Path, mark: str) -> None:
    """Zero the hash in a finished video's mark, so that it is replaced but never skipped.

    Tags are fixed before the first frame is encoded, and damage to the source is known only after
    the last. Patching the bytes avoids remuxing the whole file.
    """
    expired = re.sub("[0-9a-f]{16}", "0" * 16, mark)
    with path.open("r+b") as file, mmap.mmap(file.fileno(), 0) as data:
        if (start := data.rfind(mark.encode())) >= 0:
            data[start : start + len(mark)] = expired.encode()
