"""Rounding weights to INT8 so that the errors cancel."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from uwedge.export.graph import editing as g
from uwedge.export.graph.sampling import damped
from uwedge.export.quantize.moments import Moments

_DAMPING = 1e-3
_RUN = 64
"""Inputs that take up all earlier errors in one matrix product, instead of one product each."""


@dataclass(frozen=True)
class Rounded:
    """A convolution's constants in INT8."""

    integers: g.Array
    scales: g.Array
    """One for each output channel."""
    bias: g.Array

    @property
    def weights(self) -> g.Array:
        """The float weights that the integers stand for."""
        weights: g.Array = self.integers * self.scales[:, None, None, None]
        return weights


def round_weights(kernel: g.Array, bias: g.Array, moments: Moments, limit: int) -> Rounded:
    """Round `kernel` to -limit..limit, for input patches with those `moments`.

    Weights are rounded one input at a time, loudest first, and the inputs still to come take up
    each error as far as they correlate with it (the method of GPTQ, Frantar et al. 2023). The
    bias takes up the mean of what is left.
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
    return Rounded(
        integers.astype(np.int8).reshape(kernel.shape),
        scales.astype(np.float32),
        corrected.astype(np.float32),
    )


def _round(weights: g.Array, covariance: Tensor, limit: int) -> g.Array:
    """Whole numbers for `weights`, which are (inputs, outputs)."""
    order = covariance.diagonal().argsort(descending=True, stable=True)
    lower = torch.linalg.cholesky(damped(covariance[order][:, order], _DAMPING).flip(0, 1))
    feedback = (lower / lower.diagonal()).flip(0, 1).T.contiguous().numpy()
    exact = weights[order.numpy()]
    errors = np.zeros_like(exact)
    for start in range(0, len(exact), _RUN):
        run = slice(start, start + _RUN)
        for i, row in enumerate(exact[run] + feedback[run, :start] @ errors[:start], start):
            wanted = row + feedback[i, start:i] @ errors[start:i]
            errors[i] = exact[i] - np.rint(wanted).clip(-limit, limit)
    integers: g.Array = np.rint(exact - errors)[order.argsort().numpy()]
    return integers
