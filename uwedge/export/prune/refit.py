"""Refitting a pruned network layer by layer.

Each convolution is solved by least squares. Its input comes from the pruned layers before it and
its target from the unaltered network, so it also corrects their errors as far as it can.
"""

import onnx_ir as ir
import torch
from torch import Tensor

from uwedge.export.graph import channels, sampling
from uwedge.export.graph import editing as g
from uwedge.export.graph.interpreter import NodeFunction, TorchInterpreter
from uwedge.export.prune.finetune import TrainableConstants, TrainableConv, TrainableLayers
from uwedge.export.prune.statistics import PixelSamples

# Noise that each input is assumed to carry, as a share of its variance. It keeps the fit from
# relying on differences so small that INT8, or other water, would erase them.
_DAMPING = 3e-4
_MOST_FEATURES = 5000
"""The most weights per output for a full fit, whose memory is quadratic and time cubic in them."""


def refit(graph: ir.Graph, frames: Tensor, wanted: dict[str, PixelSamples]) -> TrainableLayers:
    """New constants for `graph`, so that on `frames` each convolution gives what is `wanted`."""
    layers: TrainableLayers = {}

    def hook(node: ir.Node, inputs: list[Tensor | None], run: NodeFunction) -> list[Tensor]:
        source, before = inputs[0], g.producer(node.inputs[0], *channels.CONVOLUTIONS)
        assert source is not None
        samples = wanted.get(str(node.name))
        if samples and channels.kernel(node)[0].size > _MOST_FEATURES:
            found = sampling.pixels(run(inputs)[0], samples.where)
            layers[node] = _fit_outputs(node, found, samples.values)
        elif samples:
            width = run([source[:1], *inputs[1:]])[0].shape[3]
            features = sampling.patches(node, source, samples.where, width)
            layers[node] = _fit_convolution(node, features, samples.values)
        elif channels.is_depthwise(node):  # it cannot make up for a lost channel, but can be tuned
            layers[node] = TrainableConstants(
                *map(torch.tensor, (channels.kernel(node), channels.bias(node)))
            )
        elif before is not None and before.name in wanted and sampling.feeds_norm(before):
            samples = wanted[str(before.name)]
            layers[node] = _fit_norm(node, sampling.pixels(source, samples.where), samples.values)
        return run([source, *layers[node].constants()] if node in layers else inputs)

    with torch.no_grad():
        TorchInterpreter(graph)(frames, hook)
    return layers


def _fit_convolution(node: ir.Node, features: Tensor, wanted: Tensor) -> TrainableConv:
    old = torch.tensor(channels.kernel(node))
    weights, bias, mean, factor = _regress(node, old, features, wanted)
    return TrainableConv(weights, bias, mean, factor, node.op_type == "ConvTranspose")


def _fit_outputs(node: ir.Node, found: Tensor, wanted: Tensor) -> TrainableConstants:
    """Refit a very large kernel by mixing its outputs. It is fine-tuned without whitening."""
    mixing, offset, _, _ = _regress(node, torch.eye(found.shape[2]), found, wanted)
    layout = "po,oihw->iphw" if node.op_type == "ConvTranspose" else "po,oihw->pihw"
    weights = torch.einsum(layout, mixing, torch.tensor(channels.kernel(node)))
    return TrainableConstants(
        weights.contiguous(), mixing @ torch.tensor(channels.bias(node)) + offset
    )


def _regress(
    node: ir.Node, old: Tensor, features: Tensor, wanted: Tensor
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Ridge regression that pulls toward the weights `old`, not toward zero.

    Returns the weights, the bias, and the features' mean and Cholesky factor.
    """
    x, y = (sampling.error_weighted(node, samples, wanted) for samples in (features, wanted))
    damping = _DAMPING * max(1.0, 20 * x.shape[1] / len(x)) ** 2  # more for few samples
    factor = torch.linalg.cholesky(sampling.damped(sampling.gram(x), damping))
    moment = x.T @ (y - x @ old.flatten(1).T) / len(x)
    weights = old + torch.cholesky_solve(moment.double(), factor).T.float().reshape(old.shape)
    mean = features.mean((0, 1))
    bias = wanted.mean((0, 1)) - weights.flatten(1) @ mean
    return weights, bias, mean, factor.float()


def _fit_norm(node: ir.Node, found: Tensor, wanted: Tensor) -> TrainableConstants:
    """Shrink a norm's gain by how well each channel is reproduced.

    Least squares shrinks a channel that it predicts badly, and the norm would amplify it again.
    """

    def standard(samples: Tensor) -> Tensor:
        variance, mean = torch.var_mean(samples, 1, correction=0, keepdim=True)
        return (samples - mean) / (variance + 1e-5).sqrt()

    found, wanted = standard(found), standard(wanted)
    powers = found.square().sum((0, 1)) * wanted.square().sum((0, 1))
    agreement = ((found * wanted).sum((0, 1)) + 1e-9) / (powers.sqrt() + 1e-9)
    gain, offset = (torch.tensor(g.constant_input(node, index)) for index in (1, 2))
    return TrainableConstants(gain * agreement, offset)
