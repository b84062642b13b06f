"""Q/DQ pairs as int8 tensors.

A quantized tensor stays int8 until something reads its `real`. Convolutions and the operators
that only move values never do, so the pairs between them cost nothing.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from uwedge.export.targets.tflite.layer import CannotLowerError, Layer, Lowering, Value
from uwedge.export.targets.tflite.tensor import PIXELS, Grid, constant

_COMMUTING = {"Concat", "DepthToSpace", "MaxPool", "Pad", "Relu", "Slice", "SpaceToDepth"}
"""Rounding before these gives the same result as rounding after them."""


def _grid(scale: NDArray[Any], zero_point: NDArray[Any] | None = None, axis: int = 0) -> Grid:
    """ONNX's parameters for int8 values: XNNPACK's fast kernels are signed, so uint8 is shifted."""
    zeros = np.zeros(1, np.uint8) if zero_point is None else np.unique(zero_point)
    if zeros.dtype not in (np.int8, np.uint8) or zeros.size > 1:
        raise CannotLowerError("only 8-bit values with one zero point are supported")
    shift = 128 if zeros.dtype == np.uint8 else 0
    return Grid(tuple(scale.ravel().tolist()), int(zeros[0]) - shift, axis if scale.size > 1 else 0)


def agreed_grids(graph: onnx.GraphProto, constants: Mapping[str, Any]) -> dict[str, Grid | None]:
    """For each value, the one grid to which all its readers round it, or None."""
    grids: dict[str, Grid | None] = {graph.output[0].name: PIXELS}
    for node in reversed(graph.node):
        grid = grids.get(node.output[0]) if node.op_type in _COMMUTING else None
        if node.op_type == "QuantizeLinear" and all(name in constants for name in node.input[1:]):
            grid = _grid(*(constants[name] for name in node.input[1:]))
        for name in node.input:
            grids[name] = grid if grids.get(name, grid) == grid else None
    return grids


def _quantize(layer: Layer) -> Value:
    grid = _grid(layer.array(1), layer.array(2) if layer.has(2) else None)
    if len(grid.scales) > 1:
        raise CannotLowerError("activations must have one scale for the whole tensor")
    return layer.value().holding(layer.value().tensor.on(grid))


def _dequantize(layer: Layer) -> Value:
    value = layer.value()
    steps = value.tensor.data
    if steps is None:
        return value
    zero_point = layer.array(2) if layer.has(2) else np.zeros(1, steps.dtype)
    grid = _grid(layer.array(1), zero_point, layer.attributes.get("axis", 1))
    signed = steps.astype(np.int16) - (128 if steps.dtype == np.uint8 else 0)
    return replace(value, tensor=constant(signed, "int8", grid))


OPERATORS: dict[str, Lowering] = {"QuantizeLinear": _quantize, "DequantizeLinear": _dequantize}
