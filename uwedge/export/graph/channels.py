"""Which channels of a graph belong together.

Operators that treat each channel alone carry a channel's identity from the convolution that makes
it to the convolutions that read it, and an addition ties two such channels together. A
`ChannelGroup` is a set of channels joined in that way. Its channels can be dropped, reordered or
rescaled as one, by editing constants alone.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate

import numpy as np
import onnx_ir as ir

from uwedge.core.frames import Array
from uwedge.export.graph import editing as g

CONVOLUTIONS = ("Conv", "ConvTranspose")

_SCALE_WITH_INPUT = {
    *("Relu", "LeakyRelu", "PRelu", "Abs", "Neg", "Add", "Sub", "Min", "Max", "Concat", "Resize"),
    *("MaxPool", "AveragePool", "GlobalAveragePool", "GlobalMaxPool"),
}
_PER_CHANNEL = _SCALE_WITH_INPUT | {
    *("Mul", "Div", "Pow", "Clip", "Sigmoid", "Tanh", "HardSigmoid", "HardSwish", "Elu", "Selu"),
    *("Softplus", "Erf", "Exp", "Log", "Sqrt", "Reciprocal", "Sin", "Cos", "InstanceNormalization"),
}


@dataclass(eq=False)
class ChannelGroup:
    """Channels that can only be changed together."""

    width: int
    fixed: bool = False
    """Some operator depends on the order or the values of these channels, so they cannot change."""
    external: bool = False
    """They are the graph's input or output."""


Layout = tuple[ChannelGroup, ...]
"""A tensor's channels, as the groups that lie side by side in it."""


@dataclass
class ChannelMap:
    """The channel groups of each tensor of one graph, in the order of their first appearance."""

    layouts: dict[ir.Value, Layout] = field(default_factory=dict)

    @property
    def free(self) -> list[ChannelGroup]:
        """The groups that are neither `fixed` nor `external`."""
        groups = dict.fromkeys(group for layout in self.layouts.values() for group in layout)
        return [group for group in groups if not group.fixed and not group.external]

    def spans(self, value: ir.Value) -> list[tuple[ChannelGroup, slice]]:
        """Each group of `value` with the channels that it occupies."""
        layout = self.layouts.get(value, ())
        ends = accumulate(group.width for group in layout)
        return [(p, slice(end - p.width, end)) for p, end in zip(layout, ends, strict=True)]

    def indices(self, value: ir.Value, kept: Mapping[ChannelGroup, Array]) -> Array:
        """The channels of `value` that remain when each group keeps `kept`, or else all."""
        parts = [at.start + kept.get(p, np.arange(p.width)) for p, at in self.spans(value)]
        return np.concatenate(parts)


def is_dense(node: ir.Node) -> bool:
    """Whether `node` is a 2-D convolution with constant weights that mixes all its channels."""
    ungrouped = node.op_type in CONVOLUTIONS and g.attribute(node, "group", 1) == 1
    return ungrouped and _is_editable(node)


def is_depthwise(node: ir.Node) -> bool:
    """Whether `node` is a convolution that filters each channel alone."""
    if node.op_type != "Conv" or not _is_editable(node) or is_dense(node):
        return False
    return bool(g.attribute(node, "group") == g.shape(node.inputs[1])[0] == _width(node.inputs[0]))


def selectable_groups(graph: ir.Graph) -> ChannelMap:
    """Groups whose channels can be dropped or reordered, with `select`."""
    return _trace(graph, is_dense, lambda node: _is_per_channel(node, _PER_CHANNEL))


def scalable_groups(graph: ir.Graph) -> ChannelMap:
    """Groups whose channels can each be multiplied by a positive number, with `rescale`.

    A per-image norm undoes any gain on its input, but only as far as its epsilon is negligible.
    """
    return _trace(graph, _sets_scale, _follows_scale)


def select(graph: ir.Graph, channels: ChannelMap, kept: Mapping[ChannelGroup, Array]) -> None:
    """Keep the channels `kept` of each group, in that order."""
    for node in graph:
        output = node.outputs[0]
        if is_dense(node):
            rows = channels.indices(output, kept)
            columns = channels.indices(g.operand(node, 0), kept)
            set_kernel(node, kernel(node)[rows][:, columns], bias(node)[rows])
        elif any(group in kept for group in channels.layouts.get(output, ())):
            rows = channels.indices(output, kept)
            if node.op_type == "Conv":
                g.set_attributes(node, group=len(rows))
            if node.op_type == "Expand":
                g.set_input(node, 1, np.array([1, len(rows), *g.shape(output)[2:]]))
            for index, axis, array in _channel_constants(node):
                g.set_input(node, index, array.take(rows, axis))


def rescale(graph: ir.Graph, channels: ChannelMap, gains: Mapping[ChannelGroup, Array]) -> None:
    """Multiply each group's channels by its `gains`, leaving the graph's function as it is."""

    def gain(value: ir.Value) -> Array:
        return np.concatenate([gains.get(p, np.ones(p.width)) for p in channels.layouts[value]])

    for node in filter(_sets_scale, graph):
        out, into = gain(node.outputs[0]), gain(g.operand(node, 0))
        if node.op_type == "InstanceNormalization":
            for index, _, array in _channel_constants(node):
                g.set_input(node, index, array * out)
        else:
            ratio = np.outer(out, 1 / into) if is_dense(node) else (out / into)[:, None]
            set_kernel(node, kernel(node) * ratio[:, :, None, None], bias(node) * out)


def kernel(node: ir.Node) -> Array:
    """A convolution's weights as (outputs, inputs, height, width), transposed or not."""
    weights = g.constant_input(node, 1)
    assert weights is not None
    return weights.swapaxes(0, 1) if node.op_type == "ConvTranspose" else weights


def bias(node: ir.Node) -> Array:
    """A convolution's bias."""
    values = g.constant_input(node, 2)
    assert values is not None
    return values


def set_kernel(node: ir.Node, weights: Array, offsets: Array) -> None:
    """Store `weights`, laid out as `kernel` returns them, and the bias `offsets`."""
    g.set_input(node, 1, weights.swapaxes(0, 1) if node.op_type == "ConvTranspose" else weights)
    g.set_input(node, 2, offsets)


def _trace(
    graph: ir.Graph, starts: Callable[[ir.Node], bool], carries: Callable[[ir.Node], bool]
) -> ChannelMap:
    """Follow channels from the nodes that `starts` new ones through those that `carries` them."""
    layouts: dict[ir.Value, Layout] = {
        v: (ChannelGroup(_width(v), external=True),) for v in graph.inputs
    }

    def tie(first: ir.Value, second: ir.Value) -> None:
        if [p.width for p in layouts[first]] != [p.width for p in layouts[second]]:
            for group in layouts[first] + layouts[second]:
                group.fixed = True
            return
        for position in range(len(layouts[first])):
            keep, drop = layouts[first][position], layouts[second][position]
            keep.fixed, keep.external = keep.fixed or drop.fixed, keep.external or drop.external
            for value, layout in layouts.items():
                layouts[value] = tuple(keep if group is drop else group for group in layout)

    for node in graph:
        output = node.outputs[0]
        inputs = [v for v in node.inputs if v is not None and g.constant(v) is None]
        traced = bool(inputs) and all(v in layouts for v in inputs)
        if traced and starts(node):
            layouts[output] = (ChannelGroup(_width(output)),)
        elif traced and carries(node) and node.op_type == "Concat":
            layouts[output] = tuple(group for v in inputs for group in layouts[v])
        elif traced and carries(node) and (full := _full_width(inputs, output)):
            for value in inputs:
                if value in full:
                    tie(full[0], value)
                else:  # one channel that is broadcast over the others
                    layouts[value][0].fixed = True
            layouts[output] = layouts[full[0]]
        else:
            for group in (group for v in inputs for group in layouts.get(v, ())):
                group.fixed = True
            for value in node.outputs:
                if len(g.shape(value)) == 4:
                    layouts[value] = (ChannelGroup(_width(value), fixed=True),)
        for value in filter(ir.Value.is_graph_output, node.outputs):
            for group in layouts[value]:
                group.external = True
    return ChannelMap(layouts)


def _is_editable(node: ir.Node) -> bool:
    """Whether a convolution or norm reads a 4-D tensor, and has constant weights and bias."""
    weights, offsets = (g.constant_input(node, index) for index in (1, 2))
    if weights is None or offsets is None:
        return False
    return weights.ndim == 4 if node.op_type in CONVOLUTIONS else len(g.shape(node.inputs[0])) == 4


def _width(value: ir.Value | None) -> int:
    return g.shape(value)[1]


def _full_width(inputs: list[ir.Value], output: ir.Value) -> list[ir.Value]:
    return [value for value in inputs if _width(value) == _width(output)]


def _is_per_channel(node: ir.Node, operators: set[str]) -> bool:
    """Whether `node` is one of `operators`, or only moves pixels, with channels left alone."""
    if node.op_type == "Concat":
        computed = all(g.constant(value) is None for value in node.inputs)
        return computed and g.attribute(node, "axis") % 4 == 1
    if node.op_type == "Resize":
        return len(node.inputs) < 4 and _width(node.inputs[0]) == _width(node.outputs[0])
    if node.op_type == "Pad":
        pads = g.constant_input(node, 1)
        return (
            pads is not None and pads[1] == pads[5] == 0 and not np.any(g.constant_input(node, 2))
        )
    if node.op_type == "Expand":
        return g.shape(node.inputs[0])[:2] == g.shape(node.outputs[0])[:2]
    if node.op_type == "Slice":
        axes = g.constant_input(node, 3)
        return axes is not None and 1 not in axes % 4
    return node.op_type in operators or is_depthwise(node)


def _sets_scale(node: ir.Node) -> bool:
    is_norm = node.op_type == "InstanceNormalization" and _is_editable(node)
    return is_norm or is_dense(node) or is_depthwise(node)


def _follows_scale(node: ir.Node) -> bool:
    if node.op_type in ("Add", "Sub", "Min", "Max"):
        width = _width(node.outputs[0])
        return all(g.constant(v) is None and _width(v) == width for v in node.inputs)
    return _is_per_channel(node, _SCALE_WITH_INPUT)


def _channel_constants(node: ir.Node) -> list[tuple[int, int, Array]]:
    """The constants of a per-channel operator that differ by channel: (input, axis, array)."""
    found = []
    for index, array in enumerate(map(g.constant, node.inputs)):
        if array is None:
            continue
        if node.op_type in ("Conv", "InstanceNormalization"):
            found.append((index, 0, array))
        elif array.ndim >= 3 and array.shape[-3] > 1:
            found.append((index, array.ndim - 3, array))
    return found
