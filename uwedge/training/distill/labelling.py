"""Running the teachers as fast as this machine can without changing their output."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

import numpy as np
import onnx
import torch

from uwedge.calibration.fields import resize
from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size
from uwedge.metrics import psnr
from uwedge.networks import Network
from uwedge.networks.conventions import Floats
from uwedge.networks.runner import NetworkRunner
from uwedge.networks.torch_runner import TorchRunner, private_copy
from uwedge.runtime.backends.openvino import import_openvino

Labeller = Callable[[Frame], Frame]

_MIN_PSNR = 42.0
"""dB against the float32 labels. A student's own squared error is ten times as large."""
_WORTH_COMPILING = 0.004
"""Seconds for a frame. Compiling takes a second or more, too long for a quicker teacher."""


def is_blank(label: Frame) -> bool:
    """Whether a teacher's output is one colour throughout, which is also how NaN comes out."""
    return np.array_equal(label[1:], label[:-1]) and bool((label[0] == label[0, 0]).all())


def mean_label(labels: Sequence[Frame], size: Size) -> Frame:
    """The mean of several teachers' pictures, at `size`. It is blank if any of them is."""
    if any(map(is_blank, labels)):
        return np.zeros((size[1], size[0], 3), np.uint8)
    mean = np.mean([resize(label, size) for label in labels], 0, np.float32)
    return np.asarray(mean.round(), np.uint8)


def mean_labeller(
    teachers: Sequence[Network], device: torch.device, frames: Sequence[Frame]
) -> Labeller:
    """The mean of `teachers`, each run in its fastest way for frames of the size of `frames`."""
    labellers = [fastest_labeller(teacher, device, frames) for teacher in teachers]
    return lambda frame: mean_label([label(frame) for label in labellers], size_of(frame))


def fastest_labeller(network: Network, device: torch.device, frames: Sequence[Frame]) -> Labeller:
    """`network` on `device`, in bf16 or in OpenVINO, if faster and still accurate on `frames`."""
    best: Labeller = network.run
    wanted, least = _timed(best, frames)
    for make_runner in (_in_torch, _in_openvino):
        # A user's network may make tensors of its own or not trace, and OpenVINO may be missing.
        with suppress(Exception):
            if runner := make_runner(network, device, least):
                quick = replace(network, runner=runner).run
                found, seconds = _timed(quick, frames)
                if min(map(psnr, found, wanted)) >= _MIN_PSNR and seconds < least:
                    best, least = quick, seconds
    return best


def _in_torch(network: Network, device: torch.device, seconds: float) -> NetworkRunner | None:
    on_cpu = device.type == "cpu"
    emulated = on_cpu and not torch.cpu._is_avx512_bf16_supported()  # Many times slower.
    if emulated or not isinstance(network.runner, TorchRunner):
        return None
    with torch.no_grad():  # Else copied TorchScript weights stay in the original's graph.
        return TorchRunner(private_copy(network.runner.module).to(device), str(device), half=on_cpu)


def _in_openvino(network: Network, device: torch.device, seconds: float) -> NetworkRunner | None:
    worthwhile = device.type == "cpu" and seconds > _WORTH_COMPILING
    return _OpenVinoRunner(network) if worthwhile else None


class _OpenVinoRunner:
    """A network's graph, compiled for each size that it meets, on as many threads as PyTorch."""

    def __init__(self, network: Network) -> None:
        self._runner, self._output = network.runner, network.geometry.output
        self._core = import_openvino().Core()
        self._compiled = cache(self._compile)

    def __call__(self, image: Floats) -> dict[str, Floats]:
        return {self._output: self._compiled((image.shape[3], image.shape[2]))(image)[0]}

    def trace(self, size: Size, output: str) -> onnx.ModelProto:
        return self._runner.trace(size, output)

    def _compile(self, size: Size) -> Callable[[Floats], Sequence[Floats]]:
        model = self._core.read_model(self.trace(size, self._output).SerializeToString())
        config = {
            "INFERENCE_NUM_THREADS": torch.get_num_threads(),
            "INFERENCE_PRECISION_HINT": "f32",
            "ENABLE_CPU_PINNING": False,
        }
        return self._core.compile_model(model, "CPU", config)  # type: ignore[no-any-return]


def _timed(label: Labeller, frames: Sequence[Frame]) -> tuple[list[Frame], float]:
    """The labels, and the mean seconds of all but the first."""
    labels = [label(frames[0])]
    start = time.perf_counter()
    labels += map(label, frames[1:])
    return labels, (time.perf_counter() - start) / (len(frames) - 1)
