"""Fills the vector lanes of a convolution that has few output channels.

XNNPACK computes output channels 8 or 16 at a time, so 3 cost as much as a full vector. With a wider
kernel and a longer stride, one step computes `fold` neighbouring pixels as `fold` times the
channels. In NHWC that result is already in place: undoing the fold moves nothing.
"""

import math

from uwedge.export.targets.tflite.tensor import Shape


def choose_fold(kernel: Shape, stride: int, width: int, *, int8: bool) -> int:
    """The cheapest number of pixels a step, for an OHWI kernel and an output `width` wide."""
    channels, _, taps, _ = kernel

    def cost(fold: int, lanes: int = 16) -> float:
        return math.ceil(channels * fold / lanes) * (taps + (fold - 1) * stride) / fold

    # Arm's float kernels have 8 lanes, and a fold must not slow them.
    folds = [fold for fold in range(1, 6) if int8 or cost(fold, 8) <= cost(1, 8)]
    return min((fold for fold in folds if width % fold == 0), key=cost)
