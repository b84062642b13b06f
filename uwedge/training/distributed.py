"""Data-parallel training under `torchrun`. Without it, there is one process, of rank 0.

Gradients are averaged with one all-reduce, and not by DistributedDataParallel. That regroups its
buckets after a process's first step, which changes the order of the sums for three or more
processes. A resumed run would then no longer equal an uninterrupted one, byte for byte.
"""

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

_TIMEOUT = timedelta(hours=6)  # A machine may wait while a slower one prepares its images.


@dataclass(frozen=True)
class DistributedContext:
    """The rank of this process. Every process must call the same methods in the same order."""

    rank: int = 0
    world_size: int = 1

    def all_reduce_mean(self, tensors: Sequence[Tensor]) -> None:
        """Replace each tensor by its mean over the processes, in one all-reduce."""
        if self.world_size == 1:
            return
        flat = torch.cat([tensor.reshape(-1) for tensor in tensors])
        dist.all_reduce(flat)
        parts = torch.split(flat / self.world_size, [tensor.numel() for tensor in tensors])
        for tensor, part in zip(tensors, parts, strict=True):
            tensor.copy_(part.view(tensor.shape))

    def all_gather(self, work: Callable[[], Any]) -> list[Any]:
        """What `work()` gives in each process. An error in one is raised in all, so none hangs."""
        if self.world_size == 1:
            return [work()]
        try:
            outcome = work()
        except (UwedgeError, OSError) as error:
            outcome = UwedgeError(str(error))
        outcomes: list[Any] = [None] * self.world_size
        dist.all_gather_object(outcomes, outcome)
        for outcome in outcomes:
            if isinstance(outcome, UwedgeError):
                raise outcome
        return outcomes

    def on_rank_zero(self, work: Callable[[], Any]) -> Any:
        """Run `work` on rank 0 only, and return its result on every rank."""
        return self.all_gather(work if self.rank == 0 else lambda: None)[0]


@contextmanager
def init_distributed(device: torch.device) -> Iterator[DistributedContext]:
    """Join the processes that `torchrun` started, if it started this one."""
    if device.type == "cuda":
        torch.cuda.set_device(device)
    if not dist.is_available() or not dist.is_torchelastic_launched():
        yield DistributedContext()
        return
    if device.type == "cuda":
        _check_own_gpu(device)
    dist.init_process_group("nccl" if device.type == "cuda" else "gloo", timeout=_TIMEOUT)
    try:
        yield DistributedContext(dist.get_rank(), dist.get_world_size())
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
