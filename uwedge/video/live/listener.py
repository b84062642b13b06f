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
from uwedge.video.live.addresses import LOOPBACK, Endpoint, is_local
from uwedge.video.live.feed import Coded, Track
from uwedge.video.live.h264 import CLOCK, Assembler
from uwedge.video.live.trouble import Trouble

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 3
_GONE_SECONDS = 2
_LARGEST_PICTURE = 32 << 20


class Listener:
    """Holds a UDP port for as long as the stream runs. Senders may come and go."""

    endless = True

    def __init__(self, endpoint: Endpoint, parameters: Iterable[bytes] = ()) -> None:
        self.name = f"rtp://{endpoint}"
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
        self._assembler = Assembler(parameters)
        self._trouble = Trouble(logger)
        self._track = Track("h264")
        self._sps: bytes | None = None
        self._ticks = self._lost = 0
        self._first: rtp.Packet | None = None
        self._pictured = time.monotonic()

    @classmethod
    def from_sdp(cls, path: Path) -> Listener:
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

    def hears(self, address: tuple[str, int]) -> bool:
        """Whether what is sent to `address` would arrive here."""
        host = ipaddress.ip_address(address[0])
        if address[1] != self.address[1] or host.is_multicast:
            return False
        if self._host.is_unspecified:
            return is_local(address[0])
        return host == self._host or host.is_unspecified

    def read(self, stop: threading.Event) -> Generator[Coded, None, None]:
        """Yield each picture as its last packet arrives, from a keyframe until the sender goes."""
        sequencer, session = rtp.Sequencer(), 0
        heard = heard_rtp = 0.0
        while not stop.is_set():
            if time.monotonic() - self._pictured > _PATIENCE_SECONDS:
                self._trouble.report(self._hint(heard, heard_rtp))
            try:
                datagram = self._socket.recv(1 << 16)
            except socket.timeout:
                if session and time.monotonic() - heard > _GONE_SECONDS:
                    return
                continue
            heard = time.monotonic()
            if not (packet := rtp.parse(datagram, heard)):
                continue
            heard_rtp = heard
            due = sequencer.push(packet)
            if sequencer.session != session:
                self._assembler.finish()
                session, self._sps, self._first = sequencer.session, None, None
            for packet, lost in due:
                yield from self._take(packet, lost)

    def close(self) -> None:
        """Release the port."""
        self._socket.close()

    def _take(self, packet: rtp.Packet, lost: int) -> Iterator[Coded]:
        self._lost += lost
        if self._first and packet.timestamp != self._first.timestamp:
            yield from self._finish(self._first)  # the packet marked last was lost
        self._first = self._first or packet
        if packet.payload:
            self._assembler.add(packet.payload, bool(lost))
        if packet.last or self._assembler.size > _LARGEST_PICTURE:
            yield from self._finish(self._first)

    def _finish(self, first: rtp.Packet) -> Iterator[Coded]:
        self._first = None
        if not (picture := self._assembler.finish()):
            return
        data, key = picture
        if key and self._assembler.sps != self._sps:
            self._track, self._sps = Track("h264"), self._assembler.sps
        if self._assembler.sps == self._sps:
            # The clock wraps every 13 hours, and steps back for a B-frame.
            self._ticks += (first.timestamp - self._ticks + (1 << 31)) % (1 << 32) - (1 << 31)
            lost, self._lost, self._pictured = self._lost, 0, first.arrived
            yield Coded(self._track, data, self._ticks / CLOCK, key, first.arrived, lost)

    def _hint(self, heard: float, heard_rtp: float) -> str:
        recently = time.monotonic() - _PATIENCE_SECONDS
        if heard < recently and self._host.is_loopback:
            return (
                f"Nothing arrives at {self.name}, which hears only this computer. "
                f"If the sender is on another, listen on rtp://0.0.0.0:{self.address[1]}."
            )
        if heard < recently:
            return f"Nothing arrives at {self.name}. Check the sender's address, and the firewall."
        if heard_rtp < recently:
            return f"What arrives at {self.name} is not RTP. Send RTP H.264, not MPEG-TS."
        if self._assembler.sps:
            return f"Waiting for a keyframe at {self.name}. Have the camera send one a second."
        return (
            f"RTP arrives at {self.name}, but no H.264 parameters (SPS and PPS) so far. Have the "
            "sender repeat them (GStreamer: rtph264pay config-interval=1; ffmpeg: -bsf:v "
            "h264_mp4toannexb), or give its SDP file as the source."
        )
