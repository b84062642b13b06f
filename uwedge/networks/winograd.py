"""Wide 3x3 convolutions by Winograd's F(4x4, 3x3) (Lavin and Gray, 2016).

A 6x6 tile and a kernel are evaluated as polynomials at 36 points, multiplied there, and
interpolated to 4x4 outputs. That is a quarter of the multiply-adds, for a little more rounding.
"""

import itertools
import math
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

_POINTS = (0.0, 0.625, -0.625, 1.5, -1.5)
"""With infinity. These round less than the usual 0, 1, -1, 2 and -2."""
_FEWEST_CHANNELS = 96
"""With fewer, moving and transforming the tiles costs more than the products save."""
_TILES = 64
"""Transformed together: enough to repay reading the kernels, few enough to stay in the cache."""


def _powers(count: int) -> Any:
    """(6, count): evaluates a polynomial with `count` coefficients at the points."""
    return np.vstack([np.vander(_POINTS, count, increasing=True), np.eye(count)[-1]])


_TILE, _KERNEL, _OUTPUT = (
    torch.tensor(np.kron(matrix, matrix), dtype=torch.float32)
    for matrix in (np.linalg.inv(_powers(6)).T, _powers(3), _powers(4).T)
)


def conv2d(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    groups: int = 1,
) -> Tensor:
    """`functional.conv2d`, by Winograd where that is faster and `weight` is not being trained."""
    if _pays(x, weight) and not isinstance(padding, str) and np.all(np.r_[stride, dilation] == 1):
        top, left = np.broadcast_to(padding, 2).tolist()
        return convolve(x, weight, bias, (top, left))
    return functional.conv2d(x, weight, bias, stride, padding, dilation, groups)


def _pays(x: Tensor, weight: Tensor) -> bool:
    if x.ndim != 4 or x.dtype != torch.float32 or weight.shape[1:] != (x.shape[1], 3, 3):
        return False
    if weight.requires_grad and torch.is_grad_enabled():
        return False
    return min(weight.shape[:2]) >= _FEWEST_CHANNELS and x[:, 0].numel() >= 16 * _TILES


def convolve(x: Tensor, weight: Tensor, bias: Tensor | None, padding: tuple[int, int]) -> Tensor:
    """A convolution with a stride and dilation of one. The result is channels last in memory."""
    y: Tensor = _Convolution.apply(x, weight, padding)  # type: ignore[no-untyped-call]
    return y if bias is None else y + bias[:, None, None]


class _Convolution(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, padding: tuple[int, int]) -> Tensor:
        ctx.weight, ctx.padding = weight, padding
        return _convolve(x, weight, *padding)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        top, left = ctx.padding
        turned = ctx.weight.flip(2, 3).transpose(0, 1)
        return _convolve(gradients[0], turned, 2 - top, 2 - left), None, None


def _convolve(x: Tensor, weight: Tensor, top: int, left: int) -> Tensor:
    height, width = x.shape[2] + 2 * top - 2, x.shape[3] + 2 * left - 2
    pixels = x.permute(0, 2, 3, 1)
    if any(pads := (0, 0, left, left + -width % 4, top, top + -height % 4)):
        pixels = functional.pad(pixels, pads)
    tiles = pixels.contiguous().unfold(1, 6, 4).unfold(2, 6, 4).permute(4, 5, 0, 1, 2, 3)
    frames, rows, columns, inputs = tiles.shape[2:]
    kernels = (_KERNEL @ weight.permute(2, 3, 1, 0).reshape(9, -1)).view(36, inputs, -1)
    y = x.new_empty(frames, rows, 4, columns, 4, len(weight))
    results = y.permute(2, 4, 0, 1, 3, 5)
    across = math.ceil(columns / math.ceil(columns / _TILES))
    down = max(1, _TILES // (frames * across))
    for row, column in itertools.product(range(0, rows, down), range(0, columns, across)):
        part = np.s_[..., row : row + down, column : column + across, :]
        products = (_TILE @ tiles[part].reshape(36, -1)).view(36, -1, inputs) @ kernels
        results[part] = (_OUTPUT @ products.view(36, -1)).view(results[part].shape)
    return y.view(frames, 4 * rows, 4 * columns, -1)[:, :height, :width].permute(0, 3, 1, 2)
