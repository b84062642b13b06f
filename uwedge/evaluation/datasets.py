"""A folder of images or a video, as a stream of frames beside their references."""

from __future__ import annotations

import math
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Callable, Generator, Iterator

import cv2

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size
from uwedge.evaluation.pairing import Listing, pair
from uwedge.evaluation.sampling import FrameSampler
from uwedge.images import UnreadableImageError, read_image
from uwedge.images.finding import find_files
from uwedge.video.formats import VIDEOS, is_video, load_av
from uwedge.video.reading import VideoReader, open_file


@dataclass(frozen=True)
class DatasetItem:
    """One image, or one frame of a video."""

    file: str
    frame: Frame
    reference: Frame | None = None
    reference_file: str = ""
    number: int | None = None
    """Of a video's frame, from 0."""
    seconds: float | None = None
    damage: str = ""
    """Why its reference could not be read."""
    lead_in: bool = False
    """Whether it is only enhanced, to warm up the smoothing before a scored frame."""

    @property
    def name(self) -> str:
        """The file's name, or the frame's number and time."""
        if self.seconds is None:
            return self.file
        minutes, tenths = divmod(round(self.seconds * 10), 600)
        return f"frame {self.number}, at {minutes}:{tenths / 10:04.1f}"


class ImageDataset:
    """An image or a folder of them. Each is read by whichever thread calls its loader."""

    def __init__(self, source: Path, reference: Path | None, size: Size | None) -> None:
        if reference and is_video(reference):
            raise UwedgeError(
                f"The reference {reference} is a video, and {source} is not. Give images."
            )
        self.videos = _videos_in(source)
        """The videos in the folder, which are not scored."""
        try:
            self._images = self._references = Listing.of(source, reference)
        except UwedgeError as error:
            advice = (
                f" Or give one of its videos, such as {source / self.videos[0]}."
                if self.videos
                else ""
            )
            raise UwedgeError(f"{error}{advice}") from None
        self._pairs: dict[str, str] = {}
        self._size = size
        self.total = self.planned = len(self._images.names)
        self.damaged: list[str] = []
        self.unmatched_images: tuple[str, ...] = ()
        self.unmatched_references: tuple[str, ...] = ()
        if not reference:
            return
        self._references = Listing.of(reference, source if source.is_dir() else None)
        if source.is_file() and reference.is_file():
            self._pairs = {source.name: reference.name}
        else:
            self._pairs = pair(self._images, self._references)
        used = set(self._pairs.values())
        self.unmatched_images = tuple(n for n in self._images.names if n not in self._pairs)
        self.unmatched_references = tuple(n for n in self._references.names if n not in used)

    def files(self) -> Iterator[Path]:
        """Every input."""
        return (
            side.root / name for side in (self._images, self._references) for name in side.names
        )

    def loaders(self) -> Iterator[Callable[[], DatasetItem]]:
        """A function for each image, which raises `UnreadableImageError` if it is damaged."""
        return (partial(self._load, name) for name in self._images.names)

    def _load(self, name: str) -> DatasetItem:
        frame = fit(read_image(self._images.root / name).frame, self._size)
        if name not in self._pairs:
            return DatasetItem(name, frame)
        try:
            reference = read_image(self._references.root / self._pairs[name]).frame
        except UnreadableImageError as error:
            return DatasetItem(name, frame, damage=str(error))
        return DatasetItem(name, frame, reference, self._pairs[name])


class VideoDataset:
    """A video, and perhaps a reference video with a frame for each of its frames."""

    unmatched_images: tuple[str, ...] = ()
    unmatched_references: tuple[str, ...] = ()
    videos: tuple[str, ...] = ()

    def __init__(
        self, source: Path, reference: Path | None, size: Size | None, max_frames: int | None
    ) -> None:
        if reference and not is_video(reference):
            raise UwedgeError(
                f"{source} is a video, and its reference {reference} is not. "
                "Give a video with the same number of frames."
            )
        self._paths = [source, reference] if reference else [source]
        self._size = size
        self.damaged: list[str] = []
        with VideoReader(source) as reader:
            self._rate = float(reader.rate)
            self.total = _length(reader)
            """An estimate until `items` has ended, and then the frames that were decoded."""
        self.sampling = (
            FrameSampler(self.total, max_frames) if max_frames and self.total > max_frames else None
        )
        self.planned = len(self.sampling.numbers) if self.sampling else self.total

    def files(self) -> Iterator[Path]:
        """Every input."""
        return iter(self._paths)

    def items(self, threads: int | None, lead_in: float) -> Generator[DatasetItem, None, None]:
        """The frames to score in order, each after those of the `lead_in` seconds before it.

        The rest are decoded too: seeking would lose count of the frames, and miss damage.
        """
        sampling, lead = self.sampling, math.ceil(min(lead_in * self._rate, self.total))
        with ExitStack() as stack:
            readers = [stack.enter_context(VideoReader(path, threads)) for path in self._paths]
            start = None
            for number, decoded in enumerate(
                zip_longest(*(reader.video_frames() for reader in readers))
            ):
                ended = [reader for reader, each in zip(readers, decoded) if each is None]
                if ended:
                    raise UwedgeError(
                        f"{ended[0].path} ends after {number} frames and the other video goes on, "
                        "so their frames cannot be paired. Cut both to the same frames."
                    )
                start = decoded[0].time if start is None else start
                self.total = number + 1
                if sampling and not sampling.within(number, lead):
                    continue
                frame, *rest = (reader.frame(each) for reader, each in zip(readers, decoded))
                yield DatasetItem(
                    self._paths[0].name,
                    fit(frame, self._size),
                    reference=rest[0] if rest else None,
                    reference_file=self._paths[1].name if rest else "",
                    number=number,
                    seconds=decoded[0].time - start,
                    lead_in=sampling is not None and not sampling.within(number, 0),
                )
            self.damaged += filter(None, (reader.damage for reader in readers))


def _length(reader: VideoReader) -> int:
    """The header's count of frames if its duration agrees, and else the count of packets."""
    stated: int = reader.stream.frames
    by_duration = (reader.container.duration or 0) / 1e6 * reader.rate
    if stated and math.isclose(stated, by_duration, rel_tol=0.01):
        return stated
    count = 0
    with open_file(reader.path) as container, suppress(load_av().FFmpegError):
        for packet in container.demux(container.streams[reader.stream.index]):
            count += bool(packet.size)
    return count


def _videos_in(folder: Path) -> tuple[str, ...]:
    try:
        found = find_files(folder, VIDEOS, "videos") if folder.is_dir() else []
    except UwedgeError:
        return ()
    return tuple(path.relative_to(folder).as_posix() for path in found)


def fit(frame: Frame, size: Size | None) -> Frame:
    """`frame` at `size`: averaged if that is smaller, and else interpolated bicubically."""
    if size is None or size == size_of(frame):
        return frame
    shrinks = size[0] * size[1] < frame.shape[0] * frame.shape[1]
    return cv2.resize(frame, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_CUBIC)
