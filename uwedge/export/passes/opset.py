"""Write a graph in opset 17, the newest that all supported engines read."""

import math

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.errors import UwedgeError
from uwedge.export import graph as g

_IR_VERSION = 8  # the one released with opset 17


def convert(model: ir.Model) -> None:
    """Bring `model`, of opset 17 or later and with its constants folded, down to opset 17.

    ONNX's own converter has no way down for Pad, Resize or Split.
    """
    g.apply_rules(model, _spell_out, _axes_as_attribute, _pad_all_axes, _split_by_sizes)
    for node in model.graph:
        _drop_new_attributes(node)
        node.version = None
    model.opset_imports.clear()
    model.opset_imports[""] = g.OPSET
    model.ir_version = _IR_VERSION


def _spell_out(node: ir.Node) -> bool:
    if node.op_type not in ("Gelu", "Mish"):
        return False
    x = g.operand(node, 0)

    def step(op_type: str, *inputs: ir.Value | float) -> ir.Value:
        operands = [np.array(v) if isinstance(v, float) else v for v in inputs]
        return g.insert(node, op_type, operands, f"{node.name}/{op_type}")

    if node.op_type == "Mish":
        return g.substitute(node, "Mul", [x, step("Tanh", step("Softplus", x))])
    if g.attribute(node, "approximate") == "tanh":
        cubic = step("Add", x, step("Mul", step("Pow", x, 3.0), 0.044715))
        curve = step("Tanh", step("Mul", cubic, math.sqrt(2 / math.pi)))
    else:
        curve = step("Erf", step("Div", x, math.sqrt(2)))
    return g.substitute(node, "Mul", [step("Mul", x, step("Add", curve, 1.0)), np.array(0.5)])


def _axes_as_attribute(node: ir.Node) -> bool:
    if not node.op_type.startswith("Reduce") or node.op_type == "ReduceSum":
        return False
    if (axes := g.constant_input(node, 1)) is None:
        return False
    keepdims = g.attribute(node, "keepdims", 1)
    return g.substitute(node, node.op_type, node.inputs[:1], axes=axes.tolist(), keepdims=keepdims)


def _pad_all_axes(node: ir.Node) -> bool:
    if node.op_type != "Pad" or (axes := g.constant_input(node, 3)) is None:
        return False
    pads = np.zeros((2, len(g.shape(node.inputs[0]))), np.int64)
    pads[:, axes] = np.reshape(np.asarray(g.constant_input(node, 1)), (2, -1))
    inputs = [node.inputs[0], pads.ravel(), node.inputs[2]]
    return g.substitute(node, "Pad", inputs, **g.attributes(node))


def _split_by_sizes(node: ir.Node) -> bool:
    if node.op_type != "Split" or g.constant_input(node, 1) is not None:
        return False
    axis = g.attribute(node, "axis", 0)
    g.set_input(node, 1, np.array([g.shape(value)[axis] for value in node.outputs]))
    node.attributes.pop("num_outputs", None)
    return True


def _drop_new_attributes(node: ir.Node) -> None:
    """Later opsets added attributes whose defaults are the old behaviour."""
    if node.domain or not onnx.defs.has(node.op_type, g.OPSET):
        raise _unsupported(node, node.op_type)
    known = onnx.defs.get_schema(node.op_type, g.OPSET).attributes
    for name, value in g.attributes(node).items():
        if name in known:
            continue
        default = onnx.defs.get_schema(node.op_type).attributes[name].default_value
        if not (value in (default.i, default.s.decode()) if default.type else value == [1, 1]):
            raise _unsupported(node, f"{node.op_type} with {name}={value}")
        del node.attributes[name]


def _unsupported(node: ir.Node, what: str) -> UwedgeError:
    return UwedgeError(
        f"Layer {node.name} uses {what}, which the engines cannot run. "
        f"Replace it with operators of ONNX opset {g.OPSET}."
    )
