"""Sampling a convolution's input patches and output pixels, for least-squares fits."""

from collections.abc import Sequence

import numpy as np
import onnx_ir as ir
import torch
from torch import Tensor

from uwedge.core.frames import Array
from uwedge.export.graph import editing as g


def as_batch(frames: Sequence[Array]) -> Tensor:
    """HxWx3 uint8 frames as one Nx3xHxW tensor of 0 to 1, channels last in memory."""
    return torch.from_numpy(np.stack(frames)).permute(0, 3, 1, 2) / 255


def pick_pixels(output: Tensor, count: int, generator: torch.Generator) -> Tensor:
    """Up to `count` random pixels of each frame of `output`, as (frames, count) flat indices."""
    area = output.shape[2] * output.shape[3]
    if area <= count:  # drawing from a few pixels could give one alone, which has no spread
        return torch.arange(area).expand(len(output), -1)
    return torch.randint(area, (len(output), count), generator=generator)


def pixels(tensor: Tensor, where: Tensor) -> Tensor:
    """The channels of `tensor` at the flat indices `where`: (frames, count, channels)."""
    rows = tensor.permute(0, 2, 3, 1).flatten(1, 2)
    return rows[torch.arange(len(tensor))[:, None], where]


def patches(node: ir.Node, source: Tensor, where: Tensor, width: int) -> Tensor:
    """What a convolution reads of `source` to make the pixels `where` of an output `width` wide.

    The result is (frames, count, features), ordered like a row of the flattened kernel.
    """
    coordinates, inside = [], []
    for axis, at in enumerate((where // width, where % width)):
        size, stride, pad, dilation = (
            g.attribute(node, name)[axis]
            for name in ("kernel_shape", "strides", "pads", "dilations")
        )
        offsets = torch.arange(size) * dilation - pad
        if node.op_type == "Conv":
            index, exists = at[..., None] * stride + offsets, torch.tensor(True)
        else:
            spread = at[..., None] - offsets
            index, exists = spread // stride, spread % stride == 0
        clamped = index.clamp(0, source.shape[2 + axis] - 1)
        coordinates.append(clamped)
        inside.append(exists & (index == clamped))
    flat = coordinates[0][..., :, None] * source.shape[3] + coordinates[1][..., None, :]
    mask = (inside[0][..., :, None] & inside[1][..., None, :]).flatten(2)
    taps = torch.unflatten(pixels(source, flat.flatten(1)), 1, (where.shape[1], -1))
    masked: Tensor = taps * mask[..., None]
    return masked.transpose(2, 3).flatten(2)


def feeds_norm(node: ir.Node) -> bool:
    """Whether only a per-image norm reads this node, which then ignores a frame's mean and gain."""
    return g.sole_consumer(node.outputs[0], "InstanceNormalization") is not None


def error_weighted(node: ir.Node, samples: Tensor, outputs: Tensor, centred: bool = True) -> Tensor:
    """`samples` of a convolution's input or output, scaled by how much an error there matters.

    Before a per-image norm each frame's own mean does not matter, and an error counts against the
    spread of that frame's `outputs`. Both are (frames, count, channels); the result is
    (frames x count, channels).
    """
    per_frame = feeds_norm(node) and samples.shape[1] > 1
    if centred:
        samples = samples - samples.mean(1 if per_frame else (0, 1), keepdim=True)
    if per_frame:
        spread = (outputs - outputs.mean(1, keepdim=True)).square_().mean((1, 2), keepdim=True)
        samples = samples / (spread + 1e-5).sqrt()
    return samples.flatten(0, 1)


def gram(rows: Tensor) -> Tensor:
    """The mean outer product of `rows`, in double."""
    array = rows.numpy()  # numpy computes one triangle only
    return torch.from_numpy(array.T @ array).double() / len(rows)


def damped(covariance: Tensor, share: float) -> Tensor:
    """`covariance` as if each feature carried noise of `share` of its own variance."""
    variance = covariance.diagonal()
    return covariance + torch.diag(share * (variance + 0.01 * variance.mean()) + 1e-20)
