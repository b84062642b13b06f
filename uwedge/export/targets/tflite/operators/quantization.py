"""Q/DQ pairs as int8 tensors.

A quantized tensor stays int8 until an operator asks for `Tensor.dequantized`. INT8 convolutions,
data movement and the `INT8_FORMS` never do, so the pairs between them cost nothing. Recent versions
of XNNPACK turn one activation between two int8 tensors into a table.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import onnx

from uwedge.core.frames import Array
from uwedge.export.quantize.params import QuantParams
from uwedge.export.targets.tflite.array_ops import with_size
from uwedge.export.targets.tflite.context import (
    NHWC,
    CannotLowerError,
    LayerContext,
    Lowering,
    Value,
)
from uwedge.export.targets.tflite.operators import resampling
from uwedge.export.targets.tflite.operators.reduction import mean
from uwedge.export.targets.tflite.tensor import (
    PIXEL_QUANT,
    Shape,
    Tensor,
    constant,
    integers,
    is_narrow,
)

_COMMUTING = {"Concat", "DepthToSpace", "MaxPool", "Pad", "Relu", "Slice", "SpaceToDepth"}
"""Rounding before these gives the same result as rounding after them."""
_LEAST_RATIO, _MOST_RATIO = {"ADD": 2**-9, "SUB": 2**-9, "MUL": 2**-15}, 2**7
"""XNNPACK accepts these ratios of the inputs' scales to the output's."""
_LEAST_ROWS = 32

Int8Form = Callable[[LayerContext], Value | None]
"""Lowers an operator on int8 tensors; None if its tensors do not allow that."""


def _quant_params(scale: Array, zero_point: Array | None = None, axis: int = 0) -> QuantParams:
    """ONNX's parameters for int8 values: XNNPACK's fast kernels are signed, so uint8 is shifted."""
    zeros = np.zeros(1, np.uint8) if zero_point is None else np.unique(zero_point)
    if zeros.dtype not in (np.int8, np.uint8) or zeros.size > 1:
        raise CannotLowerError("only 8-bit values with one zero point are supported")
    shift = 128 if zeros.dtype == np.uint8 else 0
    return QuantParams(
        tuple(scale.ravel().tolist()), int(zeros[0]) - shift, axis if scale.size > 1 else 0
    )


def shared_quant_params(
    graph: onnx.GraphProto, constants: Mapping[str, Any]
) -> dict[str, QuantParams | None]:
    """For each value, the parameters with which all its readers quantize it, or None."""
    quants: dict[str, QuantParams | None] = {graph.output[0].name: PIXEL_QUANT}
    for node in reversed(graph.node):
        quant = quants.get(node.output[0]) if node.op_type in _COMMUTING else None
        if node.op_type == "QuantizeLinear" and all(name in constants for name in node.input[1:]):
            quant = _quant_params(*(constants[name] for name in node.input[1:]))
        for name in node.input:
            quants[name] = quant if quants.get(name, quant) == quant else None
    return quants


def _quantize(layer: LayerContext) -> Value:
    quant = _quant_params(layer.array(1), layer.array(2) if layer.has(2) else None)
    if len(quant.scales) > 1:
        raise CannotLowerError("activations must have one scale for the whole tensor")
    return layer.value().with_tensor(layer.value().tensor.quantized(quant))


def _dequantize(layer: LayerContext) -> Value:
    value = layer.value()
    steps = value.tensor.data
    if steps is None:
        return value
    zero_point = layer.array(2) if layer.has(2) else np.zeros(1, steps.dtype)
    quant = _quant_params(layer.array(1), zero_point, layer.attributes.get("axis", 1))
    signed = steps.astype(np.int16) - (128 if steps.dtype == np.uint8 else 0)
    return replace(value, tensor=constant(signed, "int8", quant))


def _arithmetic(operator: str) -> Int8Form:
    def lower(layer: LayerContext) -> Value | None:
        if layer.quant is None or any(len(value.order) != 4 for value in layer.values()):
            return None
        a, b = (_with_int8_gate(value.in_order(NHWC)) for value in layer.values())
        if a.quant is None or b.quant is None:
            return None
        scales = np.array([a.quant.scale, b.quant.scale])
        ratios = (scales.prod() if operator == "MUL" else scales) / layer.quant.scale
        if np.min(ratios) < _LEAST_RATIO[operator] or np.max(ratios) >= _MOST_RATIO:
            return None
        a, b = (_as_row(x, layer.image_shape) for x in (a, b))
        return Value(replace(a.apply(operator, b, shape=layer.image_shape), quant=layer.quant))

    return lower


def _with_int8_gate(x: Tensor) -> Tensor:
    """`x`, in int8 if it is the sigmoid of an int8 tensor, as in SiLU."""
    is_gate = x.operator == "LOGISTIC" and x.inputs[0].operator == "DEQUANTIZE"
    return x.quantized(PIXEL_QUANT) if is_gate else x


def _as_row(x: Tensor, image: Shape) -> Tensor:
    """Repeat one value for each channel along a row, or XNNPACK calls a kernel for each pixel."""
    if x.shape != (1, 1, 1, image[3]) or image[2] == 1:
        return x
    return (x * constant(np.ones((image[2], 1)))).quantized(x.quant)


def _clip(layer: LayerContext) -> Value | None:
    """Nothing, if the integers cannot leave the bounds."""
    quant = layer.value().tensor.quant
    if quant is None or not all(
        layer.has(i) and layer.value(i).tensor.data is not None for i in (1, 2)
    ):
        return None
    low, high = (np.rint(layer.array(i).item() / quant.scale) + quant.zero_point for i in (1, 2))
    return layer.value() if low <= -128 and high >= 127 and layer.quant == quant else None


def _global_mean(layer: LayerContext) -> Value | None:
    """Each row's mean in int8, whose rounding the mean of the rows then averages away."""
    if layer.value().tensor.quant is None or len(layer.value().order) != 4:
        return None
    x = layer.image()
    if x.shape[1] < _LEAST_ROWS or is_narrow(x.shape):
        return None
    rows = x.apply("MEAN", integers([2]), shape=with_size(x.shape, 2, 1), keepDims=True)
    return Value(mean(rows, [1]))


def _resize(layer: LayerContext) -> Value | None:
    source = layer.value().tensor
    if source.quant is None or source.quant != layer.quant:
        return None
    y = resampling.OPERATORS["Resize"](layer)
    if not isinstance(y, Value) or y.tensor.operator != "RESIZE_BILINEAR":
        return None
    size, options = y.tensor.inputs[1], y.tensor.options
    return Value(layer.image().apply("RESIZE_BILINEAR", size, shape=y.tensor.shape, **options))


INT8_FORMS: dict[str, Int8Form] = {
    "Add": _arithmetic("ADD"),
    "Clip": _clip,
    "GlobalAveragePool": _global_mean,
    "Mul": _arithmetic("MUL"),
    "Resize": _resize,
    "Sub": _arithmetic("SUB"),
}
OPERATORS: dict[str, Lowering] = {"QuantizeLinear": _quantize, "DequantizeLinear": _dequantize}
