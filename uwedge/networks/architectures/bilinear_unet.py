"""GAN-RS's `unet_custom` generator: a U-Net without norms that doubles by interpolation."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from uwedge.networks.architectures.base import Architecture, ModelDescriptor, State

LEVELS = 4


def _conv(channels: int, width: int, *, stride: int = 1, relu: bool = True) -> nn.Module:
    unit = nn.Sequential()
    unit.add_module("conv", nn.Conv2d(channels, width, 3, stride, padding=1))
    if relu:
        unit.add_module("relu", nn.ReLU())
    return unit


def _block(*units: nn.Module) -> nn.Module:
    block = nn.Sequential()
    for number, unit in enumerate(units, start=1):
        block.add_module(f"conv{number}", unit)
    return block


class Rise(nn.Module):
    """Halve the channels, double the size, and merge the encoder's features of that size."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.conv1 = _conv(2 * width, width)
        self.conv_adjust = _conv(2 * width, width)

    def forward(self, features: Tensor, skip: Tensor) -> Tensor:
        doubled = functional.interpolate(
            self.conv1(features), scale_factor=2, mode="bilinear", align_corners=True
        )
        merged: Tensor = self.conv_adjust(torch.cat([doubled, skip], 1))
        return merged


class BilinearUnet(nn.Module):
    """[N,3,H,W] RGB in -1..1, in and out."""

    def __init__(self, width: int = 32) -> None:
        super().__init__()
        self.unet_in = _block(_conv(3, width), _conv(width, width))
        for level in range(LEVELS):
            narrow, wide = width << level, width << level + 1
            down = _block(_conv(narrow, wide, stride=2), _conv(wide, wide))
            self.add_module(f"unet_d{level + 1}", down)
            self.add_module(f"unet_u{LEVELS - 1 - level}", Rise(narrow))
        self.unet_u4 = _block(_conv(width, 3, relu=False))
        self.Tanh = nn.Tanh()

    def forward(self, image: Tensor) -> Tensor:
        skips = [self.unet_in(image)]
        for level in range(LEVELS):
            skips.append(self.get_submodule(f"unet_d{level + 1}")(skips[-1]))
        features = skips.pop()
        for level in range(LEVELS):
            features = self.get_submodule(f"unet_u{level}")(features, skips.pop())
        enhanced: Tensor = self.Tanh(self.unet_u4(features))
        return enhanced


def _describe(state: State) -> ModelDescriptor:
    module = BilinearUnet(state["unet_in.conv1.conv.weight"].shape[0])
    return ModelDescriptor(module, (-1.0, 1.0), multiple=2**LEVELS)


ARCHITECTURE = Architecture(
    "GAN-RS custom U-Net",
    ("unet_in.conv1.conv.weight", "unet_u0.conv_adjust.conv.weight"),
    _describe,
)
