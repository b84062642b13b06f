"""The layers that can run in INT8: convolutions, and the steps between them.

A separable network spends its time moving maps through memory, so it gains only if activations,
additions and gates also read and write 8 bits.
"""

from dataclasses import dataclass
from math import prod

import onnx_ir as ir

from uwedge.export.graph import channels
from uwedge.export.graph import editing as g
from uwedge.export.passes.layout import BINARY, POINTWISE
from uwedge.export.quantize.profile import QuantizationRules

ELEMENTWISE = (*POINTWISE, *BINARY)
CHAINS = (*ELEMENTWISE, "GlobalAveragePool", "Resize", "Slice", "Split")
"""The `QuantizationRules.operators` of an engine that keeps whole separable blocks in INT8."""
_FUSING = (*ELEMENTWISE, "Conv", "ConvTranspose", "InstanceNormalization")
"""Engines apply an elementwise step to the result of one of these before they store it."""
_LEAST_WIDTH = 4
"""Steps on a picture's three channels cost little, and their error reaches the output whole."""


@dataclass(frozen=True, eq=False)
class Layer:
    """Nodes that are INT8 or float together."""

    nodes: tuple[ir.Node, ...]
    """A convolution, one other node, or the nodes that spell out an activation such as GELU."""
    sources: tuple[ir.Value, ...]
    """What it reads in 8 bits."""
    result: ir.Value | None
    """What it writes in 8 bits, where the engine needs that to be said."""

    @property
    def name(self) -> str:
        """That of its first node."""
        return str(self.nodes[0].name)

    @property
    def convolution(self) -> ir.Node | None:
        """Its node with weights to round."""
        return self.nodes[0] if self.nodes[0].op_type in channels.CONVOLUTIONS else None


def find_layers(graph: ir.Graph, rules: QuantizationRules, transposed: bool = False) -> list[Layer]:
    """The layers of the float `graph` that an engine with `rules` can run in INT8.

    With `transposed`, also the transposed convolutions that a rewrite will make ordinary.
    """
    layers, claimed, order = [], set(), {node: index for index, node in enumerate(graph)}
    for node in graph:
        if node in claimed:
            continue
        if channels.is_convolution(node) and (transposed or node.op_type == "Conv"):
            last = g.sole_consumer(node.outputs[0], "Relu", "Clip") or node
            result = (last if last.op_type == "Relu" else node).outputs[0]
            layers.append(Layer((node,), (g.operand(node, 0),), _written(result, rules)))
            claimed.add(last)  # engines fuse it, or get it from the range of the integers
        elif node.op_type in (*ELEMENTWISE, "GlobalAveragePool", "InstanceNormalization"):
            nodes = _activation(node, order)
            claimed.update(nodes)
            if all(each.op_type in rules.operators for each in nodes) and (
                sources := _sources(nodes, rules, order)
            ):
                result = nodes[-1].outputs[0]
                layers.append(Layer(nodes, sources, _written(result, rules, is_map(result))))
    return layers


def _written(value: ir.Value, rules: QuantizationRules, large: bool = True) -> ir.Value | None:
    return value if rules.quantized_outputs and large else None


def _computed(*nodes: ir.Node) -> list[ir.Value]:
    """What `nodes` read from other nodes."""
    values = dict.fromkeys(v for node in nodes for v in node.inputs if v and not v.is_initializer())
    return [value for value in values if value.producer() not in nodes]


def is_map(value: ir.Value) -> bool:
    """Whether `value` is large enough for its precision to matter to the time."""
    shape = g.shape(value)
    is_large = len(shape) == 4 and shape[1] >= _LEAST_WIDTH and prod(shape[2:]) > 1
    return is_large and value.dtype == ir.DataType.FLOAT


def _activation(first: ir.Node, order: dict[ir.Node, int]) -> tuple[ir.Node, ...]:
    """`first`, and the most nodes after it with which it is one function of one tensor."""
    nodes: tuple[ir.Node, ...] = (first,)
    best = nodes
    if first.op_type not in ELEMENTWISE or len(source := _computed(first)) != 1:
        return best
    while following := [
        reader
        for node in nodes
        for reader in node.successors()
        if reader.op_type in ELEMENTWISE and reader not in nodes
        if _computed(*nodes, reader) == source
    ]:
        nodes = (*nodes, min(following, key=order.__getitem__))
        if all(set(node.successors()) <= set(nodes) for node in nodes[:-1]):
            best = nodes
    return best


def _sources(
    nodes: tuple[ir.Node, ...], rules: QuantizationRules, order: dict[ir.Node, int]
) -> tuple[ir.Value, ...]:
    """The inputs of a step between convolutions that are worth reading in 8 bits."""
    inputs = _computed(*nodes)
    maps = [value for value in inputs if is_map(value)]
    if rules.quantized_outputs:  # such an engine takes no mix of types
        return tuple(inputs) if maps and _has_integer_kernel(nodes) else ()
    if nodes[0].op_type not in ELEMENTWISE:
        return tuple(maps)
    fused = [
        (order[before], value)
        for value in maps
        if (before := g.producer(value, *_FUSING)) and set(value.consumers()) <= set(nodes)
        # A convolution takes in an activation or an addition, but not a gate.
        if len(inputs) == 1 or nodes[0].op_type == "Add" or len(_computed(before)) > 1
    ]
    last = max(fused, key=lambda pair: pair[0])[1] if fused else None
    return tuple(value for value in maps if value is not last)


def _has_integer_kernel(nodes: tuple[ir.Node, ...]) -> bool:
    """Whether `nodes` are a sum or product of tensors, or one function for every channel."""
    if len(_computed(*nodes)) > 1:
        return nodes[0].op_type in ("Add", "Sub", "Mul")
    constants = [g.constant(value) for node in nodes for value in node.inputs]
    return all(array is None or array.size == 1 for array in constants)
