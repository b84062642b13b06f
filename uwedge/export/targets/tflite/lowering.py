"""Walks the graph, lowering each node by its function in `operators.OPERATORS`.

The file takes and returns int8 [1, H, W, 3]: a frame's bytes with the top bit flipped. A byte
cannot hold NaN, so a model that computes in float has a second output, `checksum`.
A student's raw numbers stay float32 [1, C, H, W].
"""

import math
from collections import defaultdict
from pathlib import Path
from typing import Any

import onnx
import onnx_ir as ir
from onnx import numpy_helper

from uwedge.core.errors import UwedgeError
from uwedge.export.graph.editing import apply_rules, load, returns_picture
from uwedge.export.passes.activations import gelu_input
from uwedge.export.passes.pixel_packing import LANES
from uwedge.export.targets.base import Unsupported
from uwedge.export.targets.tflite.array_ops import reshape, with_size
from uwedge.export.targets.tflite.context import NHWC, CannotLowerError, LayerContext, Value
from uwedge.export.targets.tflite.flatbuffer import serialize
from uwedge.export.targets.tflite.operators import OPERATORS
from uwedge.export.targets.tflite.operators.quantization import INT8_FORMS, shared_quant_params
from uwedge.export.targets.tflite.tensor import PIXEL_QUANT, Tensor, constant, integers

_SIX_AXES = (
    *("Concat", "Gather", "Reshape", "Squeeze", "Transpose", "Unsqueeze"),
    *("ReduceMax", "ReduceMean", "ReduceMin", "ReduceSum"),
)
"""Operators that also run on an image that is cut into windows, as by `unfold`."""


def unsupported(model: onnx.ModelProto) -> list[Unsupported]:
    """The layers that have no TFLite form."""
    return _translate(model, half=False)[2]


def lower(model: onnx.ModelProto, stem: Path, half: bool, lanes: int = LANES) -> list[Path]:
    """Writes `stem`.tflite, with float weights stored as FP16 if `half`."""
    frame, result, refused = _translate(model, half, lanes)
    if refused:
        layers = "; ".join(f"{entry.layer}: {entry.reason}" for entry in refused)
        raise UwedgeError(f"TFLite cannot run this network ({layers}). Choose another --target.")
    path = stem.with_name(f"{stem.name}.tflite")
    path.write_bytes(serialize(frame, {"enhanced": result, **_checksum(result)}))
    return [path]


def _translate(
    model: onnx.ModelProto, half: bool, lanes: int = LANES
) -> tuple[Tensor, Tensor, list[Unsupported]]:
    """The model's input, its output, and the layers that had to be left out between them."""
    editable = load(model)
    apply_rules(editable, _fuse_gelu)
    graph = ir.serde.serialize_graph(editable.graph)
    shapes = {
        info.name: tuple(size.dim_value for size in info.type.tensor_type.shape.dim)
        for info in (*graph.input, *graph.value_info, *graph.output)
        if info.type.tensor_type.HasField("shape")
    }
    constants = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    quants = shared_quant_params(graph, constants)
    readers = defaultdict(set, {graph.output[0].name: {"output"}})
    for node in graph.node:
        for name in node.input:
            readers[name].add(node.op_type)

    values = {name: Value.plain(constant(x, x.dtype.name)) for name, x in constants.items()}
    frame = Tensor(tuple(shapes[graph.input[0].name][axis] for axis in NHWC), "int8", PIXEL_QUANT)
    values[graph.input[0].name] = Value(frame)
    refused = []
    for node in graph.node:
        outputs = [name for name in node.output if name]
        layer = LayerContext(
            inputs=[values[name] if name else None for name in node.input],
            attributes={entry.name: _attribute(entry) for entry in node.attribute},
            shapes=[shapes.get(name, (0,)) for name in outputs],
            quant=quants.get(outputs[0]),
            feeds_relu=readers[outputs[0]] == {"Relu"},
            half=half,
            lanes=lanes,
        )
        try:
            results = _lower_layer(node.op_type, layer)
        except CannotLowerError as reason:
            refused.append(Unsupported(node.name, f"{node.op_type}: {reason}"))
            results = [Value.plain(Tensor(shape)) for shape in layer.shapes]
        values.update(zip(outputs, results, strict=True))

    output = values[graph.output[0].name]
    if not returns_picture(editable.graph):
        return frame, output.in_order().dequantized, refused
    result = output.in_order(NHWC).quantized(PIXEL_QUANT)
    # A file's output cannot be its input.
    return frame, frame.dequantized.quantized(PIXEL_QUANT) if result is frame else result, refused


def _fuse_gelu(node: ir.Node) -> bool:
    """Opset 17 spells GELU out, and TFLite has an operator that is ten times faster than that."""
    if (x := gelu_input(node)) is None:
        return False
    node.op_type = "Gelu"
    node.resize_inputs(1)
    node.replace_input_with(0, x)
    return True


def _checksum(x: Tensor) -> dict[str, Tensor]:
    """An output that is finite only if the last float values on the way to `x` were."""
    while x.quant and x.inputs:
        x = x.inputs[0]
    if x.quant or not x.shape:
        return {}
    rows = reshape(x, (1, 1, math.prod(x.shape[:2]), math.prod(x.shape[2:])))
    shape = with_size(rows.shape, 2, 1)
    return {"checksum": rows.apply("MEAN", integers([2]), shape=shape, keepDims=True)}


def _lower_layer(operator: str, layer: LayerContext) -> list[Value]:
    if operator not in OPERATORS:
        raise CannotLowerError("this operator has no TFLite lowering")
    most_axes = 6 if operator in _SIX_AXES else 5
    computed = [value.shape for value in layer.inputs if value and value.tensor.data is None]
    if any(len(shape) > most_axes or 0 in shape for shape in (*computed, *layer.shapes)):
        raise CannotLowerError(f"its values must have fixed shapes of at most {most_axes} axes")
    in_int8 = INT8_FORMS[operator](layer) if operator in INT8_FORMS else None
    results = in_int8 or OPERATORS[operator](layer)
    return results if isinstance(results, list) else [results]


def _attribute(attribute: onnx.AttributeProto) -> Any:
    value = onnx.helper.get_attribute_value(attribute)
    return value.decode() if isinstance(value, bytes) else value
