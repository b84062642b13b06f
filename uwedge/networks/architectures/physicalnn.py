"""PhysicalNN (Chen et al., 2021), which inverts the image formation model."""

import torch
from torch import Tensor, nn

from uwedge.networks.architectures.base import Architecture, ModelDescriptor


def _branch(*layers: nn.Module) -> nn.Module:
    """The layers in sequence, with a PReLU after each convolution."""
    block = nn.Sequential()
    for layer in layers:
        block.append(layer)
        if isinstance(layer, nn.Conv2d):
            block.append(nn.PReLU())
    branch = nn.Sequential()
    branch.add_module("block", block)
    return branch


class PhysicalNN(nn.Module):
    """[N,3,H,W] RGB in 0..1, in and out."""

    def __init__(self) -> None:
        super().__init__()
        self.ANet = _branch(
            nn.Conv2d(3, 3, 3, padding=1),
            nn.Conv2d(3, 3, 3, padding=1),
            nn.AdaptiveAvgPool2d(1),
            nn.Conv2d(3, 3, 1),
            nn.Conv2d(3, 3, 1),
        )
        self.tNet = _branch(
            nn.Conv2d(6, 8, 3, padding=1),
            nn.Conv2d(8, 8, 3, padding=2, dilation=2),
            nn.Conv2d(8, 8, 3, padding=5, dilation=5),
            nn.Conv2d(8, 3, 3, padding=1),
        )

    def forward(self, image: Tensor) -> Tensor:
        ambient = self.ANet(image)
        gain = self.tNet(torch.cat([ambient.expand_as(image), image], 1))
        return torch.clamp((image - ambient) * gain + ambient, 0.0, 1.0)


ARCHITECTURE = Architecture(
    "PhysicalNN",
    ("ANet.block.0.weight", "tNet.block.0.weight"),
    lambda _: ModelDescriptor(PhysicalNN()),
)
