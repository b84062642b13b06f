"""Compressed video as it passes from a source or the encoder to the decoder and the sinks."""

from __future__ import annotations

import io
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Iterator, NamedTuple

import av

_ANNEX_B = ("h264", "hevc")


@dataclass(frozen=True, eq=False)
class Track:
    """A run of access units with one codec and one clock. A reconnection starts a new track."""

    codec: str
    header: bytes = b""
    """The codec's parameters, if the access units may not carry them."""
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


class AccessUnit(NamedTuple):
    """The compressed data of one frame."""

    track: Track
    data: bytes
    time: float
    """When to show it, in seconds on the track's own clock."""
    key: bool
    arrived: float
    """When its first byte was read, by `time.monotonic`."""
    lost: int = 0
    """Network packets that went missing since the access unit before."""

    def packet(self) -> Any:
        """A PyAV packet with a copy of the data, and the padding after it that decoders need."""
        packet = av.Packet(len(self.data))
        packet.update(self.data)
        return packet
