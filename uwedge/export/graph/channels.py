"""Which channels of a graph belong together.

Operators that treat each channel alone carry a channel's identity from the convolution that makes
it to the convolutions that read it, and an addition or a gate ties two such channels together.
A `ChannelGroup` is a set of channels joined in that way; a split cuts a group in two. Its channels
can be dropped, reordered or rescaled as one, by editing constants alone.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise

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
    splits: dict[ir.Node, list[range]] = field(default_factory=dict)
    """The `cuts` of each node that divides a tensor between its groups."""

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


def is_convolution(node: ir.Node) -> bool:
    """Whether `node` is a 2-D convolution with constant weights."""
    return node.op_type in CONVOLUTIONS and _is_editable(node)


def is_dense(node: ir.Node) -> bool:
    """Whether `node` is such a convolution that mixes all its channels."""
    return is_convolution(node) and g.attribute(node, "group", 1) == 1


def is_depthwise(node: ir.Node) -> bool:
    """Whether `node` is a convolution that filters each channel alone."""
    if node.op_type != "Conv" or not _is_editable(node) or is_dense(node):
        return False
    return bool(g.attribute(node, "group") == g.shape(node.inputs[1])[0] == _width(node.inputs[0]))


def is_gain(node: ir.Node) -> bool:
    """Whether `node` multiplies each channel by a constant of its own."""
    gains = g.constant_input(node, 1) if node.op_type == "Mul" else None
    if gains is None or gains.ndim != 4 or len(g.shape(node.inputs[0])) != 4:
        return False
    return bool(gains.shape == (1, _width(node.inputs[0]), 1, 1))


def is_join(node: ir.Node) -> bool:
    """Whether `node` concatenates the channels of computed maps."""
    if node.op_type != "Concat" or len(g.shape(node.outputs[0])) != 4:
        return False
    computed = all(g.constant(value) is None for value in node.inputs)
    return computed and bool(g.attribute(node, "axis") % 4 == 1)


def cuts(node: ir.Node) -> list[range]:
    """The channels that each output takes, if `node` is a Split or Slice of a map's channels."""
    if node.op_type not in ("Split", "Slice") or len(g.shape(node.inputs[0])) != 4:
        return []
    if node.op_type == "Split":
        ends = accumulate(map(_width, node.outputs), initial=0)
        found = [range(*pair) for pair in pairwise(ends)] * (g.attribute(node, "axis", 0) % 4 == 1)
    else:
        start, end, axes, step = (g.constant_input(node, index) for index in range(1, 5))
        if start is None or end is None or axes is None or (axes % 4).tolist() != [1]:
            return []
        found = [range(_width(node.inputs[0]))[start[0] : end[0] : 1 if step is None else step[0]]]
    return found if all(cut and cut.step == 1 for cut in found) else []


def selectable_groups(graph: ir.Graph) -> ChannelMap:
    """Groups whose channels can be dropped or reordered, with `select`."""
    found = _trace(graph, is_dense, lambda node: _is_per_channel(node, _PER_CHANNEL))
    # A gate's hidden channels cost nothing, and each frame is only one sample of what they do.
    maps = [layout for v, layout in found.layouts.items() if g.shape(v)[2:] != (1, 1)]
    for group in set(found.free).difference(*maps):
        group.fixed = True
    return found


def scalable_groups(graph: ir.Graph) -> ChannelMap:
    """Groups whose channels can each be multiplied by a positive number, with `rescale`.

    A per-image norm undoes any gain on its input, but only as far as its epsilon is negligible.
    """
    return _trace(graph, _sets_scale, _follows_scale, _gated)


def select(graph: ir.Graph, channels: ChannelMap, kept: Mapping[ChannelGroup, Array]) -> None:
    """Keep the channels `kept` of each group, in that order."""
    for node in graph:
        output = node.outputs[0]
        if is_dense(node):
            rows = channels.indices(output, kept)
            columns = channels.indices(g.operand(node, 0), kept)
            set_kernel(node, kernel(node)[rows][:, columns], bias(node)[rows])
        elif taken := channels.splits.get(node):
            rows = channels.indices(g.operand(node, 0), kept)
            bounds = np.array([[np.sum(rows < at) for at in (c.start, c.stop)] for c in taken])
            operands = bounds.T if node.op_type == "Slice" else np.diff(bounds).T
            for index, array in enumerate(operands, 1):
                g.set_input(node, index, array)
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
        if node.op_type == "Mul":
            g.set_input(
                node, 1, np.asarray(g.constant_input(node, 1)) * (out / into)[:, None, None]
            )
        elif node.op_type == "InstanceNormalization":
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
    graph: ir.Graph,
    starts: Callable[[ir.Node], bool],
    carries: Callable[[ir.Node], bool],
    gates: Callable[[ir.Node], ir.Value | None] = lambda node: None,
) -> ChannelMap:
    """Follow channels from the nodes that `starts` new ones through those that `carries` them.

    A node that `gates` one of its inputs carries that one's channels, and fixes the others'.
    """
    layouts: dict[ir.Value, Layout] = {
        v: (ChannelGroup(_width(v), external=True),) for v in graph.inputs
    }
    splits = {}

    def substitute(old: ChannelGroup, *new: ChannelGroup) -> None:
        for value, layout in layouts.items():
            if old in layout:
                layouts[value] = tuple(q for p in layout for q in (new if p is old else (p,)))

    def edges(value: ir.Value) -> list[int]:
        return list(accumulate((group.width for group in layouts[value]), initial=0))

    def cut(value: ir.Value, at: int) -> None:
        """Make a group of `value` begin at channel `at`."""
        for group, (start, end) in zip(layouts[value], pairwise(edges(value)), strict=True):
            if start < at < end:
                substitute(group, replace(group, width=at - start), replace(group, width=end - at))

    def tie(first: ir.Value, second: ir.Value) -> None:
        while differing := set(edges(first)) ^ set(edges(second)):
            cut(first, min(differing))
            cut(second, min(differing))
        for position in range(len(layouts[first])):
            keep, drop = layouts[first][position], layouts[second][position]
            keep.fixed, keep.external = keep.fixed or drop.fixed, keep.external or drop.external
            substitute(drop, keep)

    for node in graph:
        output = node.outputs[0]
        inputs = [v for v in node.inputs if v is not None and g.constant(v) is None]
        traced = bool(inputs) and all(v in layouts for v in inputs)
        if traced and starts(node):
            layouts[output] = (ChannelGroup(_width(output)),)
        elif traced and (taken := cuts(node)):
            splits[node] = taken
            for value, part in zip(node.outputs, taken, strict=True):
                cut(inputs[0], part.start)
                cut(inputs[0], part.stop)
                first, last = map(edges(inputs[0]).index, (part.start, part.stop))
                layouts[value] = layouts[inputs[0]][first:last]
        elif traced and (gated := gates(node)):
            for value in inputs:
                for group in layouts[value] if value is not gated else ():
                    group.fixed = True
            layouts[output] = layouts[gated]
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
    return ChannelMap(layouts, splits)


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
        return is_join(node)
    if node.op_type == "Resize":
        return len(node.inputs) < 4 and _width(node.inputs[0]) == _width(node.outputs[0])
    if node.op_type == "Pad":
        pads = g.constant_input(node, 1)
        return (
            pads is not None and pads[1] == pads[5] == 0 and not np.any(g.constant_input(node, 2))
        )
    if node.op_type in ("ReduceMin", "ReduceMax", "ReduceMean"):
        spatial = {axis % 4 for axis in g.attribute(node, "axes", [0])} <= {2, 3}
        return spatial and len(g.shape(node.outputs[0])) == 4
    if node.op_type == "Expand":
        return g.shape(node.inputs[0])[:2] == g.shape(node.outputs[0])[:2]
    if node.op_type == "Slice":
        axes = g.constant_input(node, 3)
        return axes is not None and 1 not in axes % 4
    return node.op_type in operators or is_depthwise(node)


def _sets_scale(node: ir.Node) -> bool:
    is_norm = node.op_type == "InstanceNormalization" and _is_editable(node)
    return is_norm or is_gain(node) or is_dense(node) or is_depthwise(node)


def _follows_scale(node: ir.Node) -> bool:
    if node.op_type in ("Add", "Sub", "Min", "Max"):
        width = _width(node.outputs[0])
        return all(g.constant(v) is None and _width(v) == width for v in node.inputs)
    return _is_per_channel(node, _SCALE_WITH_INPUT)


def _gated(node: ir.Node) -> ir.Value | None:
    """The factor of a product whose scale the product follows: the map, rather than its gate."""
    if node.op_type != "Mul" or node.inputs[0] is node.inputs[1]:
        return None
    whole = g.shape(node.outputs[0])
    maps = [v for v in node.inputs if v and g.constant(v) is None and g.shape(v) == whole]
    return min(maps, key=lambda v: bool(g.producer(v, "Sigmoid", "HardSigmoid")), default=None)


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
