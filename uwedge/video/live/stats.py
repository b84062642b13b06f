"""What a live stream shows, and its account of how that went."""

from __future__ import annotations

import threading
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from uwedge.core.frames import Frame

ENHANCED, NO_SIGNAL = "enhanced", "no signal"
CHOSEN, LOADING, FAILED = "raw by choice", "raw while loading", "raw after a failure"


@dataclass(frozen=True, eq=False)
class Picture:
    """One moment of the stream. Its arrays are shared between outputs: copy before drawing."""

    raw: Frame
    """As the camera gave it, or the NO SIGNAL card."""
    shown: Frame
    """What the outputs get."""
    state: str
    """`enhanced`, `raw by choice`, `raw while loading`, `raw after a failure` or `no signal`."""
    arrived: float
    """When its first byte was read, by `time.monotonic`."""
    farewell: bool = False
    """Whether it is the NO SIGNAL card with which a stream ends."""


@dataclass(frozen=True)
class StreamStats:
    """Counts since the start. Delay runs from a frame's first byte in to its last byte out."""

    seconds: float
    received: int
    """Frames that the source gave."""
    enhanced: int
    raw_by_choice: int
    raw_while_loading: int
    raw_after_failure: int
    dropped: int
    """Frames that were received and not shown, mostly because a newer one had come."""
    estimates: int
    """How often the network ran."""
    lost_packets: int
    dropouts: int
    """How often the picture gave way to NO SIGNAL."""
    fps: float
    """Frames shown in a second of signal."""
    median_delay_ms: int
    worst_delay_ms: int
    recordings: tuple[Path, ...]
    problems: tuple[str, ...]
    """What is wrong now with the enhancer or a recording."""

    @property
    def shown(self) -> int:
        """Frames that went out, enhanced or raw."""
        return self.enhanced + self.raw_by_choice + self.raw_while_loading + self.raw_after_failure

    def __str__(self) -> str:
        return (
            f"{self.fps:.1f} fps, delay {self.median_delay_ms} ms (worst {self.worst_delay_ms}); "
            f"{self.enhanced} enhanced, {self.shown - self.enhanced} raw, {self.dropped} dropped; "
            f"the network ran {self.estimates} times; {self.lost_packets} packets lost"
        )


class Tally:
    """Counts frames from several threads, in memory that does not grow with their number."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.start = time.monotonic()
        self._counts: Counter[str] = Counter()
        self._delays: Counter[int] = Counter()
        self._last: float | None = None
        self._intervals, self._lit = 0, 0.0

    def add(self, name: str, count: int = 1) -> None:
        """Count `received`, `dropped`, `estimates`, `lost_packets` or `dropouts`."""
        with self._lock:
            self._counts[name] += count

    def shown(self, picture: Picture) -> None:
        """Count a picture that has just gone out."""
        now = time.monotonic()
        with self._lock:
            if picture.state == NO_SIGNAL:
                self._last = None
                return
            self._counts[picture.state] += 1
            self._delays[round((now - picture.arrived) * 1000)] += 1
            if self._last is not None:
                self._intervals, self._lit = self._intervals + 1, self._lit + now - self._last
            self._last = now

    def stats(
        self, recordings: tuple[Path, ...] = (), problems: tuple[str, ...] = ()
    ) -> StreamStats:
        """The figures so far."""
        with self._lock:
            counts = self._counts
            return StreamStats(
                seconds=time.monotonic() - self.start,
                received=counts["received"],
                enhanced=counts[ENHANCED],
                raw_by_choice=counts[CHOSEN],
                raw_while_loading=counts[LOADING],
                raw_after_failure=counts[FAILED],
                dropped=counts["dropped"],
                estimates=counts["estimates"],
                lost_packets=counts["lost_packets"],
                dropouts=counts["dropouts"],
                fps=self._intervals / self._lit if self._lit else 0.0,
                median_delay_ms=_median(self._delays),
                worst_delay_ms=max(self._delays, default=0),
                recordings=recordings,
                problems=problems,
            )


def _median(counts: Counter[int]) -> int:
    remaining = sum(counts.values()) / 2
    for value in sorted(counts):
        remaining -= counts[value]
        if remaining <= 0:
            return value
    return 0


class Tallies:
    """Tallies of the whole run, of the time since the last log line, and of the last second."""

    def __init__(self) -> None:
        self._spans = {name: Tally() for name in ("run", "log", "second")}

    def add(self, name: str, count: int = 1) -> None:
        """As `Tally.add`."""
        for tally in list(self._spans.values()):
            tally.add(name, count)

    def shown(self, picture: Picture) -> None:
        """As `Tally.shown`."""
        for tally in list(self._spans.values()):
            tally.shown(picture)

    @property
    def run(self) -> Tally:
        """The whole run's."""
        return self._spans["run"]

    def lap(self, span: str, seconds: float) -> StreamStats | None:
        """If `log` or `second` has lasted `seconds`, start it again and return its figures."""
        tally = self._spans[span]
        if time.monotonic() - tally.start < seconds:
            return None
        self._spans[span] = Tally()
        return tally.stats()
