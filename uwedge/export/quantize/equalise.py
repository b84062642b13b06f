"""Giving every channel of a tensor the same range, so that one INT8 scale suits them all."""

import numpy as np
import onnx
from torch import Tensor

from uwedge.export import channels
from uwedge.export import graph as g
from uwedge.export.execute import Program
from uwedge.export.sensitivity import sweep

# Channels peak here, which leaves room for other water when they share the frame's range of 0 to 1.
_PEAK = 0.8
# A channel that calibration barely woke may be louder at sea, so it is raised by no more than this.
_MOST_GAIN = 16


def equalise(model: onnx.ModelProto, frames: Tensor) -> onnx.ModelProto:
    """The same function, with channels rescaled wherever weights can absorb it."""
    editable = g.load(model)
    found = channels.scales(editable.graph)
    peaks = {group: np.zeros(group.width) for group in found.free}
    for _, visits in sweep(Program(editable.graph), frames, gradients=False):
        for visit in visits:
            peak = visit.input.abs().amax((0, 2, 3)).numpy()
            for group, at in found.spans(g.operand(visit.node, 0)):
                if group in peaks:
                    peaks[group] = np.maximum(peaks[group], peak[at])
    gains = {
        group: _PEAK / np.maximum(peak, peak.max() / _MOST_GAIN)
        for group, peak in peaks.items()
        if peak.max() > 0
    }
    channels.rescale(editable.graph, found, gains)
    return g.finish(editable)
