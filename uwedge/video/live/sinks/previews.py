"""Frames as JPEG, made once however many browsers watch, and not at all if none does."""

from __future__ import annotations

import threading

import cv2

from uwedge.core.frames import Frame
from uwedge.runtime.kernel import downscale
from uwedge.video.live.stats import StreamFrame

VIEWS = ("both", "raw", "enhanced")

_HALF_SIDE = 960
"""The longest side of each half of `both`."""
_QUALITY = (cv2.IMWRITE_JPEG_QUALITY, 80)


class JpegCache:
    """Keeps the latest JPEG of each view."""

    def __init__(self) -> None:
        self._locks = {view: threading.Lock() for view in VIEWS}
        self._latest: dict[str, tuple[StreamFrame, bytes]] = {}

    def jpeg(self, output: StreamFrame, view: str) -> bytes:
        """`raw` or `enhanced` at full size, or `both` side by side with raw on the left."""
        with self._locks[view]:
            if view not in self._latest or self._latest[view][0] is not output:
                data = cv2.imencode(".jpg", _compose(output, view), _QUALITY)[1].tobytes()
                self._latest[view] = output, data
            return self._latest[view][1]


def _compose(output: StreamFrame, view: str) -> Frame:
    if view != "both":
        return output.raw if view == "raw" else output.shown
    width, height = output.raw_buffer.size
    scale = min(_HALF_SIDE / max(width, height), 1)
    # A whole number of JPEG blocks wide, or each half would bleed into the other.
    size = max(round(width * scale) // 16, 1) * 16, max(round(height * scale), 1)
    halves = output.raw_buffer, output.shown_buffer
    return cv2.hconcat([downscale(buffer.planes, size) for buffer in halves])
