"""The calibration frames that pruning and quantization work on, and the memory they take."""

from math import lcm, prod

import onnx_ir as ir
from torch import Tensor

from uwedge.calibration import CalibrationSet
from uwedge.calibration.objects import with_starkest_objects
from uwedge.export.graph import editing as g
from uwedge.export.graph.channels import is_dense
from uwedge.export.graph.sampling import as_batch
from uwedge.export.graph.shapes import is_size_free
from uwedge.runtime.contrast import is_featureless

_MIN_FRAMES, _MAX_FRAMES = 6, 256
_STARK_FRAMES = 16
_MAX_PIXELS = 1 << 21
_MAX_VALUES = 1 << 27
"""Of one tensor over all frames, which refitting holds in memory a few at a time."""
_MAX_BYTES = 5e9


def calibration_batch(
    graph: ir.Graph, calibration: CalibrationSet, side: int, multiple: int
) -> Tensor:
    """Calibration frames as an Nx3xHxW tensor, about `side` pixels each way.

    Convolutions do not care about a frame's size, and many small frames show more kinds of water
    than a few large ones. A graph that has its size built in gets frames of that size.
    """
    height, width = _batch_shape(graph, side, multiple)
    widest = max(_per_pixel(graph, value) for node in graph for value in node.outputs)
    count = max(_MIN_FRAMES, int(min(_MAX_PIXELS, _MAX_VALUES / widest)) // (height * width))
    frames = calibration.fitting(min(count, _MAX_FRAMES), (width, height))
    scenes = [frame for frame in frames if not is_featureless(frame)]
    return as_batch(scenes if len(scenes) >= _MIN_FRAMES // 2 else frames)


def stark_batch(frames: Tensor) -> Tensor:
    """Some of Nx3xHxW `frames`, with the vivid objects that no range of activations may clip."""
    scenes = (frames[:_STARK_FRAMES] * 255).round().byte().permute(0, 2, 3, 1).contiguous().numpy()
    return as_batch(
        [with_starkest_objects(scenes[i % len(scenes)], i) for i in range(_STARK_FRAMES)]
    )


def memory_shortage(graph: ir.Graph, side: int, multiple: int) -> str:
    """Why `graph` is too large to analyse on its `calibration_batch`; empty if it is not."""
    values = [_per_pixel(graph, value) for node in graph for value in node.outputs]
    ends = [value for n in filter(is_dense, graph) for value in (g.operand(n, 0), n.outputs[0])]
    # A backward pass keeps every value, each convolution's gradients, and the previous frame's.
    backward = sum(values) + 3 * sum(_per_pixel(graph, value) for value in ends)
    refitting = 4 * _MIN_FRAMES * max(values)
    needed = 4 * max(backward, refitting) * prod(_batch_shape(graph, side, multiple))
    if needed <= _MAX_BYTES:
        return ""
    return (
        f"calibrating this network at this size would take about {needed / 1e9:.0f} GB of memory; "
        "a smaller --size takes less"
    )


def _batch_shape(graph: ir.Graph, side: int, multiple: int) -> tuple[int, ...]:
    native = g.shape(graph.inputs[0])[2:]
    if not is_size_free(graph):
        return native
    # A network that resizes to the shape of its skips takes any size, but its trace does not.
    strides = [
        whole // part
        for node in graph
        if node.op_type in ("Resize", "SpaceToDepth") or max(g.attribute(node, "strides", [1])) > 1
        for whole, part in zip(native, g.shape(node.outputs[0])[2:], strict=False)
        if whole % part == 0
    ]
    step = lcm(multiple, 8, *strides)  # whole steps keep padding, striding and packing as they are
    return tuple(n - max(0, n - side) // step * step for n in native)


def _per_pixel(graph: ir.Graph, value: ir.Value) -> float:
    return prod(g.shape(value)) / prod(g.shape(graph.inputs[0])[2:])
