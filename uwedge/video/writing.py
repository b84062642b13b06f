"""Encoding frames into a file that keeps the timing, tags and other tracks of its source."""

from __future__ import annotations

from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import Size, format_size
from uwedge.images.marks import without_marks
from uwedge.video.buffer import FrameBuffer
from uwedge.video.formats import load_av
from uwedge.video.orientation import Orientation
from uwedge.video.reading import VideoReader
from uwedge.video.tracks import TrackCopier

_ENCODERS = {"h264": "libx264", "hevc": "libx265"}
_PRESETS = ("ultrafast", "superfast", "veryfast", "faster", "fast", "medium", "slow", "slower")
# These describe the old encoding. Matroska's statistics may end in a language, as `BPS-eng`.
_STALE_TAGS = (
    *("encoder", "duration", "bps", "number_of_", "_statistics_", "rotate"),
    *("major_brand", "minor_version", "compatible_brands"),
)
# MP4 and MOV both have a box for these, which more players read. Any other needs QuickTime's keys.
_PLAIN_TAGS = (
    *("title", "artist", "album", "date", "genre", "copyright", "comment", "description"),
    *("creation_time", "timecode"),
)
_TAGS_BYTES = 1 << 18  # They are the end of an MP4.


@dataclass(frozen=True)
class Encoding:
    """How a video is compressed. The default is hard to tell from the frames themselves."""

    codec: str = "h264"
    """`h264` plays everywhere. `hevc` is smaller and slower, and keeps a 10-bit source 10-bit."""
    crf: int = 18
    """0 to 51. Six more roughly halves the file."""
    preset: str = "veryfast"

    def __post_init__(self) -> None:
        for name, choices in (("codec", tuple(_ENCODERS)), ("preset", _PRESETS)):
            if (value := getattr(self, name)) not in choices:
                raise UwedgeError(f"The {name} is {value!r}. Give one of {', '.join(choices)}.")
        if not 0 <= self.crf <= 51:
            raise UwedgeError(f"crf is {self.crf!r}. Give a number from 0 (best) to 51.")


class VideoWriter:
    """Writes upright frames, and the packets of other tracks, to a `kind` container at `path`."""

    def __init__(
        self,
        path: Path,
        kind: str,
        reader: VideoReader,
        encoding: Encoding,
        mark: str,
        threads: int | None,
    ) -> None:
        if _ENCODERS[encoding.codec] not in load_av().codecs_available:
            raise UwedgeError(
                f"This PyAV has no {_ENCODERS[encoding.codec]} to write {encoding.codec} with. "
                "Choose the other --codec (32-bit Arm has only hevc), or use a 64-bit system."
            )
        self._path, self._reader, self._encoding = path, reader, encoding
        self._size: Size | None = None
        self._waiting: deque[Any] = deque()
        # In a coarser unit, MP4 would round the time at which each track starts.
        options = {"movie_timescale": "90000"}
        tags = _valid_tags(reader.container.metadata)
        self._keyed = any(key.lower() not in _PLAIN_TAGS for key in tags)
        if "creation_time" in tags:  # FFmpeg joins the header's and a key's with a semicolon.
            tags["creation_time"] = tags["creation_time"].partition(";")[0]
        if self._keyed:
            options["movflags"] = "use_metadata_tags"
        if kind == "matroska":
            options = {"write_crc32": "0"}  # `marks.seal` would spoil the checksum of the tags.
        self._output = load_av().open(str(path.absolute()), "w", kind, container_options=options)
        comments = [tags.pop(key) for key in list(tags) if key.lower() == "comment"]
        self._output.metadata.update(tags, comment="\n".join(filter(None, [*comments, mark])))
        self._stream = self._add_video(kind, threads)
        self._encoder = self._stream.codec_context
        self._tracks = TrackCopier(reader.container, reader.stream, self._output, kind)
        self._orientation = self._tag_orientation()

    def write(self, pts: int, buffer: FrameBuffer) -> None:
        """Write an upright frame at `pts`, in the source's ticks."""
        buffer = buffer.map(self._orientation.stored)
        self._fix_size(buffer.size)
        self.copy([])
        video_frame = buffer.to_video_frame(self._encoder.pix_fmt)
        video_frame.pts, video_frame.time_base = pts, self._reader.stream.time_base
        self._encode(video_frame)

    def copy(self, packets: list[Any]) -> None:
        """Pass on packets of the other tracks."""
        self._waiting += packets
        # The first packet writes the header, which needs the size of the first frame.
        while self._size and self._waiting:
            self._tracks.write(self._waiting.popleft())

    def finish(self) -> tuple[str, ...]:
        """Complete the file. Returns a note of each way in which it differs from the source."""
        self._encode(None)
        self._tracks.finish()
        self._output.close()
        if self._keyed:
            _rename_time_key(self._path)
        reader, layout = self._reader, self._encoder.pix_fmt
        notes = {
            "HDR or BT.2020 colours were mapped to standard BT.709": reader.colours.wide,
            f"{reader.bits}-bit video was dithered to 8 bits; the hevc codec writes 10": (
                reader.bits > 8 and "10" not in layout
            ),
            "interlaced video was made progressive": reader.interlaced,
            "the picture changes shape, and was fitted into its first size": reader.fitted,
            "an odd width or height needs 4:4:4 chroma, which some players lack": "444" in layout,
            "the picture is stored upright, because this PyAV cannot write a rotation tag": (
                self._orientation != reader.orientation
            ),
        }
        return (*(note for note, applies in notes.items() if applies), *self._tracks.notes)

    def close(self) -> None:
        """Close the file, finished or not."""
        with suppress(load_av().FFmpegError):
            self._output.close()

    def _add_video(self, kind: str, threads: int | None) -> Any:
        reader, encoding = self._reader, self._encoding
        options = {"crf": str(encoding.crf), "preset": encoding.preset}
        if encoding.codec == "hevc":
            options["x265-params"] = "log-level=none" + (f":pools={threads}" if threads else "")
        stream = self._output.add_stream(_ENCODERS[encoding.codec], reader.rate, options=options)
        stream.metadata.update(_valid_tags(reader.stream.metadata))
        encoder = stream.codec_context
        stream.time_base = encoder.time_base = reader.stream.time_base
        encoder.thread_type, encoder.thread_count = "FRAME", threads or 0
        encoder.bit_rate = 0
        if encoding.codec == "hevc" and kind != "matroska":
            encoder.codec_tag = "hvc1"  # The only tag that Apple's players accept.
        reader.colours.standard.tag(encoder)
        return stream

    def _tag_orientation(self) -> Orientation:
        """Tag the stream as the source is, where PyAV can. Returns how frames are to be stored."""
        orientation, aspect = self._reader.orientation, self._reader.stream.sample_aspect_ratio
        if not hasattr(self._stream, "set_display_matrix"):
            aspect = 1 / aspect if aspect and orientation.sideways else aspect
            orientation = Orientation()
        elif orientation != Orientation():
            self._stream.set_display_matrix(orientation.matrix)
        if aspect:
            self._encoder.sample_aspect_ratio = aspect
        return orientation

    def _fix_size(self, size: Size) -> None:
        """The first frame sets the size, since a network may enlarge it."""
        if self._size is None:
            self._size = self._encoder.width, self._encoder.height = size
            chroma = "444" if size[0] % 2 or size[1] % 2 else "420"
            deep = self._reader.bits > 8 and self._encoding.codec == "hevc"
            self._encoder.pix_fmt = f"yuv{chroma}p{'10le' if deep else ''}"
        elif size != self._size:
            raise UwedgeError(
                f"Got a {format_size(size)} frame after {format_size(self._size)} ones. "
                "A video has one size: return the same for every frame."
            )

    def _encode(self, video_frame: Any) -> None:
        for packet in self._stream.encode(video_frame):
            # Without a duration, the last frame of an MP4 is never shown.
            packet.duration = packet.duration or self._reader.step
            if video_frame is None and self._reader.count <= 2:
                packet.dts = packet.pts  # x265 takes it from the third frame, or else at random.
            self._output.mux(packet)


def _rename_time_key(path: Path) -> None:
    """The muxer repeats the header's time as a key, and FFmpeg then cannot parse either."""
    with path.open("r+b") as file:
        start = file.seek(max(path.stat().st_size - _TAGS_BYTES, 0))
        if (found := file.read().rfind(b"mdtacreation_time")) >= 0:
            file.seek(start + found)
            file.write(b"mdtacreation_date")


def _valid_tags(tags: dict[str, str]) -> dict[str, str]:
    """Less the mark, too, of a source that is itself a result."""
    return {
        key: without_marks(text.encode(errors="replace")).decode()
        for key, text in tags.items()
        if not key.lower().startswith(_STALE_TAGS)
    }
