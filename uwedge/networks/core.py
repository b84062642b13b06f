"""The bare network, whichever framework holds it."""

from typing import Protocol

import onnx

from uwedge.networks.conventions import Floats

OPSET = 17
Size = tuple[int, int]


class Core(Protocol):
    """A function from one float32 [1,3,H,W] image to another, in the network's own conventions."""

    def __call__(self, image: Floats) -> Floats:
        """Run in float32."""

    def trace(self, size: Size) -> onnx.ModelProto:
        """The same function at one (width, height): opset `OPSET`, one input, one output."""
