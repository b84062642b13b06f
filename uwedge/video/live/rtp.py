"""RTP packets (RFC 3550): reading them in order, and sending them."""

from __future__ import annotations

import logging
import os
import socket
import struct
import time
from collections import deque
from typing import NamedTuple

from uwedge.video.live.addresses import Endpoint
from uwedge.video.live.h264 import CLOCK, to_payloads
from uwedge.video.live.trouble import Trouble

logger = logging.getLogger(__name__)

PAYLOAD_TYPE = 96
SOCKET_BUFFER = 4 << 20
"""Room for a keyframe's burst. The system may grant less."""

_HEADER = struct.Struct(">BBHII")
_PAYLOAD_BYTES = 1200  # fits through a VPN too
# Packets between pauses. A whole keyframe at once overflows a receiver's default buffer.
_BURST = 20
_DRAIN_SECONDS = 0.05
_RTCP = range(192, 224)
_REORDER_SECONDS = 0.04
_SILENCE_SECONDS = 0.25
_LONGEST_JUMP = 1000


class Packet(NamedTuple):
    """One datagram, and the monotonic time at which it arrived."""

    sender: int
    sequence: int
    timestamp: int
    last: bool
    payload: bytes
    arrived: float


def parse(datagram: bytes, arrived: float) -> Packet | None:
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
    return Packet(sender, sequence, timestamp, bool(kind & 0x80), payload, arrived)


class Sequencer:
    """Puts one sender's packets in order, and moves to another sender when that one falls silent.

    A restarted sender has a new SSRC, new sequence numbers, or both. Its first packets hold its
    keyframe, so they are kept while the old one may still be alive.
    """

    def __init__(self) -> None:
        self.session = 0
        """Counts the breaks after which nothing can be decoded until a keyframe."""
        self._sender, self._next = -1, 0
        self._heard = -_SILENCE_SECONDS
        self._early: dict[int, Packet] = {}
        self._strangers: deque[Packet] = deque(maxlen=4096)

    def push(self, packet: Packet) -> list[tuple[Packet, int]]:
        """The packets that are now due, each with the number lost just before it."""
        silent = packet.arrived - self._heard >= _SILENCE_SECONDS
        ahead = self._ahead(packet.sequence)
        if packet.sender == self._sender and ahead <= (0 if silent else _LONGEST_JUMP):
            self._strangers.clear()
            return self._accept(packet)
        if not silent:
            self._strangers.append(packet)
            return []
        recent = packet.arrived - _SILENCE_SECONDS
        kept = [p for p in self._strangers if p.sender == packet.sender and p.arrived > recent]
        kept.append(packet)
        self.session += 1
        self._sender, self._next = packet.sender, kept[0].sequence
        self._early.clear()
        self._strangers.clear()
        return [due for one in kept for due in self._accept(one)]

    def _ahead(self, sequence: int) -> int:
        return (sequence - self._next) & 0xFFFF

    def _accept(self, packet: Packet) -> list[tuple[Packet, int]]:
        self._heard = packet.arrived
        if self._ahead(packet.sequence) <= _LONGEST_JUMP:
            self._early.setdefault(packet.sequence, packet)
        due = []
        while self._early:
            lost = 0
            if self._next not in self._early:
                if packet.arrived - next(iter(self._early.values())).arrived < _REORDER_SECONDS:
                    break
                lost = min(map(self._ahead, self._early))
            due.append((self._early.pop((self._next + lost) & 0xFFFF), lost))
            self._next = (self._next + lost + 1) & 0xFFFF
        return due


class Sender:
    """Sends H.264 pictures to one receiver. Nobody need be listening."""

    def __init__(self, receiver: Endpoint) -> None:
        family, self.address = receiver.resolve()
        # Not connected, so that "port unreachable" from an absent receiver costs no later packet.
        self._socket = socket.socket(family, socket.SOCK_DGRAM)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SOCKET_BUFFER)
        self._sequence, self._origin, self._id = struct.unpack(">HII", os.urandom(10))
        self._receiver = receiver
        self._trouble = Trouble(logger)

    def send(self, picture: bytes, moment: float) -> None:
        """Send an Annex B picture that was taken at `moment` seconds."""
        timestamp = (self._origin + round(moment * CLOCK)) & 0xFFFFFFFF
        payloads = list(to_payloads(picture, _PAYLOAD_BYTES))
        # A keyframe may have to wait for the link to drain, but a dead link is not waited for.
        self._socket.settimeout(0 if self._trouble.current else _DRAIN_SECONDS)
        try:
            for number, payload in enumerate(payloads, 1):
                kind = PAYLOAD_TYPE | (number == len(payloads)) << 7
                self._sequence = (self._sequence + 1) & 0xFFFF
                header = _HEADER.pack(0x80, kind, self._sequence, timestamp, self._id)
                self._socket.sendto(header + payload, self.address)
                if number % _BURST == 0:
                    time.sleep(0.001)
            self._trouble.clear()
        except (BlockingIOError, socket.timeout):
            self._trouble.report(f"The link to {self._receiver} is down, or needs a lower bitrate.")
        except OSError as error:
            self._trouble.report(f"Cannot send to {self._receiver}: {error.strerror}.")

    def close(self) -> None:
        """Release the socket."""
        self._socket.close()
