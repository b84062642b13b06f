"""Faults that teachers share, taken out of their labels before a student copies them.

Images here are [N,3,H,W] RGB in 0..1.
"""

import torch
from torch import Tensor
from torch.nn import functional

from uwedge.runtime.curves import GRID

_WARM_CAST_KEPT = 0.3


def ramp(values: Tensor, zero: float, one: float) -> Tensor:
    """0 at `zero` and beyond, 1 at `one` and beyond, and straight in between."""
    return ((values - zero) / (one - zero)).clip(0, 1)


def emptiness(thumbnails: Tensor) -> Tensor:
    """[N,1,GRID,GRID]: 1 where a cell shows nothing but water, and 0 where it has any texture."""
    grey = thumbnails.mean(1, keepdim=True)
    padded = functional.pad(grey, (1, 1, 1, 1), "replicate")
    smooth = functional.conv2d(padded, grey.new_full((1, 1, 3, 3), 1 / 9))
    texture = functional.adaptive_avg_pool2d((grey - smooth).abs(), GRID)
    return ramp(255 * texture, 0.9, 0.4)


def amended(frames: Tensor, labels: Tensor, empty: Tensor) -> Tensor:
    """`labels` without brown open water, maroon shadows, pink sunlight or a yellow cast.

    `empty` is the `emptiness` of the frames' thumbnails.
    """
    labels = _without_warm_cast(frames, labels)
    red, green, blue = frames.chunk(3, 1)
    strongest = torch.maximum(green, blue)
    empty = functional.interpolate(empty, frames.shape[2:], mode="bilinear")
    grey = labels.mean(1, keepdim=True)

    open_water = empty * ramp(blue - green, -0.08, 0)
    shadow = ramp(grey, 0.25, 0.12)
    sunlight = ramp(torch.minimum(green, blue), 0.8, 0.92)
    # Only what had the water's colour: a red fish in the shade stays red.
    doubtful = (open_water + shadow + sunlight).clip(0, 1) * ramp(red / (strongest + 0.01), 1, 0.85)
    reddened = ramp(labels[:, :1] - labels[:, 1:].mean(1, keepdim=True), 0, 0.02)
    return labels.lerp(grey, doubtful * reddened)


def _without_warm_cast(frames: Tensor, labels: Tensor) -> Tensor:
    """Teachers saw little yellow or brown water, and leave much of its colour."""
    before, after = (each.mean((2, 3), keepdim=True).clip(0.02, 0.98) for each in (frames, labels))
    red, green, blue = before.chunk(3, 1)
    warm = ramp((red - blue) / (green - blue).clip(0.01), 0.55, 0.85)
    warm = warm * ramp(1 - blue / green, 0.08, 0.2)
    cast, left = (each - each.mean(1, keepdim=True) for each in (before, after))
    kept = (
        _WARM_CAST_KEPT * cast.norm(dim=1, keepdim=True) / (left.norm(dim=1, keepdim=True) + 1e-6)
    )
    wanted = after - warm * (1 - kept).clip(0) * left
    # A power moves the mean and leaves black and white where they are.
    balanced: Tensor = labels ** (wanted.log() / after.log()).clip(0.5, 2)
    return balanced
