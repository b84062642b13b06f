"""numpy-like data movement on float or int8 tensors, with operators that XNNPACK runs."""

from collections.abc import Sequence

import numpy as np

from uwedge.export.quantize.params import QuantParams
from uwedge.export.targets.tflite.tensor import Shape, Tensor, constant, integers, is_narrow

_MOST_JOINED = 4
"""tflite-runtime's XNNPACK concatenates no more tensors than this at once."""
_MOST_RUNS = 32
"""Past this many slices, leaving XNNPACK for one GATHER is cheaper."""


def with_size(shape: Shape, axis: int, size: int) -> Shape:
    """`shape` with another size along `axis`."""
    return (*shape[:axis], size, *shape[axis + 1 :])


def reshape(x: Tensor, shape: Shape) -> Tensor:
    """The same values in the same order."""
    if shape == x.shape:
        return x
    if x.data is not None:
        return constant(x.data.reshape(shape), x.dtype, x.quant)
    if x.operator == "RESHAPE":
        return reshape(x.inputs[0], shape)
    return x.apply("RESHAPE", integers(shape), shape=shape)


def transpose(x: Tensor, axes: Sequence[int]) -> Tensor:
    """Like numpy's. Moving only axes of size one is a reshape."""
    if x.operator == "TRANSPOSE" and (earlier := x.inputs[1].data) is not None:
        return transpose(x.inputs[0], earlier[list(axes)].tolist())
    shape = tuple(x.shape[axis] for axis in axes)
    moved = [axis for axis in axes if x.shape[axis] > 1]
    if moved == sorted(moved):
        return reshape(x, shape)
    if x.data is not None:
        return constant(x.data.transpose(axes), x.dtype, x.quant)
    return x.apply("TRANSPOSE", integers(axes), shape=shape)


def crop(x: Tensor, starts: Sequence[int], shape: Shape) -> Tensor:
    """The box of `shape` whose first corner is `starts`."""
    if shape == x.shape:
        return x
    return x.apply("SLICE", integers(starts), integers(shape), shape=shape)


def concatenate(parts: Sequence[Tensor], axis: int) -> Tensor:
    """Joins tensors: in int8 if they are quantized alike, otherwise in float."""
    if len({part.quant for part in parts}) > 1:
        parts = [part.dequantized for part in parts]
    parts = list(parts)
    while len(parts) > _MOST_JOINED:
        # Whatever is joined early is copied twice, so copy the least for each part removed.
        sizes = [part.shape[axis] for part in parts]
        _, first, count = min(
            (sum(sizes[first : first + count]) / (count - 1), first, count)
            for count in range(2, min(len(parts) - _MOST_JOINED + 1, _MOST_JOINED) + 1)
            for first in range(len(parts) - count + 1)
        )
        parts[first : first + count] = [concatenate(parts[first : first + count], axis)]
    if len(parts) == 1:
        return parts[0]
    shape = with_size(parts[0].shape, axis, sum(part.shape[axis] for part in parts))
    return parts[0].apply("CONCATENATION", *parts[1:], shape=shape, axis=axis)


def take(x: Tensor, indices: Sequence[int], axis: int) -> Tensor:
    """Like numpy's, as slices of consecutive indices: XNNPACK has no GATHER or MIRROR_PAD."""
    if np.array_equal(indices, range(x.shape[axis])):
        return x
    if axis == 3 and is_narrow(x.shape):
        return _take_channels(x, indices)
    runs = np.split(np.asarray(indices), np.flatnonzero(np.diff(indices) != 1) + 1)
    if len(runs) > _MOST_RUNS:
        shape = with_size(x.shape, axis, len(indices))
        return x.apply("GATHER", integers(indices), shape=shape, axis=axis)
    origin = (0,) * len(x.shape)
    return concatenate(
        [
            crop(x, with_size(origin, axis, run[0]), with_size(x.shape, axis, len(run)))
            for run in runs
        ],
        axis,
    )


def _take_channels(x: Tensor, indices: Sequence[int]) -> Tensor:
    """As a 1x1 convolution of zeros and ones, which is exact and ten times faster than slices."""
    ones, zeros = np.eye(x.shape[3])[list(indices), None, None], np.zeros(len(indices))
    parameters = constant(ones), constant(zeros)
    if x.quant:
        parameters = (
            constant(ones, "int8", QuantParams((1.0,))),
            constant(zeros, "int32", QuantParams(x.quant.scales)),
        )
    shape = with_size(x.shape, 3, len(indices))
    return x.apply("CONV_2D", *parameters, shape=shape, strideH=1, strideW=1)


def pad_zeros(x: Tensor, widths: Sequence[tuple[int, int]]) -> Tensor:
    """Adds zeros (before, after) along each axis."""
    shape = tuple(size + sum(pair) for size, pair in zip(x.shape, widths, strict=True))
    return x if shape == x.shape else x.apply("PAD", integers(widths), shape=shape)


def pad_copies(x: Tensor, widths: Sequence[tuple[int, int]], mode: str) -> Tensor:
    """Adds values (before, after) along each axis by numpy's `reflect`, `edge` or `wrap`."""
    for axis, pair in enumerate(widths):
        indices = np.pad(np.arange(x.shape[axis]), pair, mode)  # type: ignore[call-overload]
        x = take(x, indices, axis)
    return x
