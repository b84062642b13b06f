"""Where training runs."""

import os
import re

import torch

from uwedge.core.errors import UwedgeError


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
