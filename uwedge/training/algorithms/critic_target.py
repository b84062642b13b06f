"""The underwater index of each of the critic's patches, on the training device.

It is `uwedge.metrics.underwater_index`, without the rounding to 8 bits.
"""

import math

import torch
import torch.nn.functional as F
from torch import Tensor

from uwedge.training.algorithms.discriminator import Patches

# Linear sRGB to XYZ, each row divided by the D65 white's value.
_TO_XYZ = (
    (0.433953, 0.376219, 0.189828),
    (0.212671, 0.715160, 0.072169),
    (0.017758, 0.109477, 0.872765),
)
_CUBE_ROOT_FROM = 0.008856


@torch.no_grad()
def index_map(frames: Tensor, patches: Patches) -> Tensor:
    """[N,3,H,W] RGB in 0..1 to [N,1,h,w]: equation 7 over each critic cell's patch.

    It is the critic's target, so it needs no gradient: the generator's comes through the critic.
    """
    lab = _lab(frames)
    low, high = lab.amin((1, 2, 3), keepdim=True), lab.amax((1, 2, 3), keepdim=True)
    level = 1 / (high - low).clamp(min=1)
    lab = (lab - low) * level

    means, peaks = lab, torch.cat([lab[:, 1:], -lab[:, 1:]], 1)
    side, stride, margin = patches.side, patches.stride, patches.margin
    for window in (((1, side), (1, stride), (0, margin)), ((side, 1), (stride, 1), (margin, 0))):
        means = F.avg_pool2d(means, *window, count_include_pad=False)
        peaks = F.max_pool2d(peaks, *window)
    lightness, a, b = means.chunk(3, 1)
    extents = (peaks[:, :2] + peaks[:, 2:]).maximum(level)
    cast = (torch.hypot(a - 0.5, b - 0.5) / math.sqrt(0.5)).sqrt()
    return cast / (10 * lightness.maximum(level) * extents[:, :1] * extents[:, 1:])


def _lab(rgb: Tensor) -> Tensor:
    """CIELAB on OpenCV's 8-bit scale: L to 255, and a and b about 128."""
    linear = torch.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    xyz = F.conv2d(linear, rgb.new_tensor(_TO_XYZ)[:, :, None, None])
    x, y, z = torch.where(xyz > _CUBE_ROOT_FROM, xyz ** (1 / 3), 7.787 * xyz + 16 / 116).unbind(1)
    return torch.stack([2.55 * (116 * y - 16), 500 * (x - y) + 128, 200 * (y - z) + 128], 1)
