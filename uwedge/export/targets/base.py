"""What a target is: the quantization it accepts, what is cheap on it, and its lowering."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import onnx

Pass = Callable[[onnx.ModelProto], onnx.ModelProto]


@dataclass(frozen=True)
class Rules:
    """The INT8 arithmetic that an engine accepts."""

    symmetric: bool
    """Activations are int8 with a zero point of 0, instead of uint8 with any zero point."""
    weight_limit: int
    """The largest weight magnitude: 127, or 64 where 16-bit partial sums could saturate."""
    quantized_outputs: bool
    """The engine runs a convolution in INT8 only if its output is quantized too."""


@dataclass(frozen=True)
class Costs:
    """A target's cost table. The unit is the time of one INT8 multiply-add in a wide layer."""

    float_mac: float
    """One float multiply-add."""
    output_lanes: int
    """Convolutions compute output channels in groups of this many."""
    input_lanes: int
    """INT8 convolutions read input channels in groups of this many."""
    element: float
    """One float value passing through an operator that is limited by memory."""


@dataclass(frozen=True)
class Unsupported:
    """A layer that a target cannot run."""

    layer: str
    reason: str


@dataclass(frozen=True)
class Target:
    """One kind of device."""

    name: str
    engine: str
    """The runtime back end that runs its files on the device."""
    workstation_engine: str
    """The back end that runs the same files during export."""
    rules: Rules
    costs: Costs
    rewrites: tuple[Pass, ...]
    """Exact rewrites that are faster on this engine, applied between slimming and quantization."""
    unsupported: Callable[[onnx.ModelProto], list[Unsupported]]
    """The layers of a float graph that this target cannot run."""
    lower: Callable[[onnx.ModelProto, Path, bool], list[Path]]
    """`lower(graph, stem, half)` writes a float or Q/DQ graph to `stem` plus the engine's suffixes.

    `half` asks for FP16. It returns the files written, the one to load first.
    """

    def rewritten(self, graph: onnx.ModelProto) -> onnx.ModelProto:
        """`graph` after this target's rewrites."""
        for rewrite in self.rewrites:
            graph = rewrite(graph)
        return graph
