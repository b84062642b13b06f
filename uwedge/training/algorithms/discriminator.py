"""GAN-RS's discriminator: one trunk, an adversarial branch and a critic branch."""

from dataclasses import dataclass
from itertools import pairwise

import torch
from torch import Tensor, nn

from uwedge.core.sizes import Size

_ADVERSARIAL_HALVINGS = 3
_CRITIC_HALVINGS = 5
_FEWEST_CELLS = 8  # On a side, after the halvings. The last two layers leave 6 of them.


@dataclass(frozen=True)
class Patches:
    """The receptive fields of a branch's map: cell i starts at pixel `i * stride - margin`."""

    halvings: int

    @property
    def stride(self) -> int:
        """Pixels from one patch to the next."""
        return 1 << self.halvings

    @property
    def side(self) -> int:
        """The receptive field in pixels: each 4x4 layer adds three times the stride before it."""
        return 1 + 3 * (self.stride - 1) + 2 * 3 * self.stride

    @property
    def margin(self) -> int:
        """How far the outer patches reach past the frame: each layer pads by one cell."""
        return (self.stride - 1) + 2 * self.stride


class Discriminator(nn.Module):
    """Scores a raw frame together with an enhanced one, both [N,3,H,W] RGB in -1..1.

    At 256x256 the maps are 30x30 and 6x6, over patches of 70 and 286 pixels. Larger frames give
    larger maps. For smaller ones a branch drops halvings, so that its map stays 6x6 or more.
    """

    def __init__(self, size: Size, width: int = 64, *, critic: bool = True) -> None:
        super().__init__()
        most = (min(size) // _FEWEST_CELLS).bit_length() - 1
        self.critic_patches = Patches(min(_CRITIC_HALVINGS, most))
        self.trunk = nn.Sequential(nn.Conv2d(6, width, 4, 2, 1), nn.LeakyReLU(0.2))
        self.adversarial = _branch(width, min(_ADVERSARIAL_HALVINGS, most))
        self.critic = _branch(width, self.critic_patches.halvings) if critic else None

    def forward(self, raw: Tensor, enhanced: Tensor) -> tuple[Tensor, Tensor | None]:
        """Float32 [N,1,h,w] maps: 1 where it looks real, and the underwater index, 0 to 1."""
        features = self.trunk(torch.cat([raw, enhanced], 1))
        index = None if self.critic is None else self.critic(features).float().sigmoid()
        return self.adversarial(features).float(), index


def _branch(width: int, halvings: int) -> nn.Sequential:
    """The layers after the trunk, which has made the first halving."""
    widths = [width * min(2**level, 8) for level in range(halvings + 1)]
    layers: list[nn.Module] = []
    for level, (narrow, wide) in enumerate(pairwise(widths), 1):
        conv = nn.Conv2d(narrow, wide, 4, 2 if level < halvings else 1, 1, bias=False)
        layers += [conv, nn.BatchNorm2d(wide, track_running_stats=False), nn.LeakyReLU(0.2)]
    return nn.Sequential(*layers, nn.Conv2d(widths[-1], 1, 4, 1, 1))
