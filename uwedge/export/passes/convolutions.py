"""Convolutions in their canonical form, and the merging of two into one."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.core.frames import Array
from uwedge.export.graph import editing as g
from uwedge.export.graph.channels import is_depthwise

_ATTRIBUTES = {"kernel_shape", "strides", "pads", "dilations", "group"}
_DEPTHWISE_TAPS = 9
"""Up to this many taps, a depthwise layer takes about as long as its memory traffic."""


@dataclass(frozen=True)
class Convolution:
    """A canonical 2-D Conv or ConvTranspose with constant weights, read as float64.

    `weight` is [outputs, inputs per group, height, width] for both operators.
    """

    node: ir.Node

    @staticmethod
    def of(node: ir.Node | None, *op_types: str) -> "Convolution | None":
        """`node`, if it is such a convolution and, where they are given, one of `op_types`."""
        if node is None or node.op_type not in (op_types or ("Conv", "ConvTranspose")):
            return None
        weight, bias = g.constant_input(node, 1), g.constant_input(node, 2)
        if weight is None or bias is None or weight.ndim != 4:
            return None
        return Convolution(node) if node.attributes.keys() >= _ATTRIBUTES else None

    @property
    def weight(self) -> Array:
        return self._reordered(np.asarray(g.constant_input(self.node, 1), np.float64))

    @property
    def bias(self) -> Array:
        return np.asarray(g.constant_input(self.node, 2), np.float64)

    @property
    def group(self) -> int:
        return int(g.attribute(self.node, "group"))

    def sizes(self, name: str) -> Array:
        """The attribute "kernel_shape", "strides", "pads" or "dilations"."""
        return np.array(g.attribute(self.node, name))

    def is_plain(self) -> bool:
        """Whether it has one group and no dilation."""
        return self.group == 1 and bool((self.sizes("dilations") == 1).all())

    def per_input(self, values: Array) -> Array:
        """One value for each input channel, arranged to multiply `weight`."""
        rows = np.repeat(values.reshape(self.group, -1), len(self.bias) // self.group, axis=0)
        return rows[:, :, None, None]

    def assign(self, weight: Array, bias: Array) -> None:
        g.set_input(self.node, 1, self._reordered(weight))
        g.set_input(self.node, 2, bias)

    def _reordered(self, weight: Array) -> Array:
        if self.node.op_type == "Conv":
            return weight
        grouped = weight.reshape(self.group, -1, *weight.shape[1:]).swapaxes(1, 2)
        return grouped.reshape(-1, *grouped.shape[2:])


def rewrite_convolutions(
    model: onnx.ModelProto, op_type: str, rule: Callable[[Convolution], None]
) -> onnx.ModelProto:
    """Offer `rule` each ungrouped convolution of `op_type` once."""
    editable = g.load(model)
    for node in list(editable.graph):
        if (conv := Convolution.of(node, op_type)) and conv.group == 1:
            rule(conv)
    return g.finish(editable)


def explicit_pads(node: ir.Node) -> bool:
    """Write out the `auto_pad` of a convolution or a pool."""
    if "auto_pad" not in node.attributes:
        return False
    if (mode := node.attributes.pop("auto_pad").as_string()).startswith("SAME"):
        fine, coarse = (np.array(g.shape(v)[2:]) for v in (node.inputs[0], node.outputs[0]))
        if node.op_type == "ConvTranspose":
            fine, coarse = coarse, fine
        kernel = np.array(g.attribute(node, "kernel_shape") or g.shape(node.inputs[1])[2:])
        reach = (kernel - 1) * g.attribute(node, "dilations", 1) + 1
        total = np.maximum((coarse - 1) * g.attribute(node, "strides", 1) + reach - fine, 0)
        first = (total + (mode == "SAME_LOWER")) // 2
        g.set_attributes(node, pads=[*first.tolist(), *(total - first).tolist()])
    return True


def make_explicit(node: ir.Node) -> bool:
    if node.op_type not in ("Conv", "ConvTranspose"):
        return False
    has_bias = len(node.inputs) > 2 and node.inputs[2] is not None
    if has_bias and node.attributes.keys() >= _ATTRIBUTES:
        return False
    kernel = list(g.shape(node.inputs[1])[2:])
    ones = [1] * len(kernel)
    defaults = {"strides": ones, "dilations": ones, "pads": [0] * 2 * len(ones), "group": 1}
    g.set_attributes(node, **(defaults | g.attributes(node) | {"kernel_shape": kernel}))
    if not has_bias:
        g.set_input(node, 2, np.zeros(g.shape(node.outputs[0])[1]))
    return True


def absorb_zero_pad(node: ir.Node) -> bool:
    conv = Convolution.of(node, "Conv")
    if not conv or not (pad := g.producer(node.inputs[0], "Pad")):
        return False
    fill = g.constant_input(pad, 2) if pad.inputs[2:] and pad.inputs[2] else np.zeros(())
    if g.attribute(pad, "mode", "constant") != "constant" or fill is None or fill.any():
        return False
    pads = np.reshape(np.asarray(g.constant_input(pad, 1)), (2, 4))
    if pads[:, :2].any() or (pads < 0).any():
        return False
    g.set_attributes(node, pads=(conv.sizes("pads") + pads[:, 2:].ravel()).tolist())
    node.replace_input_with(0, pad.inputs[0])
    return True


def merge_pointwise(node: ir.Node) -> bool:
    """A convolution and the 1x1 right after it are one convolution; use that if it is cheaper."""
    first = Convolution.of(node)
    second = Convolution.of(g.sole_consumer(node.outputs[0]), "Conv") if first else None
    if not first or not second or first.group != 1 or second.group != 1:
        return False
    if second.sizes("kernel_shape").max() > 1 or second.sizes("strides").max() > 1:
        return False
    weight, mix = first.weight, second.weight[:, :, 0, 0]
    if second.sizes("pads").any() or weight[0].size * len(mix) > weight.size + mix.size:
        return False
    first.assign(np.tensordot(mix, weight, 1), mix @ first.bias + second.bias)
    node.outputs[0].shape = second.node.outputs[0].shape
    g.replace(second.node.outputs[0], node.outputs[0])
    return True


def merge_parallel(node: ir.Node) -> bool:
    """The sum of two convolutions of one input, where one's window lies within the other's.

    Depthwise ones also merge where both fit in `_DEPTHWISE_TAPS`, as a row and a column of 3 do.
    """
    if node.op_type != "Add" or not all(v and g.sole_consumer(v) for v in node.inputs):
        return False
    convs = [c for v in node.inputs if (c := Convolution.of(g.producer(v, "Conv")))]
    if len(convs) < 2:
        return False
    large, small = sorted(convs, key=lambda conv: -conv.sizes("kernel_shape").prod())
    alike = all(
        g.attribute(large.node, name) == g.attribute(small.node, name)
        for name in ("strides", "dilations", "group")
    )
    if not alike or large.node.inputs[0] is not small.node.inputs[0]:
        return False
    pads, weights = np.maximum(large.sizes("pads"), small.sizes("pads")), []
    for conv in (large, small):
        margin, rest = np.divmod((pads - conv.sizes("pads")).reshape(2, 2), conv.sizes("dilations"))
        if rest.any():
            return False
        weights.append(np.pad(conv.weight, [(0, 0), (0, 0), *margin.T]))
    shape = weights[0].shape
    is_small = is_depthwise(large.node) and shape[2] * shape[3] <= _DEPTHWISE_TAPS
    if shape != weights[1].shape or not (shape == large.weight.shape or is_small):
        return False
    large.assign(weights[0] + weights[1], large.bias + small.bias)
    g.set_attributes(large.node, kernel_shape=list(shape[2:]), pads=pads.tolist())
    g.replace(node.outputs[0], large.node.outputs[0])
    return True


RULES = (explicit_pads, make_explicit, absorb_zero_pad, merge_pointwise, merge_parallel)
