"""Recognise activations that a network wrote out as arithmetic."""

import numpy as np
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.passes.affine import channel_constant


def _is_step(node: ir.Node, op_type: str, value: float) -> bool:
    c = channel_constant(node, op_type)
    return c is not None and bool((c == np.float32(value)).all())


def hard_sigmoid(node: ir.Node) -> bool:
    """`relu6(x + 3) / 6`."""
    clip = g.producer(node.inputs[0], "Clip") if _is_step(node, "Mul", 1 / 6) else None
    shift = g.producer(clip.inputs[0], "Add") if clip else None
    if not clip or not shift or not _is_step(shift, "Add", 3):
        return False
    if g.constant_input(clip, 1) != 0 or g.constant_input(clip, 2) != 6:
        return False
    return g.substitute(node, "HardSigmoid", shift.inputs[:1], alpha=1 / 6, beta=0.5)


def hard_swish(node: ir.Node) -> bool:
    """`x * hard_sigmoid(x)`."""
    if node.op_type != "Mul":
        return False
    for x, other in (node.inputs, node.inputs[::-1]):
        gate = g.producer(other, "HardSigmoid")
        if gate and gate.inputs[0] is x:
            line = g.attribute(gate, "alpha", 0.2), g.attribute(gate, "beta", 0.5)
            return np.allclose(line, (1 / 6, 0.5)) and g.substitute(node, "HardSwish", [x])
    return False


def tanh_as_sigmoid(node: ir.Node) -> bool:
    """`tanh(x) / 2 + 1 / 2`, which maps -1..1 to 0..1, is `sigmoid(2 * x)`."""
    half = g.producer(node.inputs[0], "Mul") if _is_step(node, "Add", 0.5) else None
    tanh = g.producer(half.inputs[0], "Tanh") if half and _is_step(half, "Mul", 0.5) else None
    if not half or not tanh or not all(g.sole_consumer(n.outputs[0]) for n in (half, tanh)):
        return False
    doubled = g.insert(node, "Mul", [tanh.inputs[0], np.array(2.0)], f"{tanh.name}/double")
    g.replace(node.outputs[0], g.insert(node, "Sigmoid", [doubled], str(tanh.name)))
    return True


def gelu_input(node: ir.Node) -> ir.Value | None:
    """The `x` of `x * (erf(x / sqrt(2)) + 1) * 0.5`, if `node` is the last step of that."""
    gated = g.producer(node.inputs[0], "Mul") if _scalar(node, "Mul") == 0.5 else None
    shift = g.producer(gated.inputs[1], "Add") if gated else None
    erf = g.producer(shift.inputs[0], "Erf") if shift and _scalar(shift, "Add") == 1 else None
    scale = g.producer(erf.inputs[0], "Div") if erf else None
    if not gated or not scale or not np.isclose(_scalar(scale, "Div"), 2**0.5):
        return None
    return scale.inputs[0] if scale.inputs[0] is gated.inputs[0] else None


def _scalar(node: ir.Node, op_type: str) -> float:
    """The constant of `x op c`; NaN if `node` is anything else."""
    c = g.constant_input(node, 1) if node.op_type == op_type else None
    return float(c) if c is not None and c.ndim == 0 else np.nan


RULES = (hard_sigmoid, hard_swish, tanh_as_sigmoid)
