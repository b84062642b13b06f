"""Channel shuffles and groups, written as slices, joins and weights that pruning can follow.

A shuffle becomes a Gather, which moves past the steps that read it until a convolution's weights
absorb it (`weight_folding.fold_permutation`).
"""

from itertools import groupby
from math import prod

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.core.frames import Array
from uwedge.export.graph import channels
from uwedge.export.graph import editing as g
from uwedge.export.passes.convolutions import Convolution
from uwedge.export.passes.layout import POINTWISE
from uwedge.export.passes.weight_folding import fold_permutation

Channel = tuple[ir.Value, int]

_MOST_PIECES = 8
"""Joining more slices than this is slower than one Gather."""
_LANES, _LEAST_GROUP_INPUTS = 16, 4
"""A group with fewer outputs or inputs leaves part of a vector instruction idle."""
_COPY = 32
"""Copying a value takes as long as about this many multiply-adds."""


def shuffle_as_gather(node: ir.Node) -> bool:
    """Reshape, Transpose and Reshape that only reorder channels."""
    transpose = g.producer(node.inputs[0], "Transpose") if node.op_type == "Reshape" else None
    split = g.producer(transpose.inputs[0], "Reshape") if transpose else None
    if not transpose or not split:
        return False
    x, cells, order = split.inputs[0], g.shape(split.outputs[0]), g.attribute(transpose, "perm", [])
    if len(g.shape(x)) != 4 or g.shape(x) != g.shape(node.outputs[0]) or g.shape(x)[0] != 1:
        return False
    for count in range(1, len(cells)):
        if prod(cells[:count]) == g.shape(x)[1] and order[count:] == list(range(count, len(cells))):
            indices = np.arange(g.shape(x)[1]).reshape(cells[:count]).transpose(order[:count])
            return g.substitute(node, "Gather", [x, indices.ravel()], axis=1)
    return False


def select_before_gather(node: ir.Node) -> bool:
    """Slice and join the channels as their layers made them, and reorder them afterwards."""
    if not any(_order(v.producer()) is not None for v in node.inputs if v):
        return False
    outputs = {value: _origins(value) for value in node.outputs}
    if any(origins[0][0] is value for value, origins in outputs.items()):
        return False  # it does more than move channels
    pieces = {value: _pieces(origins) for value, origins in outputs.items()}
    if max(map(len, pieces.values())) > _MOST_PIECES:
        return False
    for value, origins in outputs.items():
        parts = [_slice(node, source, run) for source, run in pieces[value]]
        joined = g.insert(node, "Concat", parts, f"{node.name}/join", axis=1)
        held = [(source, index) for source, run in pieces[value] for index in run]
        indices = np.array([held.index(channel) for channel in origins])
        g.replace(value, g.insert(node, "Gather", [joined, indices], str(node.name), axis=1))
    return True


def filter_before_gather(node: ir.Node) -> bool:
    """Run a depthwise convolution before the reordering that only it reads."""
    conv, gather = Convolution.of(node, "Conv"), g.producer(node.inputs[0], "Gather")
    if not conv or not gather or not channels.is_depthwise(node):
        return False
    order = _order(gather)
    if order is None or sorted(order) != list(range(g.shape(gather.inputs[0])[1])):
        return False
    if not g.sole_consumer(gather.outputs[0]):
        return False
    conv.assign(conv.weight[np.argsort(order)], conv.bias[np.argsort(order)])
    node.replace_input_with(0, gather.inputs[0])
    g.append(node.outputs[0], "Gather", [order], str(gather.name), axis=1)
    return True


RULES = (shuffle_as_gather, select_before_gather, filter_before_gather)


def ungroup(model: onnx.ModelProto) -> onnx.ModelProto:
    """Write grouped convolutions as dense ones side by side, whose widths can then differ."""
    return g.rewrite(model, _ungroup, select_before_gather, fold_permutation, _drop_idle_move)


def _ungroup(node: ir.Node) -> bool:
    conv = Convolution.of(node, "Conv")
    if not conv or conv.group == 1 or conv.weight.shape[1] < _LEAST_GROUP_INPUTS:
        return False
    outputs, inputs = len(conv.bias), g.shape(node.inputs[0])[1]
    counts = range(1, min(max(outputs // _LANES, 1), _MOST_PIECES) + 1)
    count = max(n for n in counts if conv.group % n == 0)
    own = np.eye(conv.group).repeat(outputs // conv.group, 0).repeat(inputs // conv.group, 1)
    dense = np.tile(conv.weight, (1, conv.group, 1, 1)) * own[:, :, None, None]
    parts = []
    for rows, columns in zip(
        *(np.split(np.arange(n), count) for n in (outputs, inputs)), strict=True
    ):
        x = _slice(node, g.operand(node, 0), columns.tolist())
        operands = [x, dense[rows][:, columns], conv.bias[rows]]
        attributes = g.attributes(node) | {"group": 1}
        parts.append(g.insert(node, "Conv", operands, str(node.name), **attributes))
    g.replace(node.outputs[0], g.insert(node, "Concat", parts, f"{node.name}/join", axis=1))
    return True


def split_at_source(model: onnx.ModelProto) -> onnx.ModelProto:
    """Compute apart the channels that a network splits: engines split by copying pixel by pixel."""
    return g.rewrite(model, _compute_apart)


def _compute_apart(node: ir.Node) -> bool:
    if not _is_separable(node):
        return False
    conv, parts = Convolution.of(node, "Conv"), _parts(node.outputs[0])
    for value, cut in parts:
        inputs: list[g.Operand] = [_slice(node, g.operand(node, 0), list(cut)), *node.inputs[1:]]
        attributes = g.attributes(node)
        if conv and conv.group == 1:
            inputs[0] = node.inputs[0]
        elif conv:
            attributes["group"] = len(cut)
        if conv:
            inputs[1:] = conv.weight[cut], conv.bias[cut]
        g.replace(value, g.insert(node, node.op_type, inputs, str(node.name), **attributes))
    return bool(parts)


def _is_separable(node: ir.Node) -> bool:
    """Whether `node` leads back to a convolution that computes parts as quickly as the whole."""
    parts, source = _parts(node.outputs[0]), node
    while source.op_type in POINTWISE or channels.is_depthwise(source):
        before = g.operand(source, 0).producer()
        if before is None or not g.sole_consumer(before.outputs[0]):
            return False
        source = before
    if not parts or not (conv := Convolution.of(source, "Conv")) or conv.group != 1:
        return False
    idle = sum(-len(cut) % _LANES for _, cut in parts) - -len(conv.bias) % _LANES
    return bool(idle * conv.weight[0].size <= _COPY * len(conv.bias))


def _parts(value: ir.Value) -> list[tuple[ir.Value, range]]:
    """The slices of its channels in which alone `value` is read, if they do not overlap."""
    readers = value.consumers()
    if value.is_graph_output() or not all(map(channels.cuts, readers)):
        return []
    parts = [p for node in readers for p in zip(node.outputs, channels.cuts(node), strict=True)]
    taken = [index for _, cut in parts for index in cut]
    return parts if len(set(taken)) == len(taken) and len(parts) <= _MOST_PIECES else []


def _drop_idle_move(node: ir.Node) -> bool:
    order = _order(node)
    idle = order is not None and order.tolist() == list(range(g.shape(node.inputs[0])[1]))
    if not idle and not (node.op_type == "Concat" and len(node.inputs) == 1):
        return False
    g.replace(node.outputs[0], g.operand(node, 0))
    return True


def _order(node: ir.Node | None) -> Array | None:
    """The channels that `node` takes, if it is a Gather of a map's channels."""
    if node is None or node.op_type != "Gather" or g.attribute(node, "axis") != 1:
        return None
    order, shape = g.constant_input(node, 1), g.shape(node.inputs[0])
    return order % shape[1] if order is not None and order.ndim == 1 and len(shape) == 4 else None


def _origins(value: ir.Value) -> list[Channel]:
    """Where each channel of `value` was computed, before it was sliced, joined or reordered."""
    node = value.producer()
    if node is not None and channels.is_join(node):
        return [channel for part in node.inputs if part for channel in _origins(part)]
    taken = _order(node)
    if node is not None and (cuts := channels.cuts(node)):
        taken = np.array(cuts[node.outputs.index(value)])
    if node is None or taken is None:
        return [(value, index) for index in range(max(g.shape(value)[1:2], default=1))]
    before = _origins(g.operand(node, 0))
    return [before[index] for index in taken]


def _pieces(origins: list[Channel]) -> list[tuple[ir.Value, list[int]]]:
    """The runs of neighbouring channels that hold all of `origins`."""
    pieces = []
    for source in dict.fromkeys(source for source, _ in origins):
        indices = sorted({index for value, index in origins if value is source})
        for _, run in groupby(enumerate(indices), key=lambda pair: pair[1] - pair[0]):
            pieces.append((source, [index for _, index in run]))
    return pieces


def _slice(anchor: ir.Node, x: ir.Value, run: list[int]) -> ir.Value:
    if len(run) == g.shape(x)[1]:
        return x
    bounds = [np.array([n]) for n in (run[0], run[-1] + 1, 1, 1)]
    return g.insert(anchor, "Slice", [x, *bounds], f"{anchor.name}/slice")
