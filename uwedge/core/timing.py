"""Wall-clock latency."""

from __future__ import annotations

import time
from dataclasses import dataclass
from typing import Callable, Sequence

import numpy as np


@dataclass(frozen=True)
class Latency:
    """The distribution of the time that one frame takes."""

    p50_ms: float
    p95_ms: float
    p99_ms: float
    fps: float
    """Frames over total time, so slow frames count in full."""
    frames: int

    @classmethod
    def of(cls, milliseconds: Sequence[float]) -> Latency:
        """Summarise one time per frame."""
        p50, p95, p99 = map(float, np.percentile(milliseconds, [50, 95, 99]))
        return cls(p50, p95, p99, 1000 / float(np.mean(milliseconds)), len(milliseconds))


def time_once(call: Callable[[], object]) -> float:
    """The milliseconds that `call()` takes."""
    start = time.perf_counter()
    call()
    return (time.perf_counter() - start) * 1000


def time_in_turns(
    calls: Sequence[Callable[[], object]], seconds: float, turns: int = 3
) -> list[list[float]]:
    """Time each of the warmed-up `calls` for about `seconds`; returns milliseconds per call.

    They take `turns` turns of at least one call, so a change of clock speed or load falls on all
    alike. A turn is a run of calls because alternating would evict each model from the cache.
    """
    samples: list[list[float]] = [[] for _ in calls]
    for _ in range(turns):
        for call, times in zip(calls, samples):
            end = time.perf_counter() + seconds / turns
            times.append(time_once(call))
            while time.perf_counter() < end:
                times.append(time_once(call))
    return samples
