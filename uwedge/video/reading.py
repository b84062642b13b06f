"""Decoding a video file: every frame that can be read, in order, and a note of any damage."""

from __future__ import annotations

import logging
import os
from fractions import Fraction
from itertools import chain
from pathlib import Path
from typing import Any, Iterator

import cv2

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.core.sizes import Size
from uwedge.video.buffer import FrameBuffer
from uwedge.video.colours import Colours
from uwedge.video.formats import UnreadableVideoError, load_av, open_input
from uwedge.video.interlace import Deinterlacer
from uwedge.video.orientation import Orientation
from uwedge.video.pixels import bit_depth, to_frame
from uwedge.video.timestamps import MonotonicTimestamps

_COVER_ART = 0x400
# Their clocks start anywhere, so times are counted from the start of the file.
_FREE_RUNNING = ("mpegts", "mpeg", "flv")
# A file that is named as a video may be a playlist, which FFmpeg would follow to other files.
_DEMUXERS = "mov,matroska,avi,mpegts,mpeg,mpegvideo,asf,flv,mxf,dv,ogg,h264,hevc,m4v,mjpeg,"
_DEMUXERS += "jpeg_pipe,yuv4mpegpipe"
# Seconds. A seek in MPEG-TS lands on any packet, so it is repeated from further back.
_SEEK_MARGINS = (0, 1, 4, 16)

# The counters of MPEG-TS jump where recordings were joined, which FFmpeg flags as corruption. A
# keyframe follows within this many frames.
_JOIN = 3

_log = logging.getLogger(__name__)


def read_frames(path: str | os.PathLike[str]) -> Iterator[Frame]:
    """Yield each frame of a video as upright HxWx3 uint8 BGR. Damage is logged as a warning.

    Example:
        >>> for frame in read_frames("dive.mp4"):
        ...     clear = video(frame)
    """
    # Each further thread would hold frames of its own, which a small board cannot spare.
    with VideoReader(Path(path), threads=1) as reader:
        yield from map(reader.frame, reader.video_frames())
        if reader.damage:
            _log.warning(reader.damage)


def check_file(path: Path) -> None:
    """Raise unless `path` is a file, and not a device or an address."""
    if not path.is_file():
        raise UnreadableVideoError(f"{path} is not a file. Give a video file.")


def open_file(path: Path) -> Any:
    """Open a local video file with PyAV."""
    av = load_av()
    check_file(path)
    try:
        # Absolute, or FFmpeg would take the start of `12:30.mp4` for a protocol.
        return open_input(str(path.absolute()), container_options={"format_whitelist": _DEMUXERS})
    except av.FFmpegError as error:
        raise _unreadable(path, error.strerror) from error


class VideoReader:
    """An open video file, with the properties of its first frame."""

    def __init__(self, path: Path, threads: int | None = None) -> None:
        self.path = path
        self.container = open_file(path)
        self.count = 0
        """The frames decoded so far."""
        self._items: Iterator[Any]
        self._faults = 0
        self._end = Fraction(0)
        self._pixel_shapes: list[tuple[int, Fraction]] = []  # Each new one, and its first `pts`.
        self.fitted = False
        """Whether any frame so far had another shape than the first, and got black bars."""
        broadcast = self.container.format.name in _FREE_RUNNING
        self._origin = Fraction(self.container.start_time or 0, 1_000_000) if broadcast else 0
        try:
            self._start(threads)
        except BaseException:
            self.container.close()
            raise

    def _start(self, threads: int | None) -> None:
        videos = [
            stream
            for stream in self.container.streams.video
            if stream.codec_context and not int(getattr(stream, "disposition", 0)) & _COVER_ART
        ]
        if not videos:
            raise _unreadable(self.path, "it holds no video track that can be decoded")
        self.stream = videos[0]
        self._decoder = self.stream.codec_context
        self._decoder.thread_type, self._decoder.thread_count = "AUTO", threads or 0
        self.rate = Fraction(self.stream.guessed_rate or self.stream.average_rate or 25)
        self.step = max(round(1 / (self.rate * self.stream.time_base)), 1)
        """A frame's usual duration, in the stream's ticks."""
        rest, ahead = self._decode(), []
        for item in rest:
            ahead.append(item)
            if self.count:
                break
        else:
            raise _unreadable(self.path, "none of its frames can be decoded")
        first, self._items = ahead[-1], chain(iter(ahead), rest)  # Frees the list once read.
        self.size = (first.width, first.height)
        self.bits = bit_depth(first)
        self.interlaced = False
        """Whether any frame so far was interlaced."""
        self.colours = self._colours_of(first)
        self.orientation = Orientation.of(first)
        try:
            self.colours.to_yuv()
        except UwedgeError as error:
            raise UnreadableVideoError(f"{self.path}: {error}") from error

    def items(self) -> Iterator[Any]:
        """Progressive `av.VideoFrame`s with rising `pts`, among the packets of the other tracks."""
        fields = Deinterlacer(self.stream.time_base)
        for item in self._items:
            yield from fields.push(item) if is_video_frame(item) else [item]
            self.interlaced = fields.used
        yield from fields.flush()

    def video_frames(self) -> Iterator[Any]:
        """The `av.VideoFrame`s of `items`."""
        return filter(is_video_frame, self.items())

    def seek(self, seconds: float) -> None:
        """Make the next call of `video_frames` start at a keyframe no later than `seconds`.

        Without a keyframe in reach, it starts just after `seconds`. Packets of the other tracks
        are then left out of `items`, and `count` and `damage` no longer describe the file.
        """
        for margin in _SEEK_MARGINS:
            ticks = (max(seconds - margin, 0) + self._origin) / self.stream.time_base
            try:
                self.container.seek(round(ticks), stream=self.stream)
            except load_av().FFmpegError:
                continue
            rest = self._items = filter(is_video_frame, self._decode())
            for video_frame in rest:
                self._items = chain([video_frame], rest)
                if video_frame.time > seconds:
                    break
                if video_frame.key_frame:
                    return

    def frame(self, video_frame: Any) -> Frame:
        """One of `video_frames` as upright HxWx3 uint8 BGR, fitted into the size of the first."""
        return self.orientation.upright(self._bgr(video_frame, deep=False).planes.arrays[0])

    def buffer(self, video_frame: Any) -> FrameBuffer:
        """Like `frame`, but at its full depth, and still in YUV if it is like the first."""
        size, colours = (video_frame.width, video_frame.height), self._colours_of(video_frame)
        alike = (size, colours, bit_depth(video_frame)) == (self.size, self.colours, self.bits)
        if alike and self._fitting_size(video_frame) == size:
            buffer = FrameBuffer.decoded(video_frame, colours)
        else:
            buffer = self._bgr(video_frame, deep=True)
        return buffer.map(self.orientation.upright)

    @property
    def damage(self) -> str | None:
        """What was wrong with the file, once it has been read to the end."""
        declared = (self.container.duration or 0) / 1e6
        # Some containers count their duration from zero, and others from their first frame.
        found = float(self._end)
        if found < declared - max(0.5, float(2 / self.rate)):
            problem = f"it ends after {found:.1f} s of {declared:.1f} s"
        elif self._faults:
            problem = "parts of it are corrupt or missing"
        else:
            return None
        return (
            f"{self.path} is damaged: {problem}. The {self.count} frames that could be decoded "
            "were used. Copy it again from its source."
        )

    def __enter__(self) -> VideoReader:
        return self

    def __exit__(self, *exception: object) -> None:
        self.container.close()

    def _colours_of(self, video_frame: Any) -> Colours:
        return Colours.of(video_frame, self._decoder)

    def _bgr(self, video_frame: Any, deep: bool) -> FrameBuffer:
        frame = to_frame(video_frame, self._colours_of(video_frame), deep)
        size = self._fitting_size(video_frame)
        buffer = FrameBuffer.bgr(frame, self.colours.standard).resized(size)
        if size == self.size:
            return buffer
        self.fitted = True
        across, down = (whole - part for whole, part in zip(self.size, size))
        bars = down // 2, down - down // 2, across // 2, across - across // 2
        return buffer.map(lambda plane: cv2.copyMakeBorder(plane, *bars, cv2.BORDER_CONSTANT))

    def _fitting_size(self, video_frame: Any) -> Size:
        """The largest size within the first frame's at which this one is not distorted."""
        shapes, (width, height) = self._pixel_shapes, self.size
        pixel = next((new for pts, new in shapes[::-1] if pts <= video_frame.pts), shapes[0][1])
        wider = pixel / shapes[0][1] * video_frame.width / video_frame.height * height / width
        if abs(wider - 1) < 0.01:  # As between 1080 rows and 1088.
            return self.size
        return max(round(width * min(wider, 1)), 1), max(round(height / max(wider, 1)), 1)

    def _note_pixel_shape(self, video_frame: Any) -> None:
        # The decoder is ahead of the frames that it returns, and a new shape starts at a keyframe.
        shapes, shape = self._pixel_shapes, Fraction(self._decoder.sample_aspect_ratio or 1)
        if not shapes or (video_frame.key_frame and shape != shapes[-1][1]):
            shapes.append((video_frame.pts, shape))

    def _decode(self) -> Iterator[Any]:
        timestamps = MonotonicTimestamps()
        # AVI stores no presentation times, and FFmpeg's guesses are wrong around B-frames.
        stamp = "dts" if self.container.format.name == "avi" else "pts"
        for packet in chain(self._demux(), [None]):
            if packet is not None and packet.stream.index != self.stream.index:
                yield packet
                continue
            try:
                video_frames = self._decoder.decode(packet)
            except load_av().FFmpegError:
                self._faults += 1
                continue
            for video_frame in video_frames:
                self._faults += video_frame.is_corrupt
                self.count += 1
                video_frame.pts = timestamps.correct(getattr(video_frame, stamp), self.step)
                video_frame.time_base = self.stream.time_base
                self._note_pixel_shape(video_frame)
                self._end = max(self._end, (video_frame.pts + self.step) * self.stream.time_base)
                yield video_frame

    def _demux(self) -> Iterator[Any]:
        # A corrupt packet waits for the next one. If it is the last, the file was cut off in it,
        # and a threaded decoder would lose its other frames in failing on it.
        held: list[Any] = []
        join = _JOIN if self.container.format.name == "mpegts" else 0
        frames = 0
        flagged: list[int] = []  # How many frames had come by each corrupt packet.
        try:
            for packet in self.container.demux():
                if not packet.size:
                    continue
                if self._origin:
                    ticks = round(self._origin / packet.time_base)
                    packet.pts, packet.dts = (
                        None if time is None else time - ticks for time in (packet.pts, packet.dts)
                    )
                frames += packet.stream.index == self.stream.index
                if packet.stream.index == self.stream.index and packet.is_keyframe:
                    while join and flagged and frames - flagged[-1] <= join:
                        flagged.pop()
                if packet.is_corrupt:
                    flagged.append(frames)
                self._end = max(self._end, end_of(packet))
                yield from held
                held = [packet] if packet.is_corrupt else []
                if not held:
                    yield packet
        except (load_av().FFmpegError, IndexError):  # The latter for a track that starts midway.
            self._faults += 1
        self._faults += len(flagged)


def end_of(packet: Any) -> Fraction:
    """The time in seconds at which a packet ends; 0 if it does not say."""
    if packet.pts is None:
        return Fraction(0)
    return Fraction((packet.pts + (packet.duration or 0)) * packet.time_base)


def is_video_frame(item: Any) -> bool:
    """Whether one of `VideoReader.items` is an `av.VideoFrame` rather than a packet."""
    return isinstance(item, load_av().VideoFrame)


def _unreadable(path: Path, reason: str) -> UnreadableVideoError:
    return UnreadableVideoError(
        f"{path} cannot be read as a video: {reason}. Copy it again from its source. "
        "An MP4 whose recording was cut off has no index, and must be repaired first."
    )
