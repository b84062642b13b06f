"""Opening a stream's destinations, and feeding those that take H.264."""

from __future__ import annotations

import time
from contextlib import ExitStack
from typing import Iterable

from uwedge.core.files import check_writable
from uwedge.video.live.addresses import Destinations
from uwedge.video.live.encoder import Encoder, require_x264
from uwedge.video.live.options import RECORDINGS, StreamOptions
from uwedge.video.live.recorder import Dive, Recorder
from uwedge.video.live.rtp import Sender
from uwedge.video.live.stats import NO_SIGNAL, Picture, Tallies

_FAREWELLS = 4  # A receiver may hold a few frames back.


class CodedOutputs:
    """The RTP receivers and the recordings. One encoder serves all that take enhanced video."""

    def __init__(self, where: Destinations, options: StreamOptions, stack: ExitStack) -> None:
        self.senders: list[Sender] = []
        for receiver in where.receivers:
            self.senders.append(Sender(receiver))
            stack.callback(self.senders[-1].close)
        if not (where.receivers or where.pages):
            # With a pilot watching, a disk that cannot be written is only logged.
            for folder in where.folders:
                check_writable(folder / "*.mkv")
        dives, kinds = list(map(Dive, where.folders)), RECORDINGS[options.record]
        self.enhanced, self.source = (
            [Recorder(dive, kind, options.segment) for dive in dives if kind in kinds]
            for kind in RECORDINGS["both"]
        )
        self.recorders = self.enhanced + self.source
        self.encodes = bool(self.senders or self.enhanced)
        if self.encodes:
            require_x264()
        self._encoder = Encoder(options)

    def run(self, pictures: Iterable[tuple[int, Picture]], tally: Tallies) -> None:
        """Encode the newest picture, again and again. Each comes with a count of camera frames."""
        seen, lit, started, moment = 0, False, False, 0.0
        for count, picture in pictures:
            was_lit, lit = lit, picture.state != NO_SIGNAL
            tally.add("dropped", count - seen - lit)
            seen, started = count, started or lit
            for repeat in range(_FAREWELLS if picture.farewell else 1):
                # Frames that came in one burst must still have times of their own.
                moment = max(picture.arrived + repeat / 30, moment + 0.002)
                for coded in self._encoder.encode(picture.shown, moment, lit != was_lit):
                    for sender in self.senders:
                        sender.send(coded.data, coded.time)
                    # A recording starts with the first frame of the dive.
                    for recorder in self.enhanced if started and not picture.farewell else ():
                        recorder.write(coded)
            tally.shown(picture)

    def close_recordings(self, timeout: float) -> None:
        """Finish every file, waiting up to `timeout` seconds in all for the disks."""
        deadline = time.monotonic() + timeout
        for recorder in self.recorders:
            recorder.pause()
        for recorder in self.recorders:
            recorder.close(max(deadline - time.monotonic(), 0.1))
