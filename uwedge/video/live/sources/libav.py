"""What the sources that libav reads have in common: RTSP, V4L2 cameras and files."""

from __future__ import annotations

import threading
import time
from abc import abstractmethod
from typing import Any, Generator, Iterator

import av
import av.logging

from uwedge.video.live.packets import AccessUnit, Track
from uwedge.video.live.sources.base import Source, SourceError

# By default libav probes a stream for up to five seconds, which would all be delay.
NO_PROBING = {"probesize": "32", "analyzeduration": "1", "fpsprobesize": "0"}


class LibavSource(Source):
    """Yields the packets of the first video stream in the container that `_connect` opens."""

    _failure: type[Exception] = SourceError

    def read(self, stop: threading.Event) -> Generator[AccessUnit, None, None]:
        # libav's log lines and PyAV's errors quote the URL, so neither gets out of here.
        with av.logging.Capture() as lines:
            try:
                with self._connect() as container:
                    for unit in self._demux(container):
                        lines.clear()
                        if stop.is_set():
                            break
                        yield unit
                return
            except av.FFmpegError as error:
                failure = self._explain(error)
        raise failure

    @abstractmethod
    def _connect(self) -> Any:
        """Open the PyAV container."""

    def _explain(self, error: Any) -> Exception:
        """The exception to raise for a PyAV error. It must not quote the URL."""
        reason = "no answer" if isinstance(error, av.error.ExitError) else error.strerror
        return SourceError(f"Cannot read {self.name}: {reason}.")

    def _demux(self, container: Any) -> Iterator[AccessUnit]:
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
            # Copied, because a camera's packet is the driver's memory, freed on unplugging.
            data = bytes(packet)
            yield AccessUnit(track, data, moment, packet.is_keyframe, time.monotonic())

    def _pace(self, moment: float) -> None:
        """Wait until the packet for `moment` seconds is due. A live source needs no wait."""
