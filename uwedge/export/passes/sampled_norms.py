"""Per-image norms that take their statistics from a lattice of pixels. This is not exact.

A norm reads its input three times: for the mean, for the variance, and to scale it. With sampled
statistics it is a gain and an offset, which engines join with the activation and the quantization
after it into one pass.
"""

from math import prod

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.export.graph import editing as g

_STEPS = (5, 3)
"""Down and across. Odd, so that the lattice meets every phase of a codec's blocks."""
_FEWEST_PIXELS = 128 * 128
"""A smaller image gives too few samples, and stays in the cache between the passes."""


def sample_norms(model: onnx.ModelProto) -> onnx.ModelProto:
    """Rewrite each norm of a large image. If there is none, the result is `model` itself."""
    editable = g.load(model)
    return g.finish(editable) if g.apply_rules(editable, _sample) else model


def _sample(norm: ir.Node) -> bool:
    if norm.op_type != "InstanceNormalization":
        return False
    x, scale, bias = g.operand(norm, 0), g.constant_input(norm, 1), g.constant_input(norm, 2)
    sides = g.shape(x)[2:]
    if scale is None or bias is None or len(sides) != 2 or prod(sides) < _FEWEST_PIXELS:
        return False

    def apply(op_type: str, *inputs: g.Operand) -> ir.Value:
        return g.insert(norm, op_type, inputs, f"{norm.name}/sampled")

    bounds = (np.floor_divide(_STEPS, 2), sides, (2, 3), _STEPS)
    samples = apply("Slice", x, *(np.array(values, np.int64) for values in bounds))
    mean = apply("GlobalAveragePool", samples)
    centred = apply("Sub", samples, mean)
    variance = apply("GlobalAveragePool", apply("Mul", centred, centred))
    deviation = apply("Sqrt", apply("Add", variance, np.array(g.attribute(norm, "epsilon", 1e-5))))
    gain = apply("Div", scale.reshape(1, -1, 1, 1), deviation)
    offset = apply("Sub", bias.reshape(1, -1, 1, 1), apply("Mul", mean, gain))
    return g.substitute(norm, "Add", [apply("Mul", x, gain), offset])
