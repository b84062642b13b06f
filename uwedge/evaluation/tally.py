"""Means and deviations that are updated value by value, so that no value is kept."""

from __future__ import annotations

import math
from collections import defaultdict
from typing import Mapping, Sequence

from uwedge.evaluation.result import Measure, Statistic


class _Running:
    """Welford's update, which loses no precision when the mean is large beside the spread."""

    def __init__(self) -> None:
        self.count, self.mean, self.squares = 0, 0.0, 0.0
        self.minimum, self.maximum = math.inf, -math.inf

    def add(self, value: float) -> None:
        self.count += 1
        step = value - self.mean
        self.mean += step / self.count
        self.squares += step * (value - self.mean)
        self.minimum, self.maximum = min(self.minimum, value), max(self.maximum, value)

    def statistic(self) -> Statistic:
        std = math.sqrt(self.squares / self.count)
        return Statistic(self.mean, std, self.minimum, self.maximum, self.count)


class Tally:
    """Every measure of one contender."""

    def __init__(self) -> None:
        self._running: defaultdict[str, _Running] = defaultdict(_Running)

    def add(self, values: Mapping[str, float]) -> None:
        """Count one frame."""
        for key, value in values.items():
            self._running[key].add(value)

    def statistics(self, columns: Sequence[Measure]) -> dict[str, Statistic]:
        """Those of `columns` that some frame had."""
        return {m.key: self._running[m.key].statistic() for m in columns if m.key in self._running}
