"""Runs stock models. Only `infer` is timed: converting frames to and from tensors is free."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch

from uwedge.core.frames import Frame
from uwedge.networks import Network


def to_tensor(frame: Frame) -> np.ndarray:
    """HxWx3 uint8 BGR as 1x3xHxW float32 RGB in 0..1."""
    return np.ascontiguousarray(frame[None, :, :, ::-1].transpose(0, 3, 1, 2), np.float32) / 255


def to_frame(tensor: np.ndarray) -> Frame:
    """The inverse of `to_tensor`, clamped and rounded."""
    levels = np.rint(np.clip(tensor[0, ::-1].transpose(1, 2, 0), 0, 1) * 255)
    return np.ascontiguousarray(levels, np.uint8)


@dataclass(frozen=True)
class Runner:
    """A loaded model."""

    infer: Callable[[Any], Any]
    encode: Callable[[Frame], Any] = to_tensor
    decode: Callable[[Any], Frame] = to_frame

    def __call__(self, frame: Frame) -> Frame:
        return self.decode(self.infer(self.encode(frame)))

    def job(self, frame: Frame) -> Callable[[], object]:
        """The call to time."""
        tensor = self.encode(frame)
        return lambda: self.infer(tensor)


def open_openvino(path: Path, threads: int, f32: bool = False) -> Runner:
    """Without `f32`, float layers run in OpenVINO's default precision: bf16 where a CPU has it."""
    import openvino

    config = {"PERFORMANCE_HINT": "LATENCY", "INFERENCE_NUM_THREADS": threads}
    if f32:
        config["INFERENCE_PRECISION_HINT"] = "f32"
    request = openvino.Core().compile_model(path, "CPU", config).create_infer_request()
    return Runner(lambda x: request.infer([x], share_inputs=True, share_outputs=True)[0])


def open_litert(path: Path, threads: int) -> Runner:
    """LiteRT's interpreter, with its default XNNPACK delegate."""
    from ai_edge_litert.interpreter import Interpreter

    interpreter = Interpreter(model_path=str(path), num_threads=threads)
    interpreter.allocate_tensors()
    [source], [result] = interpreter.get_input_details(), interpreter.get_output_details()

    def encode(frame: Frame) -> np.ndarray:
        tensor = to_tensor(frame).transpose(0, 2, 3, 1)
        scale, zero = source["quantization"]
        if scale:
            tensor = np.clip(np.rint(tensor / scale) + zero, -128, 127)
        return np.ascontiguousarray(tensor, source["dtype"])

    def infer(tensor: np.ndarray) -> np.ndarray:
        interpreter.set_tensor(source["index"], tensor)
        interpreter.invoke()
        return interpreter.get_tensor(result["index"])

    def decode(tensor: np.ndarray) -> Frame:
        scale, zero = result["quantization"]
        return to_frame((tensor.astype(np.float32) - zero).transpose(0, 3, 1, 2) * (scale or 1))

    return Runner(infer, encode, decode)


def open_onnxruntime(path: Path, threads: int) -> Runner:
    """onnxruntime's CPU provider, with all its graph optimisations."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    name = session.get_inputs()[0].name
    return Runner(lambda x: session.run(None, {name: x})[0])


class _Ranged(torch.nn.Module):
    """Gives 0..1 to a network that works in another range."""

    def __init__(self, module: torch.nn.Module, low: float, high: float) -> None:
        super().__init__()
        self.module, self.low, self.span = module, low, high - low

    def forward(self, image: torch.Tensor) -> torch.Tensor:
        return (self.module(image * self.span + self.low) - self.low) / self.span


def torch_module(network: Network) -> torch.nn.Module:
    """The module that a user would hand to a stock converter, in 0..1."""
    module, (low, high) = network.runner.module, network.pixels.input_range
    return module if (low, high) == (0, 1) else _Ranged(module, low, high).eval()


def open_pytorch(network: Network) -> Runner:
    """Eager PyTorch, on the threads that the process has set."""
    module = torch_module(network)
    return Runner(torch.inference_mode()(lambda x: module(torch.from_numpy(x)).numpy()))
