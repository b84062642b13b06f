"""The operators that change a picture's resolution, in differentiable PyTorch."""

import onnx_ir as ir
from torch import Tensor
from torch.nn import functional

from uwedge.export.graph.editing import attribute, shape

_MODES = {
    ("nearest", "asymmetric", "floor"): ("nearest", None),
    ("nearest", "half_pixel", "round_prefer_ceil"): ("nearest-exact", None),
    ("linear", "half_pixel", None): ("bilinear", False),
    ("linear", "pytorch_half_pixel", None): ("bilinear", False),
    ("linear", "align_corners", None): ("bilinear", True),
    ("cubic", "half_pixel", None): ("bicubic", False),
    ("cubic", "pytorch_half_pixel", None): ("bicubic", False),
    ("cubic", "align_corners", None): ("bicubic", True),
}


def interpolation(node: ir.Node) -> tuple[str, bool | None] | None:
    """The `mode` and `align_corners` with which PyTorch computes a Resize, if it can."""
    before, after = shape(node.inputs[0]), shape(node.outputs[0])
    if len(before) != 4 or before[:2] != after[:2]:
        return None
    mode = attribute(node, "mode", "nearest")
    grid = attribute(node, "coordinate_transformation_mode", "half_pixel")
    rounding = attribute(node, "nearest_mode", "round_prefer_floor") if mode == "nearest" else None
    return _MODES.get((mode, grid, rounding))


def resize(
    node: ir.Node, x: Tensor, roi: Tensor | None, scales: Tensor | None, sizes: Tensor | None = None
) -> Tensor:
    """Resize the last two axes of `x`, [N, C, H, W]."""
    settings = interpolation(node)
    assert settings is not None, "missing_operators() reports this node"
    size = None if sizes is None else sizes.tolist()[2:]
    factors = scales.tolist()[2:] if size is None and scales is not None else None
    return functional.interpolate(x, size, factors, *settings)


def depth_to_space(node: ir.Node, x: Tensor) -> Tensor:
    """Unfold channels into blocks of pixels."""
    block = attribute(node, "blocksize")
    if attribute(node, "mode", "DCR") == "CRD":
        return functional.pixel_shuffle(x, block)
    n, _, height, width = x.shape
    cells = x.permute(0, 2, 3, 1).reshape(n, height, width, block, -1).transpose(2, 3)
    return cells.reshape(n, height * block, width * block, -1).permute(0, 3, 1, 2)


def space_to_depth(node: ir.Node, x: Tensor) -> Tensor:
    """Fold blocks of pixels into channels."""
    block = attribute(node, "blocksize")
    n, height, width = len(x), x.shape[2] // block, x.shape[3] // block
    cells = x.permute(0, 2, 3, 1).reshape(n, height, block, width, -1).transpose(2, 3)
    return cells.reshape(n, height, width, -1).permute(0, 3, 1, 2)
