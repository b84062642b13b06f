"""The sink that sends RTP H.264, as QGroundControl expects it."""

from __future__ import annotations

import logging
import os
import socket
import struct
import time

from uwedge.video.live import rtp
from uwedge.video.live.addresses import RTP_SCHEMES, Endpoint, parse_endpoint, scheme_of
from uwedge.video.live.fault_log import FaultLog
from uwedge.video.live.h264 import CLOCK, packetize
from uwedge.video.live.options import StreamOptions
from uwedge.video.live.packets import AccessUnit
from uwedge.video.live.sinks.base import Sink, StreamControl
from uwedge.video.live.stats import StreamFrame

logger = logging.getLogger(__name__)

_PAYLOAD_BYTES = 1200  # fits through a VPN too
# Packets between pauses. A whole keyframe at once overflows a receiver's default buffer.
_BURST = 20
_DRAIN_SECONDS = 0.05


class RtpSink(Sink):
    """Sends the enhanced video to one receiver."""

    usage = "rtp://HOST:5600 for QGroundControl"
    encoded = True

    def __init__(self, receiver: Endpoint) -> None:
        self.name, self._receiver = f"rtp://{receiver}", receiver

    @classmethod
    def parse(cls, text: str, options: StreamOptions) -> RtpSink | None:
        return cls(parse_endpoint(text)) if scheme_of(text) in RTP_SCHEMES else None

    def open(self, stream: StreamControl) -> None:
        self._sender = RtpSender(self._receiver)
        self.udp_address = self._sender.address

    def write(self, unit: AccessUnit, output: StreamFrame) -> None:
        # No queue, which would add delay for the pilot: UDP never waits for the receiver. `send`
        # only pauses between bursts, and for up to `_DRAIN_SECONDS` a packet on a full link.
        self._sender.send(unit.data, unit.time)

    def close(self) -> None:
        self._sender.close()


class RtpSender:
    """Sends H.264 to one address, whether or not anything listens there."""

    def __init__(self, receiver: Endpoint) -> None:
        family, self.address = receiver.resolve()
        # Not connected, so that "port unreachable" from an absent receiver costs no later packet.
        self._socket = socket.socket(family, socket.SOCK_DGRAM)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, rtp.SOCKET_BUFFER)
        self._sequence, self._origin, self._id = struct.unpack(">HII", os.urandom(10))
        self._receiver = receiver
        self._fault = FaultLog(logger)

    def send(self, access_unit: bytes, moment: float) -> None:
        """Send an Annex B access unit whose frame was taken at `moment` seconds."""
        timestamp = (self._origin + round(moment * CLOCK)) & 0xFFFFFFFF
        payloads = list(packetize(access_unit, _PAYLOAD_BYTES))
        # A keyframe may have to wait for the link to drain, but a dead link is not waited for.
        self._socket.settimeout(0 if self._fault.current else _DRAIN_SECONDS)
        try:
            for number, payload in enumerate(payloads, 1):
                self._sequence = (self._sequence + 1) & 0xFFFF
                header = rtp.header(
                    self._id, self._sequence, timestamp, last=number == len(payloads)
                )
                self._socket.sendto(header + payload, self.address)
                if number % _BURST == 0:
                    time.sleep(0.001)
            self._fault.clear()
        except (BlockingIOError, socket.timeout):
            self._fault.report(f"The link to {self._receiver} is down, or needs a lower bitrate.")
        except OSError as error:
            self._fault.report(f"Cannot send to {self._receiver}: {error.strerror}.")

    def close(self) -> None:
        """Release the socket."""
        self._socket.close()
