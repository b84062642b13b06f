"""The size of a graph, and its run time as a target's cost table predicts it."""

from dataclasses import dataclass
from math import prod
from typing import Any

import numpy as np
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.graph.channels import CONVOLUTIONS, is_dense

# Passes over memory that an operator costs, where that is not one. Engines fuse the free ones.
_PASSES = {"Relu": 0.0, "Clip": 0.0, "Reshape": 0.0, "InstanceNormalization": 2.0, "Pad": 0.5}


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
    if not is_dense(node):
        lanes = costs.output_lanes if node.op_type == "InstanceNormalization" else costs.input_lanes
        memory = prod(shape[2:]) * _round_up(outputs, lanes)
        arithmetic = multiply_adds(node) * outputs / shape[1]
        return costs.element * memory * _PASSES.get(node.op_type, 1) + costs.float_mac * arithmetic
    inputs = g.shape(node.inputs[0])[1] if inputs is None else inputs
    taps = _positions(node) * prod(g.shape(node.inputs[1])[2:])
    return convolution_cost(taps, prod(shape[2:]), inputs, outputs, costs, int8)


def convolution_cost(
    taps: int, area: int, inputs: Any, outputs: Any, costs: Costs, int8: bool
) -> Any:
    """The time of a convolution. `taps` is kernel size x positions; `area` is output pixels."""
    lanes = _round_up(outputs, costs.output_lanes)
    memory = costs.element * area * lanes
    if int8:
        return taps * lanes * _round_up(inputs, costs.input_lanes) + memory / 4
    return taps * lanes * inputs * costs.float_mac + memory


def graph_cost(graph: ir.Graph, costs: Costs) -> float:
    """The time of a graph in float."""
    return float(sum(node_cost(node, costs, False) for node in graph))


def _positions(node: ir.Node) -> int:
    """How many times a convolution applies its kernel."""
    grid = node.inputs[0] if node.op_type == "ConvTranspose" else node.outputs[0]
    return prod(g.shape(grid)[2:])


def _round_up(count: Any, lanes: int) -> Any:
    return np.ceil(count / lanes) * lanes
