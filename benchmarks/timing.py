"""Times several engines in turns, so that a drift in the machine's speed hits all of them alike."""

import statistics
import time
from collections.abc import Callable, Mapping

from uwedge.core.timing import time_in_turns

TURN_SECONDS = 0.15
"""A job repeats for this long in each turn."""
SLOW_ROUNDS = 3
"""A job that outlasts a whole turn is steady, and takes part in only this many rounds."""


def time_interleaved(jobs: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Each job's time in ms: the median over `rounds` of the median call in its turn."""
    for job in jobs.values():
        job()  # The first call allocates buffers and packs weights.
    turns: dict[str, list[float]] = {name: [] for name in jobs}
    for index in range(rounds):
        for name, job in jobs.items():
            if index < SLOW_ROUNDS or min(turns[name]) < 1000 * TURN_SECONDS:
                _settle()
                [calls] = time_in_turns([job], TURN_SECONDS, turns=1)
                turns[name].append(statistics.median(calls))
    return {name: statistics.median(times) for name, times in turns.items()}


def _settle(step: float = 0.01, patience: int = 100) -> None:
    """Wait until the last engine's workers stop spinning; they would slow the next engine."""
    for _ in range(patience):
        before = time.process_time()
        time.sleep(step)
        if time.process_time() - before < step / 10:
            return
