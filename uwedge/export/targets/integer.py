"""Q/DQ groups as onnxruntime's integer operators.

Writing them out, instead of leaving them to its optimizer, fixes what runs in INT8 whatever the
version on the device.
"""

import numpy as np
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.targets import qdq

_INT32_HEADROOM = 2**30


def integer_convolution(node: ir.Node) -> bool:
    """DQ, Conv, perhaps Relu, then Q is one QLinearConv."""
    if node.op_type != qdq.QUANTIZE:
        return False
    relu = g.producer(node.inputs[0], "Relu")
    conv = g.producer((relu or node).inputs[0], "Conv")
    if conv is None:
        return False
    source, weight = (g.producer(value, qdq.DEQUANTIZE) for value in conv.inputs[:2])
    if source is None or weight is None:
        return False
    scales = [np.asarray(g.constant_input(each, 1), np.float64) for each in (source, weight)]
    bias = g.constant_input(conv, 2)
    sums = [] if bias is None else [np.rint(bias / (scales[0] * scales[1]))]
    if any(np.abs(array).max() > _INT32_HEADROOM for array in sums):
        return False
    inputs = [*source.inputs, *weight.inputs, *node.inputs[1:], *(a.astype(np.int32) for a in sums)]
    value = g.insert(node, "QLinearConv", inputs, str(conv.name), **g.attributes(conv))
    # With a zero point of 0, saturation is the Relu.
    if relu is not None and np.any(g.constant_input(node, 2)):
        value = g.insert(node, "Clip", [value, node.inputs[2]], str(relu.name))
    g.replace(node.outputs[0], value)
    return True


def move_bytes(node: ir.Node) -> bool:
    """DQ, a layer that only selects values, then Q on the same grid is that layer on bytes."""
    sources = qdq.moved_sources(node)
    # onnxruntime 1.16 has these for uint8, but not DepthToSpace.
    mover = g.producer(node.inputs[0], "Pad", "Concat", "MaxPool") if sources else None
    if mover is None:
        return False
    inputs = [source.inputs[0] for source in sources] + list(mover.inputs[len(sources) :])
    value = g.insert(node, mover.op_type, inputs, str(mover.name), **g.attributes(mover))
    g.replace(node.outputs[0], value)
    return True
