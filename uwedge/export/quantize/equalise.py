"""Cross-layer equalisation: one range for all channels of a tensor, so one scale suits them."""

import numpy as np
import onnx
import onnx_ir as ir
from torch import Tensor

from uwedge.core.frames import Array
from uwedge.export.graph import channels
from uwedge.export.graph import editing as g
from uwedge.export.graph.sampling import feeds_norm
from uwedge.export.passes.affine import channel_constant, merge_steps
from uwedge.export.passes.weight_folding import fold_through_square
from uwedge.export.quantize.layers import ELEMENTWISE, find_layers, is_map
from uwedge.export.quantize.placement import Placement
from uwedge.export.quantize.profile import QuantizationRules
from uwedge.export.quantize.tracing import SiteTracer

# Channels peak here, which leaves room for other water when they share the frame's range of 0 to 1.
_PEAK = 0.8
# A channel that is near 0 in calibration may be larger on other frames, so its gain is limited.
_MOST_GAIN = 16
# A norm's input may be rescaled where its variance is this many times the norm's epsilon.
_VARIANCE_OVER_EPSILON = 1000
# Below this a tensor holds only rounding noise, which is not worth amplifying.
_LEAST_PEAK = 1e-6
_GAIN = "/equalise"


def equalise(model: onnx.ModelProto, frames: Tensor, rules: QuantizationRules) -> onnx.ModelProto:
    """The same function, with channels rescaled wherever weights or a norm can absorb it."""
    model = _with_gains(model, rules)
    editable = g.load(model)
    graph = editable.graph
    found = channels.scalable_groups(graph)
    peaks = {group: np.zeros(group.width) for group in found.free}
    variances = {group: np.full(group.width, np.inf) for group in found.free}
    layers = {layer.name: layer for layer in find_layers(graph, rules, transposed=True)}
    paths = Placement(layers.values(), rules).paths
    for convolutions, sites in SiteTracer(model, rules, transposed=True)(frames, gradients=False):
        for site, trace in sites.items():
            for group, at in found.spans(paths[site][0]):
                if group in peaks:
                    peaks[group] = np.maximum(peaks[group], _peak(trace.input[:, at]))
        for name, trace in convolutions.items():
            node = layers[name].nodes[0]
            if feeds_norm(node) and (group := found.layouts[node.outputs[0]][0]) in peaks:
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
    g.apply_rules(editable, _drop_unused_gain, merge_steps, fold_through_square)
    return g.finish(editable)


def _with_gains(model: onnx.ModelProto, rules: QuantizationRules) -> onnx.ModelProto:
    """Add a gain of 1 for each channel where no weights can give one, and it costs nothing.

    A square can carry it, and some engines fuse it with any activation.
    """
    if "Mul" not in rules.operators:
        return model
    editable = g.load(model)
    found = channels.scalable_groups(editable.graph)
    placement = Placement(find_layers(editable.graph, rules, transposed=True), rules)
    for value in dict.fromkeys(value for path in placement.paths.values() for value in path):
        node = g.producer(value, *ELEMENTWISE)
        if node is None or not is_map(value) or value.is_graph_output():
            continue
        is_stuck = any(group.fixed for group in found.layouts[value])
        is_free = not rules.quantized_outputs or _is_scaled_product(node)
        if is_stuck and is_free:
            g.append(value, "Mul", [np.ones((1, g.shape(value)[1], 1, 1))], f"{node.name}{_GAIN}")
    return g.finish(editable)


def _drop_unused_gain(node: ir.Node) -> bool:
    is_added = node.op_type == "Mul" and str(node.name).endswith(_GAIN)
    if not is_added or np.any(g.constant_input(node, 1) != 1):
        return False
    g.replace(node.outputs[0], g.operand(node, 0))
    return True


def _is_scaled_product(node: ir.Node) -> bool:
    """Whether `node` ends `a * x + b` or `x * x + b`, whose constants can take a gain."""
    if channel_constant(node, "Add") is not None:
        node = g.producer(node.inputs[0], "Mul") or node
    is_square = node.op_type == "Mul" and node.inputs[0] is node.inputs[1]
    return is_square or channel_constant(node, "Mul") is not None


def _peak(tensor: Tensor) -> Array:
    return tensor.abs().amax((0, 2, 3)).numpy()


def _ignores_gain(norm: ir.Node, variances: Array) -> bool:
    return bool(
        _VARIANCE_OVER_EPSILON * g.attribute(norm, "epsilon", 1e-5) < variances.min() < np.inf
    )
