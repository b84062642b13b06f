"""The frames that slimming and quantization work on."""

from math import lcm, prod

import onnx_ir as ir
from torch import Tensor

from uwedge.calibration import CalibrationSet
from uwedge.export import graph as g
from uwedge.export.execute import is_size_free
from uwedge.export.sampling import as_batch
from uwedge.runtime.contrast import is_featureless

_FEWEST, _MOST = 6, 256
_MOST_PIXELS = 1 << 21
_MOST_VALUES = 1 << 27
"""Of one tensor over all frames, which refitting holds in memory a few at a time."""


def working_frames(
    graph: ir.Graph, calibration: CalibrationSet, side: int, multiple: int
) -> Tensor:
    """Calibration frames as an Nx3xHxW tensor, about `side` pixels each way.

    Convolutions do not care about a frame's size, and many small frames show more kinds of water
    than a few large ones. A graph that has its size built in gets frames of that size.
    """
    native = g.shape(graph.inputs[0])[2:]
    step = lcm(multiple, 8)  # whole steps keep any padding, striding and packing as they are
    height, width = (n - max(0, n - side) // step * step for n in native)
    if not is_size_free(graph):
        height, width = native
    widest = max(prod(g.shape(value)) for node in graph for value in node.outputs) / prod(native)
    count = max(_FEWEST, int(min(_MOST_PIXELS, _MOST_VALUES / widest)) // (height * width))
    frames = calibration.fitting(min(count, _MOST), (width, height))
    return as_batch([frame for frame in frames if not is_featureless(frame)])
