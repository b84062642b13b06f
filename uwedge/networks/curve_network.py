"""A loaded student that returns the numbers of a correction, from which its picture is drawn."""

import onnx
import onnx_ir as ir

from uwedge.core.frames import Frame
from uwedge.core.sizes import Size
from uwedge.networks.network import Network, to_image
from uwedge.runtime.manifest import CURVES
from uwedge.runtime.probes import model_input, with_curves
from uwedge.runtime.view import THUMBNAIL


class CurveNetwork(Network):
    """It looks at a thumbnail of a frame of any size. `size` is that at which it learnt."""

    output = CURVES

    def input_size(self, size: Size) -> Size:
        return THUMBNAIL

    def run(self, frame: Frame) -> Frame:
        """PyTorch's curves, from the thumbnail and through the kernel that `Enhancer` uses."""
        thumbnail = to_image(model_input(frame, THUMBNAIL))
        return with_curves(frame, self.runner(thumbnail)[self.geometry.output])

    def to_onnx(self, size: Size) -> onnx.ModelProto:
        """The graph from a float32 RGB thumbnail in 0..1 to raw numbers, whatever `size` is."""
        model = ir.from_proto(self.runner.trace(THUMBNAIL, self.geometry.output))
        model.graph.inputs[0].name, model.graph.outputs[0].name = "frame", "enhanced"
        return ir.to_proto(model)
