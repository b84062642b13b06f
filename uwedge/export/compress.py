"""The search for the cheapest model that holds the floor.

Predicted errors decide where to cut; only measured fidelity decides how far. Slimming comes first
and leaves part of the floor's allowance of error to quantization.
"""

import functools
import logging
import math
from collections.abc import Callable
from dataclasses import dataclass

import onnx

from uwedge.calibration import CalibrationSet
from uwedge.export import graph as g
from uwedge.export.channels import is_dense
from uwedge.export.describe import describe
from uwedge.export.execute import missing_operators
from uwedge.export.plan import Candidate, Compression, Floor, Measure
from uwedge.export.quantize.quantizer import Quantizer
from uwedge.export.slim.slimmer import Slimmer
from uwedge.export.targets.base import Target
from uwedge.export.working import working_frames

logger = logging.getLogger(__name__)

INT8_SHARE = 0.9
"""A model counts as INT8 when this share of its multiply-adds is."""
_WORTHWHILE = 0.85
"""A step is taken only if it is predicted to cut the time to this share."""
_RESERVES = (1.5, 4.5)
"""Decibels above the floor that slimming leaves to quantization: at first, and if that is short."""
_RECOVERED = 4.0
"""Decibels of the predicted error that refitting and tuning usually win back."""
_TRIES, _MOST_TRIES = 3, 6
_CLOSE_ENOUGH = 1.2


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
        return Compression(None, None, "the network has no convolution to quantize")
    search = _Search(graph, calibration, target, measure, floor, multiple, require_int8, progress)
    slimmed = search.slimmed(_RESERVES[0] if quantize else 0) if slim else None
    if not quantize:
        return Compression(None, slimmed, "")
    best = search.quantized(slimmed)
    if slimmed and best.held_back:
        wider = search.slimmed(_RESERVES[1])
        if wider is not slimmed:
            best = min(best, search.quantized(wider), key=lambda found: found.time)
    return Compression(best.candidate, slimmed, best.note)


@dataclass(frozen=True)
class _Quantized:
    candidate: Candidate | None
    time: float
    held_back: bool
    """Fidelity kept layers in float that matter to the time or to the INT8 share."""
    note: str = ""


@dataclass(eq=False)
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
        self._slim_models: dict[tuple[int, ...], Candidate] = {}

    def slimmed(self, reserve: float) -> Candidate | None:
        """The fastest slimmed float model found that clears the floor by `reserve` dB."""
        widths = self._slimmer.widths
        limit = _WORTHWHILE * widths.time(widths.unchanged)

        def attempt(allowance: float) -> Candidate | None:
            sizes = widths.within(allowance)
            if widths.time(sizes) > limit:
                return None
            if (key := tuple(sizes.values())) not in self._slim_models:
                self.progress("slimming and refitting")
                self._slim_models[key] = self._judge(self._rewritten(self._slimmer.build(sizes)))
            return self._slim_models[key]

        return self._settle(attempt, self.floor.mean + reserve - _RECOVERED, reserve, _CLOSE_ENOUGH)

    def quantized(self, slimmed: Candidate | None) -> _Quantized:
        """The fastest mix of INT8 and float found for `slimmed`, or else for the original."""
        self.progress("measuring each layer's sensitivity")
        graph = slimmed.graph if slimmed else self._rewritten(self.original)
        frames = working_frames(self._graph, self.calibration, 192, self.multiple, 6)
        quantizer = Quantizer(graph, frames, self.target)
        everything, enough = quantizer.within(math.inf), quantizer.covering(INT8_SHARE)
        float_time = quantizer.time(frozenset())
        if quantizer.time(everything) > _WORTHWHILE * float_time and not self.require_int8:
            return _Quantized(None, float_time, False, "INT8 would not be faster on this target")

        @functools.cache
        def build(layers: frozenset[str]) -> Candidate:
            self.progress("quantizing")
            reasons = {name: quantizer.reason(name) for name in quantizer.errors}
            return self._judge(quantizer.build(layers), reasons)

        def attempt(allowance: float) -> Candidate | None:
            layers = quantizer.within(allowance)
            if self.require_int8:
                return build(layers | enough)
            return build(layers) if quantizer.time(layers) <= _WORTHWHILE * float_time else None

        best: Candidate | None = build(everything | enough)
        if self.floor.margin(build(everything | enough).scores) < 0:
            spare = self._spare(slimmed)
            best = self._settle(attempt, spare, 0, _CLOSE_ENOUGH)
        if best is None and self.require_int8:
            best = build(enough)
        if best is None:
            note = "the layers that hold the floor in INT8 are too few to make it faster"
            return _Quantized(None, float_time, True, note)
        time = quantizer.time(frozenset(x.name for x in best.layers if x.precision == "int8"))
        slowed = time * _WORTHWHILE > quantizer.time(everything)
        return _Quantized(best, time, slowed or best.int8_share < INT8_SHARE)

    @functools.cached_property
    def _slimmer(self) -> Slimmer:
        self.progress("finding the channels that matter")
        frames = working_frames(self._graph, self.calibration, 96, self.multiple, 8)
        return Slimmer(self.original, frames, self.target.costs)

    def _spare(self, slimmed: Candidate | None) -> float:
        """The PSNR of the error that can be added to `slimmed` before it meets the floor."""
        used = 10 ** (-self.floor.margin(slimmed.scores) / 10) if slimmed else 0
        return self.floor.mean - 10 * math.log10(max(1 - used, 1e-3))

    def _settle(
        self, attempt: Callable[[float], Candidate | None], aim: float, reserve: float, close: float
    ) -> Candidate | None:
        """Correct `aim`, a predicted PSNR, until a model measures just `reserve` over the floor.

        `attempt` takes the squared error allowed, and returns None if so little gains nothing.
        """
        best, failed, passed = None, -math.inf, math.inf
        for tries in range(1, _MOST_TRIES + 1):
            candidate = attempt(10 ** (-aim / 10))
            margin = self.floor.margin(candidate.scores) - reserve if candidate else None
            logger.debug("aiming at %.1f dB leaves a margin of %s", aim, margin)
            if margin is None and tries > 1:
                break
            if margin is None or margin >= 0:
                best, passed = candidate, aim
            else:
                failed = aim
            if best and (tries >= _TRIES or 0 <= (margin or 0) <= close or passed - failed < 2):
                break
            # Aiming 1 dB higher measures about 0.7 dB higher, as a better model recovers less.
            aim += max(-10, min(10, (close / 2 - (margin or 5)) / 0.7))
            if not failed < aim < passed:
                aim = (failed + passed) / 2
        return best

    def _rewritten(self, graph: onnx.ModelProto) -> onnx.ModelProto:
        return functools.reduce(lambda model, rewrite: rewrite(model), self.target.rewrites, graph)

    def _judge(self, graph: onnx.ModelProto, reasons: dict[str, str] | None = None) -> Candidate:
        return describe(graph, self._graph, tuple(self.measure(graph)), reasons or {})
