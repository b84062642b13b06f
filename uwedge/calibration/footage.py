"""Samples a user's folder or video, in time and memory that do not grow with its length."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from uwedge.calibration import fields
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size
from uwedge.images import FORMATS, UnreadableImageError, find_images, read_image
from uwedge.video import UnreadableVideoError
from uwedge.video.reading import VideoReader

T = TypeVar("T")

MAX_IMAGES = 256
MAX_VIDEO_FRAMES = 96
_KEPT_SIDE = 640  # Pixels. With MAX_IMAGES, this bounds the frames in memory to 315 MB.
_SEEK_BEYOND = 60  # Frames. Over a shorter gap, decoding through is cheaper than seeking.
_UNINDEXED_STEP = 30  # Frames between samples in a raw stream, which has no length and no index.
_WHOLE = 0.9  # The share of its stated length that a sound video reaches: many only estimate it.


@dataclass(frozen=True)
class SampledFrame:
    """One frame of the footage: a small copy, and the means to read it again in full."""

    small: Frame
    size: Size
    read: Callable[[], Frame]

    def with_detail_for(self, size: Size) -> Frame:
        """The frame with all the detail it has at `size`."""
        enough = np.minimum(size, self.size) <= size_of(self.small)
        return self.small if enough.all() else self.read()


@dataclass(frozen=True)
class Footage:
    """Sampled frames in order, a description of the source, and why any image was left out."""

    samples: list[SampledFrame]
    description: str
    damaged: tuple[str, ...] = ()


def sample_footage(source: Path, size: Size) -> Footage:
    """Read frames spread evenly over a folder or a video, for a network of `size`."""
    if not source.exists():
        raise UwedgeError(f"{source} does not exist. Give a folder of images, or a video.")
    if source.is_dir() or source.suffix.lower() in FORMATS:
        return _sample_images(source, size)
    return _sample_video(source, size)


def _sampled_frame(
    frame: Frame, size: Size, read: Callable[[], Frame], reduction: int = 1
) -> SampledFrame:
    width, height = size_of(frame)
    kept = min(width, size[0], _KEPT_SIDE), min(height, size[1], _KEPT_SIDE)
    return SampledFrame(fields.resize(frame, kept), (width * reduction, height * reduction), read)


def evenly_spaced(items: Sequence[T], most: int) -> list[T]:
    """At most `most` of `items`, evenly spaced."""
    count = min(len(items), most)
    return [items[(2 * index + 1) * len(items) // (2 * count)] for index in range(count)]


def _sample_images(source: Path, size: Size) -> Footage:
    def attempt(path: Path) -> SampledFrame | str:
        try:
            still = read_image(path, at_least=min(max(size), _KEPT_SIDE))
        except UnreadableImageError as error:
            return str(error)
        return _sampled_frame(still.frame, size, lambda: read_image(path).frame, still.reduction)

    paths = find_images(source)
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(attempt, evenly_spaced(paths, MAX_IMAGES)))
    samples = [result for result in results if isinstance(result, SampledFrame)]
    damaged = tuple(result for result in results if isinstance(result, str))
    if not samples:
        raise UwedgeError(f"No image in {source} could be read. {damaged[0]}")
    noun = "image" if len(paths) == 1 else "images"
    return Footage(samples, f"{len(paths):,} {noun} in {source.resolve().name}", damaged)


def _sample_video(path: Path, size: Size) -> Footage:
    try:
        length, rate = _stated_length(path)
    except UnreadableVideoError as error:
        raise UwedgeError(
            f"The footage is not a video that can be decoded, or a folder of images. {error}"
        ) from error
    indexed = length > 0
    total = length if indexed else MAX_VIDEO_FRAMES * _UNINDEXED_STEP
    # Half a frame early, so that a rounded timestamp does not select the next frame.
    times = [(number - 0.5) / rate for number in evenly_spaced(range(total), MAX_VIDEO_FRAMES)]

    def read(seconds: float) -> Frame:
        return next(_frames_at(path, [seconds], indexed))

    samples = [
        _sampled_frame(frame, size, partial(read, seconds))
        for frame, seconds in zip(_frames_at(path, times, indexed), times, strict=False)
    ]
    if not samples:
        raise UwedgeError(
            f"{path} ends before the first frame to sample. Give a longer video, or a folder of "
            "images."
        )
    reached = len(samples) / len(times)
    cut = f", of which only the first {reached:.0%} decodes" if indexed and reached < _WHOLE else ""
    return Footage(samples, f"{len(samples)} frames of {path.name}{cut}")


def _stated_length(path: Path) -> tuple[int, float]:
    """The number of frames and the mean frame rate, from the header. A raw stream states 0."""
    with VideoReader(path, threads=1) as reader:
        stream = reader.stream
        if stream.frames and stream.average_rate:
            return stream.frames, float(stream.average_rate)
        return round((reader.container.duration or 0) / 1e6 * reader.rate), float(reader.rate)


def _frames_at(path: Path, times: Sequence[float], indexed: bool) -> Iterator[Frame]:
    """The first frame at or after each of the ascending `times`, until the video ends.

    Times are in seconds from the video's first frame.
    """
    with VideoReader(path) as reader:
        video_frames = reader.video_frames()
        current = next(video_frames)
        start = current.time
        for wanted in (start + seconds for seconds in times):
            if indexed and (wanted - current.time) * reader.rate > _SEEK_BEYOND:
                reader.seek(wanted)
                video_frames = reader.video_frames()
            while current.time < wanted:
                if (current := next(video_frames, None)) is None:
                    return
            yield reader.frame(current)
