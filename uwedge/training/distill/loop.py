"""The student's training loop. It runs for a given time, not a given number of steps."""

import math
import time
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from uwedge.core.progress import Progress, no_progress
from uwedge.networks.architectures.student import Student
from uwedge.training.distill.dataset import DistillationDataset
from uwedge.training.distill.muon import Muon

_RATE = 0.007
_WARM_UP, _COOL_DOWN = 0.03, 0.7
"""The shares of the time in which the learning rate rises, and falls to zero."""
_BATCH_PIXELS = 1 << 18
_MIN_BATCH, _MAX_BATCH = 2, 32
"""Frames in a batch."""
_STRIDE = 4
"""The loss looks at every fourth row and column, which makes a step twice as fast."""
_MAX_GRADIENT_NORM = 0.1


def train_student(
    datasets: Sequence[DistillationDataset],
    device: torch.device,
    seed: int,
    deadline: float,
    progress: Progress = no_progress,
    clock: Callable[[], float] | None = None,
) -> tuple[Student, int]:
    """Train a new student until `clock()` reaches `deadline`. Returns it and its number of steps.

    The default clock is `time.monotonic`.
    """
    clock = clock or time.monotonic
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        student = Student().to(device)
    optimizer, rng = Muon(student.parameters()), np.random.default_rng(seed)
    pixels = np.array([each.pixels for each in datasets])
    start, steps, decibels = clock(), 0, 0.0
    with progress("Training", None) as advance:
        while (now := clock()) < deadline:
            done = (now - start) / (deadline - start)
            chosen = datasets[rng.choice(len(datasets), p=pixels / pixels.sum())]
            count = min(max(_BATCH_PIXELS // math.prod(chosen.size), _MIN_BATCH), _MAX_BATCH)
            frames, labels = chosen.batch(count, rng).to(device)
            errors = squared_errors(
                student, frames, labels, *rng.integers(_STRIDE, size=2).tolist()
            )
            student.zero_grad()
            # The root limits the weight of outliers, as the logarithm does in a mean PSNR.
            torch.autograd.backward(errors.add(1e-5).sqrt().mean())
            torch.nn.utils.clip_grad_norm_(student.parameters(), _MAX_GRADIENT_NORM, foreach=True)
            optimizer.step(_RATE * min(done / _WARM_UP, 1, (1 - done) / _COOL_DOWN))
            steps += 1
            score = -10 * float(errors.detach().add(1e-10).log10().mean())
            decibels += (score - decibels) / min(steps, 100)
            advance(f"step {steps:,}, {decibels:.1f} dB from its labels")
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
