"""Frames and measures for the tests of slimming and quantization."""

import numpy as np
import torch
import torch.nn.functional as F

from tests.graphs import run_graph
from uwedge.export.search.candidate import Scores

SIZE = (24, 16)


def frames(count=24, seed=0, size=SIZE):
    """Nx3xHxW frames of 8-bit values: smooth, as pictures are, with some grain."""
    generator, shape = torch.Generator().manual_seed(seed), size[::-1]
    smooth = F.interpolate(torch.rand(count, 3, 4, 4, generator=generator), shape, mode="bilinear")
    grain = torch.rand(count, 3, *shape, generator=generator)
    return ((0.9 * smooth + 0.1 * grain) * 255).round() / 255


def pictures(model, batch):
    return np.concatenate([run_graph(model, frame[None].numpy()) for frame in batch]).clip(0, 1)


def psnr(one, other, batch=None):
    """Between two graphs, by default on frames that nothing was fitted to."""
    batch = frames(4, seed=99) if batch is None else batch
    return -10 * np.log10(np.square(pictures(one, batch) - pictures(other, batch)).mean() + 1e-12)


def psnr_scores(*psnrs):
    """Scores with no local error."""
    return Scores(psnrs, (0.0,) * len(psnrs))


def as_frame(planes):
    return np.ascontiguousarray((planes * 255).round().byte().permute(1, 2, 0).numpy())


class Calibration:
    """Stands in for a `CalibrationSet`, with at most `most` frames."""

    def __init__(self, most=12):
        self.most = most

    def fitting(self, count, size):
        return list(map(as_frame, frames(min(count, self.most), size=size)))


# Blocks for `random_graph` that put operators where the usual ones do not.


def group_norm(b, x, c):
    groups = b.op("Reshape", b.conv(x, c, c), [1, 2, -1])
    normal = b.op("InstanceNormalization", groups, np.ones(2), np.zeros(2))
    return b.op("Relu", b.op("Reshape", normal, [1, c, *b.size[::-1]]))


def one_dimensional(b, x, c):
    row = b.op("Reshape", b.op("GlobalAveragePool", x), [1, 1, c])
    gate = b.op("Sigmoid", b.op("Conv", row, b.normal(1, 1, 3), b.normal(1), pads=[1, 1]))
    return b.op("Mul", x, b.op("Reshape", gate, [1, c, 1, 1]))


def root(b, x, c):
    x = b.conv(x, c, c)
    return b.op("Sqrt", b.op("Mul", x, b.op("Relu", x)))


def dead(b, x, c):
    silent = b.op("Relu", b.op("Conv", x, b.weight(c, c), np.full(c, -50.0), pads=[1] * 4))
    blank = b.op("Conv", x, np.zeros((c, c, 3, 3)), b.normal(c), pads=[1] * 4)
    after = b.op("Add", b.conv(silent, c, c), b.conv(b.op("Relu", blank), c, c))
    return b.op("Add", x, after)


def bottleneck(b, x, c):
    return b.op("Relu", b.conv(b.op("Tanh", b.conv(x, c, 1)), 1, c))


def depthwise(b, x, c):
    return b.conv(b.op("Relu", b.conv(x, c, c, group=c)), c, c, 1)


def gelu(b, x):
    gate = b.op("Add", b.op("Erf", b.op("Div", x, 2**0.5)), 1.0)
    return b.op("Mul", b.op("Mul", x, gate), 0.5)


def inverted_residual(b, x, c):
    wide = b.op("Clip", b.conv(x, c, 2 * c, 1), 0.0, 6.0)
    wide = b.op("HardSwish", b.conv(wide, 2 * c, 2 * c, group=2 * c))
    gate = b.op("Sigmoid", b.conv(b.op("GlobalAveragePool", wide), 2 * c, 2 * c, 1))
    return b.op("Add", x, b.conv(b.op("Mul", wide, gate), 2 * c, c, 1))


def simple_gate(b, x, c):
    wide = b.conv(b.conv(x, c, 2 * c, 1), 2 * c, 2 * c, group=2 * c)
    halves = [b.op("Slice", wide, [start], [start + c], [1]) for start in (0, c)]
    return b.op("Add", x, b.conv(b.op("Mul", *halves), c, c, 1))


def channel_shuffle(b, x, c):
    size, half = b.size[::-1], c // 2
    for _ in range(2):
        passed, changed = b.op("Split", x, [half, half], axis=1, outputs=2)
        x = b.op("Concat", passed, b.op("Relu", b.conv(changed, half, half, 1)), axis=1)
        x = b.op("Transpose", b.op("Reshape", x, [1, 2, half, *size]), perm=[0, 2, 1, 3, 4])
        x = b.op("Reshape", x, [1, c, *size])
    return b.op("Relu", b.conv(b.conv(x, c, c, group=c), c, c, 1, group=2))


def axial_unet(b, x, c):
    def axial(x, taps):
        sides = [(taps, 1), (1, taps)]
        lines = [
            b.op("Conv", x, b.normal(c, 1, h, w), b.normal(c), group=c, pads=[h // 2, w // 2] * 2)
            for h, w in sides
        ]
        return b.op("Add", b.op("Add", x, lines[0]), lines[1])

    skip = b.op("Add", b.op("Mul", axial(x, 7), b.normal(c, 1, 1, mean=0.5)), b.normal(c, 1, 1))
    small = b.op("MaxPool", b.conv(skip, c, c, 1), kernel_shape=[2, 2], strides=[2, 2])
    large = b.resize(axial(gelu(b, small), 3), 2.0, *b.pick(("nearest",), ("linear", "half_pixel")))
    return gelu(b, b.conv(b.op("Concat", large, skip, axis=1), 2 * c, c, 1))


SEPARABLE_BLOCKS = (inverted_residual, simple_gate, channel_shuffle, axial_unet)
ODD_BLOCKS = (group_norm, one_dimensional, root, dead, bottleneck, depthwise, *SEPARABLE_BLOCKS)
