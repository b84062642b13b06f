"""Pooling and resizing."""

from collections.abc import Callable

import numpy as np
from ai_edge_litert.schema_py_generated import Padding

from uwedge.core.frames import Array
from uwedge.export.targets.tflite.array_ops import (
    concatenate,
    pad_copies,
    pad_zeros,
    reshape,
    take,
    with_size,
)
from uwedge.export.targets.tflite.context import (
    NHWC,
    CannotLowerError,
    LayerContext,
    Lowering,
    Value,
)
from uwedge.export.targets.tflite.operators.convolution import window_pads
from uwedge.export.targets.tflite.operators.reduction import matmul
from uwedge.export.targets.tflite.tensor import Tensor, constant, integers


def _windows(layer: LayerContext) -> list[tuple[int, int, int]]:
    """The NHWC axis, window size and stride, down and across."""
    if any(step != 1 for step in layer.attributes.get("dilations", ())):
        raise CannotLowerError("dilated pooling is not supported")
    strides = layer.attributes.get("strides", (1, 1))
    return list(zip((1, 2), layer.attributes["kernel_shape"], strides, strict=True))


def _effective_pads(layer: LayerContext, x: Tensor) -> list[tuple[int, int]]:
    """How far the windows reach outside `x`; with `ceil_mode` that is further than the padding."""
    widths = window_pads(layer)
    for axis, size, stride in _windows(layer):
        before, end = widths[axis][0], (layer.image_shape[axis] - 1) * stride + size
        widths[axis] = (before, max(end - before - x.shape[axis], 0))
    return widths


def _pool(layer: LayerContext, operator: str, x: Tensor) -> Tensor:
    (_, height, down), (_, width, across) = _windows(layer)
    window = {"filterHeight": height, "filterWidth": width, "strideH": down, "strideW": across}
    return x.apply(operator, shape=layer.image_shape, padding=Padding.VALID, **window)


def _max_pool(layer: LayerContext) -> Value:
    x = layer.image().quantized(layer.quant)
    if len(layer.shapes) > 1:
        raise CannotLowerError("the indices of the maxima are not available")
    # A copy of the edge never changes a window's maximum.
    return Value(_pool(layer, "MAX_POOL_2D", pad_copies(x, _effective_pads(layer, x), "edge")))


def _average_pool(layer: LayerContext) -> Value:
    """Averages over zero padding, then corrects the windows that count fewer values."""
    x = layer.image().dequantized
    y = _pool(layer, "AVERAGE_POOL_2D", pad_zeros(x, _effective_pads(layer, x)))
    for axis, size, stride in _windows(layer):
        before, after = window_pads(layer)[axis]
        starts = np.arange(y.shape[axis]) * stride - before
        low, high = 0, x.shape[axis]
        if layer.attributes.get("count_include_pad"):
            low, high = -before, high + after
        counts = np.minimum(starts + size, high) - np.maximum(starts, low)
        if (counts != size).any():
            y = y * constant((size / counts).reshape(with_size((1, 1, 1, 1), axis, -1)))
    return Value(y)


def _positions(layer: LayerContext, axis: int) -> Array:
    """Where each output along an NHWC axis lies in the input, in float32 as ONNX engines do."""
    size, count = layer.value().shape[NHWC[axis]], layer.image_shape[axis]
    by_scales = layer.has(2) and layer.array(2).size
    scale = layer.array(2)[NHWC[axis]] if by_scales else np.float32(count / size)
    index = np.arange(count, dtype=np.float32)
    positions: dict[str, Array] = {
        "asymmetric": index / scale,
        "half_pixel": (index + 0.5) / scale - 0.5,
        "pytorch_half_pixel": ((index + 0.5) / scale - 0.5) * (count > 1),
        "align_corners": index * (size - 1) / max(count - 1, 1),
    }
    mode = layer.attributes.get("coordinate_transformation_mode", "half_pixel")
    if mode not in positions:
        raise CannotLowerError(f"resizing by {mode} is not supported")
    return positions[mode]


def _nearest(layer: LayerContext, x: Tensor) -> Tensor:
    roundings: dict[str, Callable[[Array], Array]] = {
        "floor": np.floor,
        "ceil": np.ceil,
        "round_prefer_floor": lambda at: np.ceil(at - 0.5),
        "round_prefer_ceil": lambda at: np.floor(at + 0.5),
    }
    rounding = roundings[layer.attributes.get("nearest_mode", "round_prefer_floor")]
    for axis in (2, 1):
        size = x.shape[axis]
        indices = rounding(_positions(layer, axis)).clip(0, size - 1).astype(int)
        repeats = len(indices) // size
        if np.array_equal(indices, np.arange(size).repeat(repeats)):
            # XNNPACK has no nearest resize. Repeating is a concatenation along the next axis.
            shape = with_size(x.shape, axis, len(indices))
            x = reshape(concatenate([x] * repeats, axis + 1), shape)
        else:
            x = take(x, list(indices), axis)
    return x


def _interpolation(layer: LayerContext, axis: int, size: int) -> Array:
    """The [outputs, inputs] matrix that resizes one axis."""
    positions = _positions(layer, axis)[:, None]
    taps = np.floor(positions).astype(int) + np.arange(-1, 3)
    d = np.abs(taps - positions)
    weights = np.maximum(1 - d, 0)
    if layer.attributes["mode"] == "cubic":
        a = layer.attributes.get("cubic_coeff_a", -0.75)
        weights = np.where(d <= 1, ((a + 2) * d - a - 3) * d * d + 1, a * (d - 1) * (d - 2) ** 2)
    if layer.attributes.get("exclude_outside"):
        weights = weights * ((taps >= 0) & (taps < size))
    matrix = np.zeros((len(taps), size))
    np.add.at(matrix, (np.arange(len(taps))[:, None], taps.clip(0, size - 1)), weights)
    matrix /= matrix.sum(axis=1, keepdims=True)
    return matrix


def _bilinear_options(layer: LayerContext, x: Tensor) -> dict[str, bool] | None:
    """The options with which RESIZE_BILINEAR samples the same positions, if there are any."""
    mode = layer.attributes.get("coordinate_transformation_mode", "half_pixel")
    corners, centres = mode == "align_corners", mode.endswith("half_pixel")
    for axis in (1, 2):
        count = layer.image_shape[axis]
        last = (count - 1 + centres / 2) * x.shape[axis] / count - centres / 2
        if not corners and abs(last - _positions(layer, axis)[-1]) > 1e-3:
            return None
    return {"alignCorners": corners, "halfPixelCenters": centres}


def _resize(layer: LayerContext) -> Value:
    x, shape, mode = layer.image(), layer.image_shape, layer.attributes.get("mode", "nearest")
    if (shape[0], shape[3]) != (x.shape[0], x.shape[3]):
        raise CannotLowerError("only height and width can be resized")
    if mode == "nearest":
        return Value(_nearest(layer, x))
    if mode == "linear" and (options := _bilinear_options(layer, x)):
        size = integers(shape[1:3])
        return Value(x.dequantized.apply("RESIZE_BILINEAR", size, shape=shape, **options))
    y = Value(x).in_order()
    y = matmul(y, constant(_interpolation(layer, 2, x.shape[2]).T))
    return Value.plain(matmul(constant(_interpolation(layer, 1, x.shape[1])), y))


OPERATORS: dict[str, Lowering] = {
    "AveragePool": _average_pool,
    "MaxPool": _max_pool,
    "Resize": _resize,
}
