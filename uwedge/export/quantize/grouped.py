"""Rounding the weights of depthwise and grouped convolutions.

A filter has few taps, and neighbouring pixels are so alike that their rounding errors add up to a
wrong gain. So each filter tries several roundings, each with the scale that fits it best.
"""

import numpy as np
import torch
from torch import Tensor

from uwedge.core.frames import Array
from uwedge.export.quantize.rounding import QuantizedWeights

_STEPS = np.linspace(1, 1.25, 24)
"""The scales tried, as multiples of the least that holds the largest weight."""


class GroupMoments:
    """Running sums over patches, for each group of a convolution."""

    def __init__(self, groups: int) -> None:
        self._groups, self._count = groups, 0
        self._total = self._products = torch.zeros(())

    def add(self, patches: Tensor, weighted: Tensor) -> None:
        """As `PatchMoments.add`."""
        rows = weighted.reshape(len(weighted), self._groups, -1).transpose(0, 1)
        self._products = self._products + (rows.mT @ rows).double()
        self._total, self._count = self._total + patches.sum(0), self._count + len(patches)

    def round(self, kernel: Array, bias: Array, limit: int) -> QuantizedWeights:
        """Round `kernel` to -limit..limit. The bias compensates the mean error."""
        exact = kernel.reshape(self._groups, len(kernel) // self._groups, -1).astype(np.float64)
        covariance = self._products.numpy()
        floor = 1e-3 * covariance.diagonal(0, 1, 2).mean(1) + 1e-20
        covariance = covariance + floor[:, None, None] * np.eye(exact.shape[2])

        def product(first: Array, second: Array) -> Array:
            return np.asarray((first @ covariance * second).sum(-1, keepdims=True))

        # Engines hold the bias in 32 bits of the weights' scale, which bounds that from below.
        least = 1e-5 * np.abs(bias).reshape(*exact.shape[:2], 1) + 1e-12
        steps = np.maximum(np.abs(exact).max(2, keepdims=True) / limit, least)
        steps = np.multiply.outer(_STEPS, steps)
        integers = np.rint(exact / steps)
        fitted = product(integers, exact) / np.maximum(product(integers, integers), 1e-30)
        scales = fitted.clip(0.9 * steps, 1.1 * steps)
        errors = exact - integers * scales
        best = product(errors, errors).argmin(0)[None]
        integers, scales, errors = (
            np.take_along_axis(tried, best, 0)[0] for tried in (integers, scales, errors)
        )
        mean = (self._total / self._count).numpy().reshape(self._groups, 1, -1)
        return QuantizedWeights(
            integers.astype(np.int8).reshape(kernel.shape),
            scales.ravel().astype(np.float32),
            (bias + (errors * mean).sum(2).ravel()).astype(np.float32),
        )
