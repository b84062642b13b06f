"""The device and precision that training runs in."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch

from uwedge.core.errors import UwedgeError
from uwedge.training.distributed import DistributedContext

_DTYPES = {"bf16": torch.bfloat16, "fp16": torch.float16, "fp32": torch.float32}


def choose_device(name: str | None) -> torch.device:
    """The device called `name` (cpu, cuda, cuda:1 or mps). None takes a CUDA GPU if there is one.

    Under `torchrun`, `cuda` is the GPU that belongs to this process.
    """
    gpus = torch.cuda.device_count()
    wanted = name.strip().lower() if name is not None else "cuda" if gpus else "cpu"
    if wanted == "cpu" or (wanted == "mps" and torch.backends.mps.is_available()):
        return torch.device(wanted)
    if match := re.fullmatch(r"cuda(?::(\d{1,3}))?", wanted):
        index = int(match[1] or os.environ.get("LOCAL_RANK", 0))
        if index < gpus:
            return torch.device("cuda", index)
        name = f"cuda:{index}" if index else wanted
    present = ["cpu", *(f"cuda:{index}" for index in range(gpus))]
    present += ["mps"] * torch.backends.mps.is_available()
    raise UwedgeError(
        f"The device {name!r} is not available to PyTorch {torch.__version__} on this machine. "
        f"Give --device one of: {', '.join(present)}."
    )


@dataclass(frozen=True)
class ComputeContext:
    """A run's device, its processes and its precision (bf16, fp16 or fp32)."""

    device: torch.device
    distributed: DistributedContext
    precision: str

    def autocast(self) -> torch.autocast:
        """The context for a forward pass. Weights and losses stay in float32."""
        enabled = self.precision != "fp32"
        return torch.autocast(
            self.device.type, _DTYPES[self.precision] if enabled else None, enabled
        )


def choose_precision(name: str, device: torch.device) -> str:
    """`auto` is bf16 on a GPU that has it, fp16 on an older one, and fp32 elsewhere."""
    if name == "fp16" and device.type != "cuda":
        raise UwedgeError(f"--precision fp16 needs a CUDA GPU, not {device}. Give auto or bf16.")
    if name != "auto":
        return name
    if device.type != "cuda":
        return "fp32"
    return "bf16" if torch.cuda.get_device_capability(device) >= (8, 0) else "fp16"


@contextmanager
def deterministic(device: torch.device) -> Iterator[None]:
    """Use deterministic kernels, and leave the caller's random numbers as they were."""
    strict = torch.are_deterministic_algorithms_enabled()
    warn = torch.is_deterministic_algorithms_warn_only_enabled()
    with torch.random.fork_rng(devices=[device] if device.type == "cuda" else []):
        if device.type == "cuda":
            torch.use_deterministic_algorithms(True, warn_only=True)
        try:
            yield
        finally:
            if device.type == "cuda":
                torch.use_deterministic_algorithms(strict, warn_only=warn)
