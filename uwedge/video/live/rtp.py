"""RTP packets (RFC 3550): writing them, parsing them and putting them in order."""

from __future__ import annotations

import struct
from collections import deque
from typing import NamedTuple

SOCKET_BUFFER = 4 << 20
"""Room for a keyframe's burst. The system may grant less."""

_HEADER = struct.Struct(">BBHII")
_PAYLOAD_TYPE = 96
_RTCP = range(192, 224)
_REORDER_SECONDS = 0.04
_SILENCE_SECONDS = 0.25
_LONGEST_JUMP = 1000


class RtpPacket(NamedTuple):
    """One datagram, and the monotonic time at which it arrived."""

    sender: int
    """The SSRC."""
    sequence: int
    timestamp: int
    last: bool
    """The marker bit, which ends an access unit."""
    payload: bytes
    arrived: float


def header(sender: int, sequence: int, timestamp: int, last: bool) -> bytes:
    """The 12 bytes that go before a payload. The arguments are as in `RtpPacket`."""
    return _HEADER.pack(0x80, _PAYLOAD_TYPE | last << 7, sequence, timestamp, sender)


def parse(datagram: bytes, arrived: float) -> RtpPacket | None:
    """The packet, or None if the datagram is no RTP."""
    if len(datagram) <= _HEADER.size:
        return None
    flags, kind, sequence, timestamp, sender = _HEADER.unpack_from(datagram)
    if flags >> 6 != 2 or kind in _RTCP:
        return None
    start = _HEADER.size + 4 * (flags & 0x0F)
    if flags & 0x10:
        start += 4 + 4 * int.from_bytes(datagram[start + 2 : start + 4], "big")
    payload = datagram[start : -datagram[-1] if flags & 0x20 else None]
    return RtpPacket(sender, sequence, timestamp, bool(kind & 0x80), payload, arrived)


class JitterBuffer:
    """Puts one sender's packets in order, and moves to another sender when that one falls silent.

    A restarted sender has a new SSRC, new sequence numbers, or both. Its first packets hold its
    keyframe, so they are kept while the old one may still be alive.
    """

    def __init__(self) -> None:
        self.session = 0
        """Counts the breaks after which nothing can be decoded until a keyframe."""
        self._sender, self._next = -1, 0
        self._last_arrival = -_SILENCE_SECONDS
        self._pending: dict[int, RtpPacket] = {}
        self._from_new_sender: deque[RtpPacket] = deque(maxlen=4096)

    def push(self, packet: RtpPacket) -> list[tuple[RtpPacket, int]]:
        """The packets that are now due, each with the number lost just before it."""
        silent = packet.arrived - self._last_arrival >= _SILENCE_SECONDS
        ahead = self._ahead(packet.sequence)
        if packet.sender == self._sender and ahead <= (0 if silent else _LONGEST_JUMP):
            self._from_new_sender.clear()
            return self._accept(packet)
        if not silent:
            self._from_new_sender.append(packet)
            return []
        recent = packet.arrived - _SILENCE_SECONDS
        kept = [
            p for p in self._from_new_sender if p.sender == packet.sender and p.arrived > recent
        ]
        kept.append(packet)
        self.session += 1
        self._sender, self._next = packet.sender, kept[0].sequence
        self._pending.clear()
        self._from_new_sender.clear()
        return [due for one in kept for due in self._accept(one)]

    def _ahead(self, sequence: int) -> int:
        return (sequence - self._next) & 0xFFFF

    def _accept(self, packet: RtpPacket) -> list[tuple[RtpPacket, int]]:
        self._last_arrival = packet.arrived
        if self._ahead(packet.sequence) <= _LONGEST_JUMP:
            self._pending.setdefault(packet.sequence, packet)
        due = []
        while self._pending:
            lost = 0
            if self._next not in self._pending:
                if packet.arrived - next(iter(self._pending.values())).arrived < _REORDER_SECONDS:
                    break
                lost = min(map(self._ahead, self._pending))
            due.append((self._pending.pop((self._next + lost) & 0xFFFF), lost))
            self._next = (self._next + lost + 1) & 0xFFFF
        return due
