"""Reductions, softmax and matrix products."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from uwedge.export.targets.tflite.array_ops import reshape, transpose
from uwedge.export.targets.tflite.context import LayerContext, Lowering, Value
from uwedge.export.targets.tflite.tensor import Tensor, integers, is_narrow

Reducer = Callable[[Tensor, Sequence[int]], Tensor]
"""Reduces a tensor along some axes, and keeps them with size one."""


def _reducer(operator: str) -> Reducer:
    def reduce(x: Tensor, axes: Sequence[int]) -> Tensor:
        shape = tuple(1 if axis in axes else size for axis, size in enumerate(x.shape))
        if shape == x.shape:
            return x
        if is_narrow(x.shape) and list(axes) == [3]:
            return reshape(reduce(transpose(x.dequantized, (0, 1, 3, 2)), [2]), shape)
        return x.dequantized.apply(operator, integers(sorted(axes)), shape=shape, keepDims=True)

    return reduce


def _by_rows(operator: str) -> Reducer:
    """Reduces each row of an image first: XNNPACK shares rows among threads, but not one total."""
    reduce = _reducer(operator)

    def reduce_rows(x: Tensor, axes: Sequence[int]) -> Tensor:
        spatial = len(x.shape) == 4 and sorted(axes) == [1, 2]
        return reduce(reduce(x, [2]) if spatial else x, axes)

    return reduce_rows


mean, _max, _min = _by_rows("MEAN"), _by_rows("REDUCE_MAX"), _by_rows("REDUCE_MIN")


def _sum(x: Tensor, axes: Sequence[int]) -> Tensor:
    return mean(x, axes) * math.prod(x.shape[axis] for axis in axes)


def _l2_norm(x: Tensor, axes: Sequence[int]) -> Tensor:
    return _sum(x.dequantized.apply("SQUARE"), axes).apply("SQRT")


def _along_axes(reducer: Reducer) -> Lowering:
    def lower(layer: LayerContext) -> Value:
        value = layer.value()
        named = layer.attributes.get("axes") or layer.ints(1) or value.order
        axes = [value.axis(axis) for axis in named]
        y = reducer(value.tensor, axes)
        if layer.attributes.get("keepdims", 1):
            return value.with_tensor(y)
        kept = [axis for axis in range(len(y.shape)) if axis not in axes]
        order = [value.order[axis] for axis in kept]
        squeezed = reshape(y, tuple(y.shape[axis] for axis in kept))
        return Value(squeezed, tuple(sorted(order).index(axis) for axis in order))

    return lower


def _global_pool(reducer: Reducer) -> Lowering:
    def lower(layer: LayerContext) -> Value:
        value = layer.value()
        axes = [value.axis(axis) for axis in range(2, len(value.order))]
        return value.with_tensor(reducer(value.tensor, axes))

    return lower


def _softmax(layer: LayerContext) -> Value:
    value = layer.value()
    axis = layer.attributes.get("axis", -1) % len(value.order)
    order = (*(other for other in value.order if other != axis), axis)
    return Value(value.in_order(order).dequantized.apply("SOFTMAX", beta=1.0), order)


def matmul(a: Tensor, b: Tensor) -> Tensor:
    """The product of two matrices, or of two stacks of them."""
    shape = (*np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), a.shape[-2], b.shape[-1])
    a, b = (reshape(x.dequantized, (1,) * (len(shape) - len(x.shape)) + x.shape) for x in (a, b))
    if b.operator == "TRANSPOSE":
        # XNNPACK reads the second matrix either way up, which may save its transposition.
        flipped = transpose(b, (*range(len(shape) - 2), len(shape) - 1, len(shape) - 2))
        if flipped is b.inputs[0]:
            return a.apply("BATCH_MATMUL", flipped, shape=shape, adjY=True)
    return a.apply("BATCH_MATMUL", b, shape=shape)


def _matmul(layer: LayerContext) -> Value:
    a, b = (value.with_tensor(value.tensor.dequantized).in_order() for value in layer.values())
    a = reshape(a, (1, *a.shape)) if len(a.shape) == 1 else a
    b = reshape(b, (*b.shape, 1)) if len(b.shape) == 1 else b
    return Value.plain(reshape(matmul(a, b), layer.shapes[0]))


def _gemm(layer: LayerContext) -> Value:
    a, b, *added = (
        value.with_tensor(value.tensor.dequantized).in_order() for value in layer.values()
    )
    a = transpose(a, (1, 0)) if layer.attributes.get("transA") else a
    b = transpose(b, (1, 0)) if layer.attributes.get("transB") else b
    y = matmul(a, b) * layer.attributes.get("alpha", 1.0)
    if added and (beta := layer.attributes.get("beta", 1.0)):
        y = (y / beta + added[0]) * beta
    return Value.plain(y)


OPERATORS: dict[str, Lowering] = {
    "Gemm": _gemm,
    "GlobalAveragePool": _global_pool(mean),
    "GlobalMaxPool": _global_pool(_max),
    "MatMul": _matmul,
    "ReduceL2": _along_axes(_l2_norm),
    "ReduceMax": _along_axes(_max),
    "ReduceMean": _along_axes(mean),
    "ReduceMin": _along_axes(_min),
    "ReduceSum": _along_axes(_sum),
    "Softmax": _softmax,
}
