"""The size of a graph, and its run time as a target's cost table predicts it."""

from dataclasses import dataclass
from math import prod
from typing import Any

import numpy as np
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.graph.channels import CONVOLUTIONS

# Passes over memory that an operator costs, where that is not one. Engines fuse the free ones.
_PASSES = {"Relu": 0.0, "Clip": 0.0, "Reshape": 0.0, "Pad": 0.5}
_BYTES_PER_FLOAT = 4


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
    float_lanes: int = 0
    """`output_lanes` for float convolutions, where that differs."""
    depthwise_mac: float = 8.0
    """One INT8 multiply-add of a depthwise convolution, which has no dot product to use."""
    float_depthwise_mac: float = 8.0
    """The same in float."""
    int8_pass: float = 0.25
    """An elementwise operator on 8-bit values, as a share of `element`."""
    norm_passes: float = 2.0
    """An instance norm, in passes of `element`."""
    int8_norm_passes: float = 2.0
    """The same between INT8 layers. Most engines still compute and store it in float."""

    def lanes(self, int8: bool) -> int:
        """How many output channels a convolution computes at once."""
        return self.output_lanes if int8 else self.float_lanes or self.output_lanes


def multiply_adds(node: ir.Node) -> int:
    """The multiply-adds of one node for one frame."""
    if node.op_type in CONVOLUTIONS:
        return _positions(node) * prod(g.shape(node.inputs[1]))
    if node.op_type in ("MatMul", "Gemm"):
        return prod(g.shape(node.outputs[0])) * g.shape(node.inputs[0])[-1]
    return 0


def parameters(graph: ir.Graph) -> int:
    """The weights of a float graph."""
    arrays = map(g.constant, graph.initializers.values())
    return sum(array.size for array in arrays if array is not None and array.dtype.kind == "f")


def node_cost(
    node: ir.Node, costs: Costs, int8: bool, inputs: Any = None, outputs: Any = None
) -> Any:
    """The time of one node, in INT8 multiply-adds.

    `inputs` and `outputs` stand in for its channel counts. They may be arrays, to cost many
    widths at once.
    """
    shape = g.shape(node.outputs[0])
    if len(shape) != 4:
        return costs.element * prod(shape) + costs.float_mac * multiply_adds(node)
    outputs = shape[1] if outputs is None else outputs
    area = prod(shape[2:])
    if node.op_type == "InstanceNormalization":
        passes = costs.int8_norm_passes if int8 else costs.norm_passes
        return costs.element * area * _round_up(outputs, costs.output_lanes) * passes
    if is_in_gelu(node):
        return 0.0
    if node.op_type not in CONVOLUTIONS:
        passes = _PASSES.get(node.op_type, 1) * (costs.int8_pass if int8 else 1)
        memory = costs.element * area * _round_up(outputs, costs.input_lanes) * passes
        return memory + costs.float_mac * multiply_adds(node) * outputs / shape[1]
    taps = _positions(node) * prod(g.shape(node.inputs[1])[2:])
    groups, width = g.attribute(node, "group", 1), g.shape(node.inputs[0])[1]
    if groups == width > 1:
        lanes = _round_up(outputs, costs.lanes(int8))
        mac = costs.depthwise_mac if int8 else costs.float_depthwise_mac
        return taps * lanes * mac + _memory(area * lanes, costs, int8)
    inputs = width if inputs is None else inputs
    # Each group is a narrow convolution of its own, which fills its own lanes.
    return groups * convolution_cost(taps, area, inputs / groups, outputs / groups, costs, int8)


def convolution_cost(
    taps: int, area: int, inputs: Any, outputs: Any, costs: Costs, int8: bool
) -> Any:
    """The time of a convolution. `taps` is kernel size x positions; `area` is output pixels."""
    lanes = _round_up(outputs, costs.lanes(int8))
    depth = _round_up(inputs, costs.input_lanes) if int8 else inputs * costs.float_mac
    return taps * lanes * depth + _memory(area * lanes, costs, int8)


def is_in_gelu(node: ir.Node) -> bool:
    """Whether `node` is arithmetic around the Erf of a GELU, which engines run as one layer."""
    if node.op_type not in ("Add", "Mul", "Div"):
        return False
    if any(reader.op_type == "Erf" for reader in node.successors()):
        return True
    nearby = [node]
    for _ in range(3):  # Erf, + 1, * x, * 0.5
        nearby = [
            before for n in nearby if n.op_type in ("Add", "Mul") for before in n.predecessors()
        ]
        if any(before.op_type == "Erf" for before in nearby):
            return True
    return False


def graph_cost(graph: ir.Graph, costs: Costs) -> float:
    """The time of a graph in float."""
    return float(sum(node_cost(node, costs, False) for node in graph))


def _memory(values: Any, costs: Costs, int8: bool) -> Any:
    return costs.element * values / (_BYTES_PER_FLOAT if int8 else 1)


def _positions(node: ir.Node) -> int:
    """How many times a convolution applies its kernel."""
    grid = node.inputs[0] if node.op_type == "ConvTranspose" else node.outputs[0]
    return prod(g.shape(grid)[2:])


def _round_up(count: Any, lanes: int) -> Any:
    return np.ceil(count / lanes) * lanes
