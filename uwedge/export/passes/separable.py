"""Exact rewrites of the linear steps in separable networks, whose time goes on memory traffic."""

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.export.graph import channels
from uwedge.export.graph import editing as g
from uwedge.export.passes.affine import channel_constant
from uwedge.export.passes.convolutions import Convolution

_MOST_TAPS = 25
"""XNNPACK has no depthwise kernel for more, and runs such a layer over twenty times slower."""


def fold_skip_into_depthwise(node: ir.Node) -> bool:
    """`x + depthwise(x)` is one depthwise convolution, with 1 added to its central tap."""
    if node.op_type != "Add":
        return False
    for x, branch in (node.inputs, node.inputs[::-1]):
        for term in _private_terms(branch):
            conv = Convolution.of(term.producer(), "Conv")
            if not conv or conv.node.inputs[0] is not x or not channels.is_depthwise(conv.node):
                continue
            weight = conv.weight
            centre, rest = np.divmod(conv.sizes("pads")[:2], conv.sizes("dilations"))
            aligned = g.shape(term) == g.shape(x) and conv.sizes("strides").max() == 1
            if aligned and not rest.any() and (centre < weight.shape[2:]).all():
                weight[:, 0, centre[0], centre[1]] += 1
                conv.assign(weight, conv.bias)
                assert branch is not None
                g.replace(node.outputs[0], branch)
                return True
    return False


def _private_terms(value: ir.Value | None) -> list[ir.Value]:
    """The terms of the sum `value` that nothing else reads."""
    if value is None or not g.sole_consumer(value):
        return []
    add = g.producer(value, "Add")
    return [term for v in add.inputs for term in _private_terms(v)] if add else [value]


def convolve_before_enlarging(node: ir.Node) -> bool:
    """Run a narrowing 1x1 convolution before the Resize that it reads, on fewer pixels."""
    conv = _pointwise(node)
    if not conv or not (resize := _enlargement(node.inputs[0], len(conv.bias))):
        return False
    small = [resize.inputs[0], conv.weight, conv.bias]
    mixed = g.insert(node, "Conv", small, str(node.name), **g.attributes(node))
    operands: list[g.Operand] = [mixed, *resize.inputs[1:]]
    if g.constant_input(resize, 3) is not None:
        operands[3] = np.array(g.shape(node.outputs[0]))
    enlarged = g.insert(node, "Resize", operands, str(resize.name), **g.attributes(resize))
    g.replace(node.outputs[0], enlarged)
    return True


def convolve_before_joining(node: ir.Node) -> bool:
    """Turn a 1x1 convolution of an enlarged map joined with a skip into a sum of two.

    Nothing is copied then, and `convolve_before_enlarging` applies to the first.
    """
    conv, concat = _pointwise(node), g.producer(node.inputs[0], "Concat")
    if not conv or not concat or len(concat.inputs) != 2 or g.attribute(concat, "axis") % 4 != 1:
        return False
    if not g.sole_consumer(concat.outputs[0]) or any(
        v.is_initializer() for v in concat.inputs if v
    ):
        return False
    enlarged = [_enlargement(value, len(conv.bias)) is not None for value in concat.inputs]
    after = g.sole_consumer(node.outputs[0], "BatchNormalization", "Mul", "Add")
    is_folding = after and (
        after.op_type == "BatchNormalization" or channel_constant(after, "Mul", "Add") is not None
    )
    if not any(enlarged) or is_folding:  # the step after it must reach the weights first
        return False
    weights = np.split(conv.weight, [g.shape(concat.inputs[0])[1]], axis=1)
    first = enlarged.index(True)
    terms = [
        g.insert(node, "Conv", [concat.inputs[i], weights[i], bias], name, **g.attributes(node))
        for i, bias, name in (
            (first, np.zeros_like(conv.bias), f"{node.name}/small"),
            (1 - first, conv.bias, str(node.name)),
        )
    ]
    g.replace(node.outputs[0], g.insert(node, "Add", terms, f"{node.name}/sum"))
    return True


def _pointwise(node: ir.Node) -> Convolution | None:
    conv = Convolution.of(node, "Conv")
    if not conv or conv.group != 1 or conv.sizes("pads").any():
        return None
    return conv if conv.sizes("kernel_shape").max() == conv.sizes("strides").max() == 1 else None


def _enlargement(value: ir.Value | None, least_width: int) -> ir.Node | None:
    """The Resize that makes `value` for one reader, from fewer pixels of as many channels."""
    resize = g.producer(value, "Resize")
    if not resize or not g.sole_consumer(resize.outputs[0]):
        return None
    if g.attribute(resize, "coordinate_transformation_mode") == "tf_crop_and_resize":
        return None  # it fills what lies outside with a constant
    before, after = g.shape(resize.inputs[0]), g.shape(value)
    enlarges = before[:2] == after[:2] and np.prod(before) < np.prod(after)
    return resize if enlarges and after[1] >= least_width else None


RULES = (fold_skip_into_depthwise, convolve_before_enlarging, convolve_before_joining)


def split_large_depthwise(model: onnx.ModelProto) -> onnx.ModelProto:
    """Write each large depthwise kernel as a sum of smaller ones, which take its rows in turn."""
    return g.rewrite(model, _split_rows)


def _split_rows(node: ir.Node) -> bool:
    conv = Convolution.of(node, "Conv")
    if not conv or not channels.is_depthwise(node):
        return False
    rows, columns = conv.weight.shape[2:]
    if rows * columns <= _MOST_TAPS or columns > _MOST_TAPS:
        return False
    count = -(-rows // (_MOST_TAPS // columns))
    (step, across), (top, left, bottom, right) = conv.sizes("dilations"), conv.sizes("pads")
    if (count - 1) * step > min(top, bottom):
        return False
    total = None
    for first in range(count):
        weight, below = conv.weight[:, :, first::count], (rows - 1 - first) % count
        geometry = {
            "kernel_shape": list(weight.shape[2:]),
            "dilations": [int(step * count), int(across)],
            "pads": [int(pad) for pad in (top - first * step, left, bottom - below * step, right)],
        }
        operands = [node.inputs[0], weight, conv.bias * (first == 0)]
        part = g.insert(node, "Conv", operands, str(node.name), **g.attributes(node) | geometry)
        total = g.insert(node, "Add", [total, part], f"{node.name}/sum") if total else part
    assert total is not None
    g.replace(node.outputs[0], total)
    return True
