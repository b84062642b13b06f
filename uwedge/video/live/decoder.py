"""Reading and decoding a source, in two threads so that a slow decoder does not block reading."""

from __future__ import annotations

import logging
import threading
import time
from collections import deque
from contextlib import closing
from fractions import Fraction
from typing import Any, NamedTuple, Sequence

import av

from uwedge.video.buffer import FrameBuffer
from uwedge.video.colours import Colours
from uwedge.video.live.fault_log import FaultLog
from uwedge.video.live.latest import LatestValue
from uwedge.video.live.packets import AccessUnit, Track
from uwedge.video.live.sinks.base import Sink
from uwedge.video.live.sources.base import Source, SourceError
from uwedge.video.live.stats import StreamCounters
from uwedge.video.orientation import Orientation

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 0.2
_SKIP_SECONDS = 0.15
"""A decoder this far behind skips to a keyframe when one comes."""
_FLUSH_SECONDS = 2.0
"""A decoder this far behind drops its queue at once, and waits for a keyframe."""


class DecodedFrame(NamedTuple):
    """An `av.VideoFrame`. Any work on it is left to `buffer`, since it may yet be dropped."""

    video_frame: Any
    colours: Colours
    orientation: Orientation
    aspect: Fraction
    number: int
    arrived: float

    def buffer(self) -> FrameBuffer:
        """Upright, with square pixels."""
        buffer = FrameBuffer.decoded(self.video_frame, self.colours)
        if self.aspect != 1:
            width, height = buffer.size
            buffer = buffer.resized((2 * max(round(width * self.aspect / 2), 1), height))
        return buffer.map(self.orientation.upright)


class SourceDecoder:
    """`read` and `decode` each take a thread. Sinks get every access unit, even dropped ones."""

    def __init__(
        self, source: Source, sinks: Sequence[Sink], counters: StreamCounters, threads: int | None
    ) -> None:
        self.decoded: LatestValue[DecodedFrame] = LatestValue()
        self._source, self._sinks, self._counters = source, sinks, counters
        self._threads = threads
        self._waiting: deque[AccessUnit | None] = deque()
        self._changed = threading.Condition()
        self._skipping = False
        self._track: Track | None = None
        self._count = 0
        self._fault = FaultLog(logger)

    def read(self, stop: threading.Event) -> None:
        """Connect and reconnect until `stop` is set or a file ends."""
        while not stop.is_set():
            found = 0
            try:
                with closing(self._source.read(stop)) as units:
                    found = sum(map(self._enqueue, units))
                if not self._source.endless:
                    break
            except SourceError as error:
                self._fault.report(f"{error} Trying again.")
            for sink in self._sinks:
                sink.source_lost()
            stop.wait(0 if found else _RETRY_SECONDS)
        self.finish()

    def finish(self) -> None:
        """Let `decode` end once it has done what is waiting."""
        with self._changed:
            self._waiting.append(None)
            self._changed.notify()

    def decode(self) -> None:
        """Fill `decoded`, and close it after `finish`."""
        track: Track | None = None
        decoder: Any = None
        orientation: Orientation | None = None
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting)
                unit = self._waiting.popleft()
            if unit and unit.track is not track:
                track, decoder, orientation = unit.track, self._open_decoder(unit.track), None
            for video_frame in self._decode(decoder, unit) if decoder else ():
                orientation = orientation or Orientation.of(video_frame)
                if not unit:  # What a file's decoder held back for reordering comes all at once.
                    time.sleep(1 / 30)
                aspect = Fraction(decoder.sample_aspect_ratio or 1)
                arrived = unit.arrived if unit else time.monotonic()
                self._count += 1
                colours = Colours.of(video_frame, decoder)
                self.decoded.put(
                    DecodedFrame(video_frame, colours, orientation, aspect, self._count, arrived)
                )
            if not unit:
                break
        self.decoded.close()

    def _enqueue(self, unit: AccessUnit) -> int:
        self._counters.add("received")
        self._counters.add("lost_packets", unit.lost)
        with self._changed:
            oldest = self._waiting[0] if self._waiting else None
            behind = unit.arrived - oldest.arrived if oldest else 0
            if oldest and behind > (_SKIP_SECONDS if unit.key else _FLUSH_SECONDS):
                self._fault.report("Decoding fell behind. If it often does, lower the resolution.")
                self._counters.add("dropped", len(self._waiting))
                self._waiting = deque(item for item in self._waiting if item is None)
                self._skipping = True
            # Joined between keyframes, some decoders would paint the motion on a grey frame.
            self._skipping = (self._skipping or unit.track is not self._track) and not unit.key
            self._track = unit.track
            if self._skipping:
                self._counters.add("dropped")
            else:
                self._waiting.append(unit)
                self._changed.notify()
        for sink in self._sinks:
            sink.write_source(unit)
        return 1

    def _open_decoder(self, track: Track) -> Any:
        decoder: Any = track.decoder or av.CodecContext.create(track.codec, "r")
        # Threads that take a frame each would each add a frame of delay.
        decoder.thread_type, decoder.thread_count = "SLICE", self._threads or 0
        return decoder

    def _decode(self, decoder: Any, unit: AccessUnit | None) -> Any:
        try:
            return decoder.decode(unit.packet() if unit else None)
        except av.FFmpegError:
            self._counters.add("dropped", bool(unit))
            return ()
