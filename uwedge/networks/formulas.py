"""Functions that the ONNX exporter lacks, written in ones that it has. Arguments are PyTorch's."""

import math
from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from uwedge.networks.conventions import Floats

Pair = int | Sequence[int]


def _pair(value: Any) -> list[int]:
    return [int(n) for n in (value if isinstance(value, Sequence) else (value, value))]


def _constant(values: Any) -> Tensor:
    """A tensor that the trace holds as it is, and not as the steps that made it."""
    return torch.tensor(np.asarray(values, np.float32))


def resize_by_matrices(input: Tensor, size: Any, scale_factor: Any, **options: Any) -> Tensor:
    """`interpolate` in any mode. It is linear along each axis: the identity becomes its matrix."""
    matrices = []
    for axis, length in enumerate(map(int, input.shape[2:])):
        if size is None:
            options["scale_factor"] = (1.0, float(np.broadcast_to(scale_factor, 2)[axis]))
        else:
            options["size"] = (length, _pair(size)[axis])
        identity = _constant(np.eye(length)[None, None])
        matrices.append(functional.interpolate(identity, **options).numpy()[0, 0])
    return _constant(matrices[0].T) @ (input @ _constant(matrices[1]))


def windows(input: Tensor, dimension: int, size: int, step: int) -> Tensor:
    """`Tensor.unfold`."""
    axis, starts = (
        dimension % input.ndim,
        range(0, int(input.shape[dimension] - size) + 1, int(step)),
    )
    before = (slice(None),) * axis
    parts = (slice(i, i + starts[-1] + 1, starts.step) for i in range(int(size)))
    return torch.stack([input[(*before, part)] for part in parts], -1)


def fold(
    input: Tensor,
    output_size: Pair,
    kernel_size: Pair,
    dilation: Pair = 1,
    padding: Pair = 0,
    stride: Pair = 1,
) -> Tensor:
    """As a transposed convolution whose kernels each hold a single one."""
    size, kernel, gaps, pads, steps = map(
        _pair, (output_size, kernel_size, dilation, padding, stride)
    )
    room = np.add(size, np.multiply(pads, 2)) - np.multiply(gaps, np.subtract(kernel, 1)) - 1
    taps = math.prod(kernel)
    ones = _constant(np.eye(taps).reshape(taps, 1, *kernel))
    patches = input.reshape(-1, taps, *(room // steps + 1).tolist())
    summed = functional.conv_transpose2d(
        patches, ones, None, steps, pads, (room % steps).tolist(), 1, gaps
    )
    return summed.reshape(int(input.shape[0]), -1, *size)


def grid_points(sides: Sequence[int], align_corners: bool | None) -> Floats:
    """[1, pixels, axes + 1]: each pixel's x, y... in -1..1, and a one."""
    axes = [np.linspace(-1, 1, n) * (1 if align_corners else 1 - 1 / n) for n in sides]
    points = np.stack([*np.meshgrid(*axes, indexing="ij")[::-1], np.ones(sides)], -1)
    return points.reshape(1, -1, len(sides) + 1).astype(np.float32)


def affine_grid(theta: Tensor, size: Sequence[int], align_corners: bool | None = None) -> Tensor:
    """The grid of `grid_sample` for an affine map."""
    sides = [int(side) for side in size[2:]]
    mapped = _constant(grid_points(sides, align_corners)) @ theta.transpose(1, 2)
    return mapped.reshape(-1, *sides, len(sides))


def grid_sample(
    input: Tensor,
    grid: Tensor,
    mode: str = "bilinear",
    padding_mode: str = "zeros",
    align_corners: bool | None = None,
) -> Tensor:
    """Samples a volume, such as a colour table or a bilateral grid, from its corners."""
    if input.ndim == 4 or mode != "bilinear" or padding_mode == "reflection":
        return functional.grid_sample(input, grid, mode, padding_mode, align_corners)
    count, channels, *sides = map(int, input.shape)
    margin, taps = 0 if align_corners else 0.5, []
    for axis, side in enumerate(sides):
        at = (grid[..., 2 - axis].reshape(count, 1, -1) + 1) * ((side - 1) / 2 + margin) - margin
        below, both = at.floor(), []
        for place, weight in ((below, 1 - at + below), (below + 1, at - below)):
            inside = place.clamp(0.0, side - 1.0)
            weight = weight * (inside == place) if padding_mode == "zeros" else weight
            both.append((inside.long() * math.prod(sides[axis + 1 :]), weight))
        taps.append(both)
    flat = input.reshape(count, channels, -1)
    terms = [
        flat.gather(2, (i + j + k).expand(count, channels, -1)) * (a * b * c)
        for (i, a), (j, b), (k, c) in product(*taps)
    ]
    return sum(terms[1:], terms[0]).reshape(count, channels, *map(int, grid.shape[1:4]))


def rot90(input: Tensor, k: int = 1, dims: Sequence[int] = (0, 1)) -> Tensor:
    """Quarter turns."""
    for _ in range(k % 4):
        input = input.flip(dims[1]).transpose(dims[0], dims[1])
    return input


def diff(
    input: Tensor, n: int = 1, dim: int = -1, prepend: Any = None, append: Any = None
) -> Tensor:
    """Differences of neighbours."""
    input = torch.cat([part for part in (prepend, input, append) if part is not None], dim)
    for _ in range(n):
        length = int(input.shape[dim]) - 1
        input = input.narrow(dim, 1, length) - input.narrow(dim, 0, length)
    return input


def channel_shuffle(input: Tensor, groups: int) -> Tensor:
    """As a reordering of channels."""
    order = np.arange(int(input.shape[1])).reshape(groups, -1).T.ravel()
    return input.index_select(1, torch.tensor(order))


def rms_norm(
    input: Tensor, normalized_shape: Sequence[int], weight: Any = None, eps: float | None = None
) -> Tensor:
    """Division by the root mean square of the last axes."""
    power = (input * input).mean(list(range(-len(normalized_shape), 0)), keepdim=True)
    result: Tensor = input / (power + (torch.finfo().eps if eps is None else eps)).sqrt()
    return result if weight is None else result * weight
