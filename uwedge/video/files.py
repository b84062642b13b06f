"""Running a function over every frame of a video file."""

from __future__ import annotations

import os
import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Iterator, TypeVar

from uwedge.core.frames import Frame, check_frame
from uwedge.core.progress import Progress, no_progress
from uwedge.images.marks import seal, unsealed
from uwedge.images.outputs import check_results
from uwedge.images.results import Claim, claim
from uwedge.images.sidecars import copy_sidecars
from uwedge.images.transform import is_enhancer
from uwedge.runtime.contract import FrameEnhancer, for_bgr
from uwedge.runtime.fixed import FixedEnhancer
from uwedge.video.buffer import FrameBuffer
from uwedge.video.enhancer import VideoEnhancer
from uwedge.video.formats import UnreadableVideoError, container_of, load_av
from uwedge.video.likeness import glance
from uwedge.video.orientation import Orientation
from uwedge.video.reading import VideoReader, check_file, is_video_frame
from uwedge.video.writing import Encoding, VideoWriter

_DEPTH = 4  # Frames waiting on each side of the function.
_END: Any = object()

Item = TypeVar("Item")


@dataclass(frozen=True)
class ProcessedVideo:
    """One video that was written."""

    path: Path
    frames: int
    seconds: float
    """How long the work took."""
    estimates: int | None
    """How often the network ran, if the function was a `VideoEnhancer`."""
    notes: tuple[str, ...]
    """Each way in which the file differs from its source, such as a track that was dropped."""
    damage: str | None
    """What was wrong with the source. The file holds the frames that could be decoded."""


def process_video(
    source: str | os.PathLike[str],
    out: str | os.PathLike[str],
    function: Callable[[Frame], Frame],
    *,
    encoding: Encoding | None = None,
    overwrite: bool = False,
    threads: int | None = None,
    fingerprint: str | None = None,
    progress: Progress = no_progress,
    label: str = "Processing",
) -> ProcessedVideo:
    """Write `function(frame)` of every frame to `out`, keeping times, tags and other tracks.

    An `Enhancer` or a `VideoEnhancer` works on the decoder's own YUV, whatever its `color`; the
    latter is reset first and also gets each frame's time. Any other `function` takes and returns
    upright HxWx3 uint8 BGR, and may change the size. It is called in order on the calling thread,
    while others decode and encode. `out` is an MP4, MOV or MKV file that appears whole or not at
    all. An unedited result of the same video is replaced, another file only with `overwrite`, and
    the source never. `fingerprint` goes into the mark, for `enhance_files` to resume by. `label`
    is the title of the progress bar, which counts frames.

    Example:
        >>> with Enhancer("uwnet-intel") as enhancer:
        ...     result = process_video("dive.mp4", "clear.mp4", VideoEnhancer(enhancer))
    """
    source, out = Path(source), Path(out)
    load_av()
    container_of(out)
    check_results({source: out}, out.parent, overwrite, glance)
    check_file(source)
    claimed = claim(source, out, fingerprint, overwrite, glance)
    return write_video(source, claimed, function, encoding or Encoding(), threads, progress, label)


def write_video(
    source: Path,
    claimed: Claim,
    function: Callable[[Frame], Frame],
    encoding: Encoding,
    threads: int | None,
    progress: Progress,
    label: str,
) -> ProcessedVideo:
    """The work of `process_video`, once the place of its result has been checked."""
    out, av, started = claimed.target, load_av(), time.perf_counter()
    video = function if isinstance(function, VideoEnhancer) else None
    if video:
        video.reset()
    before = video.estimates if video else 0
    with VideoReader(source, threads) as reader, claimed.writing() as partial:
        try:
            mark = unsealed(claimed.mark)
            writer = VideoWriter(partial, container_of(out), reader, encoding, mark, threads)
            with closing(writer), progress(label, _expected_frames(reader)) as advance:
                _transform(reader, writer, function, lambda: advance(source.name))
                notes, damage = writer.finish(), reader.damage
        except av.FFmpegError as error:
            if isinstance(error, OSError):  # The disk's fault, which the next file would meet too.
                raise
            raise UnreadableVideoError(
                f"{source} cannot be made into {out}: {error.strerror}. Give it alone, with an "
                "--out that ends in .mkv, or convert it with ffmpeg first."
            ) from error
        # An undamaged copy of the source may have the same hash, and must not be skipped.
        seal(partial, out, expire=bool(damage))
    copy_sidecars(source, out)
    estimates = video.estimates - before if video else None
    return ProcessedVideo(
        out, reader.count, time.perf_counter() - started, estimates, notes, damage
    )


def _transform(
    reader: VideoReader,
    writer: VideoWriter,
    function: Callable[[Frame], Frame],
    advance: Callable[[], None],
) -> None:
    planes = isinstance(function, VideoEnhancer) or is_enhancer(function)
    inner = function.enhancer if isinstance(function, VideoEnhancer) else function
    # The lamps' pattern lies in sensor order.
    turn = reader.orientation if isinstance(inner, FixedEnhancer) else Orientation()
    with _PipelineStage("decode", _DEPTH) as decoding, _PipelineStage("encode", _DEPTH) as encoding:
        for packets, pts, frame in decoding.ahead(_steps(reader, planes)):
            if packets:
                encoding.submit(writer.copy, packets)
            if frame is None:
                continue
            if isinstance(frame, FrameBuffer):
                seconds = float(pts * reader.stream.time_base)
                result = _enhance(function, frame.map(turn.stored), seconds).map(turn.upright)
            else:
                check_frame(frame := for_bgr(function)(frame))
                # Copied, because the function may fill the same array again.
                result = FrameBuffer.bgr(frame.copy(), reader.colours.standard)
            encoding.submit(writer.write, pts, result)
            advance()
        encoding.finish()


def _enhance(enhancer: object, frame: FrameBuffer, seconds: float) -> FrameBuffer:
    if isinstance(enhancer, VideoEnhancer):
        result = frame.empty(enhancer.enhancer.scale)
        enhancer(frame.planes, seconds, result.planes)
    else:
        assert isinstance(enhancer, FrameEnhancer)
        result = frame.empty(enhancer.scale)
        enhancer(frame.planes, result.planes)
    return result


def _steps(
    reader: VideoReader, planes: bool
) -> Iterator[tuple[list[Any], int, FrameBuffer | Frame | None]]:
    """The packets of other tracks before each frame, its time, and the frame itself."""
    packets: list[Any] = []
    for item in reader.items():
        if is_video_frame(item):
            yield packets, item.pts, reader.buffer(item) if planes else reader.frame(item)
            packets = []
        else:
            packets.append(item)
    yield packets, 0, None


def _expected_frames(reader: VideoReader) -> int:
    return int(reader.stream.frames or (reader.container.duration or 0) * reader.rate // 1_000_000)


class _PipelineStage:
    """One thread with up to `depth` jobs waiting. A job's error is raised in the caller.

    The thread never waits for the caller, so a failure on either side cannot hang the other.
    """

    def __init__(self, name: str, depth: int) -> None:
        self._pool = ThreadPoolExecutor(1, f"uwedge-{name}")
        self._jobs: deque[Future[Any]] = deque()
        self._depth = depth

    def ahead(self, items: Iterator[Item]) -> Iterator[Item]:
        """Yield `items`, which the thread produces in advance."""
        while True:
            while len(self._jobs) < self._depth:
                self._jobs.append(self._pool.submit(next, items, _END))
            if (item := self._jobs.popleft().result()) is _END:
                return
            yield item

    def submit(self, job: Callable[..., object], *arguments: object) -> None:
        """Queue a job, after waiting for room."""
        if len(self._jobs) == self._depth:
            self._jobs.popleft().result()
        self._jobs.append(self._pool.submit(job, *arguments))

    def finish(self) -> None:
        """Wait for every job."""
        while self._jobs:
            self._jobs.popleft().result()

    def __enter__(self) -> _PipelineStage:
        return self

    def __exit__(self, *exception: object) -> None:
        for job in self._jobs:
            job.cancel()
        self._pool.shutdown()
