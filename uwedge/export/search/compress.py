"""The search for the cheapest model that holds the floor.

Predicted errors decide where to cut; only measured fidelity decides how far. Slimming comes first
and leaves part of the floor's allowance of error to quantization. If that part proves too large or
too small, both run once more.
"""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import onnx

from uwedge.calibration import CalibrationSet
from uwedge.export.graph import editing as g
from uwedge.export.graph.channels import is_dense
from uwedge.export.graph.cost import graph_cost
from uwedge.export.graph.decibels import power
from uwedge.export.graph.interpreter import missing_operators
from uwedge.export.prune.pruner import ChannelPruner
from uwedge.export.quantize.profile import TargetProfile
from uwedge.export.quantize.quantizer import Quantizer
from uwedge.export.search.bisection import CLOSE_ENOUGH, WORTHWHILE, correction, settle
from uwedge.export.search.describe import describe
from uwedge.export.search.plan import Attempt, Candidate, Compression, Floor, Measure
from uwedge.export.search.precision import Advice, Layers, Outcome, Precision
from uwedge.export.search.working import memory_shortage, working_frames

_HEADROOM = 0.75
"""Decibels kept above the floor. What is fitted to some water does a little worse in all other."""
_RESERVE = 1.5
"""Decibels above the floor that slimming first leaves to quantization."""
_THRIFT = 0.2
"""Using up all the error allowed must save this share of the time, or a truer model ships."""
_RECOVERED = 4.5
"""Decibels of slimming's predicted error that refitting and tuning usually win back."""
_SLIMMING_SIDE, _QUANTIZING_SIDE = 96, 192
"""The size of the working frames. Ranges need larger ones: their extremes grow with a frame."""


def compress(
    graph: onnx.ModelProto,
    calibration: CalibrationSet,
    target: TargetProfile,
    measure: Measure,
    *,
    floor: Floor,
    multiple: int,
    slim: bool = True,
    quantize: bool = True,
    require_int8: bool = False,
    progress: Callable[[str], None] = lambda step: None,
) -> Compression:
    """Slim and quantize the canonical BGR `graph`, whose sizes are multiples of `multiple`."""
    nodes = g.load(graph).graph
    if missing := missing_operators(nodes):
        return Compression(None, None, f"calibration cannot run {', '.join(missing)}")
    if not any(map(is_dense, nodes)):
        return Compression(None, None, "the network has no ordinary convolution")
    if note := memory_shortage(nodes, _QUANTIZING_SIDE, multiple):
        return Compression(None, None, note)
    floor = Floor(floor.mean + _HEADROOM, floor.worst + _HEADROOM)
    search = _Search(graph, calibration, target, measure, floor, multiple, require_int8, progress)
    slimmed = search.slimmed(Advice(_RESERVE if quantize else 0)) if slim else None
    shipped = slimmed.candidate if slimmed else None
    if not quantize:
        return Compression(None, shipped, "", tuple(search.attempts))
    best = search.quantized(slimmed)
    if slimmed and best.advice and (again := search.slimmed(best.advice)) is not slimmed:
        best = min(best, search.quantized(again))
    if slimmed and best.misses:  # INT8 was demanded, and may hold with all of the allowance
        best = min(best, search.quantized(None))
    return Compression(best.candidate, shipped, best.note, tuple(search.attempts))


@dataclass(frozen=True)
class _Slimmed:
    graph: onnx.ModelProto
    """Before the target's rewrites."""
    aim: float
    candidate: Candidate


@dataclass
class _Search:
    original: onnx.ModelProto
    calibration: CalibrationSet
    target: TargetProfile
    measure: Measure
    floor: Floor
    multiple: int
    require_int8: bool
    progress: Callable[[str], None]

    def __post_init__(self) -> None:
        self._graph = g.load(self.original).graph
        self._built: dict[tuple[int, ...], _Slimmed] = {}
        self.attempts: list[Attempt] = []

    def slimmed(self, advice: Advice) -> _Slimmed | None:
        """The fastest slimmed float model found that clears the floor by the advised reserve."""
        widths = self._slimmer.widths(advice.in_float)
        passed: list[tuple[float, _Slimmed]] = []

        def excess(built: _Slimmed) -> float:
            return self.floor.margin(built.candidate.scores) - advice.reserve

        def margin_at(aim: float) -> float | None:
            sizes = widths.within(power(aim))
            if widths.time(sizes) > WORTHWHILE * widths.time(widths.unchanged):
                return None
            if (key := tuple(sizes.values())) not in self._built:
                self.progress("slimming and refitting")
                graph = self._slimmer.build(sizes)
                ready = self.target.rewritten(graph)
                cost = graph_cost(g.load(ready).graph, self.target.costs)
                candidate = self._judge(ready, graph, {}, cost)
                self._built[key] = _Slimmed(graph, aim, candidate)
            built = self._built[key]
            if excess(built) >= 0:
                passed.append((widths.time(sizes) * (1 + _THRIFT * power(excess(built))), built))
            return excess(built)

        start = self.floor.mean + advice.reserve - _RECOVERED
        if near := min(self._built.values(), key=lambda built: abs(excess(built)), default=None):
            suits = 0 <= excess(near) <= CLOSE_ENOUGH
            start = near.aim if suits else near.aim + correction(excess(near))
        settle(margin_at, start)
        return min(passed, key=lambda entry: entry[0])[1] if passed else None

    def quantized(self, slimmed: _Slimmed | None) -> Outcome:
        """The fastest mix of INT8 and float found for `slimmed`, or else for the original."""
        self.progress("measuring each layer's sensitivity")
        graph = slimmed.graph if slimmed else self.original
        frames = working_frames(self._graph, self.calibration, _QUANTIZING_SIDE, self.multiple)
        quantizer = Quantizer(graph, frames, self.target)

        def judge(layers: Layers) -> Candidate:
            self.progress("quantizing")
            cost = quantizer.time(layers)
            return self._judge(quantizer.build(layers), graph, quantizer.reasons, cost)

        used = power(self.floor.margin(slimmed.candidate.scores)) if slimmed else 0.0
        return Precision(quantizer, judge, self.floor, used, self.require_int8).choose()

    @functools.cached_property
    def _slimmer(self) -> ChannelPruner:
        self.progress("finding the channels that matter")
        frames = working_frames(self._graph, self.calibration, _SLIMMING_SIDE, self.multiple)
        return ChannelPruner(self.original, frames, self.target.costs)

    def _judge(
        self,
        ready: onnx.ModelProto,
        plain: onnx.ModelProto,
        reasons: Mapping[str, str],
        cost: float,
    ) -> Candidate:
        scores = tuple(self.measure(ready))
        candidate = replace(describe(ready, plain, self._graph, scores, reasons), cost=cost)
        self.attempts.append(Attempt.of(candidate))
        return candidate
