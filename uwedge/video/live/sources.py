"""Choosing the kind of source from its name."""

from __future__ import annotations

import os
import re
from pathlib import Path

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import parse_size
from uwedge.video.live.addresses import RTP_SCHEMES, parse_endpoint, scheme_of
from uwedge.video.live.demuxed import Camera, File, Rtsp
from uwedge.video.live.feed import Source
from uwedge.video.live.listener import Listener
from uwedge.video.live.options import StreamOptions
from uwedge.video.live.secrets import masked

_SOURCES = (
    "Give a camera (/dev/video0), rtsp://HOST:PORT/PATH, a port to listen on (rtp://:5600), "
    "or a video file."
)


def open_source(source: str | os.PathLike[str], options: StreamOptions) -> Source:
    """Check `source` and the options that concern it. Only a port to listen on is opened now."""
    text = os.fspath(source)
    scheme, path = scheme_of(text.strip()), Path(text).expanduser()
    if not scheme and (re.match(r"/dev/(video|v4l/)", text) or path.is_char_device()):
        size = parse_size(options.camera_size, "--camera-size") if options.camera_size else None
        return Camera(text, options.camera_format, size, options.camera_rate)
    if options.camera_format or options.camera_size or options.camera_rate:
        raise UwedgeError(
            f"The --camera options set up a V4L2 device, and {masked(text)} is none. "
            "Leave them out."
        )
    if scheme in RTP_SCHEMES:
        return Listener(parse_endpoint(text.strip()))
    if scheme in ("rtsp", "rtsps"):
        return Rtsp(text.strip())
    if scheme:
        raise UwedgeError(f"Cannot read {masked(text)}. {_SOURCES}")
    if not path.is_file():
        raise UwedgeError(f"There is no file {masked(text)}. {_SOURCES}")
    return Listener.from_sdp(path) if path.suffix.lower() == ".sdp" else File(path, options.loop)
