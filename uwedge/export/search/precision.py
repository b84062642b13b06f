"""Deciding which layers of one float model run in INT8."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass, field

from uwedge.export.graph.decibels import decibels, power
from uwedge.export.quantize.quantizer import Quantizer
from uwedge.export.search.bisection import CLOSE_ENOUGH, WORTHWHILE, settle
from uwedge.export.search.plan import INT8_SHARE, Candidate, Floor

_MOST_RESERVE = 6.0
"""Slimming is never asked to clear the floor by more decibels than this."""
_MIXED_PENALTY = 1.25
"""A model under `INT8_SHARE` must be this much faster to be preferred: float costs more than a
cost table says on the smaller boards of a target."""

Layers = frozenset[str]


@dataclass(frozen=True)
class Advice:
    """What slimming should know in order to suit quantization better."""

    reserve: float
    """Decibels above the floor that quantization needs."""
    in_float: Layers = frozenset()


@dataclass(frozen=True, order=True)
class Outcome:
    """The quantized model, or a note on why there is none. The lesser of two is the better."""

    misses: bool
    """It is under the floor, which happens only where INT8 is required."""
    time: float
    candidate: Candidate | None = field(compare=False)
    note: str = field(compare=False)
    advice: Advice | None = field(compare=False)


@dataclass
class Precision:
    """The search for the fastest set of INT8 layers that holds `floor`."""

    quantizer: Quantizer
    judge: Callable[[Layers], Candidate]
    """Builds and measures the model that has these layers in INT8."""
    floor: Floor
    used: float
    """The share of the floor's squared error that the float model has used up."""
    require_int8: bool

    def __post_init__(self) -> None:
        self._build = functools.cache(self.judge)
        self._enough = self.quantizer.covering(INT8_SHARE)
        self._everything = self.quantizer.within(math.inf) | self._enough

    def choose(self) -> Outcome:
        """Try every layer in INT8, then take out the most harmful ones until the floor holds."""
        in_float = self.quantizer.time(frozenset())
        if not self._gains(self._everything):
            return Outcome(False, in_float, None, "INT8 would not be faster on this target", None)
        chosen = self._everything
        if self._margin(chosen) < 0:
            aim = settle(self._margin_at, self.floor.mean + decibels(1 - self.used))
            chosen = self._plan(math.inf if aim is None else aim)
        if not self._gains(chosen):
            note = "too few layers hold the floor in INT8 to make it faster"
            return Outcome(False, in_float, None, note, self._advice(chosen))
        misses, time = self._margin(chosen) < 0, self.quantizer.time(chosen)
        if self._build(chosen).int8_share < INT8_SHARE:
            time *= _MIXED_PENALTY
        return Outcome(misses, time, self._build(chosen), "", self._advice(chosen))

    def _advice(self, chosen: Layers) -> Advice | None:
        time = self.quantizer.time
        if chosen == self._everything:
            unspent = self._margin(chosen) > CLOSE_ENOUGH
            return Advice(self._reserve(chosen)) if unspent else None
        holds = self._gains(chosen) and self._margin(chosen) >= 0
        short = not holds or self._build(chosen).int8_share < INT8_SHARE
        if not short and time(self._everything) > WORTHWHILE * time(chosen):
            return None
        for layers in (self._everything, self._enough, *([chosen] if holds else [])):
            if (reserve := self._reserve(layers)) <= _MOST_RESERVE:
                return Advice(reserve, self._everything - layers)
        return None

    def _reserve(self, layers: Layers) -> float:
        """The margin that a float model needs to take the error of `layers`, and a little more."""
        return decibels(1 - 1.1 * max(0, power(self._margin(layers)) - self.used))

    def _plan(self, aim: float) -> Layers:
        keep = self.require_int8 or self._margin(self._enough) >= 0
        return self.quantizer.within(power(aim), self._enough if keep else frozenset())

    def _gains(self, layers: Layers) -> bool:
        time = self.quantizer.time
        return self.require_int8 or time(layers) <= WORTHWHILE * time(frozenset())

    def _margin(self, layers: Layers) -> float:
        return self.floor.margin(self._build(layers).scores)

    def _margin_at(self, aim: float) -> float | None:
        layers = self._plan(aim)
        return self._margin(layers) if self._gains(layers) else None
