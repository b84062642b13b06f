"""What the rewrites share that compute a block of pixels at once, as channels."""

from collections.abc import Callable, Sequence

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.passes.convolutions import Convolution
from uwedge.export.passes.layout import BINARY, POINTWISE


def rewrite_convolutions(
    model: onnx.ModelProto, op_type: str, rule: Callable[[Convolution], None]
) -> onnx.ModelProto:
    """Offer `rule` each ungrouped convolution of `op_type` once."""
    editable = g.load(model)
    for node in list(editable.graph):
        if (conv := Convolution.of(node, op_type)) and conv.group == 1:
            rule(conv)
    return g.finish(editable)


def tap_offsets(conv: Convolution, axis: int) -> g.Array:
    """How far each tap of the kernel lies from the first, along axis 0 (down) or 1 (across)."""
    offsets: g.Array = np.arange(conv.sizes("kernel_shape")[axis]) * conv.sizes("dilations")[axis]
    return offsets


def block_weight(weight: g.Array, rows: g.Array, columns: g.Array) -> g.Array:
    """Move the taps of `weight`, [O, I, H, W], to where each pixel of a block needs them.

    `rows[p, y]` is the new row of the old row `y` for the block's pixel row `p`, or -1 where that
    pixel does not use it; `columns` likewise. Taps that land together add up. The result is
    [pixels * O, I, H', W'], in the order of a DepthToSpace in DCR mode.
    """
    outputs, inputs = weight.shape[:2]
    moved = np.zeros((len(rows), len(columns), rows.max() + 1, columns.max() + 1, outputs, inputs))
    for p, y in np.argwhere(rows >= 0):
        for q, x in np.argwhere(columns >= 0):
            moved[p, q, rows[p, y], columns[q, x]] += weight[:, :, y, x]
    return moved.transpose(0, 1, 4, 5, 2, 3).reshape(-1, inputs, *moved.shape[2:4])


def run_weight(weight: g.Array, pixels: int, stride: int, axis: int) -> g.Array:
    """The kernel that computes a run of `pixels` neighbours along `axis` at once, as channels.

    It is `pixels` copies of `weight` along its outputs, each shifted by one more `stride`.
    """
    shifts = np.zeros((pixels, weight.ndim, 2), int)
    shifts[:, axis] = [(pixel * stride, (pixels - 1 - pixel) * stride) for pixel in range(pixels)]
    return np.concatenate([np.pad(weight, shift) for shift in shifts])


def replace_by_blocks(
    conv: Convolution,
    x: ir.Value,
    weight: g.Array,
    *,
    pads: Sequence[int],
    stride: int = 1,
    crop: Sequence[int] = (0, 0, 0, 0),
) -> None:
    """Replace `conv` by a Conv of `x` with a `block_weight`, and unfold its blocks into pixels.

    `pads` and `crop` are (top, left, bottom, right). Pointwise steps that followed `conv` come
    before the unfolding, where engines fuse them into the convolution.
    """
    node, name, pixels = conv.node, str(conv.node.name), len(weight) // len(conv.bias)
    y = g.insert(
        node,
        "Conv",
        [x, weight, np.tile(conv.bias, pixels)],
        name,
        kernel_shape=list(weight.shape[2:]),
        strides=[stride] * 2,
        pads=[int(pad) for pad in pads],
        dilations=[1, 1],
        group=1,
    )
    old = node.outputs[0]
    while (step := g.sole_consumer(old, *POINTWISE, *BINARY)) and _is_pointwise(step, old):
        inputs = [y if value is old else _tiled(value, pixels) for value in step.inputs]
        y = g.insert(node, step.op_type, inputs, str(step.name), **g.attributes(step))
        old = step.outputs[0]
    if pixels > 1:
        block = round(pixels**0.5)
        y = g.insert(node, "DepthToSpace", [y], f"{name}/unfold", blocksize=block, mode="DCR")
    if any(crop):
        ends = [-int(amount) or np.iinfo(np.int64).max for amount in crop[2:]]
        bounds = [np.array(values, np.int64) for values in (crop[:2], ends, [2, 3], [1, 1])]
        y = g.insert(node, "Slice", [y, *bounds], f"{name}/crop")
    g.replace(old, y)


def _is_pointwise(step: ir.Node, x: ir.Value) -> bool:
    others = [g.constant(value) for value in step.inputs if value is not None and value is not x]
    return all(c is not None and c.shape in ((), (1, g.shape(x)[1], 1, 1)) for c in others)


def _tiled(value: ir.Value | None, pixels: int) -> g.Operand:
    c = g.constant(value)
    return c if c is None or c.ndim == 0 else np.tile(c, (1, pixels, 1, 1))
