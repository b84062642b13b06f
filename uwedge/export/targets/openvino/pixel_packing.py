"""Pixel packing along rows for OpenVINO; `passes/pixel_packing.py` explains the method.

The transposes and the reshape that restore a packed tensor's shape move no data in an engine that
keeps tensors channels-last.
"""

from math import ceil

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.graph import qdq
from uwedge.export.passes.pixel_packing import LANES, packed_cost, packed_weight
from uwedge.export.targets.byte_interface import TO_CHANNELS_FIRST, TO_CHANNELS_LAST
from uwedge.export.targets.openvino.flat_rows import LEAST_WIDTH, prefers_rows

_PIXEL_COUNTS = (1, 2, 4, 8)
# In vector instructions per pixel: storing one vector, and reordering one channel for a reader
# that is not a convolution.
_STORE = 3
_REORDER = 4
_POINTWISE = (
    *("Relu", "LeakyRelu", "PRelu", "Clip", "Sigmoid", "Tanh", "HardSigmoid", "HardSwish", "Elu"),
    *("Add", "Sub", "Mul", "Div", qdq.QUANTIZE, qdq.DEQUANTIZE),
)


def pack_pixels(graph: onnx.ModelProto, lanes: int = LANES) -> onnx.ModelProto:
    """Rewrite the float and Q/DQ convolutions that packing gives fewer instructions."""
    model = g.load(graph)
    counts = {node: _pixels_to_pack(node, lanes) for node in model.graph if _is_dense(node)}
    # Each unpacked value's pixel count and packed form. Pointwise layers work on the packed form,
    # which keeps them next to the convolution that they fuse with.
    packed: dict[ir.Value | None, tuple[int, ir.Value]] = {}
    for node in list(model.graph):
        if counts.get(node, 1) > 1:
            result = counts[node], _convolve(node, counts[node])
        elif _is_pointwise(node) and (pointwise := _pointwise(node, packed)):
            result = pointwise
        else:
            continue
        packed[_unpack(node, result[1])] = result
    return g.finish(model)


def split_concatenation(node: ir.Node) -> bool:
    """Turn a narrow INT8 convolution of a Concat into the sum of one convolution per part.

    Joining a few channels costs a copy per pixel, whereas the sum works on whole vectors.
    """
    concat = g.producer(node.inputs[0], "Concat") if _is_dense(node) and qdq.is_int8(node) else None
    if concat is None or len(concat.inputs) != 2 or g.attribute(concat, "axis") not in (1, -3):
        return False
    weight = qdq.stored_weight(node)
    assert weight is not None
    if len(weight) > LANES or g.sole_consumer(concat.outputs[0]) is None:
        return False
    first, second = np.split(weight, [g.shape(concat.inputs[0])[1]], axis=1)
    terms = [
        g.insert(node, "Conv", inputs, f"{node.name}/part", **g.attributes(node))
        for inputs in (
            [concat.inputs[0], qdq.weight_like(node, first), *node.inputs[2:]],
            [concat.inputs[1], qdq.weight_like(node, second)],
        )
    ]
    g.replace(node.outputs[0], g.insert(node, "Add", terms, f"{node.name}/sum"))
    return True


def _is_pointwise(node: ir.Node) -> bool:
    if node.op_type == "Add" and all(g.constant(value) is None for value in node.inputs):
        # OpenVINO makes a float convolution add in place, and then keeps the transposes after it.
        return all(qdq.is_int8(g.producer(value, "Conv")) for value in node.inputs)
    return node.op_type in _POINTWISE


def _is_dense(node: ir.Node) -> bool:
    if node.op_type != "Conv" or g.attribute(node, "group", 1) != 1:
        return False
    weight = qdq.stored_weight(node)
    constant_bias = all(g.constant(bias) is not None for bias in node.inputs[2:])
    return weight is not None and weight.ndim == 4 and constant_bias


def _pixels_to_pack(conv: ir.Node, lanes: int) -> int:
    channels, inputs, rows, columns = g.shape(conv.inputs[1])
    width = g.shape(conv.outputs[0])[3]
    stride = g.attribute(conv, "strides", [1, 1])[1]
    if width < LEAST_WIDTH or g.attribute(conv, "dilations", [1, 1])[1] != 1:
        return 1
    # One INT8 instruction reads four input channels.
    per_column = rows * (ceil(inputs / 4) if qdq.is_int8(conv) else inputs)
    unpacking = 0 if _read_channels_last(conv.outputs[0]) else _REORDER * channels

    def instructions(pixels: int) -> float:
        cost = packed_cost(
            pixels, channels, columns, stride, lanes=lanes, per_column=per_column, per_store=_STORE
        )
        return cost + (unpacking if pixels > 1 else 0)

    return min((pixels for pixels in _PIXEL_COUNTS if width % pixels == 0), key=instructions)


def _read_channels_last(value: ir.Value) -> bool:
    """Whether, past pointwise layers, only convolutions, flat rows and the output read `value`."""
    waiting, seen = [value], set()
    while waiting:
        for node in waiting.pop().consumers():
            if prefers_rows(node):
                continue
            if node.op_type != "Conv" and not _is_pointwise(node):
                return False
            if node.op_type != "Conv" and node not in seen:
                seen.add(node)
                waiting.append(node.outputs[0])
    return True


def _convolve(conv: ir.Node, pixels: int) -> ir.Value:
    weight = qdq.stored_weight(conv)
    assert weight is not None
    rows, stride = g.attribute(conv, "strides", [1, 1])
    kernels = packed_weight(weight, pixels, stride, axis=3)
    bias = g.constant_input(conv, 2)
    inputs = [conv.inputs[0], qdq.weight_like(conv, kernels)]
    inputs += [] if bias is None else [np.tile(bias, pixels)]
    changed = {"kernel_shape": list(kernels.shape[2:]), "strides": [rows, stride * pixels]}
    return g.insert(conv, "Conv", inputs, str(conv.name), **g.attributes(conv) | changed)


def _pointwise(
    node: ir.Node, packed: dict[ir.Value | None, tuple[int, ir.Value]]
) -> tuple[int, ir.Value] | None:
    """`node` on packed inputs, if they are all packed alike or are per-channel constants."""
    counts = {packed[value][0] for value in node.inputs if value in packed}
    shape = g.shape(node.outputs[0])
    if len(counts) != 1 or len(shape) != 4:
        return None
    (pixels,) = counts
    inputs: list[g.Operand] = []
    for value in node.inputs:
        array = g.constant(value)
        if value in packed and g.shape(value) == shape:
            inputs.append(packed[value][1])
        elif value is None or (array is not None and array.size == 1):
            inputs.append(value)
        elif array is not None and array.shape in ((shape[1], 1, 1), (1, shape[1], 1, 1)):
            inputs.append(np.tile(array, (pixels, 1, 1)))
        else:
            return None
    return pixels, g.insert(node, node.op_type, inputs, str(node.name), **g.attributes(node))


def _unpack(node: ir.Node, packed: ir.Value) -> ir.Value:
    """Replace the output of `node` by `packed`, brought back to its shape."""
    batch, channels, height, width = g.shape(node.outputs[0])
    sizes = np.array([batch, height, width, channels], np.int64)
    value = g.insert(node, "Transpose", [packed], f"{node.name}/runs", perm=TO_CHANNELS_LAST)
    value = g.insert(node, "Reshape", [value, sizes], f"{node.name}/pixels")
    value = g.insert(node, "Transpose", [value], f"{node.name}/planes", perm=TO_CHANNELS_FIRST)
    g.replace(node.outputs[0], value)
    return value
