"""`torch.fft` as products with constant matrices, for tracing.

ONNX has a DFT operator, which TensorRT and XNNPACK lack. Every engine multiplies matrices. An axis
of n values costs n multiply-adds for each value, two to four times over.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor

from uwedge.networks.complex_pairs import ComplexPair, as_pair, is_complex
from uwedge.networks.conventions import Floats

Signal = Tensor | ComplexPair


def dft_matrices(
    have: int, length: int, inverse: bool, half: bool, norm: str | None
) -> tuple[Floats, Floats]:
    """The real and imaginary parts, [`have`, outputs], of a transform of `length` points.

    With `half`, the spectrum holds only the frequencies that a real signal needs.
    """
    rows = np.arange(have)[:, None]
    steps = rows * np.arange(length // 2 + 1 if half and not inverse else length) % length
    angles = 2 * np.pi * steps / length
    # Exact zeros keep a real coefficient's angle at pi: rounding would make half of them -pi.
    sines = np.where(2 * steps % length, np.sin(angles), 0) * (1 if inverse else -1)
    weights = 1.0 * (rows < length)
    if half and inverse:  # Each frequency stands for its negative too.
        weights = 1.0 * (2 * rows <= length) + ((rows > 0) & (2 * rows < length))
    if norm == "ortho":
        weights /= length**0.5
    elif inverse != (norm == "forward"):
        weights /= length
    return (np.cos(angles) * weights).astype(np.float32), (sines * weights).astype(np.float32)


def _along(
    inverse: bool,
    half: bool,
    input: Any,
    n: int | None = None,
    dim: int = -1,
    norm: str | None = None,
) -> Signal:
    """The transform along one axis. An `n` of None or -1 is its usual length."""
    have = int(input.shape[dim])
    usual = 2 * (have - 1) if half and inverse else have
    length = usual if n is None or n < 0 else int(n)
    real, imag = map(torch.tensor, dft_matrices(have, length, inverse, half, norm))
    x = (as_pair(input) if is_complex(input) else input).transpose(dim, -1)
    result: Signal
    if isinstance(x, Tensor):
        result = x @ real if half and inverse else ComplexPair(x @ real, x @ imag)
    else:
        result = x.real @ real - x.imag @ imag
        if not (half and inverse):
            result = ComplexPair(result, x.real @ imag + x.imag @ real)
    return result.transpose(dim, -1)


def _along_each(
    inverse: bool,
    half: bool,
    usual_axes: Sequence[int] | None,
    input: Any,
    s: Sequence[int] | None = None,
    dim: Sequence[int] | int | None = None,
    norm: str | None = None,
) -> Any:
    """The transform along several axes. `half` applies to the last, on the real signal's side."""
    axes = [dim] if isinstance(dim, int) else dim or usual_axes or range(-len(s or input.shape), 0)
    steps = list(zip(axes, s or [-1] * len(axes), strict=True))
    for axis, length in steps if inverse else reversed(steps):
        input = _along(inverse, half and axis == axes[-1], input, length, axis, norm)
    return input


def _shift(direction: int, input: Any, dim: Sequence[int] | int | None = None) -> Any:
    for axis in [dim] if isinstance(dim, int) else dim or range(input.ndim):
        if distance := int(input.shape[axis]) // 2:
            input = input.roll(direction * distance, axis)
    return input


def _replacements() -> dict[Any, Callable[..., Any]]:
    found: dict[Any, Callable[..., Any]] = {
        torch.fft.fftshift: partial(_shift, 1),
        torch.fft.ifftshift: partial(_shift, -1),
    }
    for name in ("fft", "ifft", "rfft", "irfft"):
        kind = name.startswith("i"), "r" in name
        found[getattr(torch.fft, name)] = partial(_along, *kind)
        found[getattr(torch.fft, f"{name}2")] = partial(_along_each, *kind, (-2, -1))
        found[getattr(torch.fft, f"{name}n")] = partial(_along_each, *kind, None)
    return found


TRANSFORMS = _replacements()
"""By the function of `torch.fft` that each replaces."""
