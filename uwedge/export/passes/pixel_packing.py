"""Pixel packing: computing neighbouring output pixels at once, as extra channels.

A CPU computes 16 output channels per instruction, so a layer with 4 leaves three quarters of each
instruction idle. With four times the stride, and its kernel repeated at four offsets, the layer
computes four neighbouring pixels as 16 channels. Weights are only copied, so the result is exact.

`pack_heads` packs 2x2 blocks and unpacks them with DepthToSpace. The OpenVINO and TFLite lowerings
pack along the row, which needs no unpacking in channels-last memory.
"""

from math import ceil

import numpy as np
import onnx

from uwedge.core.frames import Array
from uwedge.export.graph import editing as g
from uwedge.export.passes.convolutions import Convolution, rewrite_convolutions
from uwedge.export.passes.subpixel import replace_by_subpixel

LANES = 16
"""Output channels that one vector instruction computes."""

_HEAD_CHANNELS = 4
_HEAD_BLOCK = 2  # pixels along each side


def packed_weight(weight: Array, pixels: int, stride: int, axis: int) -> Array:
    """The kernel that computes `pixels` neighbours along the kernel's `axis` at once.

    It is `pixels` copies of `weight` along axis 0, its outputs, each shifted by one more `stride`.
    """
    shifts = np.zeros((pixels, weight.ndim, 2), int)
    shifts[:, axis] = [(pixel * stride, (pixels - 1 - pixel) * stride) for pixel in range(pixels)]
    return np.concatenate([np.pad(weight, shift) for shift in shifts])


def packed_cost(
    pixels: int,
    channels: int,
    columns: int,
    stride: int,
    *,
    lanes: int = LANES,
    per_column: int = 1,
    per_store: int = 0,
) -> float:
    """Vector instructions per output pixel, with `pixels` neighbours of a row packed.

    The layer has `channels` outputs and a kernel `columns` wide. One vector of outputs takes
    `per_column` instructions for each column of the packed kernel, and `per_store` to write.
    """
    per_vector = per_column * (columns + (pixels - 1) * stride) + per_store
    return per_vector * ceil(pixels * channels / lanes) / pixels


def pack_heads(model: onnx.ModelProto) -> onnx.ModelProto:
    """Turn each Conv of even size with 4 or fewer outputs into one of stride 2 and DepthToSpace."""
    return rewrite_convolutions(model, "Conv", _pack_head)


def _pack_head(conv: Convolution) -> None:
    _, outputs, height, width = g.shape(conv.node.outputs[0])
    if outputs > _HEAD_CHANNELS or height % _HEAD_BLOCK or width % _HEAD_BLOCK:
        return
    # Packing gains only where neighbouring pixels read mostly the same inputs.
    overlapping = conv.is_plain() and conv.sizes("kernel_shape").max() > 1
    if conv.sizes("strides").max() > 1 or not overlapping:
        return
    weight = conv.weight
    for axis in (3, 2):  # rows outermost, the order of DepthToSpace
        weight = packed_weight(weight, _HEAD_BLOCK, 1, axis)
    pads = conv.sizes("pads").tolist()
    replace_by_subpixel(conv, g.operand(conv.node, 0), weight, pads=pads, stride=_HEAD_BLOCK)
