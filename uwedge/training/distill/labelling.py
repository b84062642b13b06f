"""Running the teacher as fast as this machine can without changing its output."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

import torch

from uwedge.core.frames import Frame
from uwedge.metrics import psnr
from uwedge.networks import Network
from uwedge.networks.torch_runner import TorchRunner, private_copy

Labeller = Callable[[Frame], Frame]

_MIN_PSNR = 42.0
"""dB against the float32 labels. A student's own squared error is ten times as large."""


def fastest_labeller(network: Network, device: torch.device, frames: Sequence[Frame]) -> Labeller:
    """`network` on `device`, or in bf16 on a CPU, if faster and still accurate on `frames`."""
    plain = network.run
    if not isinstance(network.runner, TorchRunner):
        return plain
    on_cpu = device.type == "cpu"
    if on_cpu and not torch.cpu._is_avx512_bf16_supported():
        return plain  # Emulated bf16 is many times slower.
    try:
        with torch.no_grad():  # Else copied TorchScript weights stay in the original's graph.
            runner = TorchRunner(
                private_copy(network.runner.module).to(device), str(device), half=on_cpu
            )
        quick = replace(network, runner=runner).run
        found, quick_time = _timed(quick, frames)
    except Exception:  # A user's network may make tensors of its own, on the CPU or in f32.
        return plain
    wanted, plain_time = _timed(plain, frames)
    accurate = min(map(psnr, found, wanted)) >= _MIN_PSNR
    return quick if accurate and quick_time < plain_time else plain


def _timed(label: Labeller, frames: Sequence[Frame]) -> tuple[list[Frame], float]:
    """The labels, and the seconds that all but the first took."""
    labels = [label(frames[0])]
    start = time.perf_counter()
    labels += map(label, frames[1:])
    return labels, time.perf_counter() - start
