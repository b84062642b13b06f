"""The byte interface that the OpenVINO and ONNX files share.

The input `frame` and the output `enhanced` are uint8 [1,H,W,3], so a back end hands over a camera
frame as it lies in memory. A byte cannot hold NaN, so a second output, `checksum`, is the mean of
the output's values while they are still floats. A student's raw numbers stay float32 [1,C,H,W].
"""

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.export.graph import editing as g

TO_CHANNELS_FIRST = [0, 3, 1, 2]
TO_CHANNELS_LAST = [0, 2, 3, 1]

_IR_VERSION = 8  # that of opset 17; the engines on older boards refuse a later one


def with_byte_interface(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Fold layout, scaling, clamping and rounding into a graph of float [1,3,H,W] in 0..1."""
    model = g.load(graph)
    model.ir_version = _IR_VERSION
    _take_bytes(model.graph)
    (_return_bytes if g.returns_picture(model.graph) else _return_floats)(model.graph)
    return g.finish(model)


def _take_bytes(graph: ir.Graph) -> None:
    planes = graph.inputs[0]
    batch, channels, height, width = g.shape(planes)
    frame = ir.val(g.INPUT, ir.DataType.UINT8, [batch, height, width, channels])
    first = graph[0]
    # The cast comes first because TensorRT allows no other layer to touch uint8.
    value = g.insert(first, "Cast", [frame], "input/float", to=ir.DataType.FLOAT)
    value = g.insert(first, "Div", [value, np.array(255.0)], "input/scale")
    value = g.insert(first, "Transpose", [value], "input/planes", perm=TO_CHANNELS_FIRST)
    g.replace(planes, value)
    graph.inputs[0] = frame


def _return_bytes(graph: ir.Graph) -> None:
    planes = graph.outputs[0]
    planes.name = "output/planes"
    last = graph[-1]
    pixels = g.insert(last, "Transpose", [planes], "output/pixels", perm=TO_CHANNELS_LAST)
    value = g.insert(last, "Mul", [pixels, np.array(255.0)], "output/scale")
    value = g.insert(last, "Clip", [value, np.array(0.0), np.array(255.0)], "output/clamp")
    value = g.insert(last, "Round", [value], "output/round")
    enhanced = g.insert(last, "Cast", [value], "output/bytes", to=ir.DataType.UINT8)
    enhanced.name, enhanced.dtype = g.OUTPUT, ir.DataType.UINT8
    _set_outputs(graph, enhanced, pixels)


def _return_floats(graph: ir.Graph) -> None:
    raw = graph.outputs[0]
    raw.name = "output/raw"
    # A node of the interface, so that an FP16 model ends in f32. OpenVINO 2024 reads no Identity.
    enhanced = g.insert(graph[-1], "Mul", [raw, np.array(1.0)], "output/floats")
    enhanced.name, enhanced.dtype = g.OUTPUT, ir.DataType.FLOAT
    _set_outputs(graph, enhanced, raw)


def _set_outputs(graph: ir.Graph, enhanced: ir.Value, floats: ir.Value) -> None:
    checksum = g.insert(graph[-1], "ReduceMean", [floats], "output/mean")
    checksum.name, checksum.dtype = "checksum", ir.DataType.FLOAT
    graph.outputs[0] = enhanced
    graph.outputs.append(checksum)


def is_byte_interface(node: ir.Node) -> bool:
    """Whether `with_byte_interface` added `node`."""
    return str(node.name).startswith(("input/", "output/"))
