"""Give convolutions with very few outputs enough of them to fill a vector unit.

A head with 3 outputs takes as long as one with 16, so it may as well compute 2x2 pixels at once.
That needs even sizes.
"""

import numpy as np
import onnx

from uwedge.export.graph import editing as g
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


def _pack_head(conv: Convolution) -> None:
    _, outputs, height, width = g.shape(conv.node.outputs[0])
    if outputs > _FEW or height % _BLOCK or width % _BLOCK:
        return
    # Packing gains only where neighbouring pixels read mostly the same inputs.
    overlapping = conv.is_plain() and conv.sizes("kernel_shape").max() > 1
    if conv.sizes("strides").max() > 1 or not overlapping:
        return
    taps = [np.arange(_BLOCK)[:, None] + tap_offsets(conv, axis) for axis in (0, 1)]
    weight = block_weight(conv.weight, *taps)
    pads = conv.sizes("pads").tolist()
    replace_by_blocks(conv, g.operand(conv.node, 0), weight, pads=pads, stride=_BLOCK)
