"""Convolutions, in INT8 or in float."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from ai_edge_litert.schema_py_generated import ActivationFunctionType, Padding
from numpy.typing import NDArray

from uwedge.export.targets.tflite.arrays import as_half, crop, pad_zeros
from uwedge.export.targets.tflite.layer import NHWC, CannotLowerError, Layer, Lowering, Value
from uwedge.export.targets.tflite.tensor import Grid, Tensor, constant, integers

_LARGEST_BIAS = 2**30
"""Half of the int32 accumulator; the products have the rest."""
_GAINS = (2.0**-31, 2.0**7)
"""XNNPACK accepts gains from accumulator to output in this range."""


def margins(layer: Layer) -> list[tuple[int, int]]:
    """A sliding window's padding (before, after) along each NHWC axis."""
    if layer.attributes.get("auto_pad", "NOTSET") not in ("NOTSET", "VALID"):
        raise CannotLowerError("automatic padding is not supported; give explicit pads")
    top, left, bottom, right = layer.attributes.get("pads", (0, 0, 0, 0))
    return [(0, 0), (top, bottom), (left, right), (0, 0)]


def _is_same(x: Tensor, layer: Layer, spans: Sequence[int], strides: Sequence[int]) -> bool:
    """Whether TFLite's SAME padding puts the windows where the layer's own padding does."""
    for axis, span, stride in zip((1, 2), spans, strides, strict=True):
        size, count = x.shape[axis], layer.image_shape[axis]
        before = max((count - 1) * stride + span - size, 0) // 2
        if count != math.ceil(size / stride) or before != margins(layer)[axis][0]:
            return False
    return True


def _bias(layer: Layer) -> NDArray[Any]:
    return layer.array(2) if layer.has(2) else np.zeros(layer.shapes[0][1], np.float32)


def _float_weights(layer: Layer, weights: NDArray[Any]) -> Tensor:
    return as_half(constant(weights)) if layer.half else constant(weights)


def _int8_parameters(
    layer: Layer, weights: NDArray[Any], source: Grid, axis: int
) -> tuple[Tensor, Tensor] | None:
    """INT8 weights with output channels along `axis` and an int32 bias, if the layer has them."""
    grid = layer.value(1).tensor.grid
    if grid is None or layer.grid is None or grid.zero_point or grid.axis:
        return None
    bias = _bias(layer).astype(np.float64)
    # A channel with almost no weights has a tiny scale, at which its bias would overflow.
    least = np.maximum(np.abs(bias) / _LARGEST_BIAS, _GAINS[0] * layer.grid.scale) / source.scale
    scales = np.maximum(grid.scales, least)
    if scales.max() * source.scale / layer.grid.scale > _GAINS[1]:
        return None
    steps = np.rint(np.moveaxis(np.moveaxis(weights, axis, -1) / scales, -1, axis))
    return (
        constant(steps, "int8", Grid(tuple(scales), axis=axis)),
        constant(
            np.rint(bias / scales / source.scale), "int32", Grid(tuple(scales * source.scale))
        ),
    )


def _conv(layer: Layer) -> Value:
    x, weights = layer.image(), layer.array(1)
    strides = layer.attributes.get("strides", (1, 1))
    dilations = layer.attributes.get("dilations", (1, 1))
    options = {
        "strideH": strides[0],
        "strideW": strides[1],
        "dilationHFactor": dilations[0],
        "dilationWFactor": dilations[1],
        "fusedActivationFunction": ActivationFunctionType.RELU if layer.rectified else 0,
    }
    spans = (np.array(weights.shape[2:]) - 1) * dilations + 1
    if weights.shape[1] == 1 and x.shape[3] > 1:
        operator, axis, weights = "DEPTHWISE_CONV_2D", 3, weights.transpose(1, 2, 3, 0)
        options["depthMultiplier"] = weights.shape[3] // x.shape[3]
    else:
        operator, axis, weights = "CONV_2D", 0, weights.transpose(NHWC)

    parameters = x.grid and _int8_parameters(layer, weights, x.grid, axis)
    if not parameters:
        x, parameters = x.real, (_float_weights(layer, weights), constant(_bias(layer)))
    if _is_same(x, layer, list(spans), strides):
        options["padding"] = Padding.SAME
    else:
        x, options["padding"] = pad_zeros(x, margins(layer)), Padding.VALID
    y = x.apply(operator, *parameters, shape=layer.image_shape, **options)
    return Value(replace(y, grid=x.grid and layer.grid))


def _dense_kernel(layer: Layer) -> NDArray[Any]:
    """A transposed convolution's weights as OHWI, with groups and dilation written as zeros."""
    weights = layer.array(1)
    inputs, width, rows, columns = weights.shape
    groups = layer.attributes.get("group", 1)
    down, across = layer.attributes.get("dilations", (1, 1))
    dense = np.zeros((inputs, width * groups, (rows - 1) * down + 1, (columns - 1) * across + 1))
    for channel in range(inputs):
        first = channel * groups // inputs * width
        dense[channel, first : first + width, ::down, ::across] = weights[channel]
    return dense.transpose(1, 2, 3, 0)


def _conv_transpose(layer: Layer) -> Value:
    """TFLite cannot say where the output starts, so compute all of it and crop."""
    x, weights = layer.image().real, _dense_kernel(layer)
    if "output_shape" in layer.attributes:
        raise CannotLowerError("output_shape is not supported; give explicit pads")
    strides = np.array(layer.attributes.get("strides", (1, 1)))
    kernel = np.array(weights.shape[1:3])
    starts = [before for before, _ in margins(layer)]
    ends = np.add(starts, layer.image_shape)[1:3]
    # Output padding can reach past the last window; more input, all zeros, covers it.
    extra = np.maximum(np.ceil((ends - kernel) / strides).astype(int) + 1 - x.shape[1:3], 0)
    x = pad_zeros(x, [(0, 0), (0, int(extra[0])), (0, int(extra[1])), (0, 0)])
    whole = (x.shape[0], *((np.array(x.shape[1:3]) - 1) * strides + kernel).tolist(), len(weights))
    y = Tensor(
        whole,
        operator="TRANSPOSE_CONV",
        inputs=(integers(whole), _float_weights(layer, weights), x, constant(_bias(layer))),
        options={"padding": Padding.VALID, "strideH": strides[0], "strideW": strides[1]},
    )
    return Value(crop(y, starts, layer.image_shape))


OPERATORS: dict[str, Lowering] = {"Conv": _conv, "ConvTranspose": _conv_transpose}
