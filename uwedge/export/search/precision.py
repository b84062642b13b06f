"""Deciding which layers of one float model run in INT8."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass, field

from uwedge.export.graph.decibels import decibels, power
from uwedge.export.quantize.quantizer import Quantizer
from uwedge.export.search.bisection import (
    MAX_TIME_RATIO,
    TOLERANCE_DB,
    lowest_passing_psnr,
)
from uwedge.export.search.candidate import Candidate, Floor

INT8_SHARE = 0.9
"""A model counts as INT8 when this share of its multiply-adds is."""
_MAX_RESERVE_DB = 6.0
"""The pruned model is never asked to clear the floor by more than this."""
_MIXED_PENALTY = 1.25
"""A model under `INT8_SHARE` must be this much faster to be preferred: float costs more than a
cost table says on the smaller boards of a target."""
_MOST_TRIALS, _LEAST_SAVING = 12, 0.02
"""How many single layers are tried by measurement, and the share of the time each must save."""
_NAMED_LAYERS = 3

LayerNames = frozenset[str]


@dataclass(frozen=True)
class ErrorBudget:
    """How much of the error that the floor allows pruning must leave to quantization."""

    reserve: float
    """The dB by which the pruned float model must clear the floor."""
    in_float: LayerNames = frozenset()
    """The layers that will stay in float, so that pruning prices them as float."""
    speed_up: float = field(default=math.inf, compare=False)
    """What the budget's INT8 layers gain over those of an INT8 model that already holds the floor.
    A new pruned model that is this much slower than that one's would win nothing."""


@dataclass(frozen=True, order=True)
class PrecisionResult:
    """The quantized version of one float model. Results sort best first."""

    misses_floor: bool
    """True only where INT8 is required."""
    time: float
    """As the cost table predicts it; the float model's, if there is no candidate."""
    candidate: Candidate | None = field(compare=False)
    note: str = field(compare=False)
    """Why there is no candidate; otherwise empty."""
    next_budget: ErrorBudget | None = field(compare=False)
    """A budget with which pruning again may give a faster model."""


@dataclass
class PrecisionSearch:
    """The search for the fastest set of INT8 layers that holds `floor`."""

    quantizer: Quantizer
    evaluate: Callable[[LayerNames], Candidate]
    """Builds and measures the model that has these layers in INT8."""
    floor: Floor
    float_error: float
    """The float model's squared error, as a share of what the floor allows."""
    require_int8: bool
    time_to_beat: float = math.inf
    """That of a model found earlier. No set of layers that is slower is built or measured."""

    def __post_init__(self) -> None:
        self._candidate = functools.cache(self.evaluate)
        # The fewest layers with which the model counts as INT8, and all that are worth quantizing.
        self._minimal = self.quantizer.covering(INT8_SHARE)
        self._all = self.quantizer.within(math.inf) | self._minimal

    def run(self) -> PrecisionResult:
        """Try every layer in INT8, then take out the most harmful ones until the floor holds."""
        float_time = self.quantizer.time(frozenset())
        if not self._is_worthwhile(self._all):
            note = (
                "INT8 would not be faster on this target: it is predicted to take "
                f"{self.quantizer.time(self._all) / float_time:.0%} of the float model's time, "
                f"and ships at {MAX_TIME_RATIO:.0%} or less"
            )
            return PrecisionResult(False, float_time, None, note, None)
        chosen = self._all
        if self._margin(chosen) < 0:
            start = self.floor.mean + decibels(1 - self.float_error)
            psnr = lowest_passing_psnr(self._margin_at, start)
            chosen = self._extended(self._layers_for(math.inf if psnr is None else psnr))
        if not self._is_worthwhile(chosen):
            note = self._obstacles()
            return PrecisionResult(False, float_time, None, note, self._next_budget(chosen))
        misses, time = self._margin(chosen) < 0, self.quantizer.time(chosen)
        if self._candidate(chosen).int8_share < INT8_SHARE:
            time *= _MIXED_PENALTY
        return PrecisionResult(misses, time, self._candidate(chosen), "", self._next_budget(chosen))

    def _extended(self, chosen: LayerNames) -> LayerNames:
        """`chosen`, and each of the most promising other layers that is measured to hold too.

        Predictions are of the mean error, and can rank layers wrongly for the worst frame.
        """
        time, errors = self.quantizer.time, self.quantizer.errors
        if chosen and self._margin(chosen) < 0:
            return chosen
        untried = sorted(
            name for name in self._all - chosen if errors[name] < power(self.floor.mean)
        )
        for _ in range(_MOST_TRIALS):
            savings = {name: 1 - time(chosen | {name}) / time(chosen) for name in untried}
            least = max(_LEAST_SAVING, 1 - self.time_to_beat / time(chosen))
            useful = [name for name in untried if savings[name] >= least]
            if not useful:
                break
            name = min(useful, key=lambda name: errors[name] / savings[name])
            untried.remove(name)
            if self._margin(chosen | {name}) >= 0:
                chosen |= {name}
        return chosen

    def _obstacles(self) -> str:
        """Why no worthwhile INT8 model holds the floor: the figures, and the layers to blame."""
        errors = self.quantizer.errors
        worst = sorted(self._all, key=lambda name: (-errors[name], name))[:_NAMED_LAYERS]
        named = ", ".join(f"{name} ({decibels(errors[name]):.0f} dB)" for name in worst)
        return (
            "too few layers hold the floor in INT8 to make it faster. "
            f"With {len(self._all)} of {len(errors)} in INT8, the model reaches "
            f"{self._candidate(self._all).scores.describe()}. "
            f"The most harmful, with the fidelity predicted for each alone in INT8: {named}"
        )

    def _next_budget(self, chosen: LayerNames) -> ErrorBudget | None:
        """A smaller reserve if some was left over; a larger one if more layers should be INT8."""
        time = self.quantizer.time
        if chosen == self._all:
            left_over = self._margin(chosen) > TOLERANCE_DB
            return ErrorBudget(self._reserve(chosen)) if left_over else None
        holds = self._is_worthwhile(chosen) and self._margin(chosen) >= 0
        counts_as_int8 = holds and self._candidate(chosen).int8_share >= INT8_SHARE
        if counts_as_int8 and time(self._all) > MAX_TIME_RATIO * time(chosen):
            return None
        for layers in (self._all, self._minimal, *([chosen] if holds else [])):
            if (reserve := self._reserve(layers)) <= _MAX_RESERVE_DB:
                speed_up = time(chosen) / time(layers) if counts_as_int8 else math.inf
                return ErrorBudget(reserve, self._all - layers, speed_up)
        return None

    def _reserve(self, layers: LayerNames) -> float:
        """The margin in dB that a float model needs for the error of `layers`, plus a tenth."""
        return decibels(1 - 1.1 * max(0, power(self._margin(layers)) - self.float_error))

    def _layers_for(self, psnr: float) -> LayerNames:
        """The INT8 layers that save the most time at a predicted `psnr`."""
        keep = self.require_int8 or self._margin(self._minimal) >= 0
        return self.quantizer.within(power(psnr), self._minimal if keep else frozenset())

    def _is_worthwhile(self, layers: LayerNames) -> bool:
        time = self.quantizer.time
        limit = min(MAX_TIME_RATIO * time(frozenset()), self.time_to_beat)
        return self.require_int8 or time(layers) <= limit

    def _margin(self, layers: LayerNames) -> float:
        return self.floor.margin(self._candidate(layers).scores)

    def _margin_at(self, psnr: float) -> float | None:
        layers = self._layers_for(psnr)
        return self._margin(layers) if self._is_worthwhile(layers) else None
