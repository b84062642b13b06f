"""Fold the swap between RGB and BGR into a graph's weights."""

import numpy as np
import onnx

from uwedge.export.graph import channels
from uwedge.export.graph import editing as g

_SWAP = np.array([2, 1, 0])


def to_bgr(model: onnx.ModelProto) -> onnx.ModelProto:
    """Make a canonical RGB graph take BGR, and return any picture as BGR.

    Reordering weights costs nothing at run time. An end of the graph whose operators depend on
    the order of its channels gets a Gather instead.
    """
    editable = g.load(model)
    graph = editable.graph
    found = channels.selectable_groups(graph)
    ends = {graph.inputs[0]: "to_rgb"}
    if g.returns_picture(graph):
        ends[graph.outputs[0]] = "to_bgr"
    for value in ends:
        if len(found.layouts[value]) > 1:
            for group in found.layouts[value]:
                group.fixed = True
    groups = {value: found.layouts[value][0] for value in ends}
    channels.select(graph, found, {group: _SWAP for group in groups.values() if not group.fixed})
    for value, name in ends.items():
        if groups[value].fixed:
            g.append(value, "Gather", [_SWAP], name, axis=1)
    return g.finish(editable)
