"""MobileIE (Yan et al., ICCV 2025), in the slim form that its authors publish for inference."""

import torch
from torch import Tensor, nn

from uwedge.networks.architectures.base import Architecture, ModelDescriptor, State


class SelfProduct(nn.Module):
    """The paper's feature self-transform: a block's output times itself, scaled and shifted."""

    def __init__(self, block: nn.Module, width: int) -> None:
        super().__init__()
        self.block1 = block
        self.weight1 = nn.Parameter(torch.ones(1))
        self.weight2 = nn.Parameter(torch.ones(1))
        self.bias = nn.Parameter(torch.zeros(1, width, 1, 1))

    def forward(self, features: Tensor) -> Tensor:
        result: Tensor = self.block1(features)
        return result * result * (self.weight1 * self.weight2) + self.bias


def feature_blocks(width: int) -> tuple[SelfProduct, SelfProduct]:
    """The head and the body, which turn an image into `width` features of the same size."""
    stem = nn.Sequential(
        nn.Conv2d(3, width, 5, padding=2),
        nn.PReLU(width),
        nn.Conv2d(width, width, 3, padding=1),
    )
    return SelfProduct(stem, width), SelfProduct(nn.Conv2d(width, width, 3, padding=1), width)


class MobileIE(nn.Module):
    """[N,3,H,W] RGB in 0..1, in and out."""

    def __init__(self, width: int = 12) -> None:
        super().__init__()
        self.head, self.body = feature_blocks(width)
        self.att = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Conv2d(width, width, 1), nn.Sigmoid())
        self.att1 = nn.Sequential(nn.Conv2d(1, width, 1), nn.Sigmoid())
        self.tail = nn.Conv2d(width, 3, 3, padding=1)

    def forward(self, image: Tensor) -> Tensor:
        features = self.body(self.head(image))
        weighted = features * self.att(features)
        enhanced: Tensor = self.tail(weighted * self.att1(weighted.amax(1, keepdim=True)))
        return enhanced


def _describe(state: State) -> ModelDescriptor:
    return ModelDescriptor(MobileIE(state["head.block1.0.weight"].shape[0]))


ARCHITECTURE = Architecture(
    "MobileIE", ("head.block1.0.weight", "body.weight1", "att1.0.weight"), _describe
)
