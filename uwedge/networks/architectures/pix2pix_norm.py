"""The choice of normalisation that the GAN-RS and pix2pix generators share."""

from collections.abc import Callable
from functools import partial

from torch import nn

from uwedge.networks.architectures.base import State

Norm = Callable[[int], nn.Module]


def read_norm(state: State, conv: str, norm: str) -> tuple[Norm, bool]:
    """The kind of layer named `norm`, and whether convolutions before such layers have a bias.

    An instance norm usually leaves no tensor of its own. These generators give a convolution a
    bias exactly when an instance norm follows, which tells it from having no norm at all.
    """
    bias = f"{conv}.bias" in state
    affine = f"{norm}.weight" in state
    stats = f"{norm}.running_mean" in state
    if affine and stats:
        return nn.BatchNorm2d, bias
    if bias:
        return partial(nn.InstanceNorm2d, affine=affine, track_running_stats=stats), bias
    return nn.Identity, bias
