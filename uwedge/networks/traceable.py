"""Exact replacements for common functions that the ONNX exporter rejects.

The exporter assumes dynamic shapes. Ours are static, so they can be read as integers.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from torch.overrides import TorchFunctionMode
from torch.utils.weak import WeakIdKeyDictionary

from uwedge.networks import formulas, masks, order_statistics
from uwedge.networks.complex_pairs import ComplexPair, as_pair, atan2, is_complex, operation, polar
from uwedge.networks.fourier import TRANSFORMS


class StaticShapes(TorchFunctionMode):
    """While it is active, an eager module calls the replacements."""

    def __init__(self) -> None:
        self._origins: Any = WeakIdKeyDictionary()

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name = func.__name__
        if func in _REPLACEMENTS and not (name == "__getitem__" and is_complex(args[0])):
            func = _REPLACEMENTS[func]
        elif any(map(is_complex, args)) and name not in _READS_SHAPE:
            func = operation(name)
        result = func(*args, **kwargs or {})
        if (
            name == "__getitem__"
            and isinstance(result, Tensor)
            and result._is_view()
            and result is not args[0]
        ):
            self._origins[result] = args
        elif name == "__setitem__" or (name.endswith("_") and args and result is args[0]):
            self._write_through(args[0])
        return result

    def _write_through(self, view: Tensor) -> None:
        """The exporter loses what is written to `x[index]` in place, unless it is assigned back."""
        while origin := self._origins.get(view):
            whole, index = origin
            masks.set_item(whole, index, view.clone())
            view = whole


def _windows(length: int, count: int) -> list[tuple[int, int]]:
    """Adaptive pooling's windows along one axis. They overlap where `count` does not divide."""
    return [(i * length // count, -(-(i + 1) * length // count)) for i in range(count)]


def _adaptive_pool(
    pool: Callable[..., Tensor],
    reduce: Callable[..., Tensor],
    input: Tensor,
    output_size: int | Sequence[int | None],
    return_indices: bool = False,
) -> Tensor:
    height, width = (int(side) for side in input.shape[-2:])
    wanted = output_size if isinstance(output_size, Sequence) else (output_size, output_size)
    rows, columns = int(wanted[0] or height), int(wanted[1] or width)
    if rows == columns == 1 and reduce is torch.mean:
        return functional.adaptive_avg_pool2d(input, 1)
    if rows == columns == 1:
        return reduce(input, (-2, -1), keepdim=True)
    if height % rows == width % columns == 0:
        return pool(input, (height // rows, width // columns))
    for axis, length, count in ((-2, height, rows), (-1, width, columns)):
        parts = (input.narrow(axis, a, b - a) for a, b in _windows(length, count))
        input = torch.cat([reduce(part, axis, keepdim=True) for part in parts], axis)
    return input


_average = partial(_adaptive_pool, functional.avg_pool2d, torch.mean)


def _interpolate(input: Tensor, *args: Any, **kwargs: Any) -> Tensor:
    if kwargs.get("antialias") or kwargs.get("mode") == "nearest-exact":
        return formulas.resize_by_matrices(input, **kwargs)
    result: Tensor = functional.interpolate(input, *args, **kwargs)
    return _average(input, result.shape[-2:]) if kwargs.get("mode") == "area" else result


def _instance_norm(input: Tensor, **kwargs: Any) -> Tensor:
    """The exporter makes up missing weights only where it has worked out the channel count."""
    if kwargs["weight"] is None:
        channels = int(input.shape[1])
        kwargs.update(weight=torch.tensor([1.0] * channels), bias=torch.tensor([0.0] * channels))
    return functional.instance_norm(input, **kwargs)


def _real(input: Any) -> Tensor:
    return as_pair(input).real


def _function_and_method(**replacements: Callable[..., Any]) -> dict[Any, Callable[..., Any]]:
    return {getattr(o, name): f for name, f in replacements.items() for o in (torch, Tensor)}


_READS_SHAPE = ("__get__", "size", "dim", "is_complex", "numpy")
_REPLACEMENTS: dict[Any, Callable[..., Any]] = {
    **TRANSFORMS,
    torch.complex: ComplexPair,
    torch.polar: polar,
    torch.view_as_complex: lambda input: ComplexPair(input[..., 0], input[..., 1]),
    **_function_and_method(
        angle=operation("angle"),
        arctan2=atan2,
        atan2=atan2,
        cosh=lambda x: (x.exp() + (-x).exp()) / 2,
        diff=formulas.diff,
        exp2=lambda x: torch.pow(2.0, x),
        expm1=lambda x: x.exp() - 1,
        hypot=lambda x, y: abs(ComplexPair(x, y)),
        kthvalue=order_statistics.kthvalue,
        median=order_statistics.median,
        quantile=order_statistics.quantile,
        rot90=formulas.rot90,
        sinh=lambda x: (x.exp() - (-x).exp()) / 2,
    ),
    Tensor.mT.__get__: lambda x: x.transpose(-2, -1),  # type: ignore[attr-defined]
    Tensor.__getitem__: masks.get_item,
    Tensor.__setitem__: masks.set_item,
    torch.real: _real,
    Tensor.real.__get__: _real,  # type: ignore[attr-defined]
    Tensor.imag.__get__: operation("imag"),  # type: ignore[attr-defined]
    functional.adaptive_avg_pool2d: _average,
    functional.adaptive_max_pool2d: partial(_adaptive_pool, functional.max_pool2d, torch.amax),
    Tensor.unfold: formulas.windows,
    functional.affine_grid: formulas.affine_grid,
    functional.channel_shuffle: formulas.channel_shuffle,
    functional.fold: formulas.fold,
    functional.grid_sample: formulas.grid_sample,
    functional.rms_norm: formulas.rms_norm,
    functional.interpolate: _interpolate,
    functional.instance_norm: _instance_norm,
}
