"""Samples a user's folder or video, in time and memory that do not grow with its length."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from uwedge.calibration import fields
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size
from uwedge.core.stderr import filter_stderr
from uwedge.images import FORMATS, UnreadableImageError, find_images, read_image

MAX_IMAGES = 256
MAX_VIDEO_FRAMES = 96
_KEPT_SIDE = 640  # Pixels. With MAX_IMAGES, this bounds the frames in memory to 315 MB.
_SEEK_BEYOND = 60  # Frames. Over a shorter gap, decoding through is cheaper than seeking.
_UNINDEXED_STEP = 30  # Frames between samples in a raw stream, which has no length and no index.
_WHOLE = 0.9  # The share of its stated length that a sound video reaches: many only estimate it.
_QUIET = "-8"  # FFmpeg's log level. Otherwise it prints a line for each damaged block.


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


def _evenly(total: int, most: int) -> list[int]:
    count = min(total, most)
    return [(2 * index + 1) * total // (2 * count) for index in range(count)]


def _sample_images(source: Path, size: Size) -> Footage:
    def attempt(path: Path) -> SampledFrame | str:
        try:
            still = read_image(path, at_least=min(max(size), _KEPT_SIDE))
        except UnreadableImageError as error:
            return str(error)
        return _sampled_frame(still.frame, size, lambda: read_image(path).frame, still.reduction)

    paths = find_images(source)
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(attempt, (paths[i] for i in _evenly(len(paths), MAX_IMAGES))))
    samples = [result for result in results if isinstance(result, SampledFrame)]
    damaged = tuple(result for result in results if isinstance(result, str))
    if not samples:
        raise UwedgeError(f"No image in {source} could be read. {damaged[0]}")
    noun = "image" if len(paths) == 1 else "images"
    return Footage(samples, f"{len(paths):,} {noun} in {source.resolve().name}", damaged)


def _sample_video(path: Path, size: Size) -> Footage:
    capture = _open(path)
    length = int(capture.get(cv2.CAP_PROP_FRAME_COUNT))
    capture.release()
    indexed = length > 0
    total = length if indexed else MAX_VIDEO_FRAMES * _UNINDEXED_STEP
    positions = _evenly(total, MAX_VIDEO_FRAMES)

    def read(position: int) -> Frame:
        return next(_frames_at(path, [position], indexed))

    samples = [
        _sampled_frame(frame, size, partial(read, position))
        for position, frame in zip(positions, _frames_at(path, positions, indexed), strict=False)
    ]
    if not samples:
        raise UwedgeError(
            f"{path} is not a video that can be decoded. "
            "Give a video such as an H.264 .mp4, or a folder of images."
        )
    reached = len(samples) / len(positions)
    cut = f", of which only the first {reached:.0%} decodes" if indexed and reached < _WHOLE else ""
    return Footage(samples, f"{len(samples)} frames of {path.name}{cut}")


def _open(path: Path) -> cv2.VideoCapture:
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", _QUIET)
    with filter_stderr(rb"\[ WARN.*VIDEOIO"):
        # An absolute path, so that FFmpeg cannot take a file's name for a network address.
        return cv2.VideoCapture(str(path.resolve()), cv2.CAP_FFMPEG)


def _frames_at(path: Path, positions: Sequence[int], indexed: bool) -> Iterator[Frame]:
    """Decode the frames at ascending `positions`, until the video ends."""
    capture, cursor = _open(path), 0
    try:
        for position in positions:
            if indexed and position - cursor > _SEEK_BEYOND:
                capture.set(cv2.CAP_PROP_POS_FRAMES, position)
                cursor = position
            if not all(capture.grab() for _ in range(position - cursor + 1)):
                return
            cursor = position + 1
            yield np.asarray(capture.retrieve()[1], np.uint8)
    finally:
        capture.release()
