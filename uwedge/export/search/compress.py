"""The search for the cheapest model that holds the floor.

Predicted errors decide where to cut; only measured fidelity decides how far. Channel pruning
(`--slim`) comes first, and leaves part of the error that the floor allows to quantization. If that
part proves too large or too small, both run once more.
"""

import functools
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import onnx

from uwedge.calibration import CalibrationSet
from uwedge.core.progress import Advance
from uwedge.export.graph import editing as g
from uwedge.export.graph.channels import is_dense
from uwedge.export.graph.cost import graph_cost
from uwedge.export.graph.decibels import power
from uwedge.export.graph.interpreter import missing_operators
from uwedge.export.graph.shapes import is_local
from uwedge.export.prune.pruner import ChannelPruner
from uwedge.export.prune.widths import Dimension
from uwedge.export.quantize.profile import TargetProfile
from uwedge.export.quantize.quantizer import Quantizer
from uwedge.export.search.bisection import (
    MAX_TIME_RATIO,
    TOLERANCE_DB,
    lowest_passing_psnr,
    psnr_step,
)
from uwedge.export.search.candidate import (
    Candidate,
    Floor,
    Scores,
    SearchResult,
    describe_candidate,
)
from uwedge.export.search.frames import calibration_batch, memory_shortage, stark_batch
from uwedge.export.search.precision import ErrorBudget, LayerNames, PrecisionResult, PrecisionSearch
from uwedge.report.record import ModelSummary

_HEADROOM_DB = 0.75
"""Kept above the floor, because a model scores a little lower on water unlike the calibration's."""
_LOCAL_SHARE = 0.75
"""Of the local floor. Unlike water is allowed half as much again, but can double the error."""
_FIRST_RESERVE_DB = 1.5
"""The margin above the floor that the first round of pruning leaves to quantization."""
_ERROR_PENALTY = 0.2
"""Passing pruned models are ranked by time * (1 + this * the share of the allowed error that they
use), so that a slightly slower model wins if it is much more accurate."""
_RESERVE_DOUBT_DB = 1.0
"""The first reserve is a guess, and quantizing tests it faster than another pruned model is built.
So a model that is short of it by up to this much goes on to be quantized."""
_WORTH_BUILDING = 0.9
"""Once a pruned model passes, another must be predicted to take at most this share of its time."""
_SHORTCUT_DB = 0.25
"""The most that a shortcut may take from the mean PSNR. It may use up the headroom elsewhere."""
_REFIT_GAIN_DB = 2.0
"""How far above its predicted PSNR a refitted and tuned model usually is, on its nearest limit."""
_LOCAL_PRUNING_SIDE = 64
"""For a network whose every output depends only on the pixels near it."""
_PRUNING_SIDE, _QUANTIZING_SIDE = 96, 192
"""The side of the calibration frames, in pixels. Quantization needs larger ones, because the
extremes of an activation grow with the frame."""

ScoreGraph = Callable[[onnx.ModelProto], Scores]
"""Lowers a graph, runs it on the target's engine and scores it on the held-back frames."""


def compress(
    graph: onnx.ModelProto,
    calibration: CalibrationSet,
    target: TargetProfile,
    score: ScoreGraph,
    *,
    floor: Floor,
    multiple: int,
    slim: bool = True,
    quantize: bool = True,
    require_int8: bool = False,
    advance: Advance = lambda step: None,
) -> SearchResult:
    """Prune and quantize the canonical BGR `graph`, whose sizes are multiples of `multiple`.

    The result holds a `quantized` model, a `slim` one, both or neither.
    """
    nodes = g.load(graph).graph
    if missing := missing_operators(nodes):
        return SearchResult({}, f"calibration cannot run {', '.join(missing)}")
    if not any(map(is_dense, nodes)):
        return SearchResult({}, "the network has no ordinary convolution")
    if note := memory_shortage(nodes, _QUANTIZING_SIDE, multiple):
        return SearchResult({}, note)
    floor = replace(floor.raised(_HEADROOM_DB), local=_LOCAL_SHARE * floor.local)
    search = _Search(graph, calibration, target, score, floor, multiple, require_int8, advance)
    first = ErrorBudget(_FIRST_RESERVE_DB if quantize else 0)
    pruned = search.prune(first, _RESERVE_DOUBT_DB if quantize else 0) if slim else None
    models = {"slim": pruned.candidate} if pruned else {}
    if not quantize:
        return SearchResult(models, "", tuple(search.measured))
    best = search.quantize(pruned)
    if pruned and (budget := best.next_budget):
        again = search.prune(budget)
        # The unpruned network is tried only for want of an INT8 model.
        if again is not pruned and (again or budget.speed_up == math.inf):
            best = min(best, search.quantize(again, best.time if best.candidate else math.inf))
    if pruned and best.misses_floor:  # INT8 is required, and may hold the floor without pruning
        best = min(best, search.quantize(None))
    if best.candidate:
        models = {"quantized": search.with_shortcuts(best.candidate), **models}
    return SearchResult(models, best.note, tuple(search.measured))


@dataclass(frozen=True)
class _Pruned:
    graph: onnx.ModelProto
    """Before the target's rewrites."""
    sizes: Mapping[Dimension, int]
    predicted_psnr: float
    candidate: Candidate


@dataclass
class _Search:
    original: onnx.ModelProto
    calibration: CalibrationSet
    target: TargetProfile
    score: ScoreGraph
    floor: Floor
    multiple: int
    require_int8: bool
    advance: Advance

    def __post_init__(self) -> None:
        self._graph = g.load(self.original).graph
        self._by_widths: dict[tuple[int, ...], _Pruned] = {}
        self._quantized: _Pruned | None = None
        self.measured: list[ModelSummary] = []

    def prune(self, budget: ErrorBudget, doubt: float = 0) -> _Pruned | None:
        """The fastest pruned float model found that clears the floor by the budget's reserve.

        It may be short of the reserve by `doubt` dB.
        """
        widths, to_beat = self._pruner.widths(budget.in_float), math.inf
        if self._quantized:
            to_beat = budget.speed_up * widths.time(self._quantized.sizes)

        def margin(pruned: _Pruned) -> float:
            found = self.floor.margin(pruned.candidate.scores) - budget.reserve
            return 0 if -doubt <= found < 0 else found

        def passing() -> list[_Pruned]:
            return [pruned for pruned in self._by_widths.values() if margin(pruned) >= 0]

        def margin_at(psnr: float) -> float | None:
            sizes = widths.within(power(psnr))
            if widths.time(sizes) > MAX_TIME_RATIO * widths.time(widths.unchanged):
                return None
            if (key := tuple(sizes.values())) not in self._by_widths:
                times = [widths.time(pruned.sizes) for pruned in passing()]
                if widths.time(sizes) > _WORTH_BUILDING * min([to_beat, *times]):
                    return None
                self.advance("slimming and refitting")
                graph = self._pruner.build(sizes)
                rewritten = self.target.rewritten(graph)
                cost = graph_cost(g.load(rewritten).graph, self.target.costs)
                candidate = self._measure(rewritten, graph, cost, {})
                self._by_widths[key] = _Pruned(graph, sizes, psnr, candidate)
            return margin(self._by_widths[key])

        def penalised_time(pruned: _Pruned) -> float:
            return widths.time(pruned.sizes) * (1 + _ERROR_PENALTY * power(margin(pruned)))

        start = self.floor.mean + budget.reserve - _REFIT_GAIN_DB
        if self._by_widths:  # the second round starts from the first round's nearest model
            nearest = min(self._by_widths.values(), key=lambda pruned: abs(margin(pruned)))
            start = nearest.predicted_psnr
            if not 0 <= margin(nearest) <= TOLERANCE_DB:
                start += psnr_step(margin(nearest))
        lowest_passing_psnr(margin_at, start)
        return min(passing(), key=penalised_time, default=None)

    def quantize(self, pruned: _Pruned | None, time_to_beat: float = math.inf) -> PrecisionResult:
        """The fastest mix of INT8 and float found for `pruned`, or else for the original."""
        self.advance("measuring each layer's sensitivity")
        self._quantized = pruned
        graph = pruned.graph if pruned else self.original
        frames = calibration_batch(self._graph, self.calibration, _QUANTIZING_SIDE, self.multiple)
        quantizer = Quantizer(graph, frames, self.target, stark_batch(frames))

        def evaluate(layers: LayerNames) -> Candidate:
            self.advance("quantizing")
            cost = quantizer.time(layers)
            return self._measure(quantizer.build(layers), graph, cost, quantizer.reasons)

        error = power(self.floor.margin(pruned.candidate.scores)) if pruned else 0.0
        return PrecisionSearch(
            quantizer, evaluate, self.floor, error, self.require_int8, time_to_beat
        ).run()

    def with_shortcuts(self, candidate: Candidate) -> Candidate:
        """`candidate` after those of the target's shortcuts that cost it almost nothing."""
        least = candidate.scores.fidelity.mean - _SHORTCUT_DB
        for shortcut in self.target.shortcuts:
            if (graph := shortcut(candidate.graph)) is candidate.graph:
                continue
            trial = replace(candidate, graph=graph, scores=self.score(graph))
            self.measured.append(trial.summary())
            margin = self.floor.margin(trial.scores)
            if margin >= -_HEADROOM_DB and trial.scores.fidelity.mean >= least:
                candidate = trial
        return candidate

    @functools.cached_property
    def _pruner(self) -> ChannelPruner:
        self.advance("finding the channels that matter")
        side = _LOCAL_PRUNING_SIDE if is_local(self._graph) else _PRUNING_SIDE
        frames = calibration_batch(self._graph, self.calibration, side, self.multiple)
        return ChannelPruner(self.original, frames, self.target.costs)

    def _measure(
        self,
        rewritten: onnx.ModelProto,
        plain: onnx.ModelProto,
        cost: float,
        reasons: Mapping[str, str],
    ) -> Candidate:
        scores = self.score(rewritten)
        candidate = describe_candidate(rewritten, plain, self._graph, scores, cost, reasons)
        self.measured.append(candidate.summary())
        return candidate
