"""Reading and assigning through a boolean mask, with static shapes, for tracing.

`y[mask] = f(x[mask])` has shapes that depend on the picture. `where(mask, f(x), y)` is the same
function without them.
"""

from collections.abc import Callable
from functools import partial
from types import EllipsisType
from typing import Any

import torch
from torch import Tensor

_ARITHMETIC = "add sub mul truediv floordiv mod pow and or".split()  # noqa: SIM905
_OPERATORS = (
    *(f"__{side}{name}__" for name in _ARITHMETIC for side in ("", "r")),
    *(f"__{name}__" for name in ("neg", "abs", "invert", "lt", "le", "gt", "ge", "eq", "ne")),
)
_ELEMENTWISE = frozenset(_OPERATORS) | frozenset(
    """
    abs acos add asin atan atan2 ceil clamp clamp_max clamp_min clip clone cos detach div exp float
    floor fmod log log10 log1p log2 maximum minimum mul neg pow reciprocal relu remainder round
    rsqrt sigmoid sign sin sqrt square sub tan tanh to where
    """.split()  # noqa: SIM905
)


class Selection:
    """Stands in for `x[mask]`. `values` has the shape of `x`, and `mask` broadcasts to it."""

    def __init__(self, values: Tensor, mask: Tensor, index: tuple[Any, ...]) -> None:
        self.values, self.mask, self._index = values, mask, index

    @classmethod
    def __torch_function__(cls, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return _apply(func, *args, **kwargs or {})

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        method = getattr(Tensor, name)
        return partial(_apply, method, self) if callable(method) else getattr(self.picked(), name)

    def __len__(self) -> int:
        return len(self.picked())

    def picked(self) -> Tensor:
        """What PyTorch would have returned. It can be exported only if the mask is a constant."""
        with torch._C.DisableTorchFunction():
            return self.values[self._index]

    def fits(self, operand: Any) -> bool:
        """Whether `operand` has one value for each selected place, or the same for all.

        Networks often compute a mask afresh for each use, so masks of one shape count as the same.
        If they are not, the comparison of the graph with the network fails.
        """
        if isinstance(operand, Selection):
            return bool(operand.mask.shape == self.mask.shape)
        trailing = self.values.ndim - len(self._index) + 1 - self._index[-1].ndim
        return not isinstance(operand, Tensor) or operand.ndim <= trailing or operand.numel() == 1

    def reduced(self, name: str) -> Tensor:
        """The "sum", "mean", "max" or "min" of all the selected values."""
        if name in ("max", "min"):
            reduce, opposite = (torch.max, torch.min) if name == "max" else (torch.min, torch.max)
            return reduce(torch.where(self.mask, self.values, opposite(self.values)))
        kept = torch.where(self.mask, self.values, 0.0)
        return kept.sum() if name == "sum" else kept.mean() / self.mask.float().mean()


def get_item(x: Tensor, index: Any) -> Any:
    """`x[index]`, as a `Selection` if the index holds a mask."""
    if (masked := _masked(x, index)) is None:
        return x[index]
    _, chosen = masked
    if x.is_floating_point():
        # The values that are left out must not put NaN into the gradients of those that are kept.
        chosen.values = torch.where(chosen.mask, chosen.values, 1.0)
    return chosen


def set_item(x: Tensor, index: Any, value: Any) -> None:
    """`x[index] = value`."""
    *before, last = index if isinstance(index, tuple) and index else (index,)
    one_place = isinstance(last, Tensor) and last.dtype == torch.int64 and not last.ndim
    if one_place and all(isinstance(part, slice) and part == slice(None) for part in before):
        # A computed place, such as the weakest channel, is a mask along its axis.
        axis, size = len(before), int(x.shape[len(before)])
        places = torch.arange(size).reshape(-1, *[1] * (x.ndim - axis - 1))
        new = torch.as_tensor(_picked(value)).to(x.dtype).expand_as(x[index]).unsqueeze(axis)
        x.copy_(torch.where(places == last % size, new, x))
        return
    masked = _masked(x, index)
    if masked is None or not masked[1].fits(value):
        x[index] = _picked(value)
        return
    region, old = masked
    value = value.values if isinstance(value, Selection) else torch.as_tensor(value)
    new = torch.where(old.mask, value.to(x.dtype), old.values)
    if new.shape == x.shape:
        x.copy_(new)
    else:
        x[region] = new


def _masked(x: Tensor, index: Any) -> tuple[tuple[Any, ...], Selection] | None:
    """For one mask among slices and integers: the index without the mask, and the selection."""
    parts = list(index) if isinstance(index, tuple) else [index]
    others = [i for i, part in enumerate(parts) if not isinstance(part, int | slice | EllipsisType)]
    mask = parts[others[0]] if len(others) == 1 else None
    if not isinstance(mask, Tensor) or mask.dtype != torch.bool or not mask.ndim:
        return None
    before, after = parts[: others[0]], parts[others[0] + 1 :]
    region = (*before, *[slice(None)] * mask.ndim, *after)
    view = x[region] if before or after else x
    first = sum(isinstance(part, slice) for part in before)
    if ... in before:
        first = view.ndim - mask.ndim - sum(isinstance(part, slice) for part in after)
    sizes = [1] * first + [int(size) for size in mask.shape] + [1] * (view.ndim - first - mask.ndim)
    aligned = mask if mask.ndim == view.ndim else mask.reshape(sizes)
    return region, Selection(view, aligned, (*[slice(None)] * first, mask))


def _picked(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(_picked, value))
    return value.picked() if isinstance(value, Selection) else value


def _apply(function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    name, operands = function.__name__, (*args, *kwargs.values())
    first = next((operand for operand in operands if isinstance(operand, Selection)), None)
    if first is not None and name in ("sum", "mean", "max", "min") and len(operands) == 1:
        return first.reduced(name)
    if first is None or name not in _ELEMENTWISE or not all(map(first.fits, operands)):
        return function(*map(_picked, args), **{k: _picked(v) for k, v in kwargs.items()})

    def whole(value: Any) -> Any:
        return value.values if isinstance(value, Selection) else value

    result = function(*map(whole, args), **{k: whole(v) for k, v in kwargs.items()})
    return Selection(result, first.mask, first._index)


def _operator(name: str) -> Callable[..., Any]:
    def call(x: Tensor, *others: Any) -> Any:
        return getattr(x, name)(*others)

    call.__name__ = name
    return lambda *operands: _apply(call, *operands)


for _name in (*_OPERATORS, "__getitem__"):
    setattr(Selection, _name, _operator(_name))
