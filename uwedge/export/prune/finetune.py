"""A short fine-tune of the pruned network toward the unaltered network's outputs.

`refit` treats layers one at a time and ignores what a ReLU or a later layer discards. Gradient
descent on the output's error accounts for both.
"""

import onnx_ir as ir
import torch
from torch import Tensor

from uwedge.export.graph.interpreter import NodeFunction, TorchInterpreter
from uwedge.export.graph.sensitivity import with_finite_gradients
from uwedge.export.prune.statistics import NetworkStatistics

_BATCH = 2
_STEPS, _STEP_SIDE = 300, 96
"""Steps on frames of that side. Larger frames get fewer."""
_RATE = 0.35
"""The learning rate over the predicted RMS error. Higher rates add more error than they remove."""


class TrainableConv:
    """Weights W0 + D L^-1, where L L' is the covariance of the layer's input patches.

    Neighbouring pixels and channels are so correlated that plain gradient descent is slow. In
    these whitened coordinates a few hundred steps do the work of many thousands.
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


class TrainableConstants:
    """A norm's gain and offset, or a very large kernel and its bias, trained without whitening."""

    def __init__(self, gain: Tensor, offset: Tensor) -> None:
        self._start, self._unit = (gain, offset), 0.2 * gain.abs().mean()
        self.changes = [torch.zeros_like(tensor, requires_grad=True) for tensor in self._start]

    def constants(self) -> list[Tensor]:
        """The node's two constants."""
        return [
            t + self._unit * change for t, change in zip(self._start, self.changes, strict=True)
        ]


TrainableLayers = dict[ir.Node, TrainableConv | TrainableConstants]


def finetune(
    graph: ir.Graph, statistics: NetworkStatistics, layers: TrainableLayers, error: float
) -> None:
    """Train the `layers` of `graph` on calibration frames. `error` is its predicted RMS error."""
    side = max(_STEP_SIDE, statistics.frames[0, 0].numel() ** 0.5)
    steps = max(20, round(_STEPS * _STEP_SIDE / side))
    changes = [change for layer in layers.values() for change in layer.changes]
    optimizer = torch.optim.Adam(changes, betas=(0.9, 0.98), eps=1e-12, fused=True)
    interpreter, generator = TorchInterpreter(graph), torch.Generator().manual_seed(0)

    def hook(node: ir.Node, inputs: list[Tensor | None], run: NodeFunction) -> list[Tensor]:
        if node in layers:
            return run([inputs[0], *layers[node].constants()])
        return run(with_finite_gradients(node, inputs))

    count = len(statistics.frames)
    rounds = [
        torch.randperm(count, generator=generator) for _ in range(steps * _BATCH // count + 1)
    ]
    for step, batch in enumerate(torch.split(torch.cat(rounds), _BATCH)[:steps]):
        optimizer.param_groups[0]["lr"] = _RATE * error * min((step + 1) / 10, 1 - step / steps)
        wanted = statistics.outputs[batch].clamp(0, 1)
        found = interpreter(statistics.frames[batch], hook)
        clipped = ((wanted == 0) & (found < 0)) | ((wanted == 1) & (found > 1))
        errors = (found - wanted).masked_fill(clipped, 0).square().mean((1, 2, 3))
        optimizer.zero_grad()
        torch.autograd.backward(errors.add(1e-7).sqrt().mean())
        optimizer.step()
