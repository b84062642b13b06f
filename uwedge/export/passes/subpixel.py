"""Upsampling layers as a convolution at the low resolution, then DepthToSpace.

Each pixel of an output block sees the input through its own few taps, so a block is one ordinary
convolution with a set of channels per pixel. Shifting the grid of blocks can shrink the kernel
(from 3x3 to 2x2 for the usual layers), at the price of a border to crop.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.core.frames import Array
from uwedge.export.graph import editing as g
from uwedge.export.passes.convolutions import Convolution, rewrite_convolutions
from uwedge.export.passes.layout import BINARY, POINTWISE

_TapPositions = Callable[[int, Array], np.ma.MaskedArray]
"""From an axis and output positions [P, 1] to the input position that each tap reads, [P, taps]."""


@dataclass(frozen=True)
class _AxisPlan:
    taps: Array
    pads: tuple[int, int]
    crop: tuple[int, int]


def transposed_as_subpixel(model: onnx.ModelProto) -> onnx.ModelProto:
    """Turn each ungrouped ConvTranspose into Conv and DepthToSpace."""

    def rule(conv: Convolution) -> None:
        block, across = conv.sizes("strides")
        if block != across or "output_shape" in conv.node.attributes:
            return

        def reads(axis: int, outputs: Array) -> np.ma.MaskedArray:
            spread = outputs + conv.sizes("pads")[axis] - _tap_offsets(conv, axis)
            return np.ma.masked_array(spread // block, spread % block != 0)

        _replace(conv, g.operand(conv.node, 0), block, reads)

    return rewrite_convolutions(model, "ConvTranspose", rule)


def upsample_as_subpixel(model: onnx.ModelProto) -> onnx.ModelProto:
    """Turn each whole-factor nearest Resize and the Conv after it into Conv and DepthToSpace."""

    def rule(conv: Convolution) -> None:
        pad = g.producer(conv.node.inputs[0], "Pad")
        resize = g.producer((pad or conv.node).inputs[0], "Resize")
        if not resize or not (block := _upscale_factor(resize)) or conv.sizes("strides").max() > 1:
            return
        before = conv.sizes("pads")[:2]
        if pad:
            if conv.sizes("pads").any() or not _repeats_edge(pad, block):
                return
            before = np.asarray(g.constant_input(pad, 1))[2:4]

        def reads(axis: int, outputs: Array) -> np.ma.MaskedArray:
            return np.ma.masked_array((outputs - before[axis] + _tap_offsets(conv, axis)) // block)

        _replace(conv, g.operand(resize, 0), block, reads, edge=pad is not None)

    return rewrite_convolutions(model, "Conv", rule)


def _upscale_factor(resize: ir.Node) -> int | None:
    """How often `resize` repeats each pixel along both axes, if that is all it does."""
    scales = g.constant_input(resize, 2)
    if scales is None or not scales.size or g.attribute(resize, "mode", "nearest") != "nearest":
        return None
    grid = g.attribute(resize, "coordinate_transformation_mode", "half_pixel")
    rounding = g.attribute(resize, "nearest_mode", "round_prefer_floor")
    aligned = (grid, rounding) == ("asymmetric", "floor")
    centred = grid.endswith("half_pixel") and rounding.startswith("round")
    block = int(scales[-1])
    return block if (aligned or centred) and scales.tolist() == [1, 1, block, block] else None


def _repeats_edge(pad: ir.Node, block: int) -> bool:
    """A reflection that stays within the outermost block sees only copies of the edge."""
    pads, mode = np.asarray(g.constant_input(pad, 1)), g.attribute(pad, "mode")
    return bool(pads.min() >= 0 and (mode == "edge" or (mode == "reflect" and pads.max() < block)))


def _replace(
    conv: Convolution, x: ir.Value, block: int, reads: _TapPositions, *, edge: bool = False
) -> None:
    axes = []
    for axis in (0, 1):
        sizes = g.shape(x)[2 + axis], g.shape(conv.node.outputs[0])[2 + axis]
        options = [_plan(reads, axis, block, shift, *sizes) for shift in range(block)]
        if not (possible := [option for option in options if min(option.pads) >= 0]):
            return
        axes.append(min(possible, key=lambda option: int(option.taps.max())))
    rows, columns = axes
    pads = np.transpose([rows.pads, columns.pads])
    if edge:
        amounts = np.pad(pads, [(0, 0), (2, 0)]).ravel()
        x = g.insert(conv.node, "Pad", [x, amounts], f"{conv.node.name}/pad", mode="edge")
    replace_by_subpixel(
        conv,
        x,
        _block_weight(conv.weight, rows.taps, columns.taps),
        pads=[0] * 4 if edge else pads.ravel().tolist(),
        crop=np.transpose([rows.crop, columns.crop]).ravel().tolist(),
    )


def _plan(
    reads: _TapPositions, axis: int, block: int, shift: int, inputs: int, outputs: int
) -> _AxisPlan:
    """One axis of the new convolution, when its first block starts `shift` pixels early."""
    read = reads(axis, np.arange(block)[:, None] - shift)
    first, last = int(read.min()), int(read.max())
    blocks = -(-(outputs + shift) // block)
    return _AxisPlan(
        taps=(read - first).filled(-1),
        pads=(-first, blocks + last - inputs),
        crop=(shift, blocks * block - shift - outputs),
    )


def _tap_offsets(conv: Convolution, axis: int) -> Array:
    """How far each tap of the kernel lies from the first, along axis 0 (down) or 1 (across)."""
    offsets: Array = np.arange(conv.sizes("kernel_shape")[axis]) * conv.sizes("dilations")[axis]
    return offsets


def _block_weight(weight: Array, rows: Array, columns: Array) -> Array:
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


def replace_by_subpixel(
    conv: Convolution,
    x: ir.Value,
    weight: Array,
    *,
    pads: Sequence[int],
    stride: int = 1,
    crop: Sequence[int] = (0, 0, 0, 0),
) -> None:
    """Replace `conv` by a Conv of `x` with a `_block_weight`, then DepthToSpace.

    `pads` and `crop` are (top, left, bottom, right). Pointwise steps that followed `conv` come
    before the DepthToSpace, where engines fuse them into the convolution.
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
