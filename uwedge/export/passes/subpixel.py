"""Upsampling layers as a convolution at the low resolution, then DepthToSpace.

Each pixel of an output block sees the input through its own few taps, so a block is one ordinary
convolution with a set of channels per pixel. Shifting the grid of blocks can shrink the kernel
(from 3x3 to 2x2 for the usual layers), at the price of a border to crop.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.passes.blocks import (
    block_weight,
    replace_by_blocks,
    rewrite_convolutions,
    tap_offsets,
)
from uwedge.export.passes.convolutions import Convolution

Reader = Callable[[int, g.Array], np.ma.MaskedArray]
"""From an axis and output positions [P, 1] to the input position that each tap reads, [P, taps]."""


@dataclass(frozen=True)
class _Axis:
    taps: g.Array
    pads: tuple[int, int]
    crop: tuple[int, int]


def transposed_as_subpixel(model: onnx.ModelProto) -> onnx.ModelProto:
    """Turn each ungrouped ConvTranspose into Conv and DepthToSpace."""

    def rule(conv: Convolution) -> None:
        block, across = conv.sizes("strides")
        if block != across or "output_shape" in conv.node.attributes:
            return

        def reads(axis: int, outputs: g.Array) -> np.ma.MaskedArray:
            spread = outputs + conv.sizes("pads")[axis] - tap_offsets(conv, axis)
            return np.ma.masked_array(spread // block, spread % block != 0)

        _replace(conv, g.operand(conv.node, 0), block, reads)

    return rewrite_convolutions(model, "ConvTranspose", rule)


def upsample_as_subpixel(model: onnx.ModelProto) -> onnx.ModelProto:
    """Turn each whole-factor nearest Resize and the Conv after it into Conv and DepthToSpace."""

    def rule(conv: Convolution) -> None:
        pad = g.producer(conv.node.inputs[0], "Pad")
        resize = g.producer((pad or conv.node).inputs[0], "Resize")
        if not resize or not (block := _repeats(resize)) or conv.sizes("strides").max() > 1:
            return
        before = conv.sizes("pads")[:2]
        if pad:
            if conv.sizes("pads").any() or not _repeats_edge(pad, block):
                return
            before = np.asarray(g.constant_input(pad, 1))[2:4]

        def reads(axis: int, outputs: g.Array) -> np.ma.MaskedArray:
            return np.ma.masked_array((outputs - before[axis] + tap_offsets(conv, axis)) // block)

        _replace(conv, g.operand(resize, 0), block, reads, edge=pad is not None)

    return rewrite_convolutions(model, "Conv", rule)


def _repeats(resize: ir.Node) -> int | None:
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
    conv: Convolution, x: ir.Value, block: int, reads: Reader, *, edge: bool = False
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
    replace_by_blocks(
        conv,
        x,
        block_weight(conv.weight, rows.taps, columns.taps),
        pads=[0] * 4 if edge else pads.ravel().tolist(),
        crop=np.transpose([rows.crop, columns.crop]).ravel().tolist(),
    )


def _plan(reads: Reader, axis: int, block: int, shift: int, inputs: int, outputs: int) -> _Axis:
    """One axis of the new convolution, when its first block starts `shift` pixels early."""
    read = reads(axis, np.arange(block)[:, None] - shift)
    first, last = int(read.min()), int(read.max())
    blocks = -(-(outputs + shift) // block)
    return _Axis(
        taps=(read - first).filled(-1),
        pads=(-first, blocks + last - inputs),
        crop=(shift, blocks * block - shift - outputs),
    )
