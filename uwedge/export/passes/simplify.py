"""Drop nodes that do nothing, and reduce equivalent forms of an operator to one."""

import functools

import numpy as np
import onnx_ir as ir

from uwedge.export.graph import editing as g

RESHAPES = ("Reshape", "Flatten", "Squeeze", "Unsqueeze")
_OPEN_END = np.iinfo(np.int64).max
_NEUTRAL = {"Add": 0, "Sub": 0, "Mul": 1, "Div": 1, "Pow": 1}


def _does_nothing(node: ir.Node) -> bool:
    x, y = next(iter(node.inputs), None), node.outputs[0]
    if x is None or x.shape != y.shape or x.dtype != y.dtype:
        return False
    if node.op_type in _NEUTRAL:
        value = g.constant_input(node, 1)
        return value is not None and bool((value == _NEUTRAL[node.op_type]).all())
    match node.op_type:
        case "Pad":
            return not np.any(np.asarray(g.constant_input(node, 1)))
        case "Slice":
            steps = g.constant_input(node, 4)
            return steps is None or bool((steps > 0).all())
        case "Resize":
            scales = g.constant_input(node, 2)
            return scales is None or bool((scales == 1).all())
        case "Transpose":
            return bool(g.attribute(node, "perm") == list(range(len(g.shape(x)))))
        case "Gather":
            indices = g.constant_input(node, 1)
            return indices is not None and np.array_equal(indices, np.arange(indices.size))
    return node.op_type in (*RESHAPES, "Identity", "Dropout", "Cast", "Expand", "Tile", "Concat")


def drop_no_op(node: ir.Node) -> bool:
    if not _does_nothing(node):
        return False
    x, y = g.operand(node, 0), node.outputs[0]
    if y.is_graph_output() and x.producer() is None and node.op_type == "Mul":
        return False  # a graph needs one node
    g.replace(y, x)
    return True


def sum_as_adds(node: ir.Node) -> bool:
    if node.op_type != "Sum":
        return False
    total = functools.reduce(
        lambda a, b: g.insert(node, "Add", [a, b], str(node.name)), node.inputs
    )
    assert total is not None
    g.replace(node.outputs[0], total)
    return True


def merge_reshapes(node: ir.Node) -> bool:
    if node.op_type not in RESHAPES or not (before := g.producer(node.inputs[0], *RESHAPES)):
        return False
    sizes = np.array(g.shape(node.outputs[0]), np.int64)
    return g.substitute(node, "Reshape", [before.inputs[0], sizes])


def explicit_reshape(node: ir.Node) -> bool:
    """Write out the 0 and -1 in a Reshape's sizes."""
    sizes = g.constant_input(node, 1) if node.op_type == "Reshape" else None
    if sizes is None or (sizes > 0).all():
        return False
    sizes = np.array(g.shape(node.outputs[0]), np.int64)
    return bool(sizes.all()) and g.substitute(node, "Reshape", [node.inputs[0], sizes])


def merge_transposes(node: ir.Node) -> bool:
    if node.op_type != "Transpose" or not (before := g.producer(node.inputs[0], "Transpose")):
        return False
    reverse = range(len(g.shape(node.inputs[0])))[::-1]
    first, second = (g.attribute(n, "perm", reverse) for n in (before, node))
    return g.substitute(node, "Transpose", before.inputs, perm=[first[axis] for axis in second])


def drop_broadcast(node: ir.Node) -> bool:
    """Drop the Expand of `x * gate.expand_as(x)`: Mul broadcasts, and Expand fixes the size."""
    if node.op_type not in ("Add", "Sub", "Mul", "Div"):
        return False
    for index in (0, 1):
        expand, other = g.producer(node.inputs[index], "Expand"), g.operand(node, 1 - index)
        if expand and other.shape == node.outputs[0].shape and g.constant(other) is None:
            node.replace_input_with(index, expand.inputs[0])
            return True
    return False


def resize_by_scales(node: ir.Node) -> bool:
    if node.op_type != "Resize" or g.constant_input(node, 3) is None:
        return False
    before, after = np.array(g.shape(node.inputs[0])), np.array(g.shape(node.outputs[0]))
    scales = (after / before).astype(np.float32)
    if not np.array_equal(before * scales.astype(np.float64), after):
        return False
    return g.substitute(node, "Resize", [node.inputs[0], None, scales], **g.attributes(node))


def split_by_sizes(node: ir.Node) -> bool:
    if node.op_type != "Split" or g.constant_input(node, 1) is not None:
        return False
    axis = g.attribute(node, "axis", 0)
    g.set_input(node, 1, np.full(len(node.outputs), g.shape(node.outputs[0])[axis]))
    return True


def open_slice_end(node: ir.Node) -> bool:
    """Give a Slice that reaches the image's edge an open end, so that it fits any size."""
    if node.op_type != "Slice":
        return False
    ends, axes, steps = (g.constant_input(node, index) for index in (2, 3, 4))
    if ends is None or axes is None or ends.dtype != np.int64:
        return False
    sizes = np.array(g.shape(node.inputs[0]))
    at_edge = (ends >= sizes[axes]) & (ends != _OPEN_END) & (axes % len(sizes) >= 2)
    if not at_edge.any() or (steps is not None and (steps < 0).any()):
        return False
    g.set_input(node, 2, np.where(at_edge, _OPEN_END, ends))
    return True


def global_pool(node: ir.Node) -> bool:
    """Turn any mean or maximum over height and width into a global pool."""
    if node.op_type not in ("ReduceMean", "ReduceMax", "AveragePool", "MaxPool"):
        return False
    x, y = g.operand(node, 0), node.outputs[0]
    rank = len(g.shape(x))
    if node.op_type.endswith("Pool"):
        whole = g.attribute(node, "kernel_shape") == list(g.shape(x)[2:])
        whole &= len(node.outputs) == 1 and not any(g.attribute(node, "pads", []))
    else:
        axes = sorted(axis % rank for axis in g.attribute(node, "axes", []))
        whole = rank > 2 and axes == list(range(2, rank))
        flattened = g.producer(x, *RESHAPES)
        if whole and flattened and g.shape(flattened.inputs[0])[:2] == g.shape(x)[:2]:
            x = g.operand(flattened, 0)
    if not whole or len(g.shape(x)) != 4:
        return False
    op_type = "GlobalMaxPool" if "Max" in node.op_type else "GlobalAveragePool"
    pooled = g.insert(node, op_type, [x], str(node.name))
    g.replace(y, g.insert(node, "Reshape", [pooled, np.array(g.shape(y))], f"{node.name}/flat"))
    return True


def pad_before_ceil_pool(node: ir.Node) -> bool:
    """Engines disagree on whether a window's overhang counts where its padding does."""
    if node.op_type != "AveragePool" or not g.attribute(node, "ceil_mode"):
        return False
    if not g.attribute(node, "count_include_pad") or "auto_pad" in node.attributes:
        return False
    kernel, x = g.attribute(node, "kernel_shape"), g.operand(node, 0)
    before, after = np.reshape(g.attribute(node, "pads", [0] * 2 * len(kernel)), (2, -1))
    # Padding that no window reaches would give one window more.
    reach = (np.array(g.shape(node.outputs[0])[2:]) - 1) * g.attribute(node, "strides", 1) + kernel
    after = np.clip(reach - before - g.shape(x)[2:], 0, after)
    padded = g.insert(node, "Pad", [x, np.r_[0, 0, before, 0, 0, after]], f"{node.name}/pad")
    options = g.attributes(node) | {"count_include_pad": 0, "pads": [0] * 2 * len(kernel)}
    return g.substitute(node, "AveragePool", [padded], **options)


RULES = (
    drop_no_op,
    sum_as_adds,
    merge_reshapes,
    explicit_reshape,
    merge_transposes,
    drop_broadcast,
    resize_by_scales,
    split_by_sizes,
    open_slice_end,
    global_pool,
    pad_before_ceil_pool,
)
