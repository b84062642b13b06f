"""Batches. Each depends only on the seed and the step, so a run can resume at any step."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from uwedge.core.frames import Frame
from uwedge.training.data.dataset import CachedDataset
from uwedge.training.distributed import DistributedContext
from uwedge.training.settings import Settings

_PREFETCH = 4


def to_tensor(frames: NDArray[np.uint8], device: torch.device) -> Tensor:
    """[...,H,W,3] uint8 BGR as [...,3,H,W] float32 RGB in 0..1."""
    return torch.tensor(frames, device=device).flip(-1).movedim(-1, -3).contiguous() / 255


class BatchLoader:
    """Shuffles the training frames each epoch, shards them by rank and mirrors half of them.

    The last batches of an epoch are padded with its first frames, so that all have one size.
    """

    def __init__(
        self, dataset: CachedDataset, settings: Settings, distributed: DistributedContext
    ) -> None:
        self._dataset, self._settings, self._distributed = dataset, settings, distributed
        self.per_epoch = math.ceil(
            len(dataset.training) / (settings.batch * distributed.world_size)
        )
        self.total = self.per_epoch * settings.epochs

    def starting_at(self, step: int) -> Iterator[NDArray[np.uint8]]:
        """This process's [2,N,H,W,3] uint8 BGR batches, raw then target, prefetched."""
        waiting: deque[Future[NDArray[np.uint8]]] = deque()
        with ThreadPoolExecutor(_PREFETCH) as pool:
            for later, indices in self._shard(step):
                waiting.append(pool.submit(self._make, later, indices))
                if len(waiting) > _PREFETCH:
                    yield waiting.popleft().result()
            for batch in waiting:
                yield batch.result()

    def _shard(self, first: int) -> Iterator[tuple[int, Sequence[int]]]:
        shape = (self.per_epoch, self._distributed.world_size, self._settings.batch)
        for epoch in range(first // self.per_epoch, self._settings.epochs):
            rng = np.random.default_rng([self._settings.seed, epoch])
            shard = np.resize(rng.permutation(self._dataset.training), shape)[
                :, self._distributed.rank
            ]
            steps = enumerate(shard.tolist(), epoch * self.per_epoch)
            yield from ((step, indices) for step, indices in steps if step >= first)

    def _make(self, step: int, indices: Sequence[int]) -> NDArray[np.uint8]:
        def pair(index: int) -> Frame:
            rng = np.random.default_rng([self._settings.seed, step, index, 1])
            frames = self._dataset.pair(index, rng)
            return frames[:, :, ::-1] if rng.random() < 0.5 else frames

        return np.stack([pair(index) for index in indices], axis=1)
