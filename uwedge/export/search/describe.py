"""Reading from a finished graph what slimming and quantization did to it."""

from collections.abc import Mapping

import onnx
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.graph.channels import CONVOLUTIONS
from uwedge.export.graph.cost import multiply_adds, parameters
from uwedge.export.graph.qdq import is_int8
from uwedge.export.search.plan import Candidate, Layer


def describe(
    ready: onnx.ModelProto,
    plain: onnx.ModelProto,
    original: ir.Graph,
    scores: tuple[float, ...],
    reasons: Mapping[str, str],
) -> Candidate:
    """`ready` as a candidate. `reasons` says, for a quantized one, why a layer may be in float.

    Sizes are counted on `plain`, the same network in float and before the target's rewrites,
    which pad kernels with zeros.
    """
    graph = g.load(plain).graph
    int8 = {node.name for node in g.load(ready).graph if node.op_type == "Conv" and is_int8(node)}
    before = {node.name: _width(node) for node in original if node.op_type in CONVOLUTIONS}
    other = "only ordinary convolutions are quantized" if reasons else ""
    layers = tuple(
        Layer(
            name=str(node.name),
            original_width=before.get(node.name, _width(node)),
            width=_width(node),
            precision="int8" if node.name in int8 else "fp32",
            reason="" if node.name in int8 else reasons.get(str(node.name), other),
        )
        for node in graph
        if node.op_type in CONVOLUTIONS
    )
    macs = sum(map(multiply_adds, graph))
    share = sum(multiply_adds(node) for node in graph if node.name in int8) / macs
    return Candidate(ready, scores, parameters(graph), macs, share, layers)


def _width(node: ir.Node) -> int:
    return g.shape(node.outputs[0])[1]
