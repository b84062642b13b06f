"""Running the teacher as fast as this machine can without changing its picture."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

import torch

from uwedge.core.frames import Frame
from uwedge.metrics import psnr
from uwedge.networks import Network
from uwedge.networks.torch_runner import TorchRunner, private_copy

Label = Callable[[Frame], Frame]

_FAITHFUL_DB = 42.0
"""A student's own error is ten times this, so it loses nothing to labels that are this close."""


def fastest_labeller(network: Network, device: torch.device, frames: Sequence[Frame]) -> Label:
    """`network` on `device`, or in bf16 on a CPU, if that is faster and as true on `frames`."""
    plain = network.run
    if not isinstance(network.runner, TorchRunner):
        return plain
    on_cpu = device.type == "cpu"
    if on_cpu and not torch.cpu._is_avx512_bf16_supported():
        return plain  # Emulated bf16 is many times slower.
    try:
        with torch.no_grad():  # Or TorchScript's copied weights would keep a link to the first.
            runner = TorchRunner(
                private_copy(network.runner.module).to(device), str(device), half=on_cpu
            )
        quick = replace(network, runner=runner).run
        found, quick_time = _timed(quick, frames)
    except Exception:  # A user's network may make tensors of its own, on the CPU or in f32.
        return plain
    wanted, plain_time = _timed(plain, frames)
    faithful = min(map(psnr, found, wanted)) >= _FAITHFUL_DB
    return quick if faithful and quick_time < plain_time else plain


def _timed(label: Label, frames: Sequence[Frame]) -> tuple[list[Frame], float]:
    """The labels, and the seconds that all but the first took."""
    labels = [label(frames[0])]
    start = time.perf_counter()
    labels += map(label, frames[1:])
    return labels, time.perf_counter() - start
