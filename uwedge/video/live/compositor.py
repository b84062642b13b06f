"""Deciding what the outputs show at each moment: enhanced, raw, or NO SIGNAL."""

from __future__ import annotations

import logging
import time
from collections import deque

import cv2
import numpy as np

from uwedge.core.frames import Frame
from uwedge.core.sizes import Size, format_size
from uwedge.video.buffer import FrameBuffer
from uwedge.video.colours import Colours
from uwedge.video.live.decoder import DecodedFrame
from uwedge.video.live.latest import LatestValue
from uwedge.video.live.stats import ENHANCED, NO_SIGNAL, RAW_BY_CHOICE, StreamCounters, StreamFrame
from uwedge.video.live.watchdog import Watchdog

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.1
"""The time between NO SIGNAL frames."""
_LOST_SECONDS = 0.5
_FONT = cv2.FONT_HERSHEY_SIMPLEX
_WHITE, _GREY, _AMBER, _DARK = (255, 255, 255), (170, 170, 170), (0, 190, 255), 24


class Compositor:
    """Publishes each decoded frame in `output`, and NO SIGNAL frames when the source is silent.

    With `counts_shown` it counts each as shown; otherwise the encoder does, once it is sent.
    """

    def __init__(
        self, name: str, watchdog: Watchdog, counters: StreamCounters, counts_shown: bool
    ) -> None:
        self.output: LatestValue[tuple[int, StreamFrame]] = LatestValue()
        """Each with the number of camera frames so far, by which a reader knows what it missed."""
        self.raw = False
        self.state = NO_SIGNAL
        self.frames = 0
        self._name, self._watchdog, self._counters, self._counts_shown = (
            name,
            watchdog,
            counters,
            counts_shown,
        )
        self._camera_size: Size | None = None
        self._size: Size = (1280, 720)
        self._colours = Colours()
        self._number = 0
        self._was_raw = False
        self._last_frame_at = time.monotonic()
        self._gaps = deque([0.0], maxlen=3)

    def show(self, decoded: DecodedFrame) -> None:
        """Enhance a frame if that is wanted and possible, and publish it."""
        self._counters.add("dropped", decoded.number - self._number - 1)
        self._number = decoded.number
        self._gaps.append(time.monotonic() - self._last_frame_at)
        frame, raw = decoded.buffer(), self.raw
        size, self._colours = frame.size, frame.colours
        if self.state == NO_SIGNAL or size != self._camera_size:
            logger.info("Receiving %s from %s.", format_size(size), self._name)
        if size != self._camera_size:
            self._camera_size = self._size = size
        if raw != self._was_raw:
            self._was_raw = raw
            logger.info("Switched to %s.", "raw" if raw else "enhanced")
        shown, self.state = (
            (frame, RAW_BY_CHOICE) if raw else self._watchdog(frame, decoded.arrived)
        )
        if self.state != ENHANCED:
            # A network may enlarge, and the outputs should not change size at every switch.
            shown = _tag_raw(frame.resized(self._size))
        self._size, self.frames = shown.size, self.frames + 1
        self._publish(StreamFrame(frame, shown, self.state, decoded.arrived))
        self._last_frame_at = time.monotonic()

    def idle(self) -> None:
        """Call when a tick had no frame. Shows NO SIGNAL if one is overdue at the camera's rate."""
        silence = time.monotonic() - self._last_frame_at
        if silence < _LOST_SECONDS + min(*self._gaps, 2 * _LOST_SECONDS):
            return
        if self.state != NO_SIGNAL:
            self._counters.add("dropouts")
            logger.warning("No signal from %s.", self._name)
        self._publish_no_signal(_draw_no_signal(self._size, f"for {silence:.0f} s"))

    def finish(self) -> None:
        """Leave NO SIGNAL on every screen, in place of a frame that would look live."""
        frame = _draw_no_signal(self._size, "uwedge has stopped")
        time.sleep(TICK_SECONDS)  # for the outputs to take the last frame
        self._publish_no_signal(frame, final=True)
        time.sleep(TICK_SECONDS)
        self.output.close()

    def _publish_no_signal(self, frame: Frame, final: bool = False) -> None:
        self.state = NO_SIGNAL
        # In the camera's colours, so that the encoder need not start again.
        buffer = FrameBuffer.bgr(frame, self._colours)
        self._publish(StreamFrame(buffer, buffer, NO_SIGNAL, time.monotonic(), final))

    def _publish(self, output: StreamFrame) -> None:
        self.output.put((self.frames, output))
        if self._counts_shown:
            self._counters.shown(output)


def _draw_no_signal(size: Size, note: str) -> Frame:
    """A dark frame that says NO SIGNAL, with a short ASCII `note` under that."""
    width, height = size
    frame = np.full((height, width, 3), _DARK, np.uint8)
    unit = min(width / 16, height / 9)
    for text, tall, down, colour in (("NO SIGNAL", 1.2, 0.3, _WHITE), (note, 0.4, 1.4, _GREY)):
        scale, weight, wide = _fit_text(text, tall * unit)
        corner = ((width - wide) // 2, round(height / 2 + down * unit))
        cv2.putText(frame, text, corner, _FONT, scale, colour, weight, cv2.LINE_AA)
    return frame


def _tag_raw(frame: FrameBuffer) -> FrameBuffer:
    """A copy with a small RAW tag. QGroundControl has no other way to show the stream's state."""
    width, height = frame.size
    tall = round(min(width / 80, height / 45))
    scale, weight, wide = _fit_text("RAW", tall)
    pad = tall // 3 + 1
    # Its sides and its place are even, so that it covers whole chroma samples.
    across, down = min(wide + 2 * pad + 1, width) & ~1, min(tall + 2 * pad + 1, height) & ~1
    tagged = frame.copy()
    if across and down:
        tag = np.full((down, across, 3), _DARK, np.uint8)
        cv2.putText(tag, "RAW", (pad, pad + tall), _FONT, scale, _AMBER, weight, cv2.LINE_AA)
        # At the middle of the lower edge: ground stations put their instruments in the corners.
        top = max(height - down - 5 * tall // 3, 0)
        tagged.paste(tag, (width - across) // 2 & ~1, top & ~1)
    return tagged


def _fit_text(text: str, height: float) -> tuple[float, int, int]:
    """The font scale and line weight for capitals of this height, and the text's width."""
    weight = max(round(height / 10), 1)
    scale = max(height, 4) / 22
    return scale, weight, cv2.getTextSize(text, _FONT, scale, weight)[0][0]
