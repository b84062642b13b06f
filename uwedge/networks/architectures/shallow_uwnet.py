"""Shallow-UWnet (Naik, Swarnakar and Mittal, 2021)."""

import torch
from torch import Tensor, nn

from uwedge.networks.architectures.base import Architecture, ModelDescriptor, State, count


class DenseBlock(nn.Module):
    """Three convolutions, then the image is appended as three more channels."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(width, width, 3, padding=1, bias=False)
        self.conv1 = nn.Conv2d(width, width - 3, 3, padding=1, bias=False)
        self.relu = nn.ReLU()
        self.drop = nn.Dropout2d(0.2)

    def forward(self, features: Tensor, image: Tensor) -> Tensor:
        for _ in range(2):  # The first two convolutions share their weights.
            features = self.relu(self.drop(self.conv(features)))
        return torch.cat([self.relu(self.conv1(features)), image], 1)


class ShallowUWnet(nn.Module):
    """[N,3,H,W] RGB in 0..1, in and out."""

    def __init__(self, width: int = 64, blocks: int = 3) -> None:
        super().__init__()
        self.input = nn.Conv2d(3, width, 3, padding=1, bias=False)
        self.relu = nn.ReLU()
        self.blocks = nn.ModuleList(DenseBlock(width) for _ in range(blocks))
        self.output = nn.Conv2d(width, 3, 3, padding=1, bias=False)

    def forward(self, image: Tensor) -> Tensor:
        features = self.relu(self.input(image))
        for block in self.blocks:
            features = block(features, image)
        enhanced: Tensor = self.output(features)
        return enhanced


def _describe(state: State) -> ModelDescriptor:
    return ModelDescriptor(
        ShallowUWnet(state["input.weight"].shape[0], count(state, "blocks.{}.conv.weight"))
    )


ARCHITECTURE = Architecture(
    "Shallow-UWnet", ("input.weight", "blocks.0.conv1.weight", "output.weight"), _describe
)
