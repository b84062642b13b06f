"""Gates and reductions of narrow tensors, computed on rows of channels-last memory.

OpenVINO walks a channels-last tensor pixel by pixel, so with 3 or 12 channels every vector is part
filled. The same memory, seen as [1, H, W * C], has only full vectors. The transposes to and from
that view move no data next to a convolution.
"""

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.graph import qdq
from uwedge.export.passes.layout import POINTWISE
from uwedge.export.passes.pixel_packing import LANES
from uwedge.export.targets.byte_interface import (
    TO_CHANNELS_FIRST,
    TO_CHANNELS_LAST,
    is_byte_interface,
)

LEAST_WIDTH = 32

_ARITHMETIC = ("Add", "Sub", "Mul", "Div")
_FOLLOWERS = (*POINTWISE, *_ARITHMETIC, qdq.QUANTIZE, qdq.DEQUANTIZE)


def compute_flat_rows(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Rewrite the layers that `prefers_rows`, and the pointwise layers that follow them."""
    model = g.load(graph)
    rows: dict[ir.Value, ir.Value] = {}
    for node in list(model.graph):
        follows = node.op_type in _FOLLOWERS and any(value in rows for value in node.inputs)
        if not prefers_rows(node) and not (follows and _fits_rows(node)):
            continue
        operands = [_as_rows(node, value, rows) for value in node.inputs]
        if node.op_type == "GlobalAveragePool":
            g.replace(node.outputs[0], _mean(node, operands[0]))
        elif node.op_type == "ReduceMax":
            g.replace(node.outputs[0], _channel_max(node, operands[0]))
        else:
            result = g.insert(node, node.op_type, operands, str(node.name), **g.attributes(node))
            _, channels, height, width = g.shape(node.outputs[0])
            pixels = _view(node, result, 1, height, width, channels)
            name = f"{node.name}/planes"
            planes = g.insert(node, "Transpose", [pixels], name, perm=TO_CHANNELS_FIRST)
            g.replace(node.outputs[0], planes)
            rows[planes] = result
    return g.finish(model)


def prefers_rows(node: ir.Node) -> bool:
    """Whether `node` is a narrow global mean, channel maximum, square or per-channel gate."""
    if node.op_type == "GlobalAveragePool":
        return _is_narrow(node.inputs[0])
    if node.op_type == "ReduceMax":
        return g.attribute(node, "axes") in ([1], [-3]) and _is_narrow(node.inputs[0])
    if node.op_type not in _ARITHMETIC or is_byte_interface(node) or not _fits_rows(node):
        return False
    pooled = any(g.constant(v) is None and g.shape(v)[2:] == (1, 1) for v in node.inputs)
    return pooled or node.inputs[0] is node.inputs[1]


def concat_pooled_as_conv(node: ir.Node) -> bool:
    """Turn a narrow Concat(Expand(pooled), x) into the sum of two 1x1 convolutions.

    OpenVINO expands and joins planes, and reorders every one of them on the way in and out.
    """
    if node.op_type != "Concat" or len(node.inputs) != 2 or not _is_narrow(node.outputs[0]):
        return False
    expands = [found for v in node.inputs if (found := g.producer(v, "Expand")) is not None]
    if g.attribute(node, "axis") not in (1, -3) or len(expands) != 1:
        return False
    (expand,) = expands
    if g.shape(expand.inputs[0]) != (1, g.shape(expand.outputs[0])[1], 1, 1):
        return False
    identity = np.eye(g.shape(node.outputs[0])[1])[:, :, None, None]
    places = np.split(identity, [g.shape(node.inputs[0])[1]], axis=1)
    parts = [expand.inputs[0] if value is expand.outputs[0] else value for value in node.inputs]
    terms = [
        g.insert(node, "Conv", [part, place, np.zeros(len(place))], f"{node.name}/part")
        for part, place in zip(parts, places, strict=True)
    ]
    return g.substitute(node, "Add", terms)


def _is_narrow(value: ir.Value | None) -> bool:
    shape = g.shape(value)
    return len(shape) == 4 and shape[0] == 1 and 1 < shape[1] < LANES and shape[3] >= LEAST_WIDTH


def _fits_rows(node: ir.Node) -> bool:
    """Whether each operand of a pointwise layer is a whole map, a scalar or one per channel."""
    shape = g.shape(node.outputs[0])
    return _is_narrow(node.outputs[0]) and all(
        value is None or g.shape(value) in (shape, (), (1, shape[1], 1, 1)) for value in node.inputs
    )


def _as_rows(node: ir.Node, value: ir.Value | None, rows: dict[ir.Value, ir.Value]) -> g.Operand:
    """An operand of `node` as [1, H, W * C], or in a shape that broadcasts to that."""
    if value is None or not g.shape(value):
        return value
    if value in rows:
        return rows[value]
    _, channels, height, width = g.shape(value)
    if width == 1:
        repeats = np.array([1, g.shape(node.outputs[0])[3], 1], np.int64)
        pixel = _view(node, value, 1, 1, channels)
        return _view(node, g.insert(node, "Tile", [pixel, repeats], f"{node.name}/row"), 1, 1, -1)
    planes = g.producer(value, "Transpose")
    # In f32, OpenVINO miscomputes a fused layer that views the frame which convolutions also read.
    if (
        planes
        and not is_byte_interface(planes)
        and g.attribute(planes, "perm") == TO_CHANNELS_FIRST
    ):
        pixels = g.operand(planes, 0)
    else:
        pixels = g.insert(node, "Transpose", [value], f"{node.name}/pixels", perm=TO_CHANNELS_LAST)
    return _view(node, pixels, 1, height, width * channels)


def _mean(node: ir.Node, rows: g.Operand) -> ir.Value:
    _, channels, _, width = g.shape(node.inputs[0])
    row = g.insert(node, "ReduceMean", [rows], f"{node.name}/columns", axes=[1])
    pixels = _view(node, row, 1, width, channels)
    mean = g.insert(node, "ReduceMean", [pixels], str(node.name), axes=[1])
    return _view(node, mean, 1, channels, 1, 1)


def _channel_max(node: ir.Node, rows: g.Operand) -> ir.Value:
    _, channels, height, width = g.shape(node.inputs[0])
    plane = _view(node, rows, 1, 1, height, width * channels)
    window = {"kernel_shape": [1, channels], "strides": [1, channels]}
    largest = g.insert(node, "MaxPool", [plane], str(node.name), **window)
    return _view(node, largest, *g.shape(node.outputs[0]))


def _view(node: ir.Node, value: g.Operand, *shape: int) -> ir.Value:
    return g.insert(node, "Reshape", [value, np.array(shape, np.int64)], f"{node.name}/view")
