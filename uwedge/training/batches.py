"""Which pictures each step sees. It follows from the step's number, so a run resumes anywhere."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from uwedge.core.frames import Frame
from uwedge.training.pictures import Pictures
from uwedge.training.settings import Settings
from uwedge.training.team import Team

_AHEAD = 4


def to_tensor(frames: NDArray[np.uint8], device: torch.device) -> Tensor:
    """[...,H,W,3] uint8 BGR as [...,3,H,W] float32 RGB in 0..1."""
    return torch.tensor(frames, device=device).flip(-1).movedim(-1, -3).contiguous() / 255


class Batches:
    """Each epoch deals the shuffled training pictures out to the team, half of them mirrored.

    The last batches of an epoch are filled up from its first, so that all are whole.
    """

    def __init__(self, pictures: Pictures, settings: Settings, team: Team) -> None:
        self._pictures, self._settings, self._team = pictures, settings, team
        self.per_epoch = math.ceil(len(pictures.training) / (settings.batch * team.size))
        self.total = self.per_epoch * settings.epochs

    def starting_at(self, step: int) -> Iterator[NDArray[np.uint8]]:
        """This process's [2,N,H,W,3] uint8 BGR batches, raw then target, made in advance."""
        waiting: deque[Future[NDArray[np.uint8]]] = deque()
        with ThreadPoolExecutor(_AHEAD) as pool:
            for later, indices in self._dealt(step):
                waiting.append(pool.submit(self._make, later, indices))
                if len(waiting) > _AHEAD:
                    yield waiting.popleft().result()
            for batch in waiting:
                yield batch.result()

    def _dealt(self, first: int) -> Iterator[tuple[int, Sequence[int]]]:
        shape = (self.per_epoch, self._team.size, self._settings.batch)
        for epoch in range(first // self.per_epoch, self._settings.epochs):
            rng = np.random.default_rng([self._settings.seed, epoch])
            hands = np.resize(rng.permutation(self._pictures.training), shape)[:, self._team.rank]
            steps = enumerate(hands.tolist(), epoch * self.per_epoch)
            yield from ((step, indices) for step, indices in steps if step >= first)

    def _make(self, step: int, indices: Sequence[int]) -> NDArray[np.uint8]:
        def pair(index: int) -> Frame:
            rng = np.random.default_rng([self._settings.seed, step, index, 1])
            frames = self._pictures.pair(index, rng)
            return frames[:, :, ::-1] if rng.random() < 0.5 else frames

        return np.stack([pair(index) for index in indices], axis=1)
