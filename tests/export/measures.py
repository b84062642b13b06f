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


ODD_BLOCKS = (group_norm, one_dimensional, root, dead, bottleneck, depthwise)
