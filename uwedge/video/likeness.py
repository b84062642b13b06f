"""`uwedge.images.likeness` for videos too."""

from __future__ import annotations

from pathlib import Path

from uwedge.images.likeness import Glance, glance_at_image
from uwedge.video.formats import is_video, load_av
from uwedge.video.reading import VideoReader, end_of, open_file

_SLACK = 0.5  # Seconds by which a whole video may be shorter than its header says.


def glance(path: Path) -> Glance:
    """Raises `UnreadableFileError` for an image or a video that does not decode."""
    if not is_video(path):
        return glance_at_image(path)
    with VideoReader(path, threads=1) as reader:
        picture = reader.frame(next(reader.video_frames()))
        taken = reader.container.metadata.get("creation_time", "")[:19]
    with open_file(path) as container:
        seconds = (container.duration or 0) / 1e6
        try:
            # The header of a half-copied file still gives the full duration, so read its end.
            container.seek(container.duration or 0)
            end = max((end_of(packet) for packet in container.demux()), default=0)
        except load_av().FFmpegError:
            end = 0
    return Glance(picture, taken, seconds, whole=end >= seconds - _SLACK)
