"""A loaded student that returns the numbers of a correction, from which its picture is drawn."""

import numpy as np
import onnx
import onnx_ir as ir
import torch

from uwedge.core.frames import Frame
from uwedge.core.sizes import Size
from uwedge.networks.architectures.curve_student import render
from uwedge.networks.network import Network, to_frame, to_image
from uwedge.runtime.kernel import downscale
from uwedge.runtime.manifest import CURVES
from uwedge.runtime.view import THUMBNAIL


class CurveNetwork(Network):
    """It looks at a thumbnail of a frame of any size. `size` is that at which it learnt."""

    output = CURVES

    def input_size(self, size: Size) -> Size:
        return THUMBNAIL

    def run(self, frame: Frame) -> Frame:
        """The picture as PyTorch draws it, from the thumbnail that `Enhancer` would make."""
        thumbnail = to_image(downscale(np.ascontiguousarray(frame), THUMBNAIL))
        raw = self.runner(thumbnail)[self.geometry.output]
        return to_frame(render(torch.from_numpy(raw), torch.from_numpy(to_image(frame))).numpy())

    def to_onnx(self, size: Size) -> onnx.ModelProto:
        """The graph from a float32 RGB thumbnail in 0..1 to raw numbers, whatever `size` is."""
        model = ir.from_proto(self.runner.trace(THUMBNAIL, self.geometry.output))
        model.graph.inputs[0].name, model.graph.outputs[0].name = "frame", "enhanced"
        return ir.to_proto(model)
