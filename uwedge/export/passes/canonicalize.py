"""Bring a traced network into the canonical form that every later step relies on.

A canonical graph:

- is opset 17, from "frame" to "enhanced", both float32 [1, 3, H, W] in 0..1, except that
  a student of curves returns its raw numbers;
- is sorted, with unique names, and a static shape on every value;
- keeps its constants as initializers with one reader each;
- gives every convolution a bias and all its attributes, zero padding included;
- has scalars or [1, C, 1, 1] constants as the second input of Add and Mul;
- has none of the rare operators that `decompose` writes out;
- stays in NCHW where the trace left it only to use Linear or to shuffle pixels.
"""

import onnx
import onnx_ir as ir
from onnx_ir.passes import common

from uwedge.core.errors import UwedgeError
from uwedge.export.graph import editing as g
from uwedge.export.passes import (
    activations,
    affine,
    channel_order,
    convolutions,
    layout,
    separable,
    simplify,
    weight_folding,
)
from uwedge.export.passes.decompose import decompose
from uwedge.networks.folding import fold_constants

_RULES = (
    *simplify.RULES,
    *convolutions.RULES,
    *layout.RULES,
    *affine.RULES,
    *activations.RULES,
    *weight_folding.RULES,
    *separable.RULES,
    *channel_order.RULES,
)


def canonicalize(raw: onnx.ModelProto) -> onnx.ModelProto:
    """The canonical graph that computes the same function as `raw` (opset 17, static input)."""
    model = g.load(raw)
    for node in model.graph:
        node.name = (node.name or node.op_type).strip("/")
    ir.passes.Sequential(common.InlinePass(), common.RemoveInitializersFromInputsPass())(model)
    fold_constants(model)
    _require_static_shapes(model.graph)
    if g.apply_rules(model, decompose):
        g.name_uniquely(model.graph)
        fold_constants(model)
    _merge_repeats(model)
    while g.apply_rules(model, *_RULES):
        _merge_repeats(model)
    common.ClearMetadataAndDocStringPass()(model)
    _rename(model.graph)
    return g.finish(model)


def _require_static_shapes(graph: ir.Graph) -> None:
    for node in graph:
        if any(v.uses() and (v.shape is None or not v.shape.is_static()) for v in node.outputs):
            raise UwedgeError(
                f"The shape after layer {node.name} ({node.op_type}) depends on the picture. "
                "Only networks whose shapes follow from the frame's size can be exported; "
                "write that step with torch.where. With --model, only elementwise work, sum, "
                "mean, min and max on x[mask] are converted for you."
            )


def _merge_repeats(model: ir.Model) -> None:
    """Compute once what the network computes several times from the same values."""
    common.DeduplicateHashedInitializersPass()(model)
    common.CommonSubexpressionEliminationPass()(model)


def _rename(graph: ir.Graph) -> None:
    """Name values after their nodes, giving each reader of a constant its own copy."""
    graph.initializers.clear()
    g.name_uniquely(graph)
    for node in graph:
        for index, value in enumerate(node.inputs):
            if (array := g.constant(value)) is not None:
                g.set_input(node, index, array)
        for index, output in enumerate(node.outputs):
            output.name = f"{node.name}:out{index or ''}"
    graph.inputs[0].name, graph.outputs[0].name = g.INPUT, g.OUTPUT
