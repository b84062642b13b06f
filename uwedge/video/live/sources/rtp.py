"""The source that listens for RTP H.264, as a BlueROV2 sends it."""

from __future__ import annotations

import base64
import ipaddress
import logging
import re
import socket
import threading
import time
from pathlib import Path
from typing import Generator, Iterable, Iterator

from uwedge.core.errors import UwedgeError
from uwedge.video.live import rtp
from uwedge.video.live.addresses import (
    LOOPBACK,
    RTP_SCHEMES,
    Endpoint,
    existing_file,
    is_local,
    parse_endpoint,
    scheme_of,
)
from uwedge.video.live.fault_log import FaultLog
from uwedge.video.live.h264 import CLOCK, Depacketizer
from uwedge.video.live.options import StreamOptions
from uwedge.video.live.packets import AccessUnit, Track
from uwedge.video.live.sources.base import Source

logger = logging.getLogger(__name__)

_HINT_SECONDS = 3
_TIMEOUT_SECONDS = 2
_LARGEST_UNIT_BYTES = 32 << 20


class RtpSource(Source):
    """Holds a UDP port for as long as the stream runs. Senders may come and go."""

    usage = "a port to listen on (rtp://:5600)"

    def __init__(self, endpoint: Endpoint, parameters: Iterable[bytes] = ()) -> None:
        self.name = f"rtp://{endpoint}"
        self._endpoint = endpoint
        self._depacketizer = Depacketizer(parameters)
        self._fault = FaultLog(logger)
        self._track = Track("h264")
        self._sps: bytes | None = None
        self._ticks = self._lost = 0
        self._first: rtp.RtpPacket | None = None
        self._last_unit_at = time.monotonic()

    @classmethod
    def parse(cls, text: str, options: StreamOptions) -> RtpSource | None:
        if scheme_of(text) in RTP_SCHEMES:
            return cls(parse_endpoint(text))
        path = existing_file(text)
        return cls.from_sdp(path) if path and path.suffix.lower() == ".sdp" else None

    @classmethod
    def from_sdp(cls, path: Path) -> RtpSource:
        """For a sender that gives its SPS and PPS only in an SDP file."""
        text = path.read_text("utf-8-sig", "replace")
        port = re.search(r"^\s*m=video\s+(\d{1,5})", text, re.M)
        if not port or not 0 < int(port[1]) < 1 << 16 or "H264/" not in text.upper():
            raise UwedgeError(f"{path} describes no H.264 video. Give the sender's SDP file.")
        host = re.search(r"^\s*c=IN IP[46] ([^\s/]+)", text, re.M)
        sets = re.search(r"sprop-parameter-sets=\"?([\w+/=,]+)", text, re.A)
        try:
            units = [base64.b64decode(f"{part}==") for part in sets[1].split(",")] if sets else []
        except ValueError:
            raise UwedgeError(f"{path} is damaged. Copy it from the sender again.") from None
        return cls(Endpoint(host[1] if host else LOOPBACK, int(port[1])), units)

    def open(self) -> None:
        endpoint = self._endpoint
        family, self.address = endpoint.resolve()
        self._host = ipaddress.ip_address(self.address[0])
        if self._host.is_multicast:
            raise UwedgeError(f"{self.name} is a multicast group. Send to this computer's address.")
        self._socket = socket.socket(family, socket.SOCK_DGRAM)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, rtp.SOCKET_BUFFER)
        self._socket.settimeout(0.1)
        try:
            self._socket.bind(self.address)
        except OSError as error:
            self._socket.close()
            raise UwedgeError(
                f"Cannot listen on {endpoint}: {error.strerror}. Give an address of this computer, "
                "or 0.0.0.0 for all of them, and a port that no other program holds. "
                "QGroundControl holds 5600."
            ) from None

    def receives(self, address: tuple[str, int]) -> bool:
        host = ipaddress.ip_address(address[0])
        if address[1] != self.address[1] or host.is_multicast:
            return False
        if self._host.is_unspecified:
            return is_local(address[0])
        return host == self._host or host.is_unspecified

    def read(self, stop: threading.Event) -> Generator[AccessUnit, None, None]:
        """Yield each access unit once it is complete, from a keyframe until the sender stops."""
        buffer, session = rtp.JitterBuffer(), 0
        datagram_at = rtp_at = 0.0
        while not stop.is_set():
            if time.monotonic() - self._last_unit_at > _HINT_SECONDS:
                self._fault.report(self._hint(datagram_at, rtp_at))
            try:
                datagram = self._socket.recv(1 << 16)
            except socket.timeout:
                if session and time.monotonic() - datagram_at > _TIMEOUT_SECONDS:
                    return
                continue
            datagram_at = time.monotonic()
            if not (packet := rtp.parse(datagram, datagram_at)):
                continue
            rtp_at = datagram_at
            due = buffer.push(packet)
            if buffer.session != session:
                self._depacketizer.finish()
                session, self._sps, self._first = buffer.session, None, None
            for packet, lost in due:
                yield from self._add(packet, lost)

    def close(self) -> None:
        self._socket.close()

    def _add(self, packet: rtp.RtpPacket, lost: int) -> Iterator[AccessUnit]:
        self._lost += lost
        if self._first and packet.timestamp != self._first.timestamp:
            yield from self._finish(self._first)  # the packet marked last was lost
        self._first = self._first or packet
        if packet.payload:
            self._depacketizer.add(packet.payload, bool(lost))
        if packet.last or self._depacketizer.size > _LARGEST_UNIT_BYTES:
            yield from self._finish(self._first)

    def _finish(self, first: rtp.RtpPacket) -> Iterator[AccessUnit]:
        self._first = None
        if not (finished := self._depacketizer.finish()):
            return
        data, key = finished
        if key and self._depacketizer.sps != self._sps:
            self._track, self._sps = Track("h264"), self._depacketizer.sps
        if self._depacketizer.sps == self._sps:
            # The clock wraps every 13 hours, and steps back for a B-frame.
            self._ticks += (first.timestamp - self._ticks + (1 << 31)) % (1 << 32) - (1 << 31)
            lost, self._lost, self._last_unit_at = self._lost, 0, first.arrived
            yield AccessUnit(self._track, data, self._ticks / CLOCK, key, first.arrived, lost)

    def _hint(self, datagram_at: float, rtp_at: float) -> str:
        """What to check when no video comes, given when a datagram and an RTP packet last did."""
        recently = time.monotonic() - _HINT_SECONDS
        if datagram_at < recently and self._host.is_loopback:
            return (
                f"Nothing arrives at {self.name}, which receives only this computer. "
                f"If the sender is on another, listen on rtp://0.0.0.0:{self.address[1]}."
            )
        if datagram_at < recently:
            return f"Nothing arrives at {self.name}. Check the sender's address, and the firewall."
        if rtp_at < recently:
            return f"What arrives at {self.name} is not RTP. Send RTP H.264, not MPEG-TS."
        if self._depacketizer.sps:
            return f"Waiting for a keyframe at {self.name}. Have the camera send one a second."
        return (
            f"RTP arrives at {self.name}, but no H.264 parameters (SPS and PPS) so far. Have the "
            "sender repeat them (GStreamer: rtph264pay config-interval=1; ffmpeg: -bsf:v "
            "h264_mp4toannexb), or give its SDP file as the source."
        )
