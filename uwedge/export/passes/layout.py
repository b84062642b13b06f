"""Keep features in NCHW where a network rearranged them only to suit a PyTorch layer.

Linear needs channels last, so networks flatten pooled features or permute whole maps. Each such
view is moved past the layers that read it until it reaches its inverse, and the two cancel.
"""

import numpy as np
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.passes.simplify import RESHAPES

POINTWISE = (
    *("Relu", "LeakyRelu", "Clip", "Sigmoid", "Tanh", "HardSigmoid", "HardSwish", "Elu", "Selu"),
    *("Softplus", "Erf", "Exp", "Log", "Sqrt", "Abs", "Neg", "Reciprocal", "Sin", "Cos", "Atan"),
)
"""Operators on one tensor that treat every element alike, so a rearrangement can move past them."""
BINARY = ("Add", "Sub", "Mul", "Div", "Pow", "Min", "Max", "PRelu")
_TO_LAST, _TO_FIRST = [0, 2, 3, 1], [0, 3, 1, 2]


def _viewed_map(value: ir.Value | None) -> ir.Value | None:
    """The NCHW map that `value` shows with its channels on the last axis."""
    view = g.producer(value, "Transpose", *RESHAPES)
    if view is None:
        return None
    source, dims = g.operand(view, 0), g.shape(value)
    if view.op_type == "Transpose":
        return source if g.attribute(view, "perm") == _TO_LAST else None
    return source if len(dims) in (2, 3) and g.shape(source) == (1, dims[-1], 1, 1) else None


def _replace_by_view(node: ir.Node, result: ir.Value) -> bool:
    dims, name = g.shape(node.outputs[0]), f"{node.name}/view"
    if len(dims) == 4:
        view = g.insert(node, "Transpose", [result], name, perm=_TO_LAST)
    else:
        view = g.insert(node, "Reshape", [result, np.array(dims)], name)
    g.replace(node.outputs[0], view)
    return True


def linear_as_conv(node: ir.Node) -> bool:
    if node.op_type not in ("Gemm", "MatMul") or g.attribute(node, "transA"):
        return False
    matrix = g.constant_input(node, 1)
    bias = g.constant_input(node, 2) if node.inputs[2:] else np.zeros(())
    if matrix is None or matrix.ndim != 2 or bias is None:
        return False
    x = _viewed_map(node.inputs[0])
    norm = g.producer(node.inputs[0], "LayerNormalization")
    if norm and _viewed_map(norm.inputs[0]) and len(g.shape(norm.outputs[0])) == 4:
        x = g.insert(node, "Transpose", node.inputs[:1], f"{norm.name}/back", perm=_TO_FIRST)
    if x is None:
        return False
    weight = (matrix if g.attribute(node, "transB") else matrix.T) * g.attribute(node, "alpha", 1.0)
    bias = np.broadcast_to(bias.ravel(), len(weight)) * g.attribute(node, "beta", 1.0)
    conv = g.insert(node, "Conv", [x, weight[:, :, None, None], bias], str(node.name))
    return _replace_by_view(node, conv)


def sink_view(node: ir.Node) -> bool:
    if node.op_type not in (*POINTWISE, *BINARY) or not any(map(_viewed_map, node.inputs)):
        return False
    rank = len(g.shape(node.outputs[0]))
    inputs: list[g.Operand] = []
    for value in node.inputs:
        c = g.constant(value)
        if value is None or (c is not None and c.ndim == 0):
            inputs.append(value)
        elif c is not None and c.size == c.shape[-1] and c.ndim <= len(g.shape(node.inputs[0])):
            inputs.append(c.reshape(1, -1, 1, 1))
        elif (source := _viewed_map(value)) and len(g.shape(value)) == rank:
            inputs.append(source)
        else:
            return False
    if any(_viewed_map(value) and len(g.shape(value)) != rank for value in node.inputs):
        return False
    result = g.insert(node, node.op_type, inputs, str(node.name), **g.attributes(node))
    return _replace_by_view(node, result)


def keep_axis(node: ir.Node) -> bool:
    """Merge a reduction or Gather that drops an axis with the reshape that restores it."""
    before = g.operand(node, 0).producer() if node.op_type in RESHAPES else None
    if before is None or not before.inputs or len(g.shape(before.inputs[0])) != 4:
        return False
    x = before.inputs[0]

    def restores(axes: list[int]) -> bool:
        kept = [1 if axis in axes or axis - 4 in axes else n for axis, n in enumerate(g.shape(x))]
        return list(g.shape(node.outputs[0])) == kept

    if before.op_type.startswith("Reduce"):
        given = g.constant_input(before, 1)
        if not restores(g.attribute(before, "axes", []) if given is None else given.tolist()):
            return False
        options = g.attributes(before) | {"keepdims": 1}
        result = g.insert(node, before.op_type, before.inputs, str(before.name), **options)
    elif before.op_type == "Gather" and (index := g.constant_input(before, 1)) is not None:
        axis = g.attribute(before, "axis", 0) % 4
        if index.ndim or not restores([axis]):
            return False
        start = int(index) % g.shape(x)[axis]
        bounds = [np.array([value]) for value in (start, start + 1, axis, 1)]
        result = g.insert(node, "Slice", [x, *bounds], str(before.name))
    else:
        return False
    g.replace(node.outputs[0], result)
    return True


def pixel_shuffle(node: ir.Node) -> bool:
    """Reshape, Transpose and Reshape through six axes, as DepthToSpace or SpaceToDepth."""
    transpose = g.producer(node.inputs[0], "Transpose") if node.op_type == "Reshape" else None
    split = g.producer(transpose.inputs[0], "Reshape") if transpose else None
    if not transpose or not split:
        return False
    x, cells, after = split.inputs[0], g.shape(split.outputs[0]), g.shape(node.outputs[0])
    if len(cells) != 6 or len(g.shape(x)) != 4:
        return False
    n, c, h, w = g.shape(x)
    order, b = g.attribute(transpose, "perm"), cells[3]
    if order == [0, 1, 4, 2, 5, 3] and cells == (n, c // b**2, b, b, h, w):
        fits = after == (n, c // b**2, h * b, w * b)
        return fits and g.substitute(node, "DepthToSpace", [x], blocksize=b, mode="CRD")
    if order != [0, 1, 3, 5, 2, 4] or cells != (n, c, h // b, b, w // b, b):
        return False
    if after != (n, c * b**2, h // b, w // b):
        return False
    # ONNX puts the position within a block first, and PyTorch the channel.
    packed = g.insert(node, "SpaceToDepth", [x], f"{node.name}/pack", blocksize=b)
    return g.substitute(
        node, "Gather", [packed, np.arange(c * b**2).reshape(-1, c).T.ravel()], axis=1
    )


RULES = (linear_as_conv, sink_view, keep_axis, pixel_shuffle)
