"""Recording compressed video as Matroska segments, each of which plays even if it is cut short."""

from __future__ import annotations

import logging
import math
import re
import threading
import time
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any

import av

from uwedge.video.live.fault_log import FaultLog
from uwedge.video.live.packets import AccessUnit
from uwedge.video.live.sinks import disk
from uwedge.video.tracks import add_copy

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2.0
# A cluster stays in memory until it ends, so this is part of what a power cut loses.
_MUXER = {"cluster_time_limit": "300", "flush_packets": "1", "allow_raw_vfw": "1"}
_MILLISECOND = Fraction(1, 1000)


class SegmentNamer:
    """Names one run's files in a folder. Numbers order them: a board's clock may restart."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        self._number = 0
        self._parts: dict[str, int] = {}

    def next_path(self, kind: str) -> Path:
        """Such as `dive0007-enhanced-0001-20270102T101800Z.mkv`; the time is UTC."""
        with self._lock:
            self.folder.mkdir(parents=True, exist_ok=True)
            disk.check_room(self.folder)
            if not self._number:
                found = (re.match(r"dive(\d+)-", path.name) for path in self.folder.iterdir())
                self._number = 1 + max((int(match[1]) for match in found if match), default=0)
            part = self._parts[kind] = self._parts.get(kind, 0) + 1
        stamp = time.strftime("%Y%m%dT%H%M%SZ", time.gmtime())
        return self.folder / f"dive{self._number:04}-{kind}-{part:04}-{stamp}.mkv"


class _Segment:
    def __init__(self, file: disk.SpooledFile, first: AccessUnit) -> None:
        self.file, self.track, self.start = file, first.track, first.time
        self._header = first.track.header if first.track.annex_b else b""
        self._container: Any = av.open(file, "w", "matroska", container_options=_MUXER)
        with first.track.template(self._header + first.data) as template:
            self._stream = add_copy(self._container, template)
            if first.track.codec == "rawvideo":  # Only the tag tells YUYV from other layouts.
                self._stream.codec_context.codec_tag = template.codec_context.codec_tag

    def write(self, unit: AccessUnit) -> None:
        packet = unit._replace(data=self._header + unit.data).packet()
        self._header = b""
        packet.stream, packet.time_base, packet.is_keyframe = self._stream, _MILLISECOND, unit.key
        # Neither RTP nor Matroska has decoding times, and libav asks only that they do not fall.
        packet.pts, packet.dts = max(round((unit.time - self.start) * 1000), 0), 0
        self._container.mux(packet)

    def close(self) -> None:
        with suppress(av.FFmpegError):
            self._container.close()
        self.file.finish()


class Recorder:
    """Writes one kind of video to a folder. It never waits for the disk, and never raises.

    After a failure it tries a new segment every few seconds, so freeing space is enough.
    """

    def __init__(self, namer: SegmentNamer, kind: str, seconds: float) -> None:
        self._namer, self._kind, self._seconds = namer, kind, seconds
        self._lock = threading.Lock()
        self._segment: _Segment | None = None
        self._previous: _Segment | None = None
        self._boundary_key: AccessUnit | None = None
        self._writing: list[disk.SpooledFile] = []
        self._written: list[Path] = []
        self._retry_at = -math.inf
        self.fault = FaultLog(logger)

    @property
    def paths(self) -> list[Path]:
        """Every file so far."""
        with self._lock:
            return self._written + [file.path for file in self._writing if file.path]

    def write(self, unit: AccessUnit) -> None:
        """Add an access unit. A file starts only at a keyframe."""
        with self._lock:
            try:
                self._write(unit)
            except (av.FFmpegError, ValueError) as error:
                self._fail(str(error))

    def pause(self) -> None:
        """Finish the current file, without waiting. The next keyframe starts another."""
        with self._lock:
            self._end_segment()

    def close(self, timeout: float = 5) -> None:
        """Finish the current file, and wait up to `timeout` seconds for the disk."""
        with self._lock:
            self._retry_at = math.inf
            self._end_segment()
            deadline = time.monotonic() + timeout
            for file in self._writing:
                file.thread.join(max(deadline - time.monotonic(), 0))
            self._check_disk()
            if self._writing:
                self._fail("The disk does not respond")

    def _write(self, unit: AccessUnit) -> None:
        self._check_disk()
        if segment := self._segment:
            full = unit.key and not 0 <= unit.time - segment.start < self._seconds
            if unit.track is not segment.track:
                self._end_segment()
            elif self._write_leading(unit, segment):
                return
            elif full and not self.fault.current:
                self._previous, self._boundary_key, self._segment = segment, unit, None
            elif segment.file.synced and self.fault.current:
                logger.info("Recording %s video again.", self._kind)
                self.fault.clear()
        if not self._segment:
            stuck = self.fault.current and self._writing
            if not unit.key or time.monotonic() < self._retry_at or stuck:
                return
            self._writing.append(disk.SpooledFile(lambda: self._namer.next_path(self._kind)))
            self._segment = _Segment(self._writing[-1], unit)
        self._segment.write(unit)

    def _write_leading(self, unit: AccessUnit, segment: _Segment) -> bool:
        """Write `unit` to the previous segment if it is a leading frame, and say whether it was.

        In an open GOP, as x265 makes, frames just after a keyframe refer to earlier ones. They
        also refer to the keyframe, so the previous segment gets a copy of it.
        """
        if self._previous and not unit.key and unit.time < segment.start:
            for each in filter(None, (self._boundary_key, unit)):
                self._previous.write(each)
            self._boundary_key = None
            return True
        if self._previous:
            self._previous.close()
        self._previous = None
        return False

    def _check_disk(self) -> None:
        for file in [file for file in self._writing if not file.thread.is_alive()]:
            self._writing.remove(file)
            self._written += [file.path] if file.path else []
            if file.error:
                self._fail(file.error)
        if sum(file.backlog for file in self._writing) > disk.BACKLOG:
            self._fail("The disk is too slow")

    def _fail(self, reason: str) -> None:
        self.fault.report(f"Not recording {self._kind} video in {self._namer.folder}: {reason}.")
        self._retry_at = max(self._retry_at, time.monotonic() + RETRY_SECONDS)
        self._end_segment()

    def _end_segment(self) -> None:
        for segment in filter(None, (self._previous, self._segment)):
            segment.close()
        self._previous = self._segment = None
        if self._writing:  # also one whose segment could not be started
            self._writing[-1].finish()
