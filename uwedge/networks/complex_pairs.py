"""Complex tensors as pairs of real ones, for tracing: no target's engine has a complex type."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor

_TINY = 1e-30
_PART_BY_PART = frozenset(
    """
    __getitem__ chunk clone contiguous detach expand flatten flip mean narrow neg permute repeat
    reshape roll split squeeze sum transpose unsqueeze view
    """.split()  # noqa: SIM905
)
"""Tensor methods that treat the real and the imaginary part alike."""


class ComplexPair:
    """Stands in for a complex tensor in a network's `forward`."""

    def __init__(self, real: Tensor, imag: Tensor) -> None:
        sizes = [tuple(map(int, part.shape)) for part in (real, imag)]
        whole = torch.broadcast_shapes(*sizes)  # type: ignore[no-untyped-call]
        self.real = real if sizes[0] == whole else real.expand(whole)
        self.imag = imag if sizes[1] == whole else imag.expand(whole)

    @classmethod
    def __torch_function__(cls, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return operation(func.__name__)(*args, **kwargs or {})

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in ("shape", "size", "dim", "ndim", "device"):
            return getattr(self.real, name)
        return partial(operation(name), self)

    def __getitem__(self, index: Any) -> "ComplexPair":
        return ComplexPair(self.real[index], self.imag[index])

    def __neg__(self) -> "ComplexPair":
        return ComplexPair(-self.real, -self.imag)

    def __abs__(self) -> Tensor:
        return _squared_magnitude(self).sqrt()

    def __add__(self, other: Any) -> "ComplexPair":
        if not is_complex(other):
            return ComplexPair(self.real + other, self.imag)
        other = as_pair(other)
        return ComplexPair(self.real + other.real, self.imag + other.imag)

    def __mul__(self, other: Any) -> "ComplexPair":
        if not is_complex(other):
            return ComplexPair(self.real * other, self.imag * other)
        other = as_pair(other)
        return ComplexPair(
            self.real * other.real - self.imag * other.imag,
            self.real * other.imag + self.imag * other.real,
        )

    __radd__, __rmul__ = __add__, __mul__

    def __sub__(self, other: Any) -> "ComplexPair":
        return _subtract(self, other)

    def __rsub__(self, other: Any) -> "ComplexPair":
        return _subtract(other, self)

    def __truediv__(self, other: Any) -> "ComplexPair":
        return _divide(self, other)

    def __rtruediv__(self, other: Any) -> "ComplexPair":
        return _divide(other, self)


def is_complex(value: object) -> bool:
    """Whether `value` is a pair, a complex number or a complex tensor."""
    return isinstance(value, ComplexPair | complex) or (
        isinstance(value, Tensor) and value.is_complex()
    )


def as_pair(value: Any) -> ComplexPair:
    """Any number or tensor as a pair. A complex tensor is taken to be a constant."""
    if isinstance(value, ComplexPair):
        return value
    if isinstance(value, Tensor) and not value.is_complex():
        return ComplexPair(value, torch.tensor(0.0))
    number = value.numpy(force=True) if isinstance(value, Tensor) else complex(value)
    return ComplexPair(*(torch.tensor(part).float() for part in (number.real, number.imag)))


def operation(name: str) -> Callable[..., Any]:
    """The function or method of PyTorch with this name, for operands that may be pairs."""
    if name in _PART_BY_PART:
        return partial(_part_by_part, name)
    if name not in _OPERATIONS:
        raise NotImplementedError(f"{name} of complex values has no real form here")
    return _OPERATIONS[name]


def polar(abs: Tensor, angle: Tensor) -> ComplexPair:
    """As `torch.polar`."""
    return ComplexPair(abs * angle.cos(), abs * angle.sin())


def atan2(y: Tensor, x: Tensor) -> Tensor:
    """As `torch.atan2`, from half the angle in the first quadrant, whose tangent is 0 to 1."""
    acute = 2 * torch.atan(y.abs() / (abs(ComplexPair(x, y)) + x.abs() + _TINY))
    upper = torch.where(x < 0, math.pi - acute, acute)
    return torch.where(y < 0, -upper, upper)


def _part_by_part(name: str, value: Any, *args: Any, **kwargs: Any) -> Any:
    pair = as_pair(value)
    real, imag = (getattr(part, name)(*args, **kwargs) for part in (pair.real, pair.imag))
    if isinstance(real, Tensor):
        return ComplexPair(real, imag)
    return tuple(map(ComplexPair, real, imag))


def _join(join: Callable[..., Tensor], tensors: Sequence[Any], dim: int = 0) -> ComplexPair:
    pairs = list(map(as_pair, tensors))
    return ComplexPair(join([z.real for z in pairs], dim), join([z.imag for z in pairs], dim))


def _squared_magnitude(z: ComplexPair) -> Tensor:
    return z.real * z.real + z.imag * z.imag


def _conjugate(z: ComplexPair) -> ComplexPair:
    return ComplexPair(z.real, -z.imag)


def _subtract(a: Any, b: Any) -> ComplexPair:
    return as_pair(a) + -(as_pair(b) if is_complex(b) else b)


def _divide(a: Any, b: Any) -> ComplexPair:
    pair = as_pair(a)
    if is_complex(b):
        pair, b = pair * _conjugate(as_pair(b)), _squared_magnitude(as_pair(b))
    return ComplexPair(pair.real / b, pair.imag / b)


def _unary(function: Callable[[ComplexPair], Any]) -> Callable[[Any], Any]:
    return lambda value: function(as_pair(value))


_OPERATIONS: dict[str, Callable[..., Any]] = {
    "abs": _unary(abs),
    "angle": _unary(lambda z: atan2(z.imag, z.real)),
    "conj": _unary(_conjugate),
    "exp": _unary(lambda z: polar(z.real.exp(), z.imag)),
    "imag": _unary(lambda z: z.imag),
    "real": _unary(lambda z: z.real),
    "view_as_real": _unary(lambda z: torch.stack([z.real, z.imag], -1)),
    "cat": partial(_join, torch.cat),
    "stack": partial(_join, torch.stack),
    "add": lambda a, b: as_pair(a) + b if is_complex(a) else as_pair(b) + a,
    "mul": lambda a, b: as_pair(a) * b if is_complex(a) else as_pair(b) * a,
    "sub": _subtract,
    "div": _divide,
    "__rsub__": lambda a, b: _subtract(b, a),
    "__rdiv__": lambda a, b: _divide(b, a),
}
