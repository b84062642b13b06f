"""The sink that records in a folder."""

from __future__ import annotations

import re
import time
from pathlib import Path

from uwedge.core.errors import UwedgeError
from uwedge.core.files import check_writable
from uwedge.video.live.addresses import scheme_of
from uwedge.video.live.options import RECORDINGS, StreamOptions
from uwedge.video.live.packets import AccessUnit
from uwedge.video.live.sinks.base import Sink
from uwedge.video.live.sinks.recorder import Recorder, SegmentNamer
from uwedge.video.live.stats import NO_SIGNAL, StreamFrame

# Nothing, standard output, or an address without its scheme.
_NOT_A_FOLDER = re.compile(r"\s*|-|[^/]*:\d+/?|\d+(\.\d+){3}")
_FILE_NAME = re.compile(r"\.(mp4|m4v|mkv|mov|avi|ts|webm|h264|mjpe?g|sdp)$", re.I)


class FolderSink(Sink):
    """Records the enhanced video, the source's own, or both, as `options.record` says."""

    usage = "a folder to record in"
    records = True

    def __init__(self, folder: Path, options: StreamOptions) -> None:
        self.name, self._folder = str(folder), folder
        namer = SegmentNamer(folder)
        self._recorders = {
            kind: Recorder(namer, kind, options.segment) for kind in RECORDINGS[options.record]
        }
        self.encoded = "enhanced" in self._recorders
        self._started = False

    @classmethod
    def parse(cls, text: str, options: StreamOptions) -> FolderSink | None:
        if scheme_of(text):
            return None
        path = Path(text).expanduser()
        if not (text and path.is_dir()):
            if _NOT_A_FOLDER.fullmatch(text):
                return None
            if path.exists() or _FILE_NAME.search(text):
                raise UwedgeError(
                    f"{text} names a file, and a recording is a folder of segments. Give a folder. "
                    "To turn one video file into another, use `uwedge enhance`."
                )
        return cls(path.resolve(), options)

    def check_writable(self) -> None:
        check_writable(self._folder / "*.mkv")

    def write(self, unit: AccessUnit, output: StreamFrame) -> None:
        # A recording starts with the first camera frame, and leaves out the closing NO SIGNAL.
        self._started = self._started or output.state != NO_SIGNAL
        if self._started and not output.final:
            self._recorders["enhanced"].write(unit)

    def write_source(self, unit: AccessUnit) -> None:
        if recorder := self._recorders.get("source"):
            recorder.write(unit)

    def source_lost(self) -> None:
        if recorder := self._recorders.get("source"):
            recorder.pause()

    def close(self) -> None:
        for recorder in self._recorders.values():
            recorder.pause()

    def wait_closed(self, deadline: float) -> None:
        for recorder in self._recorders.values():
            recorder.close(max(deadline - time.monotonic(), 0.1))

    @property
    def problems(self) -> list[str]:
        return [each.fault.current for each in self._recorders.values() if each.fault.current]

    @property
    def paths(self) -> list[Path]:
        return [path for recorder in self._recorders.values() for path in recorder.paths]
