"""Give convolutions with very few channels enough of them to fill a vector unit.

A head with 3 outputs takes as long as one with 16, so it may as well compute 2x2 pixels at once. A
stem with 3 inputs likewise reads 2x2 pixels at once. Both need even sizes.
"""

import numpy as np
import onnx

from uwedge.export import graph as g
from uwedge.export.passes.blocks import (
    block_weight,
    replace_by_blocks,
    rewrite_convolutions,
    tap_offsets,
)
from uwedge.export.passes.convolutions import Convolution

_FEW = 4  # channels
_BLOCK = 2  # pixels along each side


def pack_heads(model: onnx.ModelProto) -> onnx.ModelProto:
    """Turn each Conv with 4 or fewer outputs into one of stride 2 and DepthToSpace."""
    return rewrite_convolutions(model, "Conv", _pack_head)


def pack_stems(model: onnx.ModelProto) -> onnx.ModelProto:
    """Wrap each Conv with 4 or fewer inputs in SpaceToDepth and, at stride 1, DepthToSpace."""
    return rewrite_convolutions(model, "Conv", _pack_stem)


def _pack_head(conv: Convolution) -> None:
    _, outputs, height, width = g.shape(conv.node.outputs[0])
    if outputs > _FEW or height % _BLOCK or width % _BLOCK:
        return
    if conv.sizes("strides").max() > 1 or not _has_overlapping_taps(conv):
        return
    weight = block_weight(conv.weight, *_block_taps(conv, _BLOCK))
    pads = conv.sizes("pads").tolist()
    replace_by_blocks(conv, g.operand(conv.node, 0), weight, pads=pads, stride=_BLOCK)


def _pack_stem(conv: Convolution) -> None:
    node, x = conv.node, g.operand(conv.node, 0)
    stride, across = conv.sizes("strides")
    if g.shape(x)[1] > _FEW or len(conv.bias) <= _FEW or not _has_overlapping_taps(conv):
        return
    if stride != across or stride > _BLOCK:
        return
    pads, pixels = conv.sizes("pads").reshape(2, 2), _BLOCK // stride
    padded, outputs = g.shape(x)[2:] + pads.sum(0), np.array(g.shape(node.outputs[0])[2:])
    if (padded % _BLOCK).any() or (outputs % pixels).any():
        return
    if (pads % _BLOCK).any():  # padding first keeps the kernel one block smaller
        amounts = np.pad(pads, [(0, 0), (2, 0)]).ravel()
        x = g.insert(node, "Pad", [x, amounts], f"{node.name}/pad", mode="constant")
        pads = np.zeros_like(pads)
    x = g.insert(node, "SpaceToDepth", [x], f"{node.name}/pack", blocksize=_BLOCK)
    weight = _read_blocks(block_weight(conv.weight, *_block_taps(conv, pixels)))
    replace_by_blocks(conv, x, weight, pads=(pads.ravel() // _BLOCK).tolist())


def _has_overlapping_taps(conv: Convolution) -> bool:
    """Packing gains only where neighbouring pixels read mostly the same inputs."""
    return conv.is_plain() and bool(conv.sizes("kernel_shape").max() > 1)


def _block_taps(conv: Convolution, pixels: int) -> list[g.Array]:
    return [np.arange(pixels)[:, None] + tap_offsets(conv, axis) for axis in (0, 1)]


def _read_blocks(weight: g.Array) -> g.Array:
    """The weight of a stride-2 Conv, rearranged for stride 1 after a SpaceToDepth."""
    weight = np.pad(weight, [(0, 0), (0, 0), *((0, -size % _BLOCK) for size in weight.shape[2:])])
    outputs, inputs, height, width = weight.shape
    cells = weight.reshape(outputs, inputs, height // _BLOCK, _BLOCK, width // _BLOCK, _BLOCK)
    return cells.transpose(0, 3, 5, 1, 2, 4).reshape(outputs, -1, height // _BLOCK, width // _BLOCK)
