"""What every TensorRT from 8.5 to 11 accepts in an ONNX file."""

from collections.abc import Iterator

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.graph import qdq
from uwedge.export.targets.base import Unsupported

_HIGHEST_OPSET = 17
_LARGEST_TOP_K = 3840
# The norms are absent: TensorRT 8.5 lacks one, and its plugin for the other is wrong in FP16.
_OPERATORS = frozenset(
    """
    Abs Acos Acosh Add And ArgMax ArgMin Asin Asinh Atan Atanh AveragePool BatchNormalization Cast
    Ceil Celu Clip Concat Conv ConvTranspose Cos Cosh CumSum DepthToSpace DequantizeLinear Div
    Einsum Elu Equal Erf Exp Expand Flatten Floor Gather GatherElements GatherND Gemm
    GlobalAveragePool GlobalMaxPool Greater GreaterOrEqual GridSample HardSigmoid HardSwish Identity
    LeakyRelu Less LessOrEqual Log LogSoftmax LpNormalization MatMul Max MaxPool Mean Min Mod Mul
    Neg Not Or Pad Pow PRelu QuantizeLinear Reciprocal ReduceL1 ReduceL2 ReduceLogSum
    ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceProd ReduceSum ReduceSumSquare Relu Reshape
    Resize Round ScatterElements ScatterND Selu Sigmoid Sign Sin Sinh Slice Softmax Softplus
    Softsign SpaceToDepth Split Sqrt Squeeze Sub Sum Tan Tanh Tile TopK Transpose Unsqueeze Where
    Xor
    """.split()  # noqa: SIM905
)


def violations(graph: onnx.ModelProto) -> list[Unsupported]:
    """Every place where `graph` breaks one of TensorRT's rules."""
    model = g.load(graph)
    found = [
        Unsupported(str(node.name), reason)
        for node in model.graph
        for reason in (*_operator(node), *_bytes(node), *_quantization(node))
    ]
    if model.opset_imports[""] > _HIGHEST_OPSET:
        found.append(Unsupported("the graph", f"TensorRT 8.5 reads opsets up to {_HIGHEST_OPSET}"))
    return found


def _operator(node: ir.Node) -> Iterator[str]:
    if node.domain or node.op_type not in _OPERATORS:
        yield f"TensorRT 8.5 has no dependable {node.op_type}"
    elif node.op_type == "Pad" and g.attribute(node, "mode") == "wrap":
        yield "TensorRT 8.5 has no circular padding"
    elif node.op_type == "TopK":
        if (count := g.constant_input(node, 1)) is None or count.item() > _LARGEST_TOP_K:
            yield f"TensorRT sorts out only a fixed count of values, at most {_LARGEST_TOP_K}"
    elif node.op_type in ("MaxPool", "AveragePool"):
        if any(step != 1 for step in g.attribute(node, "dilations", [])):
            yield "TensorRT has no dilated pooling"
        if len(g.attribute(node, "kernel_shape")) not in (2, 3) or len(node.outputs) > 1:
            yield "TensorRT pools only in 2 or 3 dimensions, and returns no indices"
    elif g.attribute(node, "coordinate_transformation_mode") == "tf_crop_and_resize":
        yield "TensorRT cannot crop while it resizes"


def _bytes(node: ir.Node) -> Iterator[str]:
    for value in (*node.inputs, *node.outputs):
        if value is None or value.dtype != ir.DataType.UINT8:
            continue
        if node.op_type != "Cast" or not (value.is_graph_input() or value.is_graph_output()):
            yield "uint8 is allowed only in a Cast of the network's input or output"
            return


def _quantization(node: ir.Node) -> Iterator[str]:
    if node.op_type not in (qdq.QUANTIZE, qdq.DEQUANTIZE):
        return
    stored, scale, zero = (g.constant_input(node, index) for index in range(3))
    quantize = g.producer(node.inputs[0], qdq.QUANTIZE)
    if stored is not None and node.op_type == qdq.DEQUANTIZE:
        yield "TensorRT 8.5 needs weights as floats that are quantized, not as integer constants"
    elif quantize is not None:
        stored = g.constant_input(quantize, 0)
    if zero is None or zero.dtype != np.int8 or zero.any():
        yield "the zero point must be an explicit int8 0, so biases stay float"
    if scale is None or scale.dtype != np.float32 or not np.all(np.isfinite(scale) & (scale > 0)):
        yield "scales must be positive float32 constants"
    elif zero is not None and zero.size != scale.size:
        yield "there must be as many zero points as scales"
    elif scale.size > 1 and stored is None:
        yield "an activation must have one scale"
    elif scale.size > 1:
        if any(reader.op_type == "ConvTranspose" for reader in node.outputs[0].consumers()):
            yield "a transposed convolution must have one weight scale"
        elif g.attribute(node, "axis", 1) != 0:
            yield "weight scales must run along the output channels"
