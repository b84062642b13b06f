"""Deciding what the outputs show at each moment: enhanced, raw, or NO SIGNAL."""

from __future__ import annotations

import logging
import time
from collections import deque

import cv2

from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size, format_size
from uwedge.video.live.cards import no_signal, tagged_raw
from uwedge.video.live.guard import Guard
from uwedge.video.live.intake import Decoded
from uwedge.video.live.newest import Newest
from uwedge.video.live.stats import CHOSEN, ENHANCED, NO_SIGNAL, Picture, Tallies

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.1
"""The time between NO SIGNAL cards."""
_LOST_SECONDS = 0.5


class Presenter:
    """Turns decoded frames, and the lack of them, into `pictures`."""

    def __init__(self, name: str, guard: Guard, tally: Tallies, counts_shown: bool) -> None:
        self.pictures: Newest[tuple[int, Picture]] = Newest()
        """Each with the number of camera frames so far, by which a reader knows what it missed."""
        self.raw = False
        self.state = NO_SIGNAL
        self.frames = 0
        self._name, self._guard, self._tally, self._counts_shown = name, guard, tally, counts_shown
        self._camera: Size | None = None
        self._size: Size = (1280, 720)
        self._number = 0
        self._was_raw = False
        self._heard = time.monotonic()
        self._gaps = deque([0.0], maxlen=3)

    def show(self, decoded: Decoded) -> None:
        """Enhance a frame if that is wanted and possible, and publish it."""
        self._tally.add("dropped", decoded.number - self._number - 1)
        self._number = decoded.number
        self._gaps.append(time.monotonic() - self._heard)
        frame, raw = decoded.frame(), self.raw
        size = size_of(frame)
        if self.state == NO_SIGNAL or size != self._camera:
            logger.info("Receiving %s from %s.", format_size(size), self._name)
        if size != self._camera:
            self._camera = self._size = size
        if raw != self._was_raw:
            self._was_raw = raw
            logger.info("Switched to %s.", "raw" if raw else "enhanced")
        shown, self.state = (frame, CHOSEN) if raw else self._guard(frame, decoded.arrived)
        if self.state != ENHANCED:
            # A network may enlarge, and the outputs should not change size at every switch.
            shown = tagged_raw(frame if size == self._size else cv2.resize(frame, self._size))
        self._size, self.frames = size_of(shown), self.frames + 1
        self._publish(Picture(frame, shown, self.state, decoded.arrived))
        self._heard = time.monotonic()

    def idle(self) -> None:
        """No frame came in a tick. Show NO SIGNAL if one is overdue, even for a slow camera."""
        silence = time.monotonic() - self._heard
        if silence < _LOST_SECONDS + min(*self._gaps, 2 * _LOST_SECONDS):
            return
        if self.state != NO_SIGNAL:
            self._tally.add("dropouts")
            logger.warning("No signal from %s.", self._name)
        self._card(no_signal(self._size, f"for {silence:.0f} s"))

    def farewell(self) -> None:
        """Leave NO SIGNAL on every screen, in place of a frame that would look live."""
        card = no_signal(self._size, "uwedge has stopped")
        time.sleep(TICK_SECONDS)  # for the outputs to take the last frame
        self._card(card, farewell=True)
        time.sleep(TICK_SECONDS)
        self.pictures.close()

    def _card(self, card: Frame, farewell: bool = False) -> None:
        self.state = NO_SIGNAL
        self._publish(Picture(card, card, NO_SIGNAL, time.monotonic(), farewell))

    def _publish(self, picture: Picture) -> None:
        self.pictures.put((self.frames, picture))
        if self._counts_shown:
            self._tally.shown(picture)
