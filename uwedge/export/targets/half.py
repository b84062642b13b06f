"""FP16 in an ONNX graph."""

from collections.abc import Callable

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.core.frames import Array
from uwedge.export.graph import editing as g
from uwedge.runtime.backends.tensorrt import HALF_PREFIX

_FLOAT, _HALF = ir.DataType.FLOAT, ir.DataType.FLOAT16


def store_in_half(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Keep convolution weights in FP16 in the file, and widen them when it is loaded."""
    model = g.load(graph)
    for node in list(model.graph):
        weight = g.constant_input(node, 1) if node.op_type in ("Conv", "ConvTranspose") else None
        if weight is not None and _fits(weight):
            narrow = weight.astype(np.float16)
            g.set_input(node, 1, g.insert(node, "Cast", [narrow], f"{node.name}/weight", to=_FLOAT))
    return g.finish(model)


def compute_in_half(graph: onnx.ModelProto, full: Callable[[ir.Node], bool]) -> onnx.ModelProto:
    """Run float nodes in FP16, but for those that are `full` or whose constants do not fit."""
    model = g.load(graph)
    halved: set[ir.Value] = set()
    casts: dict[ir.Value, ir.Value] = {}
    for node in list(model.graph):
        # The scales of a Resize are float32 whatever it resizes.
        operands = node.inputs[:1] if node.op_type == "Resize" else node.inputs
        floats = {i: v for i, v in enumerate(operands) if v is not None and v.dtype == _FLOAT}
        arrays = {i: a for i, value in floats.items() if (a := g.constant(value)) is not None}
        # A Cast names its own result's type, whatever it reads.
        half = node.op_type != "Cast" and not full(node) and all(map(_fits, arrays.values()))
        for index, value in floats.items():
            if index in arrays and half:
                g.set_input(node, index, arrays[index].astype(np.float16))
            elif (value in halved) != half:
                if value not in casts:
                    name = f"{HALF_PREFIX if half else ''}{value.name}/cast"
                    casts[value] = g.insert(
                        node, "Cast", [value], name, to=_HALF if half else _FLOAT
                    )
                node.replace_input_with(index, casts[value])
        if half:
            halved.update(node.outputs)
    return g.finish(model)


def _fits(array: Array) -> bool:
    """Whether FP16 neither overflows on `array`, nor loses all of it (an epsilon) to underflow."""
    limits, largest = np.finfo(np.float16), float(np.abs(array).max(initial=0))
    return largest == 0 or float(limits.tiny) <= largest <= float(limits.max)
