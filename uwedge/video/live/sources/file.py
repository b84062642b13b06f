"""The source that plays a video file as if it were live."""

from __future__ import annotations

import time
from pathlib import Path
from typing import Any

from uwedge.core.errors import UwedgeError
from uwedge.video.live.addresses import existing_file
from uwedge.video.live.options import StreamOptions
from uwedge.video.live.sources.libav import LibavSource
from uwedge.video.reading import open_file

_LONGEST_GAP_SECONDS = 5.0


class FileSource(LibavSource):
    """A video file, played at its own rate."""

    usage = "a video file"
    _failure = UwedgeError

    def __init__(self, path: Path, loop: bool) -> None:
        self.name, self.endless = str(path), loop
        self._path = path
        self._origin: float | None = None

    @classmethod
    def parse(cls, text: str, options: StreamOptions) -> FileSource | None:
        path = existing_file(text)
        return cls(path, options.loop) if path else None

    def _connect(self) -> Any:
        self._origin = None
        return open_file(self._path)

    def _explain(self, error: Any) -> Exception:
        return UwedgeError(f"Cannot read {self.name}: {error.strerror}. Give a video file.")

    def _pace(self, moment: float) -> None:
        now = time.monotonic()
        if self._origin is None or not -1 < self._origin + moment - now < _LONGEST_GAP_SECONDS:
            self._origin = now - moment
        time.sleep(max(self._origin + moment - now, 0))
