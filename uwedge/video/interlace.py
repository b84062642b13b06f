"""Turning interlaced frames, as analogue ROV cameras give them, into progressive ones."""

from __future__ import annotations

from collections import deque
from fractions import Fraction
from typing import Any, Iterator

from uwedge.video.formats import load_av


class Deinterlacer:
    """One `av.VideoFrame` out for each one in. The filter starts at the first interlaced one."""

    def __init__(self, time_base: Fraction) -> None:
        self.used = False
        self._time_base = time_base
        self._graph: Any = None
        self._shape: tuple[int, int, str] | None = None
        self._stamps: deque[int] = deque()

    def push(self, video_frame: Any) -> Iterator[Any]:
        """Take a frame, and yield those that are ready: the filter looks one ahead."""
        shape = (video_frame.width, video_frame.height, video_frame.format.name)
        if shape != self._shape:
            yield from self.flush()
        if self._graph is None and video_frame.interlaced_frame:
            self._open(shape)
        if self._graph is None:
            yield video_frame
            return
        self._stamps.append(video_frame.pts)
        self._graph.push(video_frame)
        yield from self._pull()

    def flush(self) -> Iterator[Any]:
        """Yield the last frame."""
        if self._graph is not None:
            self._graph.push(None)
            yield from self._pull()
            self._graph = None

    def _open(self, shape: tuple[int, int, str]) -> None:
        width, height, layout = self._shape = shape
        graph = self._graph = load_av().filter.Graph()
        source = graph.add_buffer(
            width=width, height=height, format=layout, time_base=self._time_base
        )
        fields = graph.add("bwdif", "mode=send_frame:deint=interlaced")
        source.link_to(fields)
        fields.link_to(graph.add("buffersink"))
        graph.configure()
        self.used = True

    def _pull(self) -> Iterator[Any]:
        while True:
            try:
                video_frame = self._graph.pull()
            except (BlockingIOError, EOFError):
                return
            video_frame.pts, video_frame.time_base = self._stamps.popleft(), self._time_base
            yield video_frame
