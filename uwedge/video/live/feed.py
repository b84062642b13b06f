"""What every source gives: coded pictures, each on a track that says how to read it."""

from __future__ import annotations

import io
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generator, Iterator, NamedTuple, Protocol

import av

_ANNEX_B = ("h264", "hevc")


@dataclass(frozen=True, eq=False)
class Track:
    """An unbroken run of pictures. A reconnection starts a new one."""

    codec: str
    header: bytes = b""
    """The codec's parameters, if the pictures may not carry them."""
    stream: Any = None
    """The PyAV stream, if there is one. It is valid only in the thread that reads it."""
    decoder: Any = None
    """That stream's decoder, which outlives it."""

    @property
    def annex_b(self) -> bool:
        """Whether a keyframe, with `header` before it, describes the whole track."""
        return self.codec in _ANNEX_B and not self.header.startswith(b"\1")

    @contextmanager
    def template(self, keyframe: bytes) -> Iterator[Any]:
        """A PyAV stream from which a file can copy the codec's parameters."""
        if not self.annex_b:
            yield self.stream
            return
        with av.open(io.BytesIO(keyframe), "r", format=self.codec) as container:
            yield container.streams.video[0]


class Coded(NamedTuple):
    """One compressed picture."""

    track: Track
    data: bytes
    time: float
    """When to show it, in seconds on the track's own clock."""
    key: bool
    arrived: float
    """When its first byte was read, by `time.monotonic`."""
    lost: int = 0
    """Network packets that went missing since the picture before."""

    def packet(self) -> Any:
        """A PyAV packet with a copy of the data, and the padding after it that decoders need."""
        packet = av.Packet(len(self.data))
        packet.update(self.data)
        return packet


class SourceError(Exception):
    """The source is not there for now. The message is safe to log."""


class Source(Protocol):
    """A camera, a network stream or a file."""

    name: str
    """What logs call it: no password."""
    endless: bool
    """Whether it is to be opened again when it ends."""

    def read(self, stop: threading.Event) -> Generator[Coded, None, None]:
        """Connect and yield pictures as they come.

        Raises `SourceError` if another try may work, and `UwedgeError` if none can.
        """

    def close(self) -> None:
        """Release what is kept between connections."""
