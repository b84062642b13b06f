"""Reduce every run of arithmetic with per-channel constants to at most one Mul, then one Add."""

import numpy as np
import onnx_ir as ir

from uwedge.core.frames import Array
from uwedge.export.graph import editing as g
from uwedge.export.graph.cost import is_in_gelu

_BROADCASTING = ("Add", "Sub", "Mul", "Div", "Pow", "Min", "Max", "PRelu")


def channel_constant(node: ir.Node | None, *op_types: str) -> Array | None:
    """The constant of `x * c` or `x + c` as float64, if it is a scalar or [1, C, 1, 1].

    GELU's constants do not count: engines fuse it only as it was written.
    """
    if node is None or node.op_type not in op_types or (c := g.constant_input(node, 1)) is None:
        return None
    x = g.shape(node.inputs[0])
    if len(x) != 4 or c.shape not in ((), (1, x[1], 1, 1)) or c.dtype != np.float32:
        return None
    return None if is_in_gelu(node) else c.astype(np.float64)


def constant_last(node: ir.Node) -> bool:
    if node.op_type not in ("Add", "Mul") or g.constant_input(node, 0) is None:
        return False
    return g.constant_input(node, 1) is None and g.substitute(node, node.op_type, node.inputs[::-1])


def shape_constant(node: ir.Node) -> bool:
    """Shrink a constant along the axes where it repeats, to a scalar or to rank 4."""
    if node.op_type not in _BROADCASTING or len(result := g.shape(node.outputs[0])) != 4:
        return False
    for index, value in enumerate(node.inputs):
        others = [g.shape(v) for v in node.inputs if v is not value]
        if (c := g.constant(value)) is None or np.broadcast_shapes(*others) != result:
            continue
        small = c.reshape((1,) * (4 - c.ndim) + c.shape)
        for axis in range(4):
            if (small == (first := small.take([0], axis))).all():
                small = first
        small = small.reshape(()) if small.size == 1 else small
        if small.shape != c.shape:
            g.set_input(node, index, small)
            return True
    return False


def as_mul_or_add(node: ir.Node) -> bool:
    if (c := channel_constant(node, "Sub")) is not None:
        return g.substitute(node, "Add", [node.inputs[0], -c])
    if (c := channel_constant(node, "Div")) is not None and c.all():
        return g.substitute(node, "Mul", [node.inputs[0], 1 / c])
    return False


def expand_batch_norm(node: ir.Node) -> bool:
    if node.op_type != "BatchNormalization" or g.attribute(node, "training_mode"):
        return False
    if any(g.constant(value) is None for value in node.inputs[1:]):
        return False
    dims = (1, -1) + (1,) * (len(g.shape(node.inputs[0])) - 2)
    gain, bias, mean, variance = (
        np.asarray(g.constant(value), np.float64).reshape(dims) for value in node.inputs[1:]
    )
    scale = gain / np.sqrt(variance + g.attribute(node, "epsilon", 1e-5))
    scaled = g.insert(node, "Mul", [node.inputs[0], scale], f"{node.name}/scale")
    return g.substitute(node, "Add", [scaled, bias - mean * scale])


def merge_steps(node: ir.Node) -> bool:
    if (second := channel_constant(node, "Mul", "Add")) is None:
        return False
    before = g.producer(node.inputs[0], "Mul", "Add")
    if before is None or (first := channel_constant(before, "Mul", "Add")) is None:
        return False
    x = before.inputs[0]
    if before.op_type == node.op_type:
        merged = first * second if node.op_type == "Mul" else first + second
        return g.substitute(node, node.op_type, [x, merged])
    if node.op_type == "Add" or not g.sole_consumer(before.outputs[0]):
        return False
    scaled = g.insert(node, "Mul", [x, second], str(before.name))
    return g.substitute(node, "Add", [scaled, first * second])


def merge_like_terms(node: ir.Node) -> bool:
    """`a * x + b * x`, as identical branches leave it, is `(a + b) * x`."""
    if node.op_type != "Add":
        return False
    (x, a), (y, b) = (_as_multiple(value) for value in node.inputs)
    if x is not y or g.operand(node, 0).dtype != ir.DataType.FLOAT:
        return False
    return g.substitute(node, "Mul", [x, np.asarray(a + b)])


def merge_like_factors(node: ir.Node) -> bool:
    """`(a * x) * (b * x)` is `(a * b) * (x * x)`."""
    if node.op_type != "Mul" or node.inputs[0] is node.inputs[1]:
        return False
    (x, a), (y, b) = (_as_multiple(value) for value in node.inputs)
    if x is not y:
        return False
    square = g.insert(node, "Mul", [x, x], f"{node.name}/square")
    return g.substitute(node, "Mul", [square, np.asarray(a * b)])


def _as_multiple(value: ir.Value | None) -> tuple[ir.Value | None, Array]:
    node = g.producer(value, "Mul")
    factor = channel_constant(node, "Mul")
    return (value, np.ones(())) if node is None or factor is None else (node.inputs[0], factor)


RULES = (
    constant_last,
    shape_constant,
    as_mul_or_add,
    expand_batch_norm,
    merge_steps,
    merge_like_terms,
    merge_like_factors,
)
