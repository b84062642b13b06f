"""Medians and quantiles without a sort, for tracing.

TensorRT sorts at most 3840 values, and XNNPACK none. Every engine can count the values under a
threshold, so each statistic is found by bisection.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

_HALVINGS = 20
"""The result is one of the values, within a millionth of their range of the right one."""
_ROUNDINGS: dict[str, Callable[[Tensor], Tensor]] = {
    "lower": torch.floor,
    "higher": torch.ceil,
    "nearest": torch.round,
    "midpoint": lambda position: (position.floor() + position.ceil()) / 2,
    "linear": lambda position: position,
}


def ranked(x: Tensor, rank: Tensor | int, dim: int) -> Tensor:
    """The value that sorting along `dim` would put at `rank`, from 0. Keeps that axis."""
    # A mean, unlike a count, stays within FP16's range.
    share = (rank + 0.5) / int(x.shape[dim])
    low, top = x.amin(dim, keepdim=True), x.amax(dim, keepdim=True)
    high, step = top, top - low
    for _ in range(_HALVINGS):
        step = step * 0.5
        middle = high - step
        high = torch.where((x <= middle).float().mean(dim, keepdim=True) > share, middle, high)
    return torch.where(x <= high, x, low).amax(dim, keepdim=True)


def interpolated(x: Tensor, position: Tensor, dim: int) -> Tensor:
    """As `ranked`, for a `position` that may lie between two ranks."""
    below = position.floor()
    lower = ranked(x, below, dim)
    # The next rank holds the same value if that repeats, and else the least greater one.
    repeats = (x <= lower).float().mean(dim, keepdim=True) > (below + 1.5) / int(x.shape[dim])
    greater = torch.where(x > lower, x, x.amax(dim, keepdim=True)).amin(dim, keepdim=True)
    return lower + (torch.where(repeats, lower, greater) - lower) * (position - below)


def kthvalue(input: Tensor, k: int, dim: int = -1, keepdim: bool = False) -> Any:
    """As `torch.kthvalue`. Of equal values, the index is the first one's."""
    values = ranked(input, int(k) - 1, dim)
    indices = (input - values).abs().argmin(dim, keepdim)
    return torch.return_types.kthvalue((values if keepdim else values.squeeze(dim), indices))


def median(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Any:
    """As `torch.median`: of an even count, the lower of the middle two."""
    if dim is None:
        return median(input.reshape(1, -1), 1)[0].reshape(())
    return kthvalue(input, (int(input.shape[dim]) + 1) // 2, dim, keepdim)


def quantile(
    input: Tensor,
    q: Tensor | float,
    dim: int | None = None,
    keepdim: bool = False,
    *,
    interpolation: str = "linear",
) -> Tensor:
    """As `torch.quantile`."""
    shares = torch.as_tensor(q)
    if shares.ndim:
        each = [quantile(input, one, dim, keepdim, interpolation=interpolation) for one in shares]
        return torch.stack(each)
    if dim is None:
        whole = quantile(input.reshape(1, -1), shares, 1, interpolation=interpolation)
        return whole.reshape([1] * input.ndim * keepdim)
    position = _ROUNDINGS[interpolation](shares * (int(input.shape[dim]) - 1))
    values = interpolated(input, position, dim)
    return values if keepdim else values.squeeze(dim)
