"""Rounding weights to INT8 so that the errors cancel."""

from dataclasses import dataclass
from math import ceil

import numpy as np
import torch
from torch import Tensor

from uwedge.core.frames import Array
from uwedge.export.graph.sampling import damped, gram

_MOST_FEATURES = 3200
"""Longer patches are cut into blocks, and the correlation between blocks is left unused."""
_DAMPING = 1e-3
_BLOCK = 64
"""Inputs that compensate all earlier errors in one matrix product, instead of one product each."""


class PatchMoments:
    """Running sums over patches. Rows are buffered until they are as large as their products."""

    def __init__(self) -> None:
        self._total, self._count = torch.zeros(()), 0
        self._waiting: list[Tensor] = []
        self._products: list[Tensor] = []

    def add(self, patches: Tensor, weighted: Tensor) -> None:
        """Count `patches` toward the mean, and the same rows `weighted` toward the covariance.

        Both are (rows, features).
        """
        self._total, self._count = self._total + patches.sum(0), self._count + len(patches)
        self._waiting.append(weighted)
        if sum(map(len, self._waiting)) >= min(weighted.shape[1], _MOST_FEATURES):
            self._multiply()

    def mean(self) -> Tensor:
        """The mean patch."""
        return self._total / self._count

    def covariances(self) -> list[Tensor]:
        """The mean outer product of each block of features, in double."""
        if self._waiting:
            self._multiply()
        return [product.double() / self._count for product in self._products]

    def _multiply(self) -> None:
        rows, self._waiting = torch.cat(self._waiting), []
        for index, block in enumerate(rows.chunk(ceil(rows.shape[1] / _MOST_FEATURES), 1)):
            product = gram(block.contiguous()).mul_(len(rows)).float()
            if index < len(self._products):
                self._products[index] += product
            else:
                self._products.append(product)


@dataclass(frozen=True)
class QuantizedWeights:
    """A convolution's constants in INT8."""

    integers: Array
    scales: Array
    """One for each output channel."""
    bias: Array

    @property
    def weights(self) -> Array:
        """The float weights that the integers stand for."""
        weights: Array = self.integers * self.scales[:, None, None, None]
        return weights


def round_weights(
    kernel: Array, bias: Array, moments: PatchMoments, limit: int
) -> QuantizedWeights:
    """Round `kernel` to -limit..limit, for input patches with those `moments`.

    Weights are rounded one input at a time, largest variance first, and the inputs still to come
    compensate each error as far as they correlate with it (the method of GPTQ, Frantar et al.
    2023). The bias compensates the mean of what is left.
    """
    original = kernel.reshape(len(kernel), -1).astype(np.float64)
    # Engines hold the bias in 32 bits of the weights' scale, which bounds how small that may be.
    scales = np.maximum(np.abs(original).max(1) / limit, 1e-5 * np.abs(bias) + 1e-12)
    covariances = moments.covariances()
    ends = np.cumsum([len(covariance) for covariance in covariances])
    parts = np.split((original / scales[:, None]).T, ends[:-1])
    rounded = [_round(part, c, limit) for part, c in zip(parts, covariances, strict=True)]
    integers = np.concatenate(rounded).T
    corrected = bias + (original - integers * scales[:, None]) @ moments.mean().numpy()
    return QuantizedWeights(
        integers.astype(np.int8).reshape(kernel.shape),
        scales.astype(np.float32),
        corrected.astype(np.float32),
    )


def _round(weights: Array, covariance: Tensor, limit: int) -> Array:
    """Whole numbers for `weights`, which are (inputs, outputs)."""
    order = covariance.diagonal().argsort(descending=True, stable=True)
    lower = torch.linalg.cholesky(damped(covariance[order][:, order], _DAMPING).flip(0, 1))
    feedback = (lower / lower.diagonal()).flip(0, 1).T.contiguous().numpy()
    exact = weights[order.numpy()]
    errors = np.zeros_like(exact)
    for start in range(0, len(exact), _BLOCK):
        block = slice(start, start + _BLOCK)
        for i, row in enumerate(exact[block] + feedback[block, :start] @ errors[:start], start):
            wanted = row + feedback[i, start:i] @ errors[start:i]
            errors[i] = exact[i] - np.rint(wanted).clip(-limit, limit)
    integers: Array = np.rint(exact - errors)[order.argsort().numpy()]
    return integers
