"""Converting an ONNX model of any opset to `OPSET`.

onnx's converter upgrades, but cannot downgrade operators as common as Pad, Resize and Split.
"""

import onnx
import onnx.inliner
import onnx.version_converter
import onnx_ir as ir
from onnx_ir.passes import common

from uwedge.core.errors import UwedgeError
from uwedge.networks.folding import fold_constants
from uwedge.networks.newer_operators import RULES, restate
from uwedge.networks.runner import OPSET

_IR_VERSION = 8  # The one that came with opset 17.


def convert_opset(model: onnx.ModelProto) -> onnx.ModelProto:
    """The same function in opset `OPSET`. The input's shape must be static."""
    version = next(entry.version for entry in model.opset_import if entry.domain in ("", "ai.onnx"))
    model.ir_version = max(model.ir_version, _IR_VERSION)
    if version < OPSET:
        model = onnx.version_converter.convert_version(model, OPSET)
        if version < 11:
            _keep_old_resizing(model.graph)
    elif version > OPSET:
        model = _lower(model, version)
    del model.opset_import[:]
    model.opset_import.add(domain="", version=OPSET)
    model.ir_version = _IR_VERSION
    return model


def _keep_old_resizing(graph: onnx.GraphProto) -> None:
    """Opset 11 moved the default sampling grid by half a pixel, and the converter ignores that."""
    old = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    for node in graph.node:
        if node.op_type == "Resize":
            unset = sorted(old.keys() - {attribute.name for attribute in node.attribute})
            node.attribute.extend(onnx.helper.make_attribute(name, old[name]) for name in unset)


def _lower(proto: onnx.ModelProto, version: int) -> onnx.ModelProto:
    proto = onnx.shape_inference.infer_shapes(proto, data_prop=True)
    others = {node.op_type for node in proto.graph.node} - RULES.keys()
    newer = {("", op_type) for op_type in others if not onnx.defs.has(op_type, OPSET, "")}
    if newer:  # Gelu, Mish and their like are defined by a formula in older operators.
        proto.graph.value_info.extend(
            onnx.helper.make_tensor_value_info(tensor.name, tensor.data_type, tensor.dims)
            for tensor in proto.graph.initializer
        )
        proto = onnx.inliner.inline_selected_functions(
            proto, sorted(newer), inline_schema_functions=True
        )
    model = ir.from_proto(proto)
    fold_constants(model)
    for node in list(model.graph):
        if (result := restate(node)) is None:
            _drop_newer_options(node, version)
        else:
            copy = ir.node("Identity", [result], name=node.name)
            ir.convenience.replace_nodes_and_values(
                model.graph, node, [node], [copy], node.outputs, copy.outputs
            )
    common.RemoveUnusedNodesPass()(model)
    return ir.to_proto(model)


def _drop_newer_options(node: ir.Node, version: int) -> None:
    if not onnx.defs.has(node.op_type, OPSET, ""):
        raise _inexpressible(node, "it")
    new, old = (onnx.defs.get_schema(node.op_type, opset) for opset in (version, OPSET))
    for name in set(node.attributes) - set(old.attributes):
        default = new.attributes[name].default_value
        given = ir.to_proto(node.attributes.pop(name))
        if (given.i, given.s, given.ints) != (default.i, default.s, default.ints):
            raise _inexpressible(node, f"its {name}")
    if len(node.inputs) > old.max_input:
        raise _inexpressible(node, f"its {new.inputs[-1].name}")
    if node.op_type == "GridSample" and len(getattr(node.inputs[0], "shape", None) or ()) > 4:
        raise _inexpressible(node, "its third axis")


def _inexpressible(node: ir.Node, what: str) -> UwedgeError:
    return UwedgeError(
        f"Layer {node.name!r} is a {node.op_type}, and opset {OPSET}, which every target reads, "
        f"cannot express {what}. Export the network's checkpoint with --model instead, or replace "
        "that layer."
    )
