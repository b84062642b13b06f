"""Live sources. A new one is a `Source` in its own file, and an entry in `SOURCES`."""

from __future__ import annotations

from uwedge.core.errors import UwedgeError
from uwedge.video.live.addresses import list_choices, masked, scheme_of
from uwedge.video.live.options import StreamOptions
from uwedge.video.live.sources.base import Source
from uwedge.video.live.sources.camera import CameraSource
from uwedge.video.live.sources.file import FileSource
from uwedge.video.live.sources.rtp import RtpSource
from uwedge.video.live.sources.rtsp import RtspSource

SOURCES: tuple[type[Source], ...] = (
    CameraSource,
    RtspSource,
    RtpSource,
    FileSource,
)
"""The first whose `parse` accepts the text is used."""


def parse_source(text: str, options: StreamOptions) -> Source:
    """The source that `text` names, not yet opened. Raises `UwedgeError` if it names none."""
    source = next(filter(None, (kind.parse(text, options) for kind in SOURCES)), None)
    camera_options = options.camera_format or options.camera_size or options.camera_rate
    if camera_options and not isinstance(source, CameraSource):
        raise UwedgeError(
            f"The --camera options set up a V4L2 device, and {masked(text)} is none. "
            "Leave them out."
        )
    if source is None:
        problem = "Cannot read" if scheme_of(text) else "There is no file"
        accepted = list_choices([kind.usage for kind in SOURCES])
        raise UwedgeError(f"{problem} {masked(text)}. Give {accepted}.")
    return source
