"""The student's training loop. It runs for a given time, not a given number of steps."""

import time
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor

from uwedge.core.frames import Frame
from uwedge.core.progress import Progress, no_progress
from uwedge.networks.architectures.curve_student import CurveStudent
from uwedge.runtime import built_in
from uwedge.training.distill.amendments import amended, emptiness
from uwedge.training.distill.dataset import SAMPLES, Lessons
from uwedge.training.distill.losses import loss_of
from uwedge.training.distill.muon import Muon

_RATE, _FINE_TUNING_RATE = 0.007, 0.003
_WARM_UP, _COOL_DOWN = 0.03, 0.7
"""The shares of the time in which the learning rate rises, and falls to zero."""
_BATCH = (46, 12, 6)
"""Lessons of daylight, lamplight and air."""
_CHUNK = 256
_MAX_GRADIENT_NORM = 0.1


class Trainer:
    """A student and the state of its training. It can be pickled between steps.

    To `fine_tune` is to make the most of a slow teacher's few labels: it starts from the built-in
    model, not from random weights, and sees the daylight lessons in all eight orientations.
    """

    def __init__(self, device: torch.device, seed: int, fine_tune: bool = False) -> None:
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            self.student = CurveStudent().to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        if fine_tune:
            self.student.load_state_dict(torch.load(built_in.CHECKPOINT, weights_only=True))
        self._device, self._rng, self._fine_tune = device, np.random.default_rng(seed), fine_tune
        self._optimizer = Muon(self.student.parameters())
        self.steps = 0

    def step(self, kinds: Sequence[Sequence[Tensor]], done: float) -> Tensor:
        """Learn from a batch of `as_tensors(lessons)`, `done` of the way through the run.

        Returns the squared errors of its daylight lessons.
        """
        thumbnails, empty, frames, labels = self._batch(kinds)
        loss, errors = loss_of(self.student(thumbnails), thumbnails, empty, frames, labels)
        self.student.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self.student.parameters(), _MAX_GRADIENT_NORM)
        rate = _FINE_TUNING_RATE if self._fine_tune else _RATE
        self._optimizer.step(rate * min(done / _WARM_UP, 1, (1 - done) / _COOL_DOWN))
        self.steps += 1
        return errors[: _BATCH[0]].detach()

    def finished(self) -> CurveStudent:
        """The student, on the CPU."""
        student: CurveStudent = self.student.to("cpu", memory_format=torch.contiguous_format)
        return student.eval()

    def _batch(self, kinds: Sequence[Sequence[Tensor]]) -> list[Tensor]:
        """Random lessons in 0..1, every other batch mirrored."""
        chosen = []
        for tensors, count in zip(kinds, _BATCH, strict=True):
            rows = torch.from_numpy(self._rng.integers(len(tensors[0]), size=count))
            chosen.append([tensor.index_select(0, rows) for tensor in tensors])
        if self._fine_tune:
            chosen[0] = [each.rot90(self.steps // 2, (2, 3)) for each in chosen[0]]
        batch = [torch.cat(parts).to(self._device) for parts in zip(*chosen, strict=True)]
        return [(each.flip(3) if self.steps % 2 else each).float().div_(255) for each in batch]


def as_tensors(lessons: Lessons) -> list[list[Tensor]]:
    """For each kind: thumbnails, their `emptiness`, frames and labels, as [N,C,H,W] uint8 RGB."""
    kinds = []
    for packed in (lessons.daylight, lessons.lamplight, lessons.air):
        chunks = [
            _unpack(packed[first : first + _CHUNK], amend=packed is lessons.daylight)
            for first in range(0, len(packed), _CHUNK)
        ]
        kinds.append([torch.cat(parts) for parts in zip(*chunks, strict=True)])
    return kinds


def _unpack(packed: Frame, amend: bool) -> list[Tensor]:
    images = torch.from_numpy(packed).permute(0, 3, 1, 2).contiguous().flip(1) / 255
    thumbnails = images[..., :-SAMPLES, :]
    frames, labels = images[..., -SAMPLES:, :].chunk(2, 3)
    empty = emptiness(thumbnails)
    if amend:
        labels = amended(frames, labels, empty)
    return [each.mul(255).round().byte() for each in (thumbnails, empty, frames, labels)]


def train_student(
    lessons: Lessons,
    device: torch.device,
    seed: int,
    deadline: float,
    progress: Progress = no_progress,
    clock: Callable[[], float] | None = None,
) -> tuple[CurveStudent, int]:
    """Fine-tune a student until `clock()` reaches `deadline`. Returns it and its count of steps.

    The default clock is `time.monotonic`.
    """
    clock = clock or time.monotonic
    trainer, kinds = Trainer(device, seed, fine_tune=True), as_tensors(lessons)
    start, decibels = clock(), 0.0
    with progress("Training", None) as advance:
        while (now := clock()) < deadline:
            errors = trainer.step(kinds, (now - start) / (deadline - start))
            score = -10 * float(errors.add(1e-10).log10().mean())
            decibels += (score - decibels) / min(trainer.steps, 100)
            advance(f"step {trainer.steps:,}, {decibels:.1f} dB from its labels")
    return trainer.finished(), trainer.steps
