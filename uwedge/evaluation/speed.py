"""Each enhancer's time for one image, and the rates of Shallow-UWnet's Table 2."""

from __future__ import annotations

import statistics
import time
from dataclasses import replace
from functools import partial
from typing import Sequence

from uwedge.core.frames import Frame
from uwedge.core.timing import time_in_turns
from uwedge.evaluation.enhancers import NamedEnhancer
from uwedge.metrics.rates import rate
from uwedge.metrics.scores import Score
from uwedge.runtime.contract import for_bgr

TIMED_FRAMES = 5
_TURN_SECONDS = 0.02
_BUDGET_SECONDS = 1.5


def time_enhancers(
    enhancers: Sequence[NamedEnhancer], frames: Sequence[Frame]
) -> tuple[dict[str, float], int]:
    """Milliseconds by name, and on how many of `frames`: fewer if an enhancer is slow.

    This runs after scoring, whose threads would compete for the cores. All get the same frames.
    """
    for named in enhancers:
        if not named.scored:
            named.enhancer(frames[0])  # The first call allocates buffers and packs weights.
    end = time.perf_counter() + _BUDGET_SECONDS
    rows = []
    for frame in frames:
        calls = [partial(for_bgr(named.enhancer), frame) for named in enhancers]
        rows.append([statistics.median(ms) for ms in time_in_turns(calls, _TURN_SECONDS, turns=1)])
        if time.perf_counter() > end:
            break
    return {c.name: statistics.fmean(ms) for c, ms in zip(enhancers, zip(*rows))}, len(rows)


def with_rates(score: Score, baseline: Score) -> Score:
    """`score` with the baseline's parameters and time over its own, where both have them."""
    compression, speed_up = (
        None if theirs is None or ours is None else rate(theirs, ours)
        for theirs, ours in (
            (baseline.parameters, score.parameters),
            (baseline.milliseconds, score.milliseconds),
        )
    )
    return replace(score, baseline=baseline.name, compression=compression, speed_up=speed_up)
