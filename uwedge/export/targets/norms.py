"""Normalisation layers as plain arithmetic."""

import numpy as np
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.runtime.backends.tensorrt import FULL_PREFIX


def expand_norm(node: ir.Node) -> bool:
    """Write an instance or layer norm out, in nodes that are marked to stay in f32."""
    if node.op_type not in ("InstanceNormalization", "LayerNormalization"):
        return False
    x, *affine = node.inputs
    rank = len(g.shape(x))

    def add(op_type: str, *inputs: g.Operand, **attributes: object) -> ir.Value:
        return g.insert(node, op_type, inputs, f"{FULL_PREFIX}{node.name}/{op_type}", **attributes)

    first = 2 if node.op_type == "InstanceNormalization" else g.attribute(node, "axis", -1) % rank
    axes = list(range(first, rank))
    centred = add("Sub", x, add("ReduceMean", x, axes=axes))
    variance = add("ReduceMean", add("Mul", centred, centred), axes=axes)
    epsilon = np.array(g.attribute(node, "epsilon", 1e-5))
    value = add("Div", centred, add("Sqrt", add("Add", variance, epsilon)))
    for op_type, operand in zip(("Mul", "Add"), affine, strict=False):
        if operand is not None and node.op_type == "InstanceNormalization":
            operand = add("Reshape", operand, np.array([-1] + [1] * len(axes), np.int64))
        value = value if operand is None else add(op_type, value, operand)
    g.replace(node.outputs[0], value)
    return True
