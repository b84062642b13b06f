"""Reading from a finished graph what slimming and quantization did to it."""

from collections.abc import Mapping

import onnx
import onnx_ir as ir

from uwedge.export import graph as g
from uwedge.export.channels import CONVOLUTIONS
from uwedge.export.cost import multiply_adds, parameters
from uwedge.export.plan import Candidate, Layer


def describe(
    model: onnx.ModelProto,
    original: ir.Graph,
    scores: tuple[float, ...],
    reasons: Mapping[str, str],
) -> Candidate:
    """`model` as a candidate. `reasons` says, for a quantized one, why a layer may be in float."""
    graph = g.load(model).graph
    before = {node.name: _width(node) for node in original if node.op_type in CONVOLUTIONS}
    other = "only ordinary convolutions are quantized" if reasons else ""
    layers = tuple(
        Layer(
            name=str(node.name),
            original_width=before.get(node.name, _width(node)),
            width=_width(node),
            precision="int8" if _is_int8(node) else "fp32",
            reason="" if _is_int8(node) else reasons.get(str(node.name), other),
        )
        for node in graph
        if node.op_type in CONVOLUTIONS
    )
    macs = sum(map(multiply_adds, graph))
    share = sum(map(multiply_adds, filter(_is_int8, graph))) / macs
    return Candidate(model, scores, parameters(graph), macs, share, layers)


def _is_int8(node: ir.Node) -> bool:
    return node.op_type == "Conv" and g.producer(node.inputs[1], "DequantizeLinear") is not None


def _width(node: ir.Node) -> int:
    """A convolution's output channels, counted after any packing into blocks is undone."""
    value = node.outputs[0]
    while (reader := g.sole_consumer(value)) and reader.op_type not in CONVOLUTIONS:
        if reader.op_type == "DepthToSpace":
            return g.shape(node.outputs[0])[1] // int(g.attribute(reader, "blocksize")) ** 2
        value = reader.outputs[0]
    return g.shape(node.outputs[0])[1]
