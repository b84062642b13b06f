"""Copying audio, telemetry and subtitle tracks to a new file, noting any that cannot be."""

from __future__ import annotations

import io
import math
from collections import defaultdict
from typing import Any

from uwedge.video.formats import load_av
from uwedge.video.timestamps import MonotonicTimestamps

_AAC_RATES = (8000, 11025, 12000, 16000, 22050, 24000, 32000, 44100, 48000, 64000, 88200, 96000)
_AAC_BITS_PER_CHANNEL = 96_000


class TrackCopier:
    """Every track of `source` but `video`, copied where the container `kind` can hold it."""

    def __init__(self, source: Any, video: Any, output: Any, kind: str) -> None:
        self.notes: list[str] = []
        self._output, self._kind = output, kind
        self._timestamps: dict[int, MonotonicTimestamps] = defaultdict(MonotonicTimestamps)
        self._copies: dict[int, Any] = {}
        self._encoded: dict[int, Any] = {}
        chapters = _copy_chapters(source, output)
        for stream in source.streams:
            if stream.index == video.index or _rebuilt(stream, video, chapters):
                continue
            if _fits(stream, kind):
                track = self._copies[stream.index] = add_copy(output, stream)
            elif stream.type == "audio" and stream.codec_context:
                track = self._encoded[stream.index] = _add_aac(output, stream)
                self.notes.append(f"{_describe(stream)} was converted to AAC to fit {kind}")
            else:
                self.notes.append(f"{_describe(stream)} was dropped: it cannot be copied to {kind}")
                continue
            track.metadata.update(stream.metadata)
            if hasattr(stream, "disposition"):
                track.disposition = int(stream.disposition)

    def write(self, packet: Any) -> None:
        """Pass on a packet of the source."""
        index = packet.stream.index
        if index in self._copies:
            self._mux(self._copies[index], packet)
        elif index in self._encoded:
            self._encode(packet)

    def finish(self) -> None:
        """Write what the audio encoders still hold."""
        for track in self._encoded.values():
            for packet in track.encode(None):
                self._mux(track, packet)

    def _encode(self, packet: Any) -> None:
        track = self._encoded[packet.stream.index]
        try:
            packets = [each for frame in packet.decode() for each in track.encode(frame)]
        except (load_av().FFmpegError, ValueError):  # The latter if its layout changes midway.
            if (note := f"corrupt parts of {_describe(packet.stream)} are lost") not in self.notes:
                self.notes.append(note)
            return
        for each in packets:
            self._mux(track, each)

    def _mux(self, track: Any, packet: Any) -> None:
        lead = packet.pts - packet.dts if None not in (packet.pts, packet.dts) else 0
        stamp = packet.pts if packet.dts is None else packet.dts
        # Matroska's ticks are long, but it takes equal stamps.
        strict = self._kind != "matroska" and track.time_base
        least = math.ceil(track.time_base / packet.time_base) if strict else 1
        packet.dts = self._timestamps[track.index].correct(stamp, packet.duration or 1, least)
        packet.pts, packet.stream = packet.dts + lead, track
        self._output.mux(packet)


def _fits(stream: Any, kind: str) -> bool:
    """Muxers refuse a track only when they write the header, so try that in memory."""
    av = load_av()
    if stream.type == "video":  # A second video track would be mistaken for an enhanced one.
        return False
    if stream.type == "data" and "GoPro MET" not in stream.metadata.get("handler_name", ""):
        return False  # FFmpeg would write it without the tag that says what it is.
    if kind == "mp4" and stream.type == "audio" and "pcm_" in _describe(stream):
        return False  # Newer FFmpeg writes it, but few players read it.
    try:
        with av.open(io.BytesIO(), "w", format=kind) as trial:
            add_copy(trial, stream)
            trial.start_encoding()
    except (av.FFmpegError, ValueError):
        return False
    return True


def add_copy(output: Any, stream: Any) -> Any:
    """Add a track to `output` that takes the packets of `stream` as they are."""
    if hasattr(output, "add_stream_from_template"):
        return output.add_stream_from_template(stream)
    if not stream.codec_context:
        raise ValueError("PyAV 12 copies only tracks that it can decode")
    return output.add_stream(template=stream)


def _add_aac(output: Any, stream: Any) -> Any:
    decoder = stream.codec_context
    track = output.add_stream(
        "aac", decoder.sample_rate if decoder.sample_rate in _AAC_RATES else 48000
    )
    channels = len(decoder.layout.channels)
    track.codec_context.layout = {1: "mono", 2: "stereo"}.get(channels, f"{channels}c")
    track.codec_context.bit_rate = _AAC_BITS_PER_CHANNEL * channels
    return track


def _copy_chapters(source: Any, output: Any) -> bool:
    chapters = source.chapters() if hasattr(output, "set_chapters") else []
    if chapters:
        output.set_chapters(chapters)
    return bool(chapters)


def _rebuilt(stream: Any, video: Any, chapters: bool) -> bool:
    """Whether this is a timecode or chapter track, which the muxer makes anew from the tags."""
    if stream.type != "data":
        return False
    if "timecode" in stream.metadata:
        return "timecode" in video.metadata
    return chapters and stream.metadata.get("handler_name") == "SubtitleHandler"


def _describe(stream: Any) -> str:
    codec = stream.codec_context.name if stream.codec_context else ""
    name = codec or stream.metadata.get("handler_name", "").strip()
    return f"{stream.type} track {stream.index}" + (f" ({name})" if name else "")
