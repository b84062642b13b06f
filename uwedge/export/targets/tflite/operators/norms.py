"""Instance and layer norms. Between INT8 convolutions they are most of a small network's time."""

import math
from collections.abc import Sequence

from uwedge.export.targets.tflite.array_ops import concatenate, take
from uwedge.export.targets.tflite.context import NHWC, LayerContext, Lowering, Value
from uwedge.export.targets.tflite.operators.reduction import mean
from uwedge.export.targets.tflite.tensor import Tensor, constant

_STRIP_VALUES = 2**18
"""As floats, a megabyte: a strip stays in the level 2 caches from one operator to the next."""
_FEWEST_STRIPS = 8
"""A smaller image is nearly in cache already, and cutting it costs more than it saves."""
_MOST_STRIPS = 64
"""Each is a dozen operators, and loading time grows faster than their number."""


def _deviation(layer: LayerContext, variance: Tensor) -> Tensor:
    epsilon: float = layer.attributes.get("epsilon", 1e-5)
    return (variance + epsilon).apply("SQRT")


def _normalize(layer: LayerContext, axes: Sequence[int], parameter_shape: Sequence[int]) -> Value:
    """Subtracts the mean before squaring: `E[x²] - E[x]²` cancels to noise on a flat frame."""
    value = layer.value()
    held = [value.axis(axis) for axis in axes]

    def parameter(position: int) -> Tensor:
        array = layer.array(position).reshape(parameter_shape)
        return Value.plain(constant(array)).in_order(value.order)

    centred = value.tensor - mean(value.tensor, held)
    y = centred * (parameter(1) / _deviation(layer, mean(centred.apply("SQUARE"), held)))
    return value.with_tensor(y + parameter(2) if layer.has(2) and layer.array(2).any() else y)


def _moments(x: Tensor, axes: Sequence[int]) -> tuple[Tensor, Tensor]:
    """The mean and the variance."""
    centre = mean(x.dequantized, axes)
    return centre, mean((x - centre).apply("SQUARE"), axes)


def _strips(x: Tensor) -> list[Tensor]:
    """An NHWC image cut into bands of rows."""
    height = x.shape[1]
    rows = math.ceil(max(_STRIP_VALUES / math.prod(x.shape[2:]), height / _MOST_STRIPS))
    return [take(x, range(height)[top : top + rows], 1) for top in range(0, height, rows)]


def _int8_instance_norm(layer: LayerContext) -> Value:
    """Instance norm of an int8 image, a strip at a time, so that its floats never leave the cache.

    The image's variance is the mean of its rows' variances plus the variance of their means.
    """
    x = layer.image()
    channels = x.shape[3]
    # Joining a strip's two moments has both computed before the next strip is read.
    rows = concatenate([concatenate(_moments(strip, [2]), 3) for strip in _strips(x)], 1)
    means, variances = (take(rows, range(at, at + channels), 3) for at in (0, channels))
    centre, between = _moments(means, [1, 2])
    gain = constant(layer.array(1)) / _deviation(layer, mean(variances, [1, 2]) + between)
    offset = constant(layer.array(2)) - centre * gain
    # Slice again, or the strips of the first pass would all have to be kept as floats.
    parts = _strips(x) if layer.quant else [x]
    return Value(concatenate([(part * gain + offset).quantized(layer.quant) for part in parts], 1))


def _instance_norm(layer: LayerContext) -> Value:
    value = layer.value()
    is_large = math.prod(value.shape) > _FEWEST_STRIPS * _STRIP_VALUES
    if is_large and value.tensor.quant and value.order == NHWC:
        return _int8_instance_norm(layer)
    rank = len(value.order)
    return _normalize(layer, range(2, rank), (-1,) + (1,) * (rank - 2))


def _layer_norm(layer: LayerContext) -> Value:
    rank = len(layer.shapes[0])
    axes = range(layer.attributes.get("axis", -1) % rank, rank)
    return _normalize(layer, axes, layer.array(1).shape)


OPERATORS: dict[str, Lowering] = {
    "InstanceNormalization": _instance_norm,
    "LayerNormalization": _layer_norm,
}
