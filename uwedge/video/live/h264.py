"""H.264 access units as RTP payloads and back (RFC 6184, non-interleaved mode).

libav can do both, but it holds each received frame until the next begins, discards what a
restarted sender sends, and in older releases cannot listen on loopback alone.
"""

from __future__ import annotations

from typing import Iterable, Iterator

START = b"\0\0\0\1"
CLOCK = 90_000
"""RTP ticks a second."""

_IDR, _SEI, _SPS, _PPS, _STAP_A, _FU_A = 5, 6, 7, 8, 24, 28
_RECOVERY_POINT = b"\6"
_FIRST, _LAST = 0x80, 0x40


def packetize(access_unit: bytes, limit: int) -> Iterator[bytes]:
    """Cut an Annex B access unit into payloads of at most `limit` bytes."""
    for nal in filter(None, (part.rstrip(b"\0") for part in access_unit.split(START[1:]))):
        if len(nal) <= limit:
            yield nal
            continue
        starts = range(1, len(nal), limit - 2)
        for start in starts:
            flags = _FIRST * (start == starts[0]) | _LAST * (start == starts[-1])
            header = bytes((nal[0] & 0xE0 | _FU_A, flags | _nal_type(nal)))
            yield header + nal[start : start + limit - 2]


class Depacketizer:
    """Joins payloads into Annex B access units. Each keyframe gets the latest SPS and PPS."""

    def __init__(self, parameters: Iterable[bytes] = ()) -> None:
        self._sps = b""
        self._pps: dict[bytes, None] = {}
        self._nals: list[bytearray] = []
        self._in_fragment = False
        self.size = 0
        """Bytes in the unfinished access unit."""
        for nal in filter(None, parameters):
            self._remember(nal)

    @property
    def sps(self) -> bytes:
        """The sequence parameters, which change with the resolution. Empty until a PPS follows."""
        return self._sps if self._pps else b""

    def add(self, payload: bytes, after_loss: bool) -> None:
        """Take the next payload. What precedes a lost fragment is kept: it can be decoded."""
        self.size += len(payload)
        in_fragment, self._in_fragment = self._in_fragment and not after_loss, False
        kind = _nal_type(payload)
        if kind == _FU_A and len(payload) >= 2:
            if payload[1] & _FIRST:
                self._nals.append(bytearray((payload[0] & 0xE0 | payload[1] & 0x1F,)))
            elif not in_fragment:
                return
            self._nals[-1] += payload[2:]
            self._in_fragment = not payload[1] & _LAST
        elif kind == _STAP_A:
            at = 1
            while at + 2 < len(payload):
                end = at + 2 + int.from_bytes(payload[at : at + 2], "big")
                self._nals.append(bytearray(payload[at + 2 : end]))
                at = end
        elif kind < _STAP_A:
            self._nals.append(bytearray(payload))

    def finish(self) -> tuple[bytes, bool] | None:
        """The access unit so far and whether it is a keyframe; None if it has no slice."""
        nals = [bytes(nal) for nal in self._nals if nal and not self._remember(nal)]
        self._nals, self._in_fragment, self.size = [], False, 0
        if not any(1 <= _nal_type(nal) <= _IDR for nal in nals):
            return None
        key = bool(self.sps) and any(map(_starts_decoding, nals))
        return START.join([b"", *([self._sps, *self._pps] if key else []), *nals]), key

    def _remember(self, nal: bytes | bytearray) -> bool:
        """Keep a parameter set, and say whether it was one that need not be passed on."""
        nal = bytes(nal)
        if _nal_type(nal) == _SPS and nal != self._sps:
            self._sps, self._pps = nal, {}
        elif _nal_type(nal) == _PPS:
            # In order of arrival, so that a redefinition wins. H.264 allows 256.
            self._pps = dict.fromkeys([*[old for old in self._pps if old != nal][-255:], nal])
        return _nal_type(nal) == _SPS


def _nal_type(nal: bytes) -> int:
    return nal[0] & 0x1F


def _starts_decoding(nal: bytes) -> bool:
    """An encoder that uses intra refresh marks recovery points, and sends no IDR."""
    return _nal_type(nal) == _IDR or (_nal_type(nal) == _SEI and nal[1:2] == _RECOVERY_POINT)
