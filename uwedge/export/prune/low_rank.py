"""Low-rank factorization: a 1x1 convolution that narrows the input of a larger kernel."""

from dataclasses import dataclass

import numpy as np
import onnx_ir as ir
import torch
from torch import Tensor

from uwedge.core.frames import Array
from uwedge.export.graph import channels, sampling
from uwedge.export.graph import editing as g
from uwedge.export.prune.statistics import LayerStatistics, PixelSamples


@dataclass(frozen=True)
class LowRankBasis:
    """Directions (linear combinations) of a convolution's input channels, most important first."""

    down: Tensor
    """(directions, inputs)."""
    up: Tensor
    """(inputs, directions), the inverse of `down`."""
    importance: Tensor
    """Of each direction."""
    errors: Array
    """`errors[k]` is the output's predicted squared error when the first k + 1 are kept."""


def input_basis(statistics: LayerStatistics) -> LowRankBasis:
    """The eigenvectors of the input's importance, taken where its covariance is the identity."""
    root = torch.linalg.cholesky(sampling.damped(statistics.covariance, 1e-6))
    values, vectors = torch.linalg.eigh(root.T @ statistics.importance @ root)
    up = root @ vectors.flip(1)
    errors = np.append(values.clamp(min=0).cumsum(0).flip(0)[1:].numpy(), 0)
    return LowRankBasis(torch.linalg.inv(up).float(), up.float(), values.flip(0).float(), errors)


def factorize(
    node: ir.Node, basis: LowRankBasis, rank: int, inputs: PixelSamples
) -> tuple[ir.Node, PixelSamples]:
    """Make `node` read `rank` directions. Returns the new 1x1 layer and what it should give."""
    # One direction may matter a thousand times more than another, while INT8 gives each channel
    # the same noise. The least harm is done with gains of importance^(1/4), spread by a rotation.
    gains = basis.importance[:rank].clamp(min=1e-20) ** 0.25
    noise = torch.randn(rank, rank, generator=torch.Generator().manual_seed(0))
    mixing = torch.linalg.qr(noise).Q * gains / gains.square().mean().sqrt()
    down, up = mixing @ basis.down[:rank], basis.up[:, :rank] @ torch.linalg.inv(mixing)
    operands = [node.inputs[0], down[:, :, None, None].numpy(), np.zeros(rank)]
    geometry = {"kernel_shape": [1, 1], "strides": [1, 1], "dilations": [1, 1], "pads": [0] * 4}
    reduced = g.insert(node, "Conv", operands, f"{node.name}/rank", group=1, **geometry)
    node.replace_input_with(0, reduced)
    weights = torch.einsum("oihw,ir->orhw", torch.tensor(channels.kernel(node)), up)
    channels.set_kernel(node, weights.numpy(), channels.bias(node))
    layer = reduced.producer()
    assert layer is not None
    return layer, PixelSamples(inputs.where, inputs.values @ down.T)


def move_pad_after_projection(node: ir.Node) -> bool:
    """Move a mirror or edge Pad behind a 1x1 convolution that narrows it."""
    pad = g.producer(node.inputs[0], "Pad")
    if pad is None or not str(node.name).endswith("/rank"):
        return False
    if g.attribute(pad, "mode", "constant") == "constant":
        return False
    node.replace_input_with(0, pad.inputs[0])
    g.append(node.outputs[0], "Pad", pad.inputs[1:], str(pad.name), **g.attributes(pad))
    return True
