"""Running a function over every frame of a video file."""

from __future__ import annotations

import os
import time
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Iterator

from uwedge.core.files import atomic_write
from uwedge.core.frames import Frame, check_frame
from uwedge.core.sizes import Size
from uwedge.images.batch import Progress
from uwedge.images.marks import make_mark
from uwedge.images.outputs import refuse_losses
from uwedge.video.enhancer import VideoEnhancer
from uwedge.video.formats import container_of, load_av
from uwedge.video.halving import Halved
from uwedge.video.marks import expire, read_mark
from uwedge.video.pipeline import Stage
from uwedge.video.reading import Clip, is_picture
from uwedge.video.writing import Encoding, Writer

_DEPTH = 4  # Frames waiting on each side of the function.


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
    recipe: str | None = None,
    progress: Progress | None = None,
) -> ProcessedVideo:
    """Write `function(frame)` of every frame to `out`, keeping times, tags and other tracks.

    `function` takes and returns upright HxWx3 uint8 BGR, and may change the size. It is called in
    order on the calling thread, while others decode and encode; a `VideoEnhancer` is reset first
    and also gets each frame's time. `out` is an MP4, MOV or MKV file that appears whole or not at
    all. An earlier result is replaced, another file only with `overwrite`, and the source never.
    `recipe` and `progress` are as in `process_images`, with frames counted instead of files.

    Example:
        >>> with Enhancer("uwnet-intel") as enhancer:
        ...     result = process_video("dive.mp4", "clear.mp4", VideoEnhancer(enhancer))
    """
    source, out, av = Path(source), Path(out), load_av()
    kind = container_of(out)
    refuse_losses({source: out}, overwrite, read_mark)
    started = time.perf_counter()
    video = function if isinstance(function, VideoEnhancer) else None
    if video:
        video.reset()
    before = video.estimates if video else 0
    with Clip(source, threads) as clip, atomic_write(out, av.FFmpegError) as partial:
        mark = make_mark(source, recipe)
        writer = Writer(partial, kind, clip, encoding or Encoding(), mark, threads)
        try:
            with progress(_expected(clip)) if progress else nullcontext(lambda _: None) as advance:
                _transform(clip, writer, function, lambda: advance(source.name))
            notes, damage = writer.finish(), clip.damage
        finally:
            writer.abandon()
        if damage and recipe:  # A good copy of the source may have the same size, time and ends.
            expire(partial, mark)
    estimates = video.estimates - before if video else None
    return ProcessedVideo(out, clip.count, time.perf_counter() - started, estimates, notes, damage)


def _transform(
    clip: Clip, writer: Writer, function: Callable[[Frame], Frame], advance: Callable[[], None]
) -> None:
    video = function if isinstance(function, VideoEnhancer) else None
    least = video.network_size if video and writer.keeps_orientation else None
    with Stage("decode", _DEPTH) as decoding, Stage("encode", _DEPTH) as encoding:
        for packets, pts, frame, half in decoding.ahead(_steps(clip, least)):
            if packets:
                encoding.submit(writer.copy, packets)
            if frame is None:
                continue
            if video:
                frame = video(frame, float(pts * clip.stream.time_base))
            else:
                frame = function(frame)
                check_frame(frame)
                frame = frame.copy()  # The function may fill the same array again.
            if video and half:
                encoding.submit(writer.write_halved, pts, frame, half, video.correction.matrix)
            else:
                encoding.submit(writer.write, pts, frame)
            advance()
        encoding.finish()


def _steps(
    clip: Clip, least: Size | None
) -> Iterator[tuple[list[Any], int, Frame | None, Halved | None]]:
    """The packets of other tracks before each frame, its time, and the frame itself.

    With `least`, frames that can be halved and stay that large come halved, with their source.
    """
    packets: list[Any] = []
    for item in clip.items():
        if not is_picture(item):
            packets.append(item)
            continue
        half = clip.halved(item, least) if least else None
        frame = clip.orientation.upright(half.frame) if half else clip.frame(item)
        yield packets, item.pts, frame, half
        packets = []
    yield packets, 0, None, None


def _expected(clip: Clip) -> int:
    return int(clip.stream.frames or (clip.container.duration or 0) * clip.rate // 1_000_000)
