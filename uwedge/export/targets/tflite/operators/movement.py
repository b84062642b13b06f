"""Operators that only move values. They run in int8 wherever their input or output is int8."""

import math
from itertools import pairwise

import numpy as np

from uwedge.export.targets.tflite.array_ops import (
    concatenate,
    pad_copies,
    pad_zeros,
    reshape,
    take,
    transpose,
    with_size,
)
from uwedge.export.targets.tflite.context import LayerContext, Lowering, Value
from uwedge.export.targets.tflite.operators.elementwise import aligned, numbers
from uwedge.export.targets.tflite.operators.indexing import from_start, look_up
from uwedge.export.targets.tflite.tensor import Shape, constant


def _concat(layer: LayerContext) -> Value:
    parts, order = aligned([v if v.tensor.quant else numbers(v) for v in layer.values()])
    axis = order.index(layer.attributes["axis"] % len(order))
    return Value(concatenate([part.quantized(layer.quant) for part in parts], axis), order)


def _split(layer: LayerContext) -> list[Value]:
    value, axis = layer.value(), layer.attributes.get("axis", 0)
    ends = np.cumsum([0, *(shape[axis] for shape in layer.shapes)])
    return [
        value.with_tensor(take(value.tensor, range(start, stop), value.axis(axis)))
        for start, stop in pairwise(ends)
    ]


def _slice(layer: LayerContext) -> Value:
    value, starts, stops = layer.value(), layer.ints(1), layer.ints(2)
    axes, steps = layer.ints(3, range(len(starts))), layer.ints(4, [1] * len(starts))
    x = value.tensor.quantized(layer.quant)
    for axis, start, stop, step in zip(axes, starts, stops, steps, strict=True):
        x = take(x, range(value.shape[axis])[start:stop:step], value.axis(axis))
    return value.with_tensor(x)


def _gather(layer: LayerContext) -> Value:
    value, axis = layer.value(), layer.attributes.get("axis", 0)
    if layer.value(1).tensor.data is None:
        places = from_start(layer.value(1).in_order(), value.shape[axis])
        return Value.plain(look_up(numbers(value).in_order(), places, axis % len(value.order)))
    indices = layer.array(1)
    picked = take(value.tensor, list(indices.ravel() % value.shape[axis]), value.axis(axis))
    if indices.ndim == 1:
        return value.with_tensor(picked)
    return Value.plain(reshape(value.with_tensor(picked).in_order(), layer.shapes[0]))


def _pad(layer: LayerContext) -> Value:
    value, pads, mode = layer.value(), layer.ints(1), layer.attributes.get("mode", "constant")
    x, widths = value.tensor.quantized(layer.quant), []
    for position, axis in enumerate(value.order):
        before, after = pads[axis], pads[axis + len(value.order)]
        # Negative padding crops.
        x = take(x, range(max(-before, 0), x.shape[position] + min(after, 0)), position)
        widths.append((max(before, 0), max(after, 0)))
    if mode != "constant":
        return value.with_tensor(pad_copies(x, widths, mode))
    fill = layer.array(2).item() if layer.has(2) else 0
    if not fill:
        return value.with_tensor(pad_zeros(x, widths))
    for axis, pair in enumerate(widths):
        first, last = (constant(np.full(with_size(x.shape, axis, size), fill)) for size in pair)
        x = concatenate([part for part in (first, x, last) if part.shape[axis]], axis)
    return value.with_tensor(x)


def _regrouped_order(value: Value, shape: Shape) -> Shape | None:
    """The order of axes in which a reshape moves no data, as from NHWC to tokens, if there is one.

    A reshape splits both shapes into groups of axes with equal products. The groups may lie in any
    order, as long as each one's axes lie together.
    """
    bounds = {math.prod(shape[:end]) for end in range(len(shape))}
    bounds &= {math.prod(value.shape[:end]) for end in range(len(value.shape))}

    def group(sizes: Shape, axis: int) -> int:
        return max(bound for bound in bounds if bound <= math.prod(sizes[:axis]))

    held = [axis for axis in value.order if value.shape[axis] > 1]
    groups = [group(value.shape, axis) for axis in held]
    if held != sorted(held, key=lambda axis: (groups.index(group(value.shape, axis)), axis)):
        return None
    places = [groups.index(group(shape, i)) if size > 1 else -1 for i, size in enumerate(shape)]
    return tuple(sorted(range(len(shape)), key=places.__getitem__))


def _reshape(layer: LayerContext) -> Value:
    value, shape = layer.value(), layer.shapes[0]
    if order := _regrouped_order(value, shape):
        return Value(reshape(value.tensor, tuple(shape[axis] for axis in order)), order)
    return Value.plain(reshape(value.in_order(), shape))


def _transpose(layer: LayerContext) -> Value:
    value = layer.value()
    axes = list(layer.attributes.get("perm", reversed(range(len(value.order)))))
    return Value(value.tensor, tuple(axes.index(axis) for axis in value.order))


def _expand(layer: LayerContext) -> Value:
    value, shape = layer.value(), layer.shapes[0]
    order = value.order if len(value.order) == len(shape) else tuple(range(len(shape)))
    x = value.in_order(order)
    for position, axis in reversed(list(enumerate(order))):
        if x.shape[position] != shape[axis]:
            x = x * constant(np.ones((shape[axis],) + (1,) * (len(order) - position - 1)))
    return Value(x, order)


def _tile(layer: LayerContext) -> Value:
    value = layer.value()
    x = value.tensor
    for axis, count in enumerate(layer.ints(1)):
        x = concatenate([x] * count, value.axis(axis))
    return value.with_tensor(x)


def _depth_to_space(layer: LayerContext) -> Value:
    x = layer.image().quantized(layer.quant)
    block, shape = layer.attributes["blocksize"], layer.image_shape
    if layer.attributes.get("mode", "DCR") == "CRD":
        # PyTorch's pixel shuffle keeps each channel's block together; TFLite interleaves them.
        blocks = reshape(x, (x.shape[0] * x.shape[1], x.shape[2], shape[3], block * block))
        x = reshape(transpose(blocks, (0, 1, 3, 2)), x.shape)
    return Value(x.apply("DEPTH_TO_SPACE", shape=shape, blockSize=block))


def _space_to_depth(layer: LayerContext) -> Value:
    x, block = layer.image().quantized(layer.quant), layer.attributes["blocksize"]
    return Value(x.apply("SPACE_TO_DEPTH", shape=layer.image_shape, blockSize=block))


OPERATORS: dict[str, Lowering] = {
    "Concat": _concat,
    "DepthToSpace": _depth_to_space,
    "Expand": _expand,
    "Flatten": _reshape,
    "Gather": _gather,
    "Identity": LayerContext.value,
    "Pad": _pad,
    "Reshape": _reshape,
    "Slice": _slice,
    "SpaceToDepth": _space_to_depth,
    "Split": _split,
    "Squeeze": _reshape,
    "Tile": _tile,
    "Transpose": _transpose,
    "Unsqueeze": _reshape,
}
