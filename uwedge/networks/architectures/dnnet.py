"""DNnet (Cao, Expert Systems with Applications, 2025).

It adds a residual that is stronger in channels with a narrow range, then stretches each channel.
A checkpoint does not hold the constants below: they are those that its authors train with.
"""

import math

from torch import Tensor, nn
from torch.nn import functional

from uwedge.networks.architectures.base import Architecture, ModelDescriptor, State

_INPUT_BLOCK, _OUTPUT_BLOCK = 8, 6
"""Pixels along the side of the blocks whose means give a channel's range."""
_STRENGTH_POWER, _LEAST_STRENGTH = 5, 0.05


def _channel_range(image: Tensor, block: int) -> tuple[Tensor, Tensor]:
    """The lowest block mean of each channel, and its distance to the highest. Both [N,3,1,1]."""
    means = functional.avg_pool2d(image, block)
    low = means.amin((2, 3), keepdim=True)
    return low, means.amax((2, 3), keepdim=True) - low


def _conv(inputs: int, outputs: int, side: int) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, side, padding=side // 2, padding_mode="replicate")


class DNnet(nn.Module):
    """[N,3,H,W] RGB in 0..1, in and out. Its convolutions see `cell` x `cell` pixels as one."""

    def __init__(self, width: int = 64, cell: int = 1) -> None:
        super().__init__()
        self.cell = cell
        channels = 3 * cell**2
        self.stem0 = nn.Sequential(_conv(channels, width, 3), nn.Tanh())
        self.out0 = nn.Sequential(_conv(width, channels, 3))
        self.stem1 = nn.Sequential(_conv(channels, width, 1), nn.Tanh())
        self.out1 = nn.Sequential(_conv(width, channels, 1))

    def forward(self, image: Tensor) -> Tensor:
        packed = functional.pixel_unshuffle(image, self.cell) if self.cell > 1 else image
        residual = self.out0(self.stem0(packed).relu()) * self.out1(self.stem1(packed).abs())
        if self.cell > 1:
            residual = functional.pixel_shuffle(residual, self.cell)
        _, span = _channel_range(image, _INPUT_BLOCK)
        strength = (1 - 1e-4 - span) ** _STRENGTH_POWER + _LEAST_STRENGTH
        restored: Tensor = image + residual * strength
        low, span = _channel_range(restored, _OUTPUT_BLOCK)
        return (restored - low) / (span + 0.005)


def _describe(state: State) -> ModelDescriptor:
    width, channels = state["stem0.0.weight"].shape[:2]
    cell = max(1, math.isqrt(channels // 3))
    return ModelDescriptor(DNnet(width, cell), multiple=cell)


ARCHITECTURE = Architecture("DNnet", ("stem0.0.weight", "stem1.0.weight", "out0.0.bias"), _describe)
