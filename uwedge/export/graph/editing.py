"""Small helpers for editing ONNX graphs.

A pass is `model = load(proto)`, edits to `model.graph`, then `return finish(model)`. Edits may
leave dead nodes, repeated names, stale shapes and any order of nodes: `finish` repairs them.
"""

import contextlib
from collections.abc import Callable, Container, Sequence
from typing import Any

import numpy as np
import onnx
import onnx_ir as ir
from numpy.typing import ArrayLike
from onnx_ir.passes.common import RemoveUnusedNodesPass

from uwedge.core.frames import Array

OPSET = 17
INPUT = "frame"
OUTPUT = "enhanced"

Operand = ir.Value | Array | None
"""A node's input: a value of the graph, an array that becomes a constant, or an omitted input."""
Rule = Callable[[ir.Node], bool]
"""Rewrites the graph around one node, and says whether it did."""


def load(model: onnx.ModelProto) -> ir.Model:
    """An editable form of `model`. Edits never reach `model`."""
    return ir.serde.deserialize_model(model)


def finish(model: ir.Model) -> onnx.ModelProto:
    """Drop what is unused, sort the nodes, make names unique and infer every shape afresh."""
    graph = model.graph
    graph.sort()
    RemoveUnusedNodesPass()(model)
    name_uniquely(graph)
    for node in graph:
        for value in node.outputs:
            value.shape = None
            if not value.is_graph_output():
                value.type = None
    proto = ir.serde.serialize_model(model)
    del proto.graph.value_info[:]
    return onnx.shape_inference.infer_shapes(proto, strict_mode=True, data_prop=True)


def returns_picture(graph: ir.Graph) -> bool:
    """False for a student's graph, whose output is raw numbers that are not within 0..1."""
    return shape(graph.outputs[0])[1] == 3


def rewrite(model: onnx.ModelProto, *rules: Rule) -> onnx.ModelProto:
    """Apply `rules` to every node until none of them finds anything more to do."""
    editable = load(model)
    apply_rules(editable, *rules)
    return finish(editable)


def apply_rules(model: ir.Model, *rules: Rule) -> bool:
    """`rewrite` in place; says whether anything changed."""
    changed = False
    while True:
        fired = [any(rule(node) for rule in rules) for node in list(model.graph) if _is_live(node)]
        if not any(fired):
            return changed
        changed = True
        model.graph.sort()
        RemoveUnusedNodesPass()(model)


def constant(value: ir.Value | None) -> Array | None:
    """The read-only array that `value` holds, or None when it is computed or omitted."""
    if value is None or value.const_value is None:
        return None
    return value.const_value.numpy()


def operand(node: ir.Node, index: int) -> ir.Value:
    """Input `index` of `node`, which must be present."""
    value = node.inputs[index]
    assert value is not None, f"{node.name} lacks input {index}"
    return value


def constant_input(node: ir.Node, index: int) -> Array | None:
    """Input `index` of `node` as an array, or None when it is computed or omitted."""
    return constant(node.inputs[index]) if index < len(node.inputs) else None


def shape(value: ir.Value | None) -> tuple[int, ...]:
    """The static shape of `value`."""
    assert value is not None and value.shape is not None, f"{value} has no shape"
    return value.shape.numpy()


def attribute(node: ir.Node, name: str, default: Any = None) -> Any:
    """An attribute as a Python number, string or list."""
    if name not in node.attributes:
        return default
    value = node.attributes[name].value
    return list(value) if isinstance(value, tuple) else value


def attributes(node: ir.Node) -> dict[str, Any]:
    """All of a node's attributes, in the form that `insert` takes."""
    return {name: attribute(node, name) for name in node.attributes}


def set_attributes(node: ir.Node, **values: Any) -> None:
    """Add or overwrite attributes."""
    for attr in ir.convenience.convert_attributes(values):
        node.attributes[attr.name] = attr


def add_constant(graph: ir.Graph, name: str, array: ArrayLike) -> ir.Value:
    """A new initializer, named `name` if that is free. Doubles are stored as float32."""
    data = np.asarray(array)
    data = np.asarray(data, np.float32 if data.dtype == np.float64 else data.dtype, order="C")
    name = _free_name(name, graph.initializers)
    tensor = ir.tensor(data, name=name)
    value = ir.Value(
        name=name, shape=ir.Shape(data.shape), type=ir.TensorType(tensor.dtype), const_value=tensor
    )
    graph.register_initializer(value)
    return value


def set_input(node: ir.Node, index: int, value: Operand) -> None:
    """Set or add input `index`. An array becomes a constant that no other node shares."""
    if index >= len(node.inputs):
        node.resize_inputs(index + 1)
    node.replace_input_with(index, _as_value(node, f"{node.name}:{index}", value))


def insert(
    anchor: ir.Node, op_type: str, inputs: Sequence[Operand], name: str, **attrs: Any
) -> ir.Value:
    """Add a node before `anchor` and return its one output, with a shape if its inputs give one."""
    values = [_as_value(anchor, f"{name}:{i}", value) for i, value in enumerate(inputs)]
    node = ir.node(op_type, values, attributes=attrs, name=name)
    node.outputs[0].name = f"{name}:out"
    anchor.prepend(node)
    _infer_shape(node)
    return node.outputs[0]


def append(
    value: ir.Value, op_type: str, inputs: Sequence[Operand], name: str, **attrs: Any
) -> ir.Value:
    """Put `op_type(value, *inputs)` between `value` and everything that reads it."""
    assert value.graph is not None
    result = insert(value.producer() or value.graph[0], op_type, [None, *inputs], name, **attrs)
    replace(value, result)
    node = result.producer()
    assert node is not None
    node.replace_input_with(0, value)
    return result


def replace(old: ir.Value, new: ir.Value) -> None:
    """Make everything that reads `old`, the graph's output included, read `new`.

    A `new` without a shape takes that of `old`.
    """
    if new.shape is None:
        new.shape = old.shape
    if new.type is None:
        new.type = old.type
    for node, index in tuple(old.uses()):
        node.replace_input_with(index, new)
    if old.is_graph_output():
        assert old.graph is not None
        outputs = old.graph.outputs
        if new.producer() is None:  # an input or a constant cannot take the output's name
            new = insert(old.graph[0], "Mul", [new, np.array(1, np.float32)], "unchanged")
            new.shape, new.type = old.shape, old.type
        outputs[list(outputs).index(old)] = new
        new.name, old.name = old.name, new.name


def substitute(node: ir.Node, op_type: str, inputs: Sequence[Operand], **attrs: Any) -> bool:
    """Replace `node` by another operator of the same name. Returns True, as a `Rule` would."""
    replace(node.outputs[0], insert(node, op_type, inputs, str(node.name), **attrs))
    return True


def producer(value: ir.Value | None, *op_types: str) -> ir.Node | None:
    """The node that computes `value`, if it is of one of `op_types`."""
    node = None if value is None else value.producer()
    return node if node is not None and node.op_type in op_types else None


def sole_consumer(value: ir.Value, *op_types: str) -> ir.Node | None:
    """The only reader of `value`, if it reads it once and is of one of `op_types` (any if none)."""
    uses = [node for node, _ in value.uses() if _is_live(node)]
    if len(uses) != 1 or value.is_graph_output():
        return None
    return uses[0] if not op_types or uses[0].op_type in op_types else None


def name_uniquely(graph: ir.Graph) -> None:
    """Number the later of the nodes, and of the values, that share a name."""
    nodes: set[str] = set()
    values = {*graph.initializers, *(str(v.name) for v in (*graph.inputs, *graph.outputs))}
    for node in graph:
        node.name = _free_name(node.name or node.op_type, nodes)
        nodes.add(node.name)
        for value in node.outputs:
            if not value.is_graph_output():
                value.name = _free_name(value.name or f"{node.name}:out", values)
                values.add(value.name)


def _is_live(node: ir.Node) -> bool:
    return any(value.uses() or value.is_graph_output() for value in node.outputs)


def _infer_shape(node: ir.Node) -> None:
    # Halfway through a pass names may repeat, so inputs go by their positions.
    inputs = {str(index): value for index, value in enumerate(node.inputs) if value is not None}
    if "0" not in inputs or any(v.shape is None or v.type is None for v in inputs.values()):
        return
    proto = ir.serde.serialize_node(node)
    proto.input[:] = [name if name in inputs else "" for name in map(str, range(len(proto.input)))]
    types = {name: ir.serde.serialize_value(value).type for name, value in inputs.items()}
    arrays = {name: constant(value) for name, value in inputs.items()}
    small = {name: a for name, a in arrays.items() if a is not None and a.ndim <= 1}
    data = {name: onnx.numpy_helper.from_array(array) for name, array in small.items()}
    schema = onnx.defs.get_schema(node.op_type, OPSET)
    # Shapes too may be stale and disagree; `finish` infers them all again.
    with contextlib.suppress(onnx.shape_inference.InferenceError, onnx.checker.ValidationError):
        for result in onnx.shape_inference.infer_node_outputs(schema, proto, types, data).values():
            node.outputs[0].type = ir.serde.deserialize_type_proto_for_type(result)
            node.outputs[0].shape = ir.serde.deserialize_type_proto_for_shape(result)


def _as_value(node: ir.Node, name: str, value: Operand) -> ir.Value | None:
    if value is None or isinstance(value, ir.Value):
        return value
    assert node.graph is not None
    return add_constant(node.graph, name, value)


def _free_name(name: str, taken: Container[str]) -> str:
    free, count = name, 1
    while free in taken:
        count += 1
        free = f"{name}#{count}"
    return free
