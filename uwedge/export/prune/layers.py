"""Layers whose constants are being fitted: a starting point, and changes that can be trained."""

import onnx_ir as ir
import torch
from torch import Tensor


class Convolution:
    """Weights W0 + D L^-1, where L L' is the covariance of the layer's input patches.

    Neighbouring pixels and channels are so alike that plain gradient steps crawl. In these
    whitened coordinates a few hundred steps do the work of many thousands.
    """

    def __init__(
        self, weights: Tensor, bias: Tensor, mean: Tensor, factor: Tensor, transposed: bool
    ) -> None:
        self._weights, self._bias, self._mean, self._transposed = weights, bias, mean, transposed
        size = len(factor)
        self._whitening = torch.linalg.solve_triangular(factor, torch.eye(size), upper=False)
        # A unit change in every coordinate moves an output by about its own spread.
        self._unit = (weights.flatten(1) @ factor).norm(dim=1).mean() / size**0.5
        self.changes = [torch.zeros(len(bias), n, requires_grad=True) for n in (size, 1)]

    def constants(self) -> list[Tensor]:
        """The node's weights and bias."""
        change = self._unit * self.changes[0] @ self._whitening
        weights = self._weights + change.view_as(self._weights)
        bias = self._bias + self._unit * self.changes[1][:, 0] - change @ self._mean
        return [weights.transpose(0, 1) if self._transposed else weights, bias]


class Norm:
    """A per-image norm's gain and offset."""

    def __init__(self, gain: Tensor, offset: Tensor) -> None:
        self._start, self._unit = (gain, offset), 0.2 * gain.abs().mean()
        self.changes = [torch.zeros_like(tensor, requires_grad=True) for tensor in self._start]

    def constants(self) -> list[Tensor]:
        """The node's gain and offset."""
        return [
            t + self._unit * change for t, change in zip(self._start, self.changes, strict=True)
        ]


Layers = dict[ir.Node, Convolution | Norm]
