"""The interface for running and tracing a network, in PyTorch or in ONNX."""

from typing import Protocol

import onnx

from uwedge.core.sizes import Size
from uwedge.networks.conventions import Floats

OPSET = 17


class NetworkRunner(Protocol):
    """A function of one float32 [1,3,H,W] image, in the network's own conventions."""

    def __call__(self, image: Floats) -> dict[str, Floats]:
        """Run in float32. Returns every output in order, by name, or by position if it has none."""

    def trace(self, size: Size, output: str) -> onnx.ModelProto:
        """The graph of one output at one (width, height), in opset `OPSET`."""
