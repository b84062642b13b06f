"""Timestamps that a muxer accepts, from files whose own are missing, repeated or restart."""

from __future__ import annotations


class MonotonicTimestamps:
    """Passes increasing timestamps through, and corrects the others so that they increase."""

    def __init__(self) -> None:
        self._last: int | None = None
        self._shift = 0

    def correct(self, stamp: int | None, step: int, least: int = 1) -> int:
        """The corrected `stamp` of an item whose usual duration is `step`, all in ticks.

        It is at `least` later than the last, so that a muxer with longer ticks can tell them apart.
        """
        if self._last is None:
            time = stamp or 0
        elif stamp is None:
            time = self._last + step
        else:
            if stamp + self._shift < self._last - 4 * step:  # Recordings joined end to end.
                self._shift = self._last + step - stamp
            time = max(stamp + self._shift, self._last + least)
        self._last = time
        return time
