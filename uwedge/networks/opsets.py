"""Converting an ONNX model of any opset to `OPSET`.

onnx's converter upgrades, but cannot downgrade operators as common as Pad, Resize and Split.
"""

import numpy as np
import onnx
import onnx.inliner
import onnx.version_converter
import onnx_ir as ir
from onnx_ir.passes.common import LiftConstantsToInitializersPass

from uwedge.core.errors import UwedgeError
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
    newer = {("", n.op_type) for n in proto.graph.node if not onnx.defs.has(n.op_type, OPSET, "")}
    if newer:  # Gelu, Mish and their like are defined by a formula in older operators.
        proto.graph.value_info.extend(
            onnx.helper.make_tensor_value_info(tensor.name, tensor.data_type, tensor.dims)
            for tensor in proto.graph.initializer
        )
        proto = onnx.inliner.inline_selected_functions(
            proto, sorted(newer), inline_schema_functions=True
        )
    model = LiftConstantsToInitializersPass(True, size_limit=0)(ir.from_proto(proto)).model
    for node in list(model.graph):
        _lower_node(node, version)
    return ir.to_proto(model)


def _lower_node(node: ir.Node, version: int) -> None:
    if not onnx.defs.has(node.op_type, OPSET, ""):
        raise _inexpressible(node, "it")
    new, old = (onnx.defs.get_schema(node.op_type, opset) for opset in (version, OPSET))
    if node.op_type.startswith("Reduce") and "axes" in old.attributes and len(node.inputs) > 1:
        if axes := node.inputs[1]:
            if axes.const_value is None:
                raise _inexpressible(node, "its computed axes")
            if values := axes.const_value.numpy().ravel().tolist():
                node.attributes.add(ir.AttrInt64s("axes", values))
        node.resize_inputs(1)
    if node.op_type == "Split" and "num_outputs" in node.attributes:
        del node.attributes["num_outputs"]
        _size_split(node)
    for name in set(node.attributes) - set(old.attributes):
        default = new.attributes[name].default_value
        given = ir.to_proto(node.attributes.pop(name))
        if (given.i, given.s, given.ints) != (default.i, default.s, default.ints):
            raise _inexpressible(node, f"its {name}")
    if len(node.inputs) > old.max_input:
        raise _inexpressible(node, f"its {new.inputs[-1].name}")


def _size_split(node: ir.Node) -> None:
    """Older opsets need the sizes where the parts are not equal."""
    axis = node.attributes.get_int("axis", 0)
    sizes = [part.shape[axis] if part.shape else None for part in node.outputs]
    if node.graph is not None and all(isinstance(size, int) for size in sizes):
        name = f"{node.outputs[0].name}_sizes"
        value = ir.Value(name=name, const_value=ir.tensor(np.array(sizes, np.int64), name=name))
        node.graph.register_initializer(value)
        node.resize_inputs(2)
        node.replace_input_with(1, value)


def _inexpressible(node: ir.Node, what: str) -> UwedgeError:
    return UwedgeError(
        f"Layer {node.name!r} is a {node.op_type}, and opset {OPSET}, which every target reads, "
        f"cannot express {what}. Export the ONNX file again with opset {OPSET}."
    )
