"""Reading a source without a pause, and decoding it without falling behind."""

from __future__ import annotations

import logging
import threading
import time
from collections import deque
from contextlib import closing
from fractions import Fraction
from typing import Any, NamedTuple, Sequence

import av
import cv2

from uwedge.core.frames import Frame
from uwedge.video.colours import Colours
from uwedge.video.live.feed import Coded, Source, SourceError, Track
from uwedge.video.live.newest import Newest
from uwedge.video.live.recorder import Recorder
from uwedge.video.live.stats import Tallies
from uwedge.video.live.trouble import Trouble
from uwedge.video.orientation import Orientation
from uwedge.video.pixels import to_frame

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 0.2
_BEHIND_SECONDS = 0.15
"""A decoder this far behind skips to a keyframe when one comes."""
_HOPELESS_SECONDS = 2.0
"""One this far behind does not wait for it."""


class Decoded(NamedTuple):
    """A picture that is converted only if it is still the newest when its turn comes."""

    picture: Any
    colours: Colours
    orientation: Orientation
    aspect: Fraction
    number: int
    arrived: float

    def frame(self) -> Frame:
        """Upright BGR with square pixels."""
        frame = to_frame(self.picture, self.colours)
        if self.aspect != 1:
            frame = cv2.resize(frame, (round(frame.shape[1] * self.aspect), len(frame)))
        return self.orientation.upright(frame)


class Intake:
    """`read` and `decode` each take a thread. Recorders get every packet, before any is dropped."""

    def __init__(
        self, source: Source, recorders: Sequence[Recorder], tally: Tallies, threads: int | None
    ) -> None:
        self.decoded: Newest[Decoded] = Newest()
        self._source, self._recorders, self._tally = source, recorders, tally
        self._threads = threads
        self._waiting: deque[Coded | None] = deque()
        self._changed = threading.Condition()
        self._skipping = False
        self._track: Track | None = None
        self._count = 0
        self._trouble = Trouble(logger)

    def read(self, stop: threading.Event) -> None:
        """Connect and reconnect until `stop` is set or a file ends."""
        while not stop.is_set():
            found = 0
            try:
                with closing(self._source.read(stop)) as pictures:
                    found = sum(map(self._take, pictures))
                if not self._source.endless:
                    break
            except SourceError as error:
                self._trouble.report(f"{error} Trying again.")
            for recorder in self._recorders:
                recorder.pause()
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
                coded = self._waiting.popleft()
            if coded and coded.track is not track:
                track, decoder, orientation = coded.track, self._decoder(coded.track), None
            for picture in self._pictures(decoder, coded) if decoder else ():
                orientation = orientation or Orientation.of(picture)
                if not coded:  # What a file's decoder held back for reordering comes all at once.
                    time.sleep(1 / 30)
                aspect = Fraction(decoder.sample_aspect_ratio or 1)
                arrived = coded.arrived if coded else time.monotonic()
                self._count += 1
                colours = Colours.of(picture, decoder)
                self.decoded.put(
                    Decoded(picture, colours, orientation, aspect, self._count, arrived)
                )
            if not coded:
                break
        self.decoded.close()

    def _take(self, coded: Coded) -> int:
        self._tally.add("received")
        self._tally.add("lost_packets", coded.lost)
        with self._changed:
            oldest = self._waiting[0] if self._waiting else None
            behind = coded.arrived - oldest.arrived if oldest else 0
            if oldest and behind > (_BEHIND_SECONDS if coded.key else _HOPELESS_SECONDS):
                self._trouble.report(
                    "Decoding fell behind. If it often does, lower the resolution."
                )
                self._tally.add("dropped", len(self._waiting))
                self._waiting = deque(item for item in self._waiting if item is None)
                self._skipping = True
            # Joined between keyframes, some decoders would paint the motion on a grey picture.
            self._skipping = (self._skipping or coded.track is not self._track) and not coded.key
            self._track = coded.track
            if self._skipping:
                self._tally.add("dropped")
            else:
                self._waiting.append(coded)
                self._changed.notify()
        for recorder in self._recorders:
            recorder.write(coded)
        return 1

    def _decoder(self, track: Track) -> Any:
        decoder: Any = track.decoder or av.CodecContext.create(track.codec, "r")
        # Threads that take a frame each would each add a frame of delay.
        decoder.thread_type, decoder.thread_count = "SLICE", self._threads or 0
        return decoder

    def _pictures(self, decoder: Any, coded: Coded | None) -> Any:
        try:
            return decoder.decode(coded.packet() if coded else None)
        except av.FFmpegError:
            self._tally.add("dropped", bool(coded))
            return ()
