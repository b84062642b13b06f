"""Reading and simplifying the Q/DQ form of a graph."""

import numpy as np
import onnx_ir as ir

from uwedge.core.frames import Array
from uwedge.export.graph import editing as g

QUANTIZE = "QuantizeLinear"
DEQUANTIZE = "DequantizeLinear"
DATA_MOVEMENT = ("Pad", "Concat", "DepthToSpace", "MaxPool", "Resize")
"""Operators that only select values, which OpenVINO runs on integers after a DQ."""


def same_params(first: ir.Node, second: ir.Node) -> bool:
    """Whether two Q or DQ nodes have the same scale, zero point and integer type."""
    for index in (1, 2):
        one, other = g.constant_input(first, index), g.constant_input(second, index)
        if one is None or other is None or one.dtype != other.dtype:
            return False
        if not np.array_equal(one, other):
            return False
    return True


def moved_sources(quantize: ir.Node) -> list[ir.Node]:
    """In DQ, `DATA_MOVEMENT`, `quantize` with equal parameters, the DQ nodes; otherwise none."""
    movement = (
        g.producer(quantize.inputs[0], *DATA_MOVEMENT) if quantize.op_type == QUANTIZE else None
    )
    if movement is None:
        return []
    default = "constant" if movement.op_type == "Pad" else None
    if g.attribute(movement, "mode", default) in ("constant", "linear", "cubic"):
        return []  # it makes new values
    data = movement.inputs if movement.op_type == "Concat" else movement.inputs[:1]
    sources = [g.producer(value, DEQUANTIZE) for value in data]
    matching = [s for s in sources if s is not None and same_params(s, quantize)]
    return matching if len(matching) == len(sources) else []


def drop_repeated_quantization(node: ir.Node) -> bool:
    """Drop a Q/DQ pair that follows DQ and data movement with equal parameters.

    It changes no value, but OpenVINO would run it as a layer.
    """
    quantize = g.producer(node.inputs[0], QUANTIZE) if node.op_type == DEQUANTIZE else None
    if quantize is None or not same_params(quantize, node) or not moved_sources(quantize):
        return False
    g.replace(node.outputs[0], g.operand(quantize, 0))
    return True


def stored_weight(conv: ir.Node) -> Array | None:
    """A convolution's weight as the file holds it, float or int8; None if it is computed."""
    dequantize = g.producer(conv.inputs[1], DEQUANTIZE)
    return g.constant(conv.inputs[1] if dequantize is None else dequantize.inputs[0])


def weight_like(conv: ir.Node, stored: Array) -> g.Operand:
    """A weight made of copies of `stored_weight(conv)`, whose filters repeat in their order."""
    dequantize = g.producer(conv.inputs[1], DEQUANTIZE)
    if dequantize is None:
        return stored
    params = [np.resize(np.asarray(g.constant(v)), len(stored)) for v in dequantize.inputs[1:]]
    return g.insert(conv, DEQUANTIZE, [stored, *params], f"{conv.name}/weight", axis=0)


def is_int8(conv: ir.Node | None) -> bool:
    """Whether a convolution's weights are stored as integers."""
    return conv is not None and g.producer(conv.inputs[1], DEQUANTIZE) is not None
