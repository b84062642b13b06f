"""Which frames of a long video are scored."""

from __future__ import annotations

import random
from bisect import bisect_left

FRAMES = 120
"""The most that are scored by default. SIFT makes each cost about a second at 1080p."""
_RUN = 2  # Flicker and matches compare neighbours.


class FrameSampler:
    """Up to `most` of `total` frames, as a pair of neighbours from each equal part of the video."""

    def __init__(self, total: int, most: int) -> None:
        run = min(_RUN, most)
        parts = most // run
        # Even spacing could coincide with the keyframes, which are sharper than other frames.
        rng = random.Random(0)
        self.numbers: list[int] = []
        for part in range(parts):
            first, end = total * part // parts, total * (part + 1) // parts
            start = first + int(rng.random() * (end - first - run + 1))
            self.numbers += range(start, start + run)

    def within(self, number: int, frames: int) -> bool:
        """Whether frame `number` or one of the next `frames` is scored."""
        index = bisect_left(self.numbers, number)
        return index < len(self.numbers) and self.numbers[index] <= number + frames
