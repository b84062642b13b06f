"""FGDPA (github.com/LethyZhang/FGDPA), in the slim form that its authors publish for inference.

It has MobileIE's convolutions. Its channel attention also sees each feature's spectrum.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from uwedge.networks.architectures.base import Architecture, ModelDescriptor, State
from uwedge.networks.architectures.mobileie import feature_blocks

_SPECTRUM_SIDE = 32


def _pool_for_spectrum(features: Tensor) -> Tensor:
    """Block means, `_SPECTRUM_SIDE` to a side. Features with a shorter side are left whole."""
    size = [int(side) for side in features.shape[2:]]
    block = [side // _SPECTRUM_SIDE for side in size]
    if 0 in block:
        return features
    whole_blocks = [side * _SPECTRUM_SIDE for side in block]
    if whole_blocks != size:
        features = functional.interpolate(features, whole_blocks, mode="bilinear")
    return functional.avg_pool2d(features, block)


class Fgdpa(nn.Module):
    """[N,3,H,W] RGB in 0..1, in and out."""

    def __init__(self, width: int = 12) -> None:
        super().__init__()
        self.head, self.body = feature_blocks(width)
        self.fgdra_fca = nn.Conv2d(2 * width, width, 1)
        self.fgdra_fgsa = nn.Conv2d(2, width, 1)
        self.alpha, self.beta = (nn.Parameter(torch.ones(1)) for _ in range(2))
        self.lam = nn.Parameter(torch.tensor(0.5))
        self.tail = nn.Conv2d(width, 3, 3, padding=1)

    def forward(self, image: Tensor) -> Tensor:
        features = self.body(self.head(image))
        by_channel, by_pixel = self._channel_attention(features), self._pixel_attention(features)
        # A blend of the two attentions' weighted sum and their product, arranged so that only
        # one multiplication and one addition are at full size.
        product_share = self.lam.clamp(0, 1)
        slope = (1 - product_share) * self.beta + product_share * by_channel
        attention = by_pixel * slope + (1 - product_share) * self.alpha * by_channel
        enhanced: Tensor = self.tail(features * attention)
        return enhanced

    def _channel_attention(self, features: Tensor) -> Tensor:
        """[N,C,1,1], from each feature's mean and its share of the mean log spectrum."""
        # The FFT has no half-precision form on a CPU.
        spectrum = torch.fft.fft2(_pool_for_spectrum(features).float()).abs()
        energy = spectrum.log1p().mean((2, 3), keepdim=True)
        share = energy / (energy.mean(1, keepdim=True) + 1e-6)
        summary = torch.cat([features.mean((2, 3), keepdim=True), share], 1)
        return torch.sigmoid(self.fgdra_fca(summary))

    def _pixel_attention(self, features: Tensor) -> Tensor:
        """[N,C,H,W], from each pixel's largest and mean feature."""
        summary = torch.cat([features.amax(1, keepdim=True), features.mean(1, keepdim=True)], 1)
        return torch.sigmoid(self.fgdra_fgsa(summary))


def _describe(state: State) -> ModelDescriptor:
    return ModelDescriptor(Fgdpa(state["head.block1.0.weight"].shape[0]))


ARCHITECTURE = Architecture("FGDPA", ("head.block1.0.weight", "fgdra_fca.weight", "lam"), _describe)
