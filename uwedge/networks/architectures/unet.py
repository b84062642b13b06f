"""The U-Net generator of GAN-RS and pix2pix (Isola et al., 2017)."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

from uwedge.networks.architectures.base import Architecture, ModelDescriptor, State
from uwedge.networks.architectures.pix2pix_norm import Norm, read_norm


class Level(nn.Module):
    """One resolution of the U: halve, run the levels below, double, and join the input."""

    def __init__(self, layers: Sequence[nn.Module], *, skip: bool = True) -> None:
        super().__init__()
        self.model = nn.Sequential(*layers)
        self.skip = skip

    def forward(self, features: Tensor) -> Tensor:
        result: Tensor = self.model(features)
        return torch.cat([features, result], 1) if self.skip else result


class UnetGenerator(nn.Module):
    """A U-Net with `widths[i]` channels after halving i. [N,3,H,W] RGB in -1..1, in and out."""

    def __init__(
        self, widths: Sequence[int], *, norm: Norm = nn.BatchNorm2d, bias: bool = False
    ) -> None:
        super().__init__()
        below: list[nn.Module] = []
        for outer, inner in reversed(list(pairwise(widths))):
            down = nn.Conv2d(outer, inner, 4, 2, 1, bias=bias)
            up = nn.ConvTranspose2d(2 * inner if below else inner, outer, 4, 2, 1, bias=bias)
            # The last place is where some of the original's levels have their dropout.
            rising = [nn.ReLU(), up, norm(outer), nn.Identity()]
            level = Level([nn.LeakyReLU(0.2), down, *below, *rising])
            below = [norm(outer), level]
        down = nn.Conv2d(3, widths[0], 4, 2, 1, bias=bias)
        up = nn.ConvTranspose2d(2 * widths[0], 3, 4, 2, 1)
        self.model = Level([down, level, nn.ReLU(), up, nn.Tanh()], skip=False)

    def forward(self, image: Tensor) -> Tensor:
        enhanced: Tensor = self.model(image)
        return enhanced


def _describe(state: State) -> ModelDescriptor:
    widths = [state["model.model.0.weight"].shape[0]]
    level = "model.model.1.model"
    norm, bias = read_norm(state, conv=f"{level}.1", norm=f"{level}.2")
    while f"{level}.1.weight" in state:
        widths.append(state[f"{level}.1.weight"].shape[0])
        level += ".3.model"
    module = UnetGenerator(widths, norm=norm, bias=bias)
    multiple = 2 ** len(widths)
    side = max(256, multiple)
    return ModelDescriptor(
        module, (-1.0, 1.0), size=(side, side), multiple=multiple, norm_stats="image"
    )


ARCHITECTURE = Architecture(
    "GAN-RS U-Net", ("model.model.0.weight", "model.model.1.model.1.weight"), _describe
)
