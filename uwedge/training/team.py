"""The processes that train together under `torchrun`. Without it, the team is one process."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor

from uwedge.core.errors import UwedgeError

_PATIENCE = timedelta(hours=6)  # A machine may wait while a slower one prepares its pictures.


@dataclass(frozen=True)
class Team:
    """This process's place among `size`. Every process must call each method, in one order."""

    rank: int = 0
    size: int = 1

    def average(self, tensors: Sequence[Tensor]) -> None:
        """Replace each tensor by its mean over the processes, in one exchange."""
        if self.size == 1:
            return
        flat = torch.cat([tensor.reshape(-1) for tensor in tensors])
        dist.all_reduce(flat)
        parts = torch.split(flat / self.size, [tensor.numel() for tensor in tensors])
        for tensor, part in zip(tensors, parts, strict=True):
            tensor.copy_(part.view(tensor.shape))

    def gather(self, work: Callable[[], Any]) -> list[Any]:
        """What `work()` gives in each process. An error in one is raised in all: none is left."""
        if self.size == 1:
            return [work()]
        try:
            outcome = work()
        except (UwedgeError, OSError) as error:
            outcome = UwedgeError(str(error))
        outcomes: list[Any] = [None] * self.size
        dist.all_gather_object(outcomes, outcome)
        for outcome in outcomes:
            if isinstance(outcome, UwedgeError):
                raise outcome
        return outcomes

    def lead(self, work: Callable[[], Any]) -> Any:
        """Run `work` in the first process alone, and give its result to all."""
        return self.gather(work if self.rank == 0 else lambda: None)[0]


@contextmanager
def join_team(device: torch.device) -> Iterator[Team]:
    """Join the processes that `torchrun` started, if it started this one."""
    if device.type == "cuda":
        torch.cuda.set_device(device)
    if not dist.is_available() or not dist.is_torchelastic_launched():
        yield Team()
        return
    if device.type == "cuda":
        _check_own_gpu(device)
    dist.init_process_group("nccl" if device.type == "cuda" else "gloo", timeout=_PATIENCE)
    try:
        yield Team(dist.get_rank(), dist.get_world_size())
    finally:
        dist.destroy_process_group()


def _check_own_gpu(device: torch.device) -> None:
    """NCCL fails, or hangs, where two processes share a GPU."""
    processes, gpus = int(os.environ["LOCAL_WORLD_SIZE"]), torch.cuda.device_count()
    if processes > gpus:
        raise UwedgeError(
            f"torchrun started {processes} processes on a machine with {gpus} GPUs. "
            "Give it --nproc-per-node gpu."
        )
    if processes > 1 and device.index != int(os.environ["LOCAL_RANK"]):
        raise UwedgeError(
            f"--device {device} would put {processes} processes on one GPU. Give --device cuda, "
            "and choose the GPUs with CUDA_VISIBLE_DEVICES."
        )
