"""The mean and covariance of a convolution's input patches, gathered in bounded memory."""

from math import ceil

import torch
from torch import Tensor

from uwedge.export.graph.sampling import gram

_MOST_FEATURES = 3200
"""Longer patches are cut into blocks, and the correlation between blocks is left unused."""


class Moments:
    """Running sums over patches. Rows wait until they take as much room as their products."""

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
