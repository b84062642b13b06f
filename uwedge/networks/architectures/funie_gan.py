"""The generator of FUnIE-GAN (Islam, Xia and Sattar, 2020), in its PyTorch layout."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from uwedge.networks.architectures.base import Architecture, ModelDescriptor, State

LEVELS = 5


def _stage(*layers: nn.Module) -> nn.Module:
    stage = nn.Sequential()
    stage.add_module("model", nn.Sequential(*layers))
    return stage


class FunieGenerator(nn.Module):
    """A five-level U-Net. [N,3,H,W] RGB in -1..1, in and out."""

    def __init__(self, widths: Sequence[int] = (32, 128, 256, 256, 256)) -> None:
        super().__init__()
        channels = 3
        for number, width in enumerate(widths, start=1):
            down = nn.Conv2d(channels, width, 4, 2, 1, bias=False)
            norm = [nn.BatchNorm2d(width)] if 1 < number < LEVELS else []
            self.add_module(f"down{number}", _stage(down, *norm, nn.LeakyReLU(0.2)))
            channels = width
        for number, width in enumerate(reversed(widths[:-1]), start=1):
            up = nn.ConvTranspose2d(channels, width, 4, 2, 1, bias=False)
            self.add_module(f"up{number}", _stage(up, nn.BatchNorm2d(width), nn.ReLU()))
            channels = 2 * width
        self.final = nn.Sequential(
            nn.Upsample(scale_factor=2),
            nn.ZeroPad2d((1, 0, 1, 0)),
            nn.Conv2d(channels, 3, 4, padding=1),
            nn.Tanh(),
        )

    def forward(self, image: Tensor) -> Tensor:
        skips = [image]
        for number in range(1, LEVELS + 1):
            skips.append(self.get_submodule(f"down{number}")(skips[-1]))
        features = skips.pop()
        for number in range(1, LEVELS):
            features = torch.cat([self.get_submodule(f"up{number}")(features), skips.pop()], 1)
        enhanced: Tensor = self.final(features)
        return enhanced


_DOWN = tuple(f"down{number}.model.0.weight" for number in range(1, LEVELS + 1))


def _describe(state: State) -> ModelDescriptor:
    module = FunieGenerator([state[key].shape[0] for key in _DOWN])
    return ModelDescriptor(module, (-1.0, 1.0), multiple=2**LEVELS, norm_stats="running")


ARCHITECTURE = Architecture("FUnIE-GAN", (*_DOWN, "final.2.weight"), _describe)
