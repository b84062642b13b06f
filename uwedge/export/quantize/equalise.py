"""Cross-layer equalisation: one range for all channels of a tensor, so one scale suits them."""

import numpy as np
import onnx
import onnx_ir as ir
from torch import Tensor

from uwedge.core.frames import Array
from uwedge.export.graph import channels
from uwedge.export.graph import editing as g
from uwedge.export.graph.interpreter import TorchInterpreter
from uwedge.export.graph.sampling import feeds_norm
from uwedge.export.graph.sensitivity import trace_convolutions

# Channels peak here, which leaves room for other water when they share the frame's range of 0 to 1.
_PEAK = 0.8
# A channel that is near 0 in calibration may be larger on other frames, so its gain is limited.
_MOST_GAIN = 16
# A norm's input may be rescaled where its variance is this many times the norm's epsilon.
_VARIANCE_OVER_EPSILON = 1000
# Below this a tensor holds only rounding noise, which is not worth amplifying.
_LEAST_PEAK = 1e-6


def equalise(model: onnx.ModelProto, frames: Tensor) -> onnx.ModelProto:
    """The same function, with channels rescaled wherever weights or a norm can absorb it."""
    editable = g.load(model)
    graph = editable.graph
    found = channels.scalable_groups(graph)
    peaks = {group: np.zeros(group.width) for group in found.free}
    variances = {group: np.full(group.width, np.inf) for group in found.free}
    for _, traces in trace_convolutions(TorchInterpreter(graph), frames, gradients=False):
        for trace in traces:
            for group, at in found.spans(g.operand(trace.node, 0)):
                if group in peaks:
                    peaks[group] = np.maximum(peaks[group], _peak(trace.input[:, at]))
            if (
                feeds_norm(trace.node)
                and (group := found.layouts[trace.node.outputs[0]][0]) in peaks
            ):
                peaks[group] = np.maximum(peaks[group], _peak(trace.output))
                centred = trace.output - trace.output.mean((2, 3), keepdim=True)
                least = centred.square_().mean((2, 3)).amin(0).numpy()
                variances[group] = np.minimum(variances[group], least)

    gains = {
        group: _PEAK / np.maximum(peak, peak.max() / _MOST_GAIN)
        for group, peak in peaks.items()
        if peak.max() > _LEAST_PEAK
    }
    for norm in (node for node in graph if node.op_type == "InstanceNormalization"):
        for group in found.layouts.get(g.operand(norm, 0), ()):
            gain = gains.pop(group, None)
            if gain is not None and _ignores_gain(norm, variances[group]):
                gains[group] = gain / gain.min()  # at least 1, so epsilon stays negligible
    channels.rescale(graph, found, gains)
    return g.finish(editable)


def _peak(tensor: Tensor) -> Array:
    return tensor.abs().amax((0, 2, 3)).numpy()


def _ignores_gain(norm: ir.Node, variances: Array) -> bool:
    return bool(
        _VARIANCE_OVER_EPSILON * g.attribute(norm, "epsilon", 1e-5) < variances.min() < np.inf
    )
