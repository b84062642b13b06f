"""Q/DQ pairs as int8 tensors.

A quantized tensor stays int8 until an operator asks for `Tensor.dequantized`. INT8 convolutions and
data movement never do, so the pairs between them cost nothing.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import onnx

from uwedge.core.frames import Array
from uwedge.export.quantize.params import QuantParams
from uwedge.export.targets.tflite.context import CannotLowerError, LayerContext, Lowering, Value
from uwedge.export.targets.tflite.tensor import PIXEL_QUANT, constant

_COMMUTING = {"Concat", "DepthToSpace", "MaxPool", "Pad", "Relu", "Slice", "SpaceToDepth"}
"""Rounding before these gives the same result as rounding after them."""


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


OPERATORS: dict[str, Lowering] = {"QuantizeLinear": _quantize, "DequantizeLinear": _dequantize}
