"""Estimating how long an export has left, from the network's cost and the pace so far."""

import math
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from uwedge.core.progress import Advance
from uwedge.core.sizes import Size


@dataclass(frozen=True)
class _Step:
    """Rough seconds on one core. Only their ratios matter, once a few steps have been timed."""

    fixed: float
    at_size: float = 0.0
    """For each 10^9 multiply-adds of one frame at the network's size."""
    at_256: float = 0.0
    """The same at 256x256, for a step whose frames have a size of their own."""
    repeats: int = 1
    part: str = ""
    """`slim` or `quantize`, for a step that only that part of the search takes."""


STEPS = {
    "running PyTorch on the held-back frames": _Step(1, at_size=0.4),
    "running PyTorch at the camera's size": _Step(3, at_256=0.6),
    "checking the float model": _Step(0.5, at_size=0.04),
    "finding the channels that matter": _Step(3, at_256=0.6, part="slim"),
    "slimming and refitting": _Step(4, at_256=0.7, repeats=2, part="slim"),
    "measuring each layer's sensitivity": _Step(3, at_256=0.15, part="quantize"),
    "quantizing": _Step(0.5, at_size=0.03, repeats=3, part="quantize"),
    "verifying the written models": _Step(1, at_size=0.06),
    "comparing with the run at the camera's size": _Step(0.5, at_256=0.1),
    "judging whether the network helps": _Step(1.5, at_size=0.02),
    "writing the report": _Step(1),
}
"""In their order. The search may repeat some, and go back."""


class TimeLeft:
    """An `Advance` that adds the time left to the name of each step in `STEPS`."""

    def __init__(
        self,
        advance: Advance,
        macs: int,
        size: Size,
        parts: set[str],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`macs` are of one frame at `size`. `parts` are those of the search that will run."""
        self._advance, self._clock, self._start = advance, clock, clock()
        at_size, at_256 = macs / 1e9, macs / 1e9 * 256**2 / math.prod(size)
        self._seconds = {
            name: step.fixed + step.at_size * at_size + step.at_256 * at_256
            for name, step in STEPS.items()
            if step.part in ("", *parts)
        }
        self._done: Counter[str] = Counter()

    def __call__(self, step: str) -> None:
        if step not in self._seconds:
            self._advance(step)
            return
        planned = sum(self._seconds[name] * times for name, times in self._done.items())
        names = list(self._seconds)
        left = sum(
            self._seconds[name] * max(STEPS[name].repeats - self._done[name], 1)
            for name in names[names.index(step) :]
        )
        self._done[step] += 1
        # Nothing is known of this machine's pace until one step is over.
        pace = (self._clock() - self._start) / planned if planned else 0
        self._advance(f"{step}, {_roughly(left * pace)} left" if planned else step)


def _roughly(seconds: float) -> str:
    if seconds <= 50:
        return f"about {10 * max(math.ceil(seconds / 10), 1)} s"
    return f"about {round(seconds / 60)} min"
