"""The floor that a model must hold, the models that the search builds, and its result."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import onnx
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.graph.channels import CONVOLUTIONS
from uwedge.export.graph.cost import multiply_adds, parameters
from uwedge.export.graph.decibels import decibels, power
from uwedge.export.graph.qdq import is_int8
from uwedge.report.record import ModelSummary
from uwedge.runtime.manifest import Fidelity, LayerPlan


@dataclass(frozen=True)
class Scores:
    """One model against PyTorch, on each of some frames."""

    psnr: tuple[float, ...] = ()
    """In dB."""
    local: tuple[float, ...] = ()
    """The local error, in 8-bit levels."""

    def __len__(self) -> int:
        return len(self.psnr)

    @property
    def fidelity(self) -> Fidelity:
        """The figures over all the frames."""
        return replace(Fidelity.of(self.psnr), local=max(self.local))

    def describe(self) -> str:
        """The three figures that a floor limits, for a message."""
        return (
            f"{self.fidelity.mean:.1f} dB mean, {self.fidelity.worst:.1f} dB on its worst frame "
            f"and a local error of {max(self.local):.1f} levels"
        )


@dataclass(frozen=True)
class Floor:
    """The least fidelity to the PyTorch model that may ship."""

    mean: float = 38.0
    worst: float = 32.0
    """PSNR in dB, over the frames and on the worst."""
    local: float = 16.0
    """The largest local error, in 8-bit levels."""

    @property
    def fidelity(self) -> Fidelity:
        """The floor as a manifest records it."""
        return Fidelity(self.mean, self.worst, self.local)

    def raised(self, gain: float) -> "Floor":
        """The floor with every limit stricter by `gain` dB."""
        return Floor(self.mean + gain, self.worst + gain, self.local * power(gain) ** 0.5)

    def margin(self, scores: Scores) -> float:
        """By how many dB `scores` clear the nearest limit; negative if they miss it."""
        found, local = scores.fidelity, decibels((max(scores.local) / self.local) ** 2)
        return min(found.mean - self.mean, found.worst - self.worst, local)


@dataclass(frozen=True)
class Candidate:
    """A graph that is ready to lower. One that ships gets a `Model` record in the manifest."""

    graph: onnx.ModelProto
    scores: Scores
    """On the held-back frames; of no frame for the unaltered network."""
    parameters: int
    macs: int
    """Multiply-adds for one frame."""
    int8_share: float
    """The part of `macs` that runs in INT8, 0 to 1."""
    layers: tuple[LayerPlan, ...]
    cost: float
    """Its time as the target's cost table predicts it."""
    half: bool = False
    """It is written in FP16, although that precision was not asked for."""

    def summary(self) -> ModelSummary:
        """Its row in the report. Graphs are too large to keep for every model measured."""
        return ModelSummary(self.parameters, self.int8_share, self.cost, self.scores.fidelity)


@dataclass(frozen=True)
class SearchResult:
    """The models to ship. One may miss the floor only where its precision was required."""

    models: Mapping[str, Candidate]
    """By their role in the bundle, cheapest first."""
    int8_note: str = ""
    """Why there is no quantized model; otherwise empty."""
    measured: tuple[ModelSummary, ...] = ()
    """Every model that the search measured, shipped or not."""


def describe_candidate(
    rewritten: onnx.ModelProto,
    plain: onnx.ModelProto,
    original: ir.Graph,
    scores: Scores,
    cost: float,
    reasons: Mapping[str, str],
) -> Candidate:
    """Read from the graph `rewritten` what pruning and quantization did to `original`.

    Sizes are counted on `plain`, the same network in float and before the target's rewrites,
    which pad kernels with zeros. `reasons` says why each layer of a quantized graph may be in
    float; it is empty for a float graph.
    """
    graph = g.load(plain).graph
    int8 = {n.name for n in g.load(rewritten).graph if n.op_type == "Conv" and is_int8(n)}
    before = {node.name: _width(node) for node in original if node.op_type in CONVOLUTIONS}
    other = "only ordinary convolutions are quantized" if reasons else ""
    layers = tuple(
        LayerPlan(
            name=str(node.name),
            original_width=before.get(node.name, _width(node)),
            width=_width(node),
            precision="int8" if node.name in int8 else "fp32",
            reason="" if node.name in int8 else reasons.get(str(node.name), other),
        )
        for node in graph
        if node.op_type in CONVOLUTIONS
    )
    macs = sum(map(multiply_adds, graph))
    share = sum(multiply_adds(node) for node in graph if node.name in int8) / macs
    return Candidate(rewritten, scores, parameters(graph), macs, share, layers, cost)


def _width(node: ir.Node) -> int:
    return g.shape(node.outputs[0])[1]
