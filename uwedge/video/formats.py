"""Which files are videos, and the library that reads them."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from uwedge.core.batch import UnreadableFileError
from uwedge.core.errors import UwedgeError

CONTAINERS = {".mp4": "mp4", ".m4v": "mp4", ".mov": "mov", ".mkv": "matroska"}
"""The extensions that are written, and FFmpeg's name for each."""

VIDEOS = (
    *CONTAINERS,
    *(".avi", ".webm", ".ts", ".mts", ".m2ts", ".mpg", ".mpeg", ".wmv", ".asf", ".flv", ".mxf"),
    *(".dv", ".ogv", ".h264", ".264", ".h265", ".hevc", ".mjpeg", ".mjpg", ".y4m"),
    *(".vob", ".mod", ".tod", ".m2t", ".m2v", ".3gp", ".3g2", ".f4v", ".qt", ".insv"),
)
"""The extensions that are read."""


class UnreadableVideoError(UnreadableFileError):
    """A video is damaged or has no frames."""


def is_video(path: str | os.PathLike[str]) -> bool:
    """Whether `path` is named as a video file, in either case, and is not a folder."""
    return Path(path).suffix.lower() in VIDEOS and not Path(path).is_dir()


def container_of(out: Path) -> str:
    """FFmpeg's name for the container that the extension of `out` stands for."""
    if out.suffix.lower() not in CONTAINERS or out.is_dir():
        raise UwedgeError(
            f"Cannot write a video to {out}. Give a file ending in {', '.join(CONTAINERS)}."
        )
    return CONTAINERS[out.suffix.lower()]


def open_input(name: str, **options: Any) -> Any:
    """`av.open` for reading, which does not fail on tags that are not UTF-8."""
    av = load_av()
    if int(av.__version__.partition(".")[0]) < 19:  # Later releases never do, and have no option.
        options["metadata_errors"] = "replace"
    return av.open(name, **options)


def load_av() -> Any:
    """The `av` module, or one message that says how to install it."""
    try:
        import av
    except ImportError as error:
        raise UwedgeError(
            f'Video needs PyAV ({error}). Install the `video` extra, or run: pip install "av>=12"'
        ) from error
    return av
