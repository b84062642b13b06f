"""H.264 pictures as RTP payloads and back (RFC 6184, non-interleaved mode).

libav can do both, but it holds each received picture until the next begins, discards what a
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


def to_payloads(picture: bytes, limit: int) -> Iterator[bytes]:
    """Cut an Annex B picture into payloads of at most `limit` bytes."""
    for unit in filter(None, (part.rstrip(b"\0") for part in picture.split(START[1:]))):
        if len(unit) <= limit:
            yield unit
            continue
        starts = range(1, len(unit), limit - 2)
        for start in starts:
            flags = _FIRST * (start == starts[0]) | _LAST * (start == starts[-1])
            header = bytes((unit[0] & 0xE0 | _FU_A, flags | _kind(unit)))
            yield header + unit[start : start + limit - 2]


class Assembler:
    """Joins payloads into Annex B pictures. Each keyframe gets the latest SPS and PPS."""

    def __init__(self, parameters: Iterable[bytes] = ()) -> None:
        self._sps = b""
        self._pps: dict[bytes, None] = {}
        self._units: list[bytearray] = []
        self._growing = False
        self.size = 0
        """Bytes in the unfinished picture."""
        for unit in filter(None, parameters):
            self._remember(unit)

    @property
    def sps(self) -> bytes:
        """The sequence parameters, which change with the resolution. Empty until a PPS follows."""
        return self._sps if self._pps else b""

    def add(self, payload: bytes, after_loss: bool) -> None:
        """Take the next payload. What precedes a lost fragment is kept: it can be decoded."""
        self.size += len(payload)
        growing, self._growing = self._growing and not after_loss, False
        kind = _kind(payload)
        if kind == _FU_A and len(payload) >= 2:
            if payload[1] & _FIRST:
                self._units.append(bytearray((payload[0] & 0xE0 | payload[1] & 0x1F,)))
            elif not growing:
                return
            self._units[-1] += payload[2:]
            self._growing = not payload[1] & _LAST
        elif kind == _STAP_A:
            at = 1
            while at + 2 < len(payload):
                end = at + 2 + int.from_bytes(payload[at : at + 2], "big")
                self._units.append(bytearray(payload[at + 2 : end]))
                at = end
        elif kind < _STAP_A:
            self._units.append(bytearray(payload))

    def finish(self) -> tuple[bytes, bool] | None:
        """The picture so far and whether decoding can start at it, or None if there is none."""
        units = [bytes(unit) for unit in self._units if unit and not self._remember(unit)]
        self._units, self._growing, self.size = [], False, 0
        if not any(1 <= _kind(unit) <= _IDR for unit in units):
            return None
        key = bool(self.sps) and any(map(_starts_decoding, units))
        return START.join([b"", *([self._sps, *self._pps] if key else []), *units]), key

    def _remember(self, unit: bytes | bytearray) -> bool:
        """Keep a parameter set, and say whether it was one that need not be passed on."""
        unit = bytes(unit)
        if _kind(unit) == _SPS and unit != self._sps:
            self._sps, self._pps = unit, {}
        elif _kind(unit) == _PPS:
            # In order of arrival, so that a redefinition wins. H.264 allows 256.
            self._pps = dict.fromkeys([*[old for old in self._pps if old != unit][-255:], unit])
        return _kind(unit) == _SPS


def _kind(unit: bytes) -> int:
    return unit[0] & 0x1F


def _starts_decoding(unit: bytes) -> bool:
    """An encoder that refreshes the picture gradually marks recovery points, and sends no IDR."""
    return _kind(unit) == _IDR or (_kind(unit) == _SEI and unit[1:2] == _RECOVERY_POINT)
