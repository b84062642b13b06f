"""The operators of a canonical graph in differentiable PyTorch.

Each is `function(node, *inputs)`. Frames are stacked along axis 0, and nothing reads a spatial size
from the graph unless the operator itself holds one.
"""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx_ir as ir
import torch
from torch import Tensor
from torch.nn import functional

from uwedge.export.graph.editing import attribute, shape
from uwedge.networks.winograd import conv2d

Operator = Callable[..., Tensor | Sequence[Tensor]]

_RESIZE_MODES = {
    ("nearest", "asymmetric", "floor"): ("nearest", None),
    ("nearest", "half_pixel", "round_prefer_ceil"): ("nearest-exact", None),
    ("linear", "half_pixel", None): ("bilinear", False),
    ("linear", "pytorch_half_pixel", None): ("bilinear", False),
    ("linear", "align_corners", None): ("bilinear", True),
    ("cubic", "half_pixel", None): ("bicubic", False),
    ("cubic", "pytorch_half_pixel", None): ("bicubic", False),
    ("cubic", "align_corners", None): ("bicubic", True),
}


def run_node(node: ir.Node, inputs: Sequence[Tensor | None]) -> list[Tensor]:
    """The outputs of `node`, given one tensor (or None, if omitted) for each of its inputs."""
    result = OPERATORS[node.op_type](node, *inputs)
    return [result] if isinstance(result, Tensor) else list(result)


def _plain(function: Callable[..., Tensor]) -> Operator:
    return lambda node, *inputs: function(*inputs)


def _variadic(function: Callable[[Tensor, Tensor], Tensor]) -> Operator:
    return lambda node, *inputs: functools.reduce(function, inputs)


def _reduction(function: Callable[..., Tensor]) -> Operator:
    def reduce(node: ir.Node, x: Tensor, axes: Tensor | None = None) -> Tensor:
        chosen = attribute(node, "axes", range(x.ndim)) if axes is None else axes.tolist()
        return function(x, dim=tuple(chosen), keepdim=bool(attribute(node, "keepdims", 1)))

    return reduce


def _last_axis_first(pads: Sequence[int]) -> list[int]:
    """ONNX lists all beginnings and then all ends; PyTorch takes pairs, from the last axis."""
    rank = len(pads) // 2
    return [pads[axis + side] for axis in reversed(range(rank)) for side in (0, rank)]


def _padded(node: ir.Node, x: Tensor, fill: float = 0) -> tuple[Tensor, list[int]]:
    """`x`, and the padding left to the operator, which pads only symmetrically."""
    rank = x.ndim - 2
    pads = attribute(node, "pads", [0] * 2 * rank)
    if pads[:rank] == pads[rank:]:
        return x, pads[:rank]
    return functional.pad(x, _last_axis_first(pads), value=fill), [0] * rank


def _conv(node: ir.Node, x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    x, padding = _padded(node, x)
    convolve = (functional.conv1d, conv2d, functional.conv3d)[x.ndim - 3]
    strides, dilations = attribute(node, "strides", 1), attribute(node, "dilations", 1)
    return convolve(x, weight, bias, strides, padding, dilations, attribute(node, "group", 1))


def _conv_transpose(node: ir.Node, x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    top, left, bottom, right = attribute(node, "pads", [0] * 4)
    y = functional.conv_transpose2d(
        x,
        weight,
        bias,
        attribute(node, "strides", 1),
        (min(top, bottom), min(left, right)),
        attribute(node, "output_padding", 0),
        attribute(node, "group", 1),
        attribute(node, "dilations", 1),
    )
    excess = [min(0, n) for n in (right - left, left - right, bottom - top, top - bottom)]
    return functional.pad(y, excess) if any(excess) else y


def _instance_norm(node: ir.Node, x: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
    # instance_norm copies to channels-first and back. A batch norm of one frame is the same
    # function, and has kernels for both layouts.
    epsilon = attribute(node, "epsilon", 1e-5)
    frames = [
        torch.batch_norm(frame, scale, bias, None, None, True, 0.0, epsilon, False)
        for frame in (torch.split(x, 1) if len(x) > 1 else [x])
    ]
    return torch.cat(frames) if len(frames) > 1 else frames[0]


def _layer_norm(node: ir.Node, x: Tensor, scale: Tensor, bias: Tensor | None = None) -> Tensor:
    normalised = x.shape[attribute(node, "axis", -1) :]
    y = functional.layer_norm(x, normalised, eps=attribute(node, "epsilon", 1e-5)) * scale
    return y if bias is None else y + bias


def _pad(node: ir.Node, x: Tensor, pads: Tensor, fill: Tensor | None = None) -> Tensor:
    amounts, mode = _last_axis_first(pads.tolist()), attribute(node, "mode", "constant")
    if mode == "constant":
        return functional.pad(x, amounts, value=0.0 if fill is None else float(fill))
    return functional.pad(
        x, amounts[:-4], {"edge": "replicate", "wrap": "circular"}.get(mode, mode)
    )


def _clip(
    node: ir.Node, x: Tensor, low: Tensor | None = None, high: Tensor | None = None
) -> Tensor:
    return x if low is None and high is None else x.clamp(low, high)


def _hard_sigmoid(node: ir.Node, x: Tensor) -> Tensor:
    line: Tensor = x * attribute(node, "alpha", 0.2) + attribute(node, "beta", 0.5)
    return line.clamp(0, 1)


def _selu(node: ir.Node, x: Tensor) -> Tensor:
    gamma: float = attribute(node, "gamma", 1.0507009873554805)
    return gamma * functional.elu(x, attribute(node, "alpha", 1.6732632423543772))


def _prelu(node: ir.Node, x: Tensor, slope: Tensor) -> Tensor:
    per_channel = x.ndim == 4 and slope.shape == (1, x.shape[1], 1, 1)
    if per_channel or slope.numel() == 1:
        return functional.prelu(x, slope.flatten())
    return torch.where(x < 0, x * slope, x)


def _split(node: ir.Node, x: Tensor, sizes: Tensor | None = None) -> Sequence[Tensor]:
    axis = attribute(node, "axis", 0)
    return (
        x.chunk(len(node.outputs), axis) if sizes is None else torch.split(x, sizes.tolist(), axis)
    )


def _slice(
    node: ir.Node,
    x: Tensor,
    starts: Tensor,
    ends: Tensor,
    axes: Tensor | None = None,
    steps: Tensor | None = None,
) -> Tensor:
    for i, (start, end) in enumerate(zip(starts.tolist(), ends.tolist(), strict=True)):
        axis = i if axes is None else int(axes[i]) % x.ndim
        kept = range(x.shape[axis])[start : end : 1 if steps is None else int(steps[i])]
        if kept.step < 0:
            x = x.index_select(axis, torch.tensor(kept))
        else:
            x = x[(slice(None),) * axis + (slice(kept.start, kept.stop, kept.step),)]
    return x


def _gather(node: ir.Node, x: Tensor, indices: Tensor) -> Tensor:
    return x[(slice(None),) * (attribute(node, "axis", 0) % x.ndim) + (indices,)]


def _reshape(node: ir.Node, x: Tensor, *_: Tensor) -> Tensor:
    # Frames are consecutive along axis 0 both before and after, whatever else is regrouped.
    return x.reshape(-1, *shape(node.outputs[0])[1:])


def _expand(node: ir.Node, x: Tensor, sizes: Tensor) -> Tensor:
    return x.expand(np.broadcast_shapes(x.shape, sizes.tolist()))


def _transpose(node: ir.Node, x: Tensor) -> Tensor:
    return x.permute(attribute(node, "perm", list(reversed(range(x.ndim)))))


def _window(node: ir.Node) -> dict[str, Any]:
    return {
        "kernel_size": attribute(node, "kernel_shape"),
        "stride": attribute(node, "strides", 1),
        "ceil_mode": bool(attribute(node, "ceil_mode", 0)),
    }


def _max_pool(node: ir.Node, x: Tensor) -> Tensor:
    x, padding = _padded(node, x, -math.inf)
    dilations = attribute(node, "dilations", 1)
    pooled: Tensor = functional.max_pool2d(x, padding=padding, dilation=dilations, **_window(node))
    return pooled


def _average_pool(node: ir.Node, x: Tensor) -> Tensor:
    counted = bool(attribute(node, "count_include_pad", 0))

    def pool(values: Tensor) -> Tensor:
        values, padding = _padded(node, values)
        return functional.avg_pool2d(values, padding=padding, **_window(node))

    if counted or not any(attribute(node, "pads", [])):
        return pool(x)
    return torch.div(pool(x), pool(torch.ones_like(x[:1, :1])))


def _gemm(node: ir.Node, a: Tensor, b: Tensor, c: Tensor | None = None) -> Tensor:
    a, b = (a.T if attribute(node, "transA") else a), (b.T if attribute(node, "transB") else b)
    y: Tensor = attribute(node, "alpha", 1.0) * (a @ b)
    return y if c is None else y.add(c, alpha=attribute(node, "beta", 1.0))


def interpolation(node: ir.Node) -> tuple[str, bool | None] | None:
    """The `mode` and `align_corners` with which PyTorch computes a Resize, if it can."""
    before, after = shape(node.inputs[0]), shape(node.outputs[0])
    if len(before) != 4 or before[:2] != after[:2]:
        return None
    mode = attribute(node, "mode", "nearest")
    grid = attribute(node, "coordinate_transformation_mode", "half_pixel")
    rounding = attribute(node, "nearest_mode", "round_prefer_floor") if mode == "nearest" else None
    return _RESIZE_MODES.get((mode, grid, rounding))


def _resize(
    node: ir.Node, x: Tensor, roi: Tensor | None, scales: Tensor | None, sizes: Tensor | None = None
) -> Tensor:
    """Resize the last two axes of `x`, [N, C, H, W]."""
    settings = interpolation(node)
    assert settings is not None, "missing_operators() reports this node"
    size = None if sizes is None else sizes.tolist()[2:]
    factors = scales.tolist()[2:] if size is None and scales is not None else None
    return functional.interpolate(x, size, factors, *settings)


def _depth_to_space(node: ir.Node, x: Tensor) -> Tensor:
    """Rearrange channels into blocks of pixels."""
    block = attribute(node, "blocksize")
    if attribute(node, "mode", "DCR") == "CRD":
        return functional.pixel_shuffle(x, block)
    n, _, height, width = x.shape
    cells = x.permute(0, 2, 3, 1).reshape(n, height, width, block, -1).transpose(2, 3)
    return cells.reshape(n, height * block, width * block, -1).permute(0, 3, 1, 2)


def _space_to_depth(node: ir.Node, x: Tensor) -> Tensor:
    """Rearrange blocks of pixels into channels."""
    block = attribute(node, "blocksize")
    n, height, width = len(x), x.shape[2] // block, x.shape[3] // block
    cells = x.permute(0, 2, 3, 1).reshape(n, height, block, width, -1).transpose(2, 3)
    return cells.reshape(n, height, width, -1).permute(0, 3, 1, 2)


def _cast(node: ir.Node, x: Tensor) -> Tensor:
    return x.to(torch.from_numpy(np.zeros(0, ir.DataType(attribute(node, "to")).numpy())).dtype)


def _place_of(function: Callable[..., Tensor]) -> Operator:
    return lambda node, x: function(
        x, attribute(node, "axis", 0), bool(attribute(node, "keepdims", 1))
    )


def _cumulative_sum(node: ir.Node, x: Tensor, axis: Tensor) -> Tensor:
    along = int(axis)
    sums = (
        x.flip(along).cumsum(along).flip(along) if attribute(node, "reverse") else x.cumsum(along)
    )
    return sums - x if attribute(node, "exclusive") else sums


def _gather_elements(node: ir.Node, x: Tensor, indices: Tensor) -> Tensor:
    axis = attribute(node, "axis", 0)
    return x.gather(axis, indices.long() % x.shape[axis])


def _grid_sample(node: ir.Node, x: Tensor, grid: Tensor) -> Tensor:
    mode, padding = attribute(node, "mode", "bilinear"), attribute(node, "padding_mode", "zeros")
    return functional.grid_sample(x, grid, mode, padding, bool(attribute(node, "align_corners")))


def _top_k(node: ir.Node, x: Tensor, count: Tensor) -> Sequence[Tensor]:
    found = x.topk(int(count), attribute(node, "axis", -1), bool(attribute(node, "largest", 1)))
    return tuple(found)[: len(node.outputs)]


OPERATORS: dict[str, Operator] = {
    "Abs": _plain(torch.abs),
    "Add": _plain(torch.add),
    "And": _plain(torch.logical_and),
    "ArgMax": _place_of(torch.argmax),
    "ArgMin": _place_of(torch.argmin),
    "Atan": _plain(torch.atan),
    "AveragePool": _average_pool,
    "Cast": _cast,
    "Ceil": _plain(torch.ceil),
    "Clip": _clip,
    "Concat": lambda node, *inputs: torch.cat(inputs, attribute(node, "axis")),
    "Conv": _conv,
    "ConvTranspose": _conv_transpose,
    "Cos": _plain(torch.cos),
    "CumSum": _cumulative_sum,
    "DepthToSpace": _depth_to_space,
    "Div": _plain(torch.div),
    "Elu": lambda node, x: functional.elu(x, attribute(node, "alpha", 1.0)),
    "Equal": _plain(torch.eq),
    "Erf": _plain(torch.erf),
    "Exp": _plain(torch.exp),
    "Expand": _expand,
    "Flatten": _reshape,
    "Floor": _plain(torch.floor),
    "Gather": _gather,
    "GatherElements": _gather_elements,
    "Gemm": _gemm,
    "GlobalAveragePool": lambda node, x: x.mean(tuple(range(2, x.ndim)), keepdim=True),
    "GlobalMaxPool": lambda node, x: x.amax(tuple(range(2, x.ndim)), keepdim=True),
    "Greater": _plain(torch.gt),
    "GreaterOrEqual": _plain(torch.ge),
    "GridSample": _grid_sample,
    "HardSigmoid": _hard_sigmoid,
    "HardSwish": _plain(functional.hardswish),
    "InstanceNormalization": _instance_norm,
    "Identity": _plain(lambda x: x),
    "LayerNormalization": _layer_norm,
    "LeakyRelu": lambda node, x: functional.leaky_relu(x, attribute(node, "alpha", 0.01)),
    "Less": _plain(torch.lt),
    "LessOrEqual": _plain(torch.le),
    "Log": _plain(torch.log),
    "MatMul": _plain(torch.matmul),
    "Max": _variadic(torch.maximum),
    "MaxPool": _max_pool,
    "Min": _variadic(torch.minimum),
    "Mul": _plain(torch.mul),
    "Neg": _plain(torch.neg),
    "Not": _plain(torch.logical_not),
    "Or": _plain(torch.logical_or),
    "PRelu": _prelu,
    "Pad": _pad,
    "Pow": _plain(torch.pow),
    "Reciprocal": _plain(torch.reciprocal),
    "ReduceL2": _reduction(torch.linalg.vector_norm),
    "ReduceMax": _reduction(torch.amax),
    "ReduceMean": _reduction(torch.mean),
    "ReduceMin": _reduction(torch.amin),
    "ReduceSum": _reduction(torch.sum),
    "Relu": _plain(torch.relu),
    "Reshape": _reshape,
    "Resize": _resize,
    # With no gradient, the layers before a rounding would seem not to matter.
    "Round": lambda node, x: x + (x.round() - x).detach(),
    "Selu": _selu,
    "Sigmoid": _plain(torch.sigmoid),
    "Sign": _plain(torch.sign),
    "Sin": _plain(torch.sin),
    "Slice": _slice,
    "Softmax": lambda node, x: x.softmax(attribute(node, "axis", -1)),
    "Softplus": _plain(functional.softplus),
    "SpaceToDepth": _space_to_depth,
    "Split": _split,
    "Sqrt": _plain(torch.sqrt),
    "Squeeze": _reshape,
    "Sub": _plain(torch.sub),
    "Tanh": _plain(torch.tanh),
    "Tile": lambda node, x, repeats: x.repeat(repeats.tolist()),
    "TopK": _top_k,
    "Transpose": _transpose,
    "Unsqueeze": _reshape,
    "Where": _plain(torch.where),
    "Xor": _plain(torch.logical_xor),
}
