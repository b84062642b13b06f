"""The search for the cheapest model that holds the floor.

Predicted errors decide where to cut; only measured fidelity decides how far. Slimming comes first
and leaves part of the floor's allowance of error to quantization.
"""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass

import onnx

from uwedge.calibration import CalibrationSet
from uwedge.export import graph as g
from uwedge.export.channels import is_dense
from uwedge.export.describe import describe
from uwedge.export.execute import missing_operators
from uwedge.export.plan import INT8_SHARE, Candidate, Compression, Floor, Measure
from uwedge.export.quantize.quantizer import Quantizer
from uwedge.export.search import decibels, power, settle
from uwedge.export.slim.slimmer import Slimmer
from uwedge.export.targets.base import Target
from uwedge.export.working import working_frames

_WORTHWHILE = 0.85
"""A step is taken only if it is predicted to cut the time to this share."""
_RESERVE, _MOST_RESERVE = 2.0, 6.0
"""Decibels above the floor that slimming leaves to quantization: at first, and at most."""
_RECOVERED = 4.0
"""Decibels of slimming's predicted error that refitting and tuning usually win back."""
_SLIMMING_SIDE, _QUANTIZING_SIDE = 96, 192
"""The size of the working frames. Ranges need larger ones: their extremes grow with a frame."""


def compress(
    graph: onnx.ModelProto,
    calibration: CalibrationSet,
    target: Target,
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
    search = _Search(graph, calibration, target, measure, floor, multiple, require_int8, progress)
    slimmed = search.slimmed(_RESERVE if quantize else 0) if slim else None
    shipped = slimmed.candidate if slimmed else None
    if not quantize:
        return Compression(None, shipped, "")
    best = search.quantized(slimmed)
    if best.reserve is not None:
        best = min(best, search.quantized(search.slimmed(best.reserve)), key=lambda q: q.rank)
    return Compression(best.candidate, shipped, best.note)


@dataclass(frozen=True)
class _Slimmed:
    graph: onnx.ModelProto
    """Before the target's rewrites."""
    candidate: Candidate


@dataclass(frozen=True)
class _Quantized:
    candidate: Candidate | None
    rank: tuple[bool, float]
    """Whether it misses the floor, then its predicted time: lower is better."""
    note: str = ""
    reserve: float | None = None
    """The margin with which a less slimmed model could take much more INT8."""


@dataclass
class _Search:
    original: onnx.ModelProto
    calibration: CalibrationSet
    target: Target
    measure: Measure
    floor: Floor
    multiple: int
    require_int8: bool
    progress: Callable[[str], None]

    def __post_init__(self) -> None:
        self._graph = g.load(self.original).graph
        self._built: dict[tuple[int, ...], _Slimmed] = {}

    def slimmed(self, reserve: float) -> _Slimmed | None:
        """The fastest slimmed float model found that clears the floor by `reserve` dB."""
        widths, tried = self._slimmer.widths, {}

        def margin_at(aim: float) -> float | None:
            sizes = widths.within(power(aim))
            if widths.time(sizes) > _WORTHWHILE * widths.time(widths.unchanged):
                return None
            if (key := tuple(sizes.values())) not in self._built:
                self.progress("slimming and refitting")
                graph = self._slimmer.build(sizes)
                self._built[key] = _Slimmed(graph, self._judge(self.target.rewritten(graph), graph))
            tried[aim] = self._built[key]
            return self._margin(tried[aim].candidate) - reserve

        aim = settle(margin_at, self.floor.mean + reserve - _RECOVERED)
        return None if aim is None else tried[aim]

    def quantized(self, slimmed: _Slimmed | None) -> _Quantized:
        """The fastest mix of INT8 and float found for `slimmed`, or else for the original."""
        self.progress("measuring each layer's sensitivity")
        graph = slimmed.graph if slimmed else self.original
        frames = working_frames(self._graph, self.calibration, _QUANTIZING_SIDE, self.multiple)
        quantizer = Quantizer(graph, frames, self.target)
        float_time, enough = quantizer.time(frozenset()), quantizer.covering(INT8_SHARE)
        everything = quantizer.within(math.inf) | enough
        used = power(self._margin(slimmed.candidate)) if slimmed else 0.0

        def gains(layers: frozenset[str]) -> bool:
            return self.require_int8 or quantizer.time(layers) <= _WORTHWHILE * float_time

        def plan(aim: float) -> frozenset[str]:
            return quantizer.within(power(aim), enough if self.require_int8 else frozenset())

        @functools.cache
        def build(layers: frozenset[str]) -> Candidate:
            self.progress("quantizing")
            return self._judge(quantizer.build(layers), graph, quantizer.reasons)

        def margin_at(aim: float) -> float | None:
            return self._margin(build(plan(aim))) if gains(plan(aim)) else None

        def reserve_for(layers: frozenset[str]) -> float:
            return decibels(1 - 1.1 * (power(self._margin(build(layers))) - used))

        if not gains(everything):
            return _Quantized(None, (False, float_time), "INT8 would not be faster on this target")
        chosen = everything
        if self._margin(build(everything)) < 0:
            aim = settle(margin_at, self.floor.mean + decibels(1 - used))
            chosen = plan(math.inf if aim is None else aim)

        reserve = None
        if slimmed:
            wanted = (
                [everything]
                if quantizer.time(everything) < _WORTHWHILE * quantizer.time(chosen)
                else []
            )
            if (
                not chosen
                or build(chosen).int8_share < INT8_SHARE
                or self._margin(build(chosen)) < 0
            ):
                wanted.append(enough)
            needs = map(reserve_for, wanted)
            reserve = next((n for n in needs if decibels(used) < n <= _MOST_RESERVE), None)
        if not gains(chosen) or not (self.require_int8 or self._margin(build(chosen)) >= 0):
            note = "too few layers hold the floor in INT8 to make it faster"
            return _Quantized(None, (False, float_time), note, reserve)
        found = build(chosen)
        return _Quantized(found, (self._margin(found) < 0, quantizer.time(chosen)), "", reserve)

    @functools.cached_property
    def _slimmer(self) -> Slimmer:
        self.progress("finding the channels that matter")
        frames = working_frames(self._graph, self.calibration, _SLIMMING_SIDE, self.multiple)
        return Slimmer(self.original, frames, self.target.costs)

    def _margin(self, candidate: Candidate) -> float:
        return self.floor.margin(candidate.scores)

    def _judge(
        self, ready: onnx.ModelProto, plain: onnx.ModelProto, reasons: dict[str, str] | None = None
    ) -> Candidate:
        return describe(ready, plain, self._graph, tuple(self.measure(ready)), reasons or {})
