"""Low-latency H.264 that a receiver can join at any moment. One encoder serves all the sinks."""

from __future__ import annotations

from fractions import Fraction
from typing import Any, Iterable, Iterator, Sequence

import av

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import Size
from uwedge.video.buffer import FrameBuffer
from uwedge.video.colours import Colours
from uwedge.video.live.options import StreamOptions
from uwedge.video.live.packets import AccessUnit, Track
from uwedge.video.live.sinks.base import Sink
from uwedge.video.live.stats import NO_SIGNAL, StreamCounters, StreamFrame

KEYFRAME_SECONDS = 1.0

_USUAL_RATE = 30
_FINAL_REPEATS = 4  # A receiver may hold a few frames back.
_MBITS_AT_1080P = 10
_X264 = "keyint=1000:scenecut=0:deblock=1:aq-mode=0:weightp=0:repeat-headers=1"
_INTRA = getattr(av.video.frame, "PictureType").I  # noqa: B009


def require_x264() -> None:
    """Raise unless this PyAV can encode live video."""
    if "libx264" not in av.codecs_available:
        raise UwedgeError(
            "This PyAV has no libx264 (its 32-bit Arm wheels have none), so it cannot send RTP or "
            "record the enhanced picture. Use a 64-bit system, or only --out http://HOST:8080 "
            "and --out FOLDER --record source."
        )


def encode_stream(
    outputs: Iterable[tuple[int, StreamFrame]],
    sinks: Sequence[Sink],
    options: StreamOptions,
    counters: StreamCounters,
) -> None:
    """Encode each frame and write it to `sinks`. `outputs` is as `Compositor.output` gives them."""
    encoder = H264Encoder(options)
    seen, signal, moment = 0, False, 0.0
    for count, output in outputs:
        had_signal, signal = signal, output.state != NO_SIGNAL
        counters.add("dropped", count - seen - signal)
        seen = count
        for repeat in range(_FINAL_REPEATS if output.final else 1):
            # Frames that came in one burst must still have times of their own.
            moment = max(output.arrived + repeat / 30, moment + 0.002)
            for unit in encoder.encode(output.shown_buffer, moment, key=signal != had_signal):
                for sink in sinks:
                    sink.write(unit, output)
        counters.shown(output)


class H264Encoder:
    """x264 with no B-frames, and the SPS and PPS before every keyframe.

    Keyframes go by the clock, not by count, so that they stay frequent when frames are dropped.
    """

    def __init__(self, options: StreamOptions) -> None:
        self._options = options
        self._codec: Any = None
        self._format: tuple[Size, Colours] | None = None
        self._rate = _USUAL_RATE
        self._track = Track("h264")
        self._keyed_at, self._since_key, self._count = 0.0, 0, 0

    def encode(self, frame: FrameBuffer, time: float, key: bool = False) -> Iterator[AccessUnit]:
        """Compress a frame that is due at `time` seconds. An odd last row or column is cut."""
        if frame.size[0] % 2 or frame.size[1] % 2:
            frame = frame.map(lambda bgr: bgr[: max(len(bgr) & ~1, 2), : max(bgr.shape[1] & ~1, 2)])
        wanted = frame.size, frame.colours.explicit
        elapsed = time - self._keyed_at
        if wanted != self._format:
            self._format, self._track, key = wanted, Track("h264"), True
            self._open(*wanted)
        elif elapsed >= KEYFRAME_SECONDS:
            key = True
            # x264 shares the bitrate out by frame, so a faster source would overshoot it.
            if (rate := round(self._since_key / elapsed)) > 1.25 * self._rate:
                self._rate, self._track = rate, Track("h264")
                self._open(*wanted)
        video_frame = frame.to_video_frame()
        if key:
            video_frame.pict_type, self._keyed_at, self._since_key = _INTRA, time, 0
        video_frame.pts, video_frame.time_base = self._count, self._codec.time_base
        self._count, self._since_key = self._count + 1, self._since_key + 1
        for packet in self._codec.encode(video_frame):
            yield AccessUnit(self._track, bytes(packet), time, packet.is_keyframe, time)

    def _open(self, size: Size, colours: Colours) -> None:
        mbits = self._options.bitrate or _MBITS_AT_1080P * (size[0] * size[1] / 1920 / 1080) ** 0.75
        kbits = max(round(mbits * 1000), 50)
        codec: Any = av.CodecContext.create("libx264", "w")
        codec.width, codec.height, codec.pix_fmt, codec.bit_rate = *size, "yuv420p", 0
        codec.framerate, codec.time_base = Fraction(self._rate), Fraction(1, self._rate)
        codec.thread_type, codec.thread_count = "SLICE", self._options.threads or 0
        # The buffer bounds a keyframe, which would otherwise flood the tether in one burst.
        limits = f"vbv-maxrate={kbits}:vbv-bufsize={kbits // 3}"
        codec.options = {
            "preset": self._options.preset,
            "tune": "zerolatency",
            "crf": "20",
            "forced-idr": "1",
            "x264-params": f"{limits}:{_X264}",
        }
        colours.tag(codec)
        self._codec = codec
