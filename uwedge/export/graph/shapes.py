"""Whether a canonical graph, traced on one frame of one size, also fits other inputs."""

import numpy as np
import onnx_ir as ir

from uwedge.export.graph.editing import (
    attribute,
    constant,
    constant_input,
    producer,
    shape,
    sole_consumer,
)

_REGROUPING = ("Reshape", "Flatten", "Squeeze", "Unsqueeze")
_BROADCASTING = (
    *("Add", "Sub", "Mul", "Div", "Pow", "Min", "Max"),
    *("Greater", "GreaterOrEqual", "Less", "LessOrEqual", "Equal", "And", "Or", "Xor"),
    *("Where", "PRelu"),
)
_LARGEST_STEP = 4  # a pool or resize by more comes from adaptive pooling, so it holds the size
_OPEN_END = 2**31 - 1


def keeps_frames_apart(node: ir.Node) -> bool:
    """Whether `node` gives each frame its own result when frames are stacked along axis 0."""
    if node.op_type in _REGROUPING:
        return True
    result = shape(node.outputs[0])
    computed = [shape(v) for v in node.inputs if v is not None and not v.is_initializer()]
    if not result or any(len(dims) != len(result) or dims[0] != result[0] for dims in computed):
        return False
    if node.op_type in (*_BROADCASTING, "MatMul"):
        fixed = [shape(v) for v in node.inputs if v is not None and v.is_initializer()]
        if node.op_type == "MatMul" and len(result) < 3:
            return constant_input(node, 1) is not None
        return all(len(dims) < len(result) or dims[0] == 1 for dims in fixed)
    if node.op_type == "Concat":
        return len(computed) == len(node.inputs) and 0 not in _axes(node)
    if len(computed) > 1 or constant_input(node, 0) is not None:
        return False
    if node.op_type in ("Gemm", "Expand"):
        return result[0] == 1 and not attribute(node, "transA")
    return 0 not in _axes(node)


def is_size_free(graph: ir.Graph) -> bool:
    """Whether no node holds the batch size or the frame's size.

    Such a graph runs on any frame whose sides differ from its own by multiples of its total stride.
    """
    return all(keeps_frames_apart(node) and _is_size_free(node) for node in graph)


def is_local(graph: ir.Graph) -> bool:
    """Whether the graph never normalises, pools or strides, so that it sees only nearby pixels."""
    sides = shape(graph.inputs[0])[2:]
    return all(
        node.op_type != "InstanceNormalization" and shape(node.outputs[0])[2:] >= sides
        for node in graph
    )


def _is_size_free(node: ir.Node) -> bool:
    match node.op_type:
        case "Reshape" | "Flatten" | "Squeeze" | "Unsqueeze" | "Expand" | "MatMul" | "Gemm":
            return False
        case "GatherElements" | "GridSample" | "TopK":
            return False
        case "Transpose":
            return _wraps_layer_norm(node)
        case "LayerNormalization":
            return producer(node.inputs[0], "Transpose") is not None and _axes(node) == {3}
        case "Resize":
            scales = constant_input(node, 2)
            by_scales = scales is not None and scales.size > 0 and scales.max() <= _LARGEST_STEP
            return bool(by_scales) and shape(node.inputs[0])[2:] != (1, 1)
        case "AveragePool" | "MaxPool":
            return bool(max(attribute(node, "strides", [1])) <= _LARGEST_STEP)
        case "Split" | "Gather" | "Tile":
            return _axes(node) <= {1}
        case "Slice":
            return all(
                axis == 1 or (start >= 0 and (end < 0 or end >= _OPEN_END))
                for axis, start, end in _slices(node)
            )
        case op_type if op_type in _BROADCASTING:
            arrays = [array for array in map(constant, node.inputs) if array is not None]
            return all(size == 1 for array in arrays for size in array.shape[-2:])
    return True


def _wraps_layer_norm(transpose: ir.Node) -> bool:
    if attribute(transpose, "perm") == [0, 2, 3, 1]:
        norm = sole_consumer(transpose.outputs[0], "LayerNormalization")
        return norm is not None and sole_consumer(norm.outputs[0], "Transpose") is not None
    after_norm = producer(transpose.inputs[0], "LayerNormalization") is not None
    return after_norm and attribute(transpose, "perm") == [0, 3, 1, 2]


def _integers(node: ir.Node, index: int) -> list[int] | None:
    array = constant_input(node, index)
    return None if array is None else array.tolist()


def _slices(node: ir.Node) -> list[tuple[int, int, int]]:
    starts, ends = _integers(node, 1) or [], _integers(node, 2) or []
    axes = _integers(node, 3) or range(len(starts))
    rank = len(shape(node.inputs[0]))
    return [(axis % rank, start, end) for axis, start, end in zip(axes, starts, ends, strict=True)]


def _axes(node: ir.Node) -> set[int]:
    """The axes that `node` picks by number, to cut, join, move or reduce."""
    rank = len(shape(node.inputs[0]))
    match node.op_type:
        case "Concat" | "Split" | "Gather" | "ArgMax" | "ArgMin":
            axes = [attribute(node, "axis", 0)]
        case "Softmax" | "LayerNormalization" | "TopK":
            axes = [attribute(node, "axis", -1)]
        case "CumSum":
            axes = [np.asarray(constant_input(node, 1)).item()]
        case "GatherElements" | "GridSample":
            axes = [0]  # Constant places are one frame's.
        case "Slice":
            axes = [axis for axis, _, _ in _slices(node)]
        case "Tile":
            axes = [axis for axis, count in enumerate(_integers(node, 1) or []) if count != 1]
        case "Pad":
            axes = [axis for axis, amount in enumerate(_integers(node, 1) or []) if amount]
        case "Transpose":
            order = attribute(node, "perm", range(rank)[::-1])
            axes = [axis for axis, source in enumerate(order) if axis != source]
        case op_type if op_type.startswith("Reduce"):
            axes = _integers(node, 1) or attribute(node, "axes", range(rank))
        case _:
            axes = []
    return {axis % rank for axis in axes}
