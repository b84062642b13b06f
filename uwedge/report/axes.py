"""Placing values along a chart's side, in percent, so that text keeps its size on a phone."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Sequence


@dataclass(frozen=True)
class Axis:
    """A range of values with round ticks."""

    low: float
    high: float
    ticks: tuple[float, ...]
    logarithmic: bool = False

    def across(self, value: float) -> str:
        """A value's place from the left. One outside the range goes to its edge."""
        return f"{100 * self._share(value):.2f}%"

    def up(self, value: float) -> str:
        """A value's place from the top, on an axis that rises."""
        return f"{100 - 100 * self._share(value):.2f}%"

    def _share(self, value: float) -> float:
        ends = (self.low, min(max(value, self.low), self.high), self.high)
        low, middle, high = map(math.log, ends) if self.logarithmic else ends
        return (middle - low) / (high - low)


def linear(values: Sequence[float]) -> Axis:
    """An axis from a tick below the least of `values` to one above the greatest."""
    span = max(values) - min(values) or abs(values[0]) or 1
    unit = 10.0 ** math.floor(math.log10(span / 5))
    step = next(unit * each for each in (1, 2, 5, 10) if span / (unit * each) <= 5)
    first, last = math.floor(min(values) / step - 0.2), math.ceil(max(values) / step + 0.2)
    ticks = tuple(round(index * step, 12) for index in range(first, last + 1))
    return Axis(ticks[0], ticks[-1], ticks)


def logarithmic(values: Sequence[float]) -> Axis:
    """An axis with some room on both sides of the positive `values`."""
    room = max((max(values) / min(values)) ** 0.15, 1.5)
    low, high = min(values) / room, max(values) * room
    decades = range(math.floor(math.log10(low)), math.ceil(math.log10(high)))
    for digits in ((1, 1.5, 2, 3, 5, 7), (1, 2, 5), (1, 3), (1,)):
        marks = (digit * 10.0**decade for decade in decades for digit in digits)
        ticks = tuple(mark for mark in marks if low <= mark <= high)
        if len(ticks) <= 7:
            break
    return Axis(low, high, ticks, logarithmic=True)
