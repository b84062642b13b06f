"""What every live output provides, and what it may ask of its stream."""

# ruff: noqa: B027 (the empty methods are optional hooks)

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar, Iterator, Protocol

from uwedge.video.live.options import StreamOptions
from uwedge.video.live.packets import AccessUnit
from uwedge.video.live.stats import StreamFrame, StreamStats


class StreamControl(Protocol):
    """The part of `Stream` that a sink may use, from `Sink.run` on."""

    raw: bool
    recent: StreamStats

    @property
    def state(self) -> str: ...

    @property
    def problems(self) -> tuple[str, ...]: ...

    def pictures(self) -> Iterator[StreamFrame]: ...


class Sink(ABC):
    """One `--out`. It defines `usage`, `name` and `parse`, and takes video in any of three ways.

    - Enhanced H.264: set `encoded`, and define `write`.
    - The source's own compressed video: define `write_source`.
    - BGR frames: keep the stream that `open` gets, and read its `pictures()` in `run`.

    `write` and `write_source` run in threads that all sinks share, so any wait in them delays
    every output. If sending can block (TCP, a pipe, a disk), let `write` put units in a bounded
    queue, and send them from `run`. When the queue is full, drop units until the next keyframe.

    An exception from `write`, `write_source` or `run` ends the stream. Log a temporary fault with
    a `FaultLog` instead.
    """

    usage: ClassVar[str]
    """How a user names one, for `--help` and the message that lists what is accepted."""
    name: str
    """What logs call it, with no password. Of several `--out` with one name, the last is kept."""
    encoded = False
    """Whether it takes enhanced H.264. The encoder runs only if some sink does."""
    records = False
    """Whether it stores video, rather than showing it to a pilot."""
    udp_address: tuple[str, int] | None = None
    """Where it sends UDP, once open. A stream refuses to send to its own source."""

    @classmethod
    @abstractmethod
    def parse(cls, text: str, options: StreamOptions) -> Sink | None:
        """The sink that `text` names; None if it is of another kind; `UwedgeError` if malformed.

        A dry run calls this too, so it opens no file, port or connection.
        """

    def check_writable(self) -> None:
        """Raise `UwedgeError` if it could store nothing now. Leaves nothing behind."""

    def open(self, stream: StreamControl) -> None:
        """Take its socket or device, or raise `UwedgeError`."""

    def run(self, stop: threading.Event) -> None:
        """Work in a thread of its own, until `stop` is set or the stream's `pictures()` end."""

    def write(self, unit: AccessUnit, output: StreamFrame) -> None:
        """Take one encoded frame, as Annex B H.264. Every keyframe has its SPS and PPS.

        `output.shown` is the BGR frame that was encoded: enhanced, raw or NO SIGNAL, as
        `output.state` says.
        """

    def write_source(self, unit: AccessUnit) -> None:
        """Take each access unit as the source gave it, even those that the decoder skips."""

    def source_lost(self) -> None:
        """The source has disconnected. It may come back."""

    def close(self) -> None:
        """Release what `open` took, without blocking.

        The stream first sets `stop` and joins `run`, but with a time limit, so a blocked `run` may
        still be going. If the stream fails to start, `close` follows `open` with no `run`.
        """

    def wait_closed(self, deadline: float) -> None:
        """Wait for pending writes after `close`, until `deadline` by `time.monotonic`."""

    @property
    def problems(self) -> list[str]:
        """One sentence for each current fault that loses data, such as a full disk.

        They are shown on the page and in the summary, and a stream that ends by itself with one
        exits with status 1. Only log what is normal on a dive, such as an absent receiver.
        """
        return []

    @property
    def paths(self) -> list[Path]:
        """The files that it has written."""
        return []
