"""What pruning, quantization and the search need to know about a target."""

from collections.abc import Callable
from dataclasses import dataclass, field

import onnx

from uwedge.export.graph.cost import Costs

Pass = Callable[[onnx.ModelProto], onnx.ModelProto]


@dataclass(frozen=True)
class QuantizationRules:
    """The INT8 arithmetic that an engine accepts."""

    symmetric: bool
    """Activations are int8 with a zero point of 0, instead of uint8 with any zero point."""
    weight_limit: int
    """The largest weight magnitude: 127, or 64 where 16-bit partial sums could saturate."""
    quantized_outputs: bool
    """The engine runs a convolution in INT8 only if its output is quantized too."""
    operators: tuple[str, ...] = ()
    """The operators between convolutions that the engine runs faster on 8-bit inputs."""


@dataclass(frozen=True)
class TargetProfile:
    """The quantization that a target accepts, and what is cheap on it."""

    rules: QuantizationRules
    costs: Costs
    rewrites: tuple[Pass, ...]
    """Exact rewrites that are faster on this engine, applied between pruning and quantization."""
    shortcuts: tuple[Pass, ...] = field(default=(), kw_only=True)
    """Faster forms of a Q/DQ graph that are not exact. Each is kept only if it measures well."""

    def rewritten(self, graph: onnx.ModelProto) -> onnx.ModelProto:
        """`graph` after this target's rewrites."""
        for rewrite in self.rewrites:
            graph = rewrite(graph)
        return graph
