"""Fold per-channel Mul and Add into the weights beside them, where that is exact."""

import numpy as np
import onnx_ir as ir

from uwedge.core.frames import Array
from uwedge.export.graph import editing as g
from uwedge.export.passes.affine import channel_constant
from uwedge.export.passes.convolutions import Convolution


def fold_into_previous(node: ir.Node) -> bool:
    """Fold a Mul or Add into the convolution or instance norm before it."""
    if (c := channel_constant(node, "Mul", "Add")) is None:
        return False
    x = g.operand(node, 0)
    layer = g.producer(x, "Conv", "ConvTranspose", "InstanceNormalization")
    if layer is None or not g.sole_consumer(x):
        return False
    scale, shift = (c.ravel(), 0) if node.op_type == "Mul" else (np.ones(1), c.ravel())
    gain, bias = g.constant_input(layer, 1), g.constant_input(layer, 2)
    if conv := Convolution.of(layer):
        conv.assign(conv.weight * scale[:, None, None, None], conv.bias * scale + shift)
    elif layer.op_type == "InstanceNormalization" and gain is not None and bias is not None:
        g.set_input(layer, 1, gain * scale)
        g.set_input(layer, 2, bias * scale + shift)
    else:
        return False
    g.replace(node.outputs[0], x)
    return True


def fold_into_next(node: ir.Node) -> bool:
    """Fold what precedes a convolution, looking through a Pad that copies pixels."""
    if not (conv := Convolution.of(node)):
        return False
    pad = g.producer(node.inputs[0], "Pad")
    if pad and not _copies_pixels(pad):
        return False
    step = g.producer((pad or node).inputs[0], "Mul", "Add")
    if step is None or (c := channel_constant(step, "Mul", "Add")) is None:
        return False
    # A step that others need stays anyway. Only on the frame does bypassing it gain something:
    # the convolution then reads the camera's bytes as they are.
    result = step.outputs[0]
    is_private = all(g.sole_consumer(n.outputs[0]) for n in (step, pad) if n)
    all_absorb = not result.is_graph_output() and all(_absorbs(n, step) for n in result.consumers())
    if not (is_private or all_absorb or _scales_frame(step)) or not _absorbs(node, step):
        return False
    x = g.operand(step, 0)
    weighted = conv.weight * conv.per_input(np.broadcast_to(c.ravel(), g.shape(x)[1]))
    if step.op_type == "Mul":
        conv.assign(weighted, conv.bias)
    else:
        conv.assign(conv.weight, conv.bias + weighted.sum((1, 2, 3)))
    _read(node, x, pad)
    return True


def _absorbs(node: ir.Node, step: ir.Node) -> bool:
    """Whether `node` is a convolution whose weights can take the Mul or Add `step` before it."""
    if not (conv := Convolution.of(node)):
        return False
    # Padded zeros, and those between a transposed convolution's taps, would be shifted too.
    return step.op_type == "Mul" or (node.op_type == "Conv" and not conv.sizes("pads").any())


def _read(conv: ir.Node, x: ir.Value, pad: ir.Node | None) -> None:
    """Feed `x` to `conv`, through a copy of `pad`, which others may be reading."""
    if pad:
        x = g.insert(conv, "Pad", [x, *pad.inputs[1:]], str(pad.name), **g.attributes(pad))
    conv.replace_input_with(0, x)


def _copies_pixels(pad: ir.Node) -> bool:
    channels_kept = not np.asarray(g.constant_input(pad, 1))[1::4].any()
    return channels_kept and g.attribute(pad, "mode", "constant") != "constant"


def _scales_frame(step: ir.Node) -> bool:
    x = g.operand(step, 0)
    before = x.producer()
    if before is None:
        return x.is_graph_input()
    return channel_constant(before, "Mul", "Add") is not None and _scales_frame(before)


def fold_permutation(node: ir.Node) -> bool:
    """Fold a Gather that permutes channels into the weights of the convolution after it."""
    if not (conv := Convolution.of(node)) or conv.group != 1:
        return False
    pad = g.producer(node.inputs[0], "Pad")
    gather = g.producer((pad if pad and _copies_pixels(pad) else node).inputs[0], "Gather")
    if not gather or (order := _permutation(gather)) is None:
        return False
    conv.assign(conv.weight[:, np.argsort(order)], conv.bias)
    _read(node, g.operand(gather, 0), pad)
    return True


def _permutation(gather: ir.Node) -> Array | None:
    order, before = g.constant_input(gather, 1), g.shape(gather.inputs[0])
    if order is None or order.ndim != 1 or g.attribute(gather, "axis") != 1:
        return None
    return order if sorted(order) == list(range(before[1])) else None


def fold_through_square(node: ir.Node) -> bool:
    """Fold `c * conv(x) ** 2`, for positive `c`, by scaling the weights by the root of `c`."""
    c = channel_constant(node, "Mul")
    square = g.producer(node.inputs[0], "Mul") if c is not None and (c > 0).all() else None
    if c is None or not square or not g.sole_consumer(square.outputs[0]):
        return False
    x = g.operand(square, 0)
    conv = Convolution.of(x.producer())
    if not conv or square.inputs[1] is not x or len(x.uses()) > 2 or x.is_graph_output():
        return False
    root = np.sqrt(c.ravel())
    conv.assign(conv.weight * root[:, None, None, None], conv.bias * root)
    g.replace(node.outputs[0], square.outputs[0])
    return True


RULES = (fold_into_previous, fold_into_next, fold_permutation, fold_through_square)
