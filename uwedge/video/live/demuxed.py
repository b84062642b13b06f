"""The sources that libav reads: RTSP, V4L2 cameras and files."""

from __future__ import annotations

import re
import threading
import time
from pathlib import Path
from typing import Any, Generator, Iterator
from urllib.parse import quote

import av
import av.logging

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import Size, format_size
from uwedge.video.formats import open_input
from uwedge.video.live.feed import Coded, SourceError, Track
from uwedge.video.live.secrets import masked
from uwedge.video.reading import open_file

# By default libav studies a stream for up to five seconds, which would all be delay.
_AT_ONCE = {"probesize": "32", "analyzeduration": "1", "fpsprobesize": "0"}
_RTSP_TIMEOUTS = (5.0, 2.0)
"""Seconds to connect, and to wait for a packet."""
_LONGEST_GAP = 5.0


class _Demuxed:
    name: str
    endless = True
    _failure: type[Exception] = SourceError

    def read(self, stop: threading.Event) -> Generator[Coded, None, None]:
        """Connect, and yield the first video stream's pictures."""
        # libav's log lines and PyAV's errors quote the URL, so neither gets out of here.
        with av.logging.Capture() as lines:
            try:
                with self._open() as container:
                    for coded in self._pictures(container):
                        lines.clear()
                        if stop.is_set():
                            break
                        yield coded
                return
            except av.FFmpegError as error:
                failure = self._explain(error)
        raise failure

    def close(self) -> None:
        """Nothing is kept between connections."""

    def _open(self) -> Any:
        raise NotImplementedError

    def _explain(self, error: Any) -> Exception:
        reason = "no answer" if isinstance(error, av.error.ExitError) else error.strerror
        return SourceError(f"Cannot read {self.name}: {reason}.")

    def _pictures(self, container: Any) -> Iterator[Coded]:
        streams = [stream for stream in container.streams.video if stream.codec_context]
        if not streams:
            raise self._failure(f"{self.name} has no video that PyAV can decode. Give H.264.")
        stream, decoder = streams[0], streams[0].codec_context
        track = Track(decoder.name, decoder.extradata or b"", stream, decoder)
        interval = 1 / float(stream.guessed_rate or 30)
        moment = 0.0
        for packet in container.demux(stream):
            if not packet.size:
                continue
            moment = (
                moment + interval if packet.pts is None else float(packet.pts * stream.time_base)
            )
            self._pace(moment if packet.dts is None else float(packet.dts * stream.time_base))
            # Copied, because a camera's packet is the driver's memory, and goes with the camera.
            data = bytes(packet)
            yield Coded(track, data, moment, packet.is_keyframe, time.monotonic())

    def _pace(self, moment: float) -> None:
        """A live source keeps its own time."""


class Rtsp(_Demuxed):
    """An RTSP server's stream, over TCP if the server allows: that loses nothing."""

    def __init__(self, url: str) -> None:
        self.name = masked(url)
        scheme, _, rest = url.partition("://")
        credentials, _, place = rest.rpartition("@")
        if re.match(r"(\[.*\]|[^:/@]*)(:\d*)?/", rest):  # a host, so any `@` is in the path
            credentials, place = "", rest
        if not re.match(r"(\[.*\]|[^:/?#]+)(:\d{1,5})?($|[/?])", place):
            raise UwedgeError(f"Cannot use {self.name}. Give rtsp://HOST:PORT/PATH.")
        login = quote(credentials, safe="%:") + "@" if credentials else ""
        self._url = f"{scheme.lower()}://{login}{place}"
        self._admitted = False

    def _open(self) -> Any:
        options = {**_AT_ONCE, "rtsp_flags": "prefer_tcp", "allowed_media_types": "video"}
        container = open_input(self._url, format="rtsp", options=options, timeout=_RTSP_TIMEOUTS)
        self._admitted = True
        return container

    def _explain(self, error: Any) -> Exception:
        # Cameras lock out a client that keeps trying a wrong password.
        if isinstance(error, av.error.HTTPUnauthorizedError) and not self._admitted:
            return UwedgeError(
                f"{self.name} refused the user name or password. "
                "Give them as rtsp://USER:PASSWORD@HOST:PORT/PATH."
            )
        return super()._explain(error)


class Camera(_Demuxed):
    """A V4L2 device. It may be plugged in later."""

    def __init__(self, device: str, format: str | None, size: Size | None, rate: float | None):
        self.name = device
        # Left to itself libav takes an uncompressed format, which USB 2 carries at 5 fps in 1080p.
        self._formats = [format] if format else ["mjpeg", "h264", ""]
        self._options = {
            "video_size": format_size(size) if size else "",
            "framerate": f"{rate:g}" if rate else "",
        }

    def _open(self) -> Any:
        for format in self._formats[:-1]:
            try:
                return self._open_as(format)
            except av.FFmpegError:
                continue
        return self._open_as(self._formats[-1])

    def _open_as(self, format: str) -> Any:
        options = {**_AT_ONCE, **self._options, "input_format": format}
        return av.open(self.name, "r", "v4l2", {k: v for k, v in options.items() if v})

    def _explain(self, error: Any) -> Exception:
        if isinstance(error, FileNotFoundError):
            advice = "`v4l2-ctl --list-devices` names the cameras."
        elif isinstance(error, PermissionError):
            advice = "Add this user to the group `video`."
        else:
            advice = f"`v4l2-ctl -d {self.name} --list-formats-ext` shows what it offers."
        return SourceError(f"{super()._explain(error)} {advice}")


class File(_Demuxed):
    """A video file, played at its own rate."""

    _failure = UwedgeError

    def __init__(self, path: Path, loop: bool) -> None:
        self.name, self.endless = str(path), loop
        self._path = path
        self._origin: float | None = None

    def _open(self) -> Any:
        self._origin = None
        return open_file(self._path)

    def _explain(self, error: Any) -> Exception:
        return UwedgeError(f"Cannot read {self.name}: {error.strerror}. Give a video file.")

    def _pace(self, moment: float) -> None:
        now = time.monotonic()
        if self._origin is None or not -1 < self._origin + moment - now < _LONGEST_GAP:
            self._origin = now - moment
        time.sleep(max(self._origin + moment - now, 0))
