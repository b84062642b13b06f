"""Convolutions, in INT8 or in float."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from ai_edge_litert.schema_py_generated import ActivationFunctionType, Padding

from uwedge.core.frames import Array
from uwedge.export.passes.pixel_packing import packed_cost, packed_weight
from uwedge.export.quantize.params import QuantParams
from uwedge.export.targets.tflite.array_ops import crop, pad_zeros, reshape
from uwedge.export.targets.tflite.context import (
    NHWC,
    CannotLowerError,
    LayerContext,
    Lowering,
    Value,
)
from uwedge.export.targets.tflite.tensor import Shape, Tensor, constant, integers

_LARGEST_BIAS = 2**30
"""Half of the int32 accumulator; the products have the rest."""
_GAINS = (2.0**-31, 2.0**7)
"""XNNPACK accepts gains from accumulator to output in this range."""


def window_pads(layer: LayerContext) -> list[tuple[int, int]]:
    """A sliding window's padding (before, after) along each NHWC axis."""
    if layer.attributes.get("auto_pad", "NOTSET") not in ("NOTSET", "VALID"):
        raise CannotLowerError("automatic padding is not supported; give explicit pads")
    top, left, bottom, right = layer.attributes.get("pads", (0, 0, 0, 0))
    return [(0, 0), (top, bottom), (left, right), (0, 0)]


def _bias(layer: LayerContext) -> Array:
    return layer.array(2) if layer.has(2) else np.zeros(layer.shapes[0][1], np.float32)


def _float_parameters(layer: LayerContext, *arrays: Array) -> list[Tensor]:
    """Weights and bias. Both are FP16 or neither is: LiteRT 1.2 misreads a mixed pair."""
    if not layer.half or max(np.abs(array).max() for array in arrays) > np.finfo(np.float16).max:
        return [constant(array) for array in arrays]
    return [replace(constant(a, "float16").apply("DEQUANTIZE"), dtype="float32") for a in arrays]


def _int8_scales(layer: LayerContext) -> Array | None:
    """Each output channel's weight scale, or None if the layer has to run in float."""
    source, weights, result = layer.value(0).tensor.quant, layer.value(1).tensor.quant, layer.quant
    if source is None or weights is None or result is None or weights.zero_point or weights.axis:
        return None
    # A channel with almost no weights has a tiny scale, at which its bias would overflow.
    least = np.maximum(np.abs(_bias(layer), dtype=float) / _LARGEST_BIAS, _GAINS[0] * result.scale)
    scales: Array = np.maximum(weights.scales, least / source.scale)
    return scales if scales.max() * source.scale / result.scale < _GAINS[1] else None


def _pixels_to_pack(kernel: Shape, stride: int, width: int, lanes: int, *, int8: bool) -> int:
    """The cheapest number of neighbouring pixels to compute at once (`passes/pixel_packing.py`).

    `kernel` is OHWI and the output `width` wide. In NHWC, unpacking is a reshape.
    """
    channels, _, columns, _ = kernel

    def cost(pixels: int, lanes: int = lanes) -> float:
        return packed_cost(pixels, channels, columns, stride, lanes=lanes)

    # Arm's float kernels have 8 lanes, and packing must not slow them.
    counts = [pixels for pixels in range(1, 6) if int8 or cost(pixels, 8) <= cost(1, 8)]
    return min((pixels for pixels in counts if width % pixels == 0), key=cost)


def _conv(layer: LayerContext) -> Value:
    x, shape, scales = layer.image(), layer.image_shape, _int8_scales(layer)
    weights, bias = layer.array(1).transpose(NHWC), _bias(layer)
    down, across = layer.attributes.get("strides", (1, 1))
    dilations = layer.attributes.get("dilations", (1, 1))
    options = {"dilationHFactor": dilations[0], "dilationWFactor": dilations[1]}
    if layer.feeds_relu:
        options["fusedActivationFunction"] = ActivationFunctionType.RELU

    pixels = 1
    if weights.shape[3] == x.shape[3] and dilations[1] == 1:
        pixels = _pixels_to_pack(
            weights.shape, across, shape[2], layer.lanes, int8=scales is not None
        )
        weights, bias = packed_weight(weights, pixels, across, axis=2), np.tile(bias, pixels)
    packed = (*shape[:2], shape[2] // pixels, shape[3] * pixels)
    spans = (np.array(weights.shape[1:3]) - 1) * dilations + 1
    strides = (down, across * pixels)
    if _is_same_padding(x.shape, packed, window_pads(layer), list(spans), strides):
        options["padding"] = Padding.SAME
    else:
        x, options["padding"] = pad_zeros(x, window_pads(layer)), Padding.VALID

    operator, axis = "CONV_2D", 0
    if weights.shape[3] == 1 < x.shape[3]:
        operator, axis = "DEPTHWISE_CONV_2D", 3
        options["depthMultiplier"] = shape[3] // x.shape[3]
    if scales is None or x.quant is None:
        x, quant = x.dequantized, None
        parameters = _float_parameters(layer, weights.swapaxes(0, axis), bias)
    else:
        scales, quant = np.tile(scales, pixels), layer.quant
        steps = np.rint(weights / scales[:, None, None, None]).swapaxes(0, axis)
        products = scales * x.quant.scale
        parameters = [
            constant(steps, "int8", QuantParams(tuple(scales), axis=axis)),
            constant(np.rint(bias / products), "int32", QuantParams(tuple(products))),
        ]
    y = x.apply(operator, *parameters, shape=packed, strideH=down, strideW=strides[1], **options)
    return Value(reshape(replace(y, quant=quant), shape), relu_applied=layer.feeds_relu)


def _conv_of_any_rank(layer: LayerContext) -> Value:
    """Runs a 1-D convolution, as in efficient channel attention, as an image of one row."""
    if len(layer.shapes[0]) != 3:
        return _conv(layer)

    def as_row(shape: Shape) -> Shape:
        return (*shape[:2], 1, shape[2])

    rows = [Value.plain(reshape(v.in_order(), as_row(v.shape))) for v in layer.values()[:2]]
    left, right = layer.attributes.get("pads", (0, 0))
    attributes = {**layer.attributes, "pads": (0, left, 0, right)}
    attributes |= {key: (1, *attributes.get(key, (1,))) for key in ("strides", "dilations")}
    inputs, shapes = [*rows, *layer.inputs[2:]], [as_row(layer.shapes[0])]
    y = _conv(replace(layer, inputs=inputs, attributes=attributes, shapes=shapes))
    return Value(
        reshape(y.tensor, (y.tensor.shape[0], *y.tensor.shape[2:])), (0, 2, 1), y.relu_applied
    )


def _is_same_padding(
    source: Shape,
    result: Shape,
    widths: Sequence[tuple[int, int]],
    spans: Sequence[int],
    strides: Sequence[int],
) -> bool:
    """Whether TFLite's SAME padding puts the windows where padding by `widths` does."""
    return all(
        result[axis] == math.ceil(source[axis] / stride)
        and widths[axis][0] == max((result[axis] - 1) * stride + span - source[axis], 0) // 2
        for axis, span, stride in zip((1, 2), spans, strides, strict=True)
    )


def _dense_kernel(layer: LayerContext) -> Array:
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


def _conv_transpose(layer: LayerContext) -> Value:
    """TFLite cannot say where the output starts, so compute all of it and crop."""
    x, weights = layer.image().dequantized, _dense_kernel(layer)
    if "output_shape" in layer.attributes:
        raise CannotLowerError("output_shape is not supported; give explicit pads")
    strides = np.array(layer.attributes.get("strides", (1, 1)))
    kernel = np.array(weights.shape[1:3])
    starts = [before for before, _ in window_pads(layer)]
    ends = np.add(starts, layer.image_shape)[1:3]
    # Output padding can reach past the last window; more input, all zeros, covers it.
    extra = np.maximum(np.ceil((ends - kernel) / strides).astype(int) + 1 - x.shape[1:3], 0)
    x = pad_zeros(x, [(0, 0), (0, int(extra[0])), (0, int(extra[1])), (0, 0)])
    whole = (x.shape[0], *((np.array(x.shape[1:3]) - 1) * strides + kernel).tolist(), len(weights))
    filters, bias = _float_parameters(layer, weights, _bias(layer))
    y = Tensor(
        whole,
        operator="TRANSPOSE_CONV",
        inputs=(integers(whole), filters, x, bias),
        options={"padding": Padding.VALID, "strideH": strides[0], "strideW": strides[1]},
    )
    return Value(crop(y, starts, layer.image_shape))


OPERATORS: dict[str, Lowering] = {"Conv": _conv_of_any_rank, "ConvTranspose": _conv_transpose}
