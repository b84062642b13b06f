"""Training a student on its lessons, against the clock."""

import math
import time
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from uwedge.networks.architectures.student import Student
from uwedge.training.distill.lessons import Lessons
from uwedge.training.distill.muon import Muon

_RATE = 0.007
_WARM_UP, _COOL_DOWN = 0.03, 0.7
"""The shares of the time in which the learning rate rises, and falls to zero."""
_BATCH_PIXELS = 1 << 18
_FEWEST, _MOST = 2, 32
"""Frames in a batch."""
_STRIDE = 4
"""The loss looks at every fourth row and column, which makes a step twice as fast."""
_LONGEST_GRADIENT = 0.1


def learn(
    lessons: Sequence[Lessons],
    device: torch.device,
    seed: int,
    deadline: float,
    progress: Callable[[str], None],
    clock: Callable[[], float] | None = None,
) -> tuple[Student, int]:
    """A new student and its steps, once `clock()`, or else `time.monotonic()`, is `deadline`."""
    clock = clock or time.monotonic
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        student = Student().to(device)
    optimizer, rng = Muon(student.parameters()), np.random.default_rng(seed)
    pixels = np.array([each.pixels for each in lessons])
    start, steps, decibels = clock(), 0, 0.0
    while (now := clock()) < deadline:
        done = (now - start) / (deadline - start)
        chosen = lessons[rng.choice(len(lessons), p=pixels / pixels.sum())]
        count = min(max(_BATCH_PIXELS // math.prod(chosen.size), _FEWEST), _MOST)
        frames, labels = chosen.batch(count, rng).to(device)
        errors = squared_errors(student, frames, labels, *rng.integers(_STRIDE, size=2).tolist())
        student.zero_grad()
        # The root keeps a few wild frames from taking over, as the logarithm does in a mean PSNR.
        torch.autograd.backward(errors.add(1e-5).sqrt().mean())
        torch.nn.utils.clip_grad_norm_(student.parameters(), _LONGEST_GRADIENT, foreach=True)
        optimizer.step(_RATE * min(done / _WARM_UP, 1, (1 - done) / _COOL_DOWN))
        steps += 1
        score = -10 * float(errors.detach().add(1e-10).log10().mean())
        decibels += (score - decibels) / min(steps, 100)
        progress(f"step {steps:,}, {decibels:.1f} dB from its labels")
    return student.cpu().eval(), steps


def squared_errors(student: Student, frames: Tensor, labels: Tensor, top: int, left: int) -> Tensor:
    """Each uint8 frame's mean squared error, in 0..1, on a sparse grid of pixels from (top, left).

    A value beyond black or white is no error where the label is clipped there too.
    """
    padded, maps = student.predict_maps(frames / 255)
    filters = student.filters
    filtered = functional.conv2d(padded[..., top:, left:], filters.weight, filters.bias, _STRIDE)
    y, x = (
        (torch.arange(first, side, _STRIDE, device=frames.device) + 0.5) * 2 / side - 1
        for first, side in zip((top, left), frames.shape[2:], strict=True)
    )
    grid = torch.stack(torch.meshgrid(x, y, indexing="xy"), -1).expand(len(frames), -1, -1, -1)
    found = student.combine(
        filtered, functional.grid_sample(maps, grid, "bilinear", "border", False)
    )
    wanted = labels[..., top::_STRIDE, left::_STRIDE] / 255
    clipped = ((wanted == 0) & (found < 0)) | ((wanted == 1) & (found > 1))
    return (found - wanted).masked_fill(clipped, 0).square().mean((1, 2, 3))
