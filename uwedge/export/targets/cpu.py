"""Any CPU that onnxruntime supports: ONNX with integer operators.

The lowering writes them itself, instead of leaving Q/DQ groups to onnxruntime's optimizer, so the
same layers run in INT8 whatever the version on the device.
"""

from pathlib import Path

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.graph import qdq
from uwedge.export.graph.cost import Costs
from uwedge.export.passes.pixel_packing import pack_heads
from uwedge.export.passes.subpixel import transposed_as_subpixel
from uwedge.export.quantize.profile import QuantizationRules
from uwedge.export.targets.base import Target
from uwedge.export.targets.byte_interface import with_byte_interface
from uwedge.export.targets.half import store_in_half

_INT32_HEADROOM = 2**30


def lower(graph: onnx.ModelProto, stem: Path, half: bool) -> list[Path]:
    """Write `stem`.onnx. With `half`, weights are stored in FP16."""
    graph = g.rewrite(with_byte_interface(graph), _integer_convolution, _integer_movement)
    path = stem.with_name(f"{stem.name}.onnx")
    onnx.save(store_in_half(graph) if half else graph, path)
    return [path]


def _integer_convolution(node: ir.Node) -> bool:
    """Turn DQ, Conv, an optional Relu, then Q into one QLinearConv."""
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


def _integer_movement(node: ir.Node) -> bool:
    """Turn DQ, data movement, then Q with equal parameters into that movement on integers."""
    sources = qdq.moved_sources(node)
    # onnxruntime 1.16 has these for uint8, but not DepthToSpace.
    movement = g.producer(node.inputs[0], "Pad", "Concat", "MaxPool") if sources else None
    if movement is None:
        return False
    inputs = [source.inputs[0] for source in sources] + list(movement.inputs[len(sources) :])
    value = g.insert(node, movement.op_type, inputs, str(movement.name), **g.attributes(movement))
    g.replace(node.outputs[0], value)
    return True


TARGET = Target(
    name="cpu",
    engine="onnxruntime",
    workstation_engine="onnxruntime",
    # Without VNNI, two products share a 16-bit sum, which weights of up to 64 cannot overflow.
    rules=QuantizationRules(symmetric=False, weight_limit=64, quantized_outputs=True),
    # Fitted to per-layer times with AVX-512 VNNI. Other widths miss onnxruntime's fast kernel.
    costs=Costs(
        float_mac=3.0,
        output_lanes=16,
        input_lanes=4,
        element=80.0,
        depthwise_mac=22.0,
        float_depthwise_mac=3.0,
    ),
    rewrites=(transposed_as_subpixel, pack_heads),
    unsupported=lambda graph: [],
    lower=lower,
)
