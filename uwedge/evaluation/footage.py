"""A folder of images or a video, as a stream of frames beside their references."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Callable, Generator, Iterator

import cv2

from uwedge.errors import UwedgeError
from uwedge.evaluation.pairing import Listing, pair
from uwedge.images import UnreadableImageError, read_image
from uwedge.images.finding import find_files
from uwedge.runtime.frames import Frame, size_of
from uwedge.sizes import Size
from uwedge.video.formats import VIDEOS, is_video
from uwedge.video.reading import Clip


@dataclass(frozen=True)
class Item:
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

    @property
    def name(self) -> str:
        """What a person would look for."""
        return self.file if self.number is None else f"frame {self.number}, at {self.seconds:.2f} s"


class Stills:
    """An image or a folder of them. Each is read by whichever thread calls its loader."""

    def __init__(self, source: Path, reference: Path | None, size: Size | None) -> None:
        if reference and is_video(reference):
            raise UwedgeError(
                f"The reference {reference} is a video, and {source} is not. Give images."
            )
        self.videos = _videos_in(source)
        """Those that lie among the images."""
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
        self.total: int | None = len(self._images.names)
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

    def loaders(self) -> Iterator[Callable[[], Item]]:
        """A function for each image, which raises `UnreadableImageError` if it is damaged."""
        return (partial(self._load, name) for name in self._images.names)

    def _load(self, name: str) -> Item:
        frame = fit(read_image(self._images.root / name).frame, self._size)
        if name not in self._pairs:
            return Item(name, frame)
        try:
            reference = read_image(self._references.root / self._pairs[name]).frame
        except UnreadableImageError as error:
            return Item(name, frame, damage=str(error))
        return Item(name, frame, reference, self._pairs[name])


class Video:
    """A video, and perhaps a reference video with a frame for each of its frames."""

    unmatched_images: tuple[str, ...] = ()
    unmatched_references: tuple[str, ...] = ()
    videos: tuple[str, ...] = ()

    def __init__(self, source: Path, reference: Path | None, size: Size | None) -> None:
        if reference and not is_video(reference):
            raise UwedgeError(
                f"{source} is a video, and its reference {reference} is not. "
                "Give a video with the same number of frames."
            )
        self._paths = [source, reference] if reference else [source]
        self._size = size
        self.damaged: list[str] = []
        with Clip(source) as clip:
            by_length = round((clip.container.duration or 0) / 1e6 * float(clip.rate))
            self.total: int | None = clip.stream.frames or by_length or None
            """What the file claims: good enough for a progress bar."""

    def files(self) -> Iterator[Path]:
        """Every input."""
        return iter(self._paths)

    def items(self, threads: int | None) -> Generator[Item, None, None]:
        """The frames in order."""
        with ExitStack() as stack:
            clips = [stack.enter_context(Clip(path, threads)) for path in self._paths]
            start = None
            for number, pictures in enumerate(zip_longest(*(clip.pictures() for clip in clips))):
                ended = [clip for clip, picture in zip(clips, pictures) if picture is None]
                if ended:
                    raise UwedgeError(
                        f"{ended[0].path} ends after {number} frames and the other video goes on, "
                        "so their frames cannot be paired. Cut both to the same frames."
                    )
                frame, *rest = (clip.frame(picture) for clip, picture in zip(clips, pictures))
                start = pictures[0].time if start is None else start
                yield Item(
                    self._paths[0].name,
                    fit(frame, self._size),
                    reference=rest[0] if rest else None,
                    reference_file=self._paths[1].name if rest else "",
                    number=number,
                    seconds=pictures[0].time - start,
                )
            self.damaged += filter(None, (clip.damage for clip in clips))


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
