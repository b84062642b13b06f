"""The settings of a live stream."""

from __future__ import annotations

import math
from dataclasses import dataclass

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import Size
from uwedge.video.writing import Encoding

RECORDINGS = {"enhanced": ("enhanced",), "source": ("source",), "both": ("enhanced", "source")}


@dataclass(frozen=True)
class StreamOptions:
    """Each is the `uwedge stream` option of the same name."""

    record: str = "enhanced"
    """What a folder gets: `enhanced`, `source` (the camera's own packets) or `both`."""
    segment: float = 60
    """Seconds in a recorded file."""
    bitrate: float | None = None
    """The ceiling for enhanced H.264, in Mbit/s. By default 10 at 1080p, and less for less."""
    preset: str = "superfast"
    """x264's. `ultrafast` takes a third less time, for a worse picture."""
    every: int = 1
    """The network sees at most every nth frame."""
    threads: int | None = None
    """The most threads for decoding, and for encoding."""
    loop: bool = False
    """Whether a file starts again at its end."""
    camera_format: str | None = None
    """Such as `mjpeg`, `h264` or `yuyv422`. By default the first of those that the camera has."""
    camera_size: str | Size | None = None
    camera_rate: float | None = None
    log_every: float = 10
    """Seconds between log lines of FPS, delay and drops."""

    def __post_init__(self) -> None:
        if self.record not in RECORDINGS:
            raise UwedgeError(f"--record is {self.record!r}. Give enhanced, source or both.")
        Encoding(preset=self.preset)  # refuses one that x264 does not have
        self._check("segment", 0.5, math.inf, "seconds, from 0.5")
        self._check("bitrate", 0.05, 500, "Mbit/s, from 0.05 to 500")
        self._check("every", 1, math.inf, "a number of frames, from 1")
        self._check("threads", 1, math.inf, "a whole number from 1")
        self._check("camera_rate", 0.1, 1000, "frames a second, from 0.1 to 1000")
        self._check("log_every", 0.1, math.inf, "seconds, from 0.1")

    def _check(self, name: str, low: float, high: float, accepted: str) -> None:
        value = getattr(self, name)
        if value is not None and not low <= value <= high:
            raise UwedgeError(f"--{name.replace('_', '-')} is {value:g}. Give {accepted}.")
