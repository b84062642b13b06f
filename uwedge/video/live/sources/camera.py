"""The source for V4L2 cameras."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import av

from uwedge.core.sizes import Size, format_size, parse_size
from uwedge.video.live.addresses import scheme_of
from uwedge.video.live.options import StreamOptions
from uwedge.video.live.sources.base import SourceError
from uwedge.video.live.sources.libav import NO_PROBING, LibavSource


class CameraSource(LibavSource):
    """A V4L2 device. It may be plugged in later."""

    usage = "a camera (/dev/video0)"

    def __init__(self, device: str, format: str | None, size: Size | None, rate: float | None):
        self.name = device
        # Left to itself libav takes an uncompressed format, which USB 2 carries at 5 fps in 1080p.
        self._formats = [format] if format else ["mjpeg", "h264", ""]
        self._options = {
            "video_size": format_size(size) if size else "",
            "framerate": f"{rate:g}" if rate else "",
        }

    @classmethod
    def parse(cls, text: str, options: StreamOptions) -> CameraSource | None:
        if scheme_of(text):
            return None
        if not (re.match(r"/dev/(video|v4l/)", text) or Path(text).expanduser().is_char_device()):
            return None
        size = parse_size(options.camera_size, "--camera-size") if options.camera_size else None
        return cls(text, options.camera_format, size, options.camera_rate)

    def _connect(self) -> Any:
        for format in self._formats[:-1]:
            try:
                return self._connect_as(format)
            except av.FFmpegError:
                continue
        return self._connect_as(self._formats[-1])

    def _connect_as(self, format: str) -> Any:
        options = {**NO_PROBING, **self._options, "input_format": format}
        return av.open(self.name, "r", "v4l2", {k: v for k, v in options.items() if v})

    def _explain(self, error: Any) -> Exception:
        if isinstance(error, FileNotFoundError):
            advice = "`v4l2-ctl --list-devices` names the cameras."
        elif isinstance(error, PermissionError):
            advice = "Add this user to the group `video`."
        else:
            advice = f"`v4l2-ctl -d {self.name} --list-formats-ext` shows what it offers."
        return SourceError(f"{super()._explain(error)} {advice}")
