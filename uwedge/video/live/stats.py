"""The frames that a live stream shows, and its statistics."""

from __future__ import annotations

import threading
import time
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from uwedge.core.frames import Frame
from uwedge.video.buffer import FrameBuffer

ENHANCED, NO_SIGNAL = "enhanced", "no signal"
RAW_BY_CHOICE, RAW_WHILE_LOADING, RAW_AFTER_FAILURE = (
    "raw by choice",
    "raw while loading",
    "raw after a failure",
)


@dataclass(frozen=True, eq=False)
class StreamFrame:
    """A frame before and after enhancement. Its readers share the arrays: copy before drawing."""

    raw_buffer: FrameBuffer
    shown_buffer: FrameBuffer
    state: str
    """`enhanced`, `raw by choice`, `raw while loading`, `raw after a failure` or `no signal`."""
    arrived: float
    """When its first byte was read, by `time.monotonic`."""
    final: bool = False
    """Whether it is the NO SIGNAL frame with which a stream ends."""

    @cached_property
    def raw(self) -> Frame:
        """The camera's frame, or the NO SIGNAL frame, as HxWx3 uint8 BGR. Made on first use."""
        return self.raw_buffer.to_frame()

    @cached_property
    def shown(self) -> Frame:
        """What the outputs get, as HxWx3 uint8 BGR. Made on first use."""
        return self.shown_buffer.to_frame()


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


class _Period:
    """The counts of one period. Thread-safe, and its memory does not grow with the frames."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.start = time.monotonic()
        self._counts: Counter[str] = Counter()
        self._delays: Counter[int] = Counter()
        self._last: float | None = None
        self._intervals, self._signal_seconds = 0, 0.0

    def add(self, name: str, count: int = 1) -> None:
        with self._lock:
            self._counts[name] += count

    def shown(self, output: StreamFrame) -> None:
        now = time.monotonic()
        with self._lock:
            if output.state == NO_SIGNAL:
                self._last = None
                return
            self._counts[output.state] += 1
            self._delays[round((now - output.arrived) * 1000)] += 1
            if self._last is not None:
                self._intervals, self._signal_seconds = (
                    self._intervals + 1,
                    self._signal_seconds + now - self._last,
                )
            self._last = now

    def stats(
        self, recordings: tuple[Path, ...] = (), problems: tuple[str, ...] = ()
    ) -> StreamStats:
        with self._lock:
            counts = self._counts
            return StreamStats(
                seconds=time.monotonic() - self.start,
                received=counts["received"],
                enhanced=counts[ENHANCED],
                raw_by_choice=counts[RAW_BY_CHOICE],
                raw_while_loading=counts[RAW_WHILE_LOADING],
                raw_after_failure=counts[RAW_AFTER_FAILURE],
                dropped=counts["dropped"],
                estimates=counts["estimates"],
                lost_packets=counts["lost_packets"],
                dropouts=counts["dropouts"],
                fps=self._intervals / self._signal_seconds if self._signal_seconds else 0.0,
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


class StreamCounters:
    """Counts for the whole run, the time since the last log line, and the last second."""

    def __init__(self) -> None:
        self._periods = {name: _Period() for name in ("run", "log", "second")}

    def add(self, name: str, count: int = 1) -> None:
        """Count `received`, `dropped`, `estimates`, `lost_packets` or `dropouts`."""
        for period in list(self._periods.values()):
            period.add(name, count)

    def shown(self, output: StreamFrame) -> None:
        """Count a frame that has just gone out."""
        for period in list(self._periods.values()):
            period.shown(output)

    def total(
        self, recordings: tuple[Path, ...] = (), problems: tuple[str, ...] = ()
    ) -> StreamStats:
        """The figures of the whole run."""
        return self._periods["run"].stats(recordings, problems)

    def lap(self, name: str, seconds: float) -> StreamStats | None:
        """If period `log` or `second` has lasted `seconds`, restart it and return its figures."""
        period = self._periods[name]
        if time.monotonic() - period.start < seconds:
            return None
        self._periods[name] = _Period()
        return period.stats()
