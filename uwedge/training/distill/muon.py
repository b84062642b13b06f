"""Muon (Jordan et al., 2024): momentum, with each matrix's step made nearly orthogonal.

In a run of minutes it gains about 3 dB on Adam. PyTorch's own takes no convolutions, and computes
in bf16, which most CPUs only emulate.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.95
_WEIGHT_DECAY = 0.03
_MIN_MATRIX_SIDE = 8
"""A matrix with fewer rows or columns has too few directions to even out, and is left to Adam."""
_QUINTIC = 3.4445, -4.775, 2.0315
"""Five rounds of this polynomial take every singular value in (0, 1] to about 1."""


class Muon:
    """Muon for the matrices among `parameters`, and AdamW for the rest."""

    def __init__(self, parameters: Iterable[Tensor]) -> None:
        tensors = list(parameters)
        self._momenta = {
            tensor: torch.zeros_like(tensor)
            for tensor in tensors
            if min(len(tensor), tensor[0].numel()) >= _MIN_MATRIX_SIDE
        }
        rest = [tensor for tensor in tensors if tensor not in self._momenta]
        self._adam = torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=_WEIGHT_DECAY)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Move every parameter by its gradient, at this learning rate."""
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        for tensor, momentum in self._momenta.items():
            assert tensor.grad is not None
            momentum.lerp_(tensor.grad, 1 - _MOMENTUM)
            direction = orthogonalised(tensor.grad.lerp(momentum, _MOMENTUM).flatten(1))
            length = max(1, direction.shape[0] / direction.shape[1]) ** 0.5
            tensor.mul_(1 - rate * _WEIGHT_DECAY)
            tensor.sub_(direction.reshape(tensor.shape), alpha=rate * length)


def orthogonalised(matrix: Tensor) -> Tensor:
    """`matrix` with the same singular vectors, and singular values near 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    a, b, c = _QUINTIC
    x: Tensor = matrix / (torch.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x
