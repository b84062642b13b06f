"""Where the Q/DQ nodes go.

Padding, joining and shuffling only move values, so a tensor is quantized before them and they
move a quarter of the memory. All the tensors that such operators connect share one `QuantParams`.
"""

from collections.abc import Collection, Mapping

import numpy as np
import onnx_ir as ir

from uwedge.export.graph import editing as g
from uwedge.export.graph.channels import is_dense
from uwedge.export.quantize.params import QuantParams
from uwedge.export.quantize.rounding import QuantizedWeights

QuantSite = tuple[ir.Node, bool]
"""A convolution's input (False) or output (True)."""

_DATA_MOVEMENT = ("Pad", "Concat", "DepthToSpace", "SpaceToDepth", "MaxPool")


def candidates(graph: ir.Graph) -> list[ir.Node]:
    """The nodes that can run in INT8."""
    return [node for node in graph if node.op_type == "Conv" and is_dense(node)]


def activated(node: ir.Node) -> ir.Value:
    """A convolution's output, after the ReLU that engines fuse into it."""
    return (g.sole_consumer(node.outputs[0], "Relu") or node).outputs[0]


def upstream(value: ir.Value, readers: Collection[ir.Node]) -> list[ir.Value]:
    """`value` and the tensors that are only moved on their way into it, for `readers` alone."""
    movement = g.producer(value, *_DATA_MOVEMENT)
    if movement is None or not _read_only_by(value, readers):
        return [value]
    sources = [v for v in movement.inputs if v is not None and g.constant(v) is None]
    return [value, *(found for source in sources for found in upstream(source, readers))]


def holds_output(value: ir.Value) -> bool:
    """Whether `value` holds exactly the values of the graph's output picture."""
    movement = g.sole_consumer(value, "DepthToSpace", "Slice")
    if value.is_graph_output():
        return value.graph is not None and g.returns_picture(value.graph)
    return movement is not None and holds_output(movement.outputs[0])


def shared_regions(
    nodes: list[ir.Node], outputs: bool
) -> list[tuple[list[QuantSite], set[ir.Value]]]:
    """The inputs of `nodes`, and their `outputs`, in sets that must share a `QuantParams`."""
    found: list[tuple[list[QuantSite], set[ir.Value]]] = []
    paths = [((node, False), upstream(g.operand(node, 0), nodes)) for node in nodes]
    paths += [((node, True), [activated(node)]) for node in nodes if outputs]
    for site, path in paths:
        sites, values = [site], set(path)
        computed = {value for value in path if value.producer()}  # the input may have several
        for region in [region for region in found if region[1] & computed]:
            found.remove(region)
            sites, values = region[0] + sites, region[1] | values
        found.append((sites, values))
    return found


def insert_qdq(
    layers: Mapping[ir.Node, QuantizedWeights], quants: Mapping[QuantSite, QuantParams]
) -> None:
    """Write the Q/DQ nodes that make `layers` INT8."""
    edges: dict[tuple[ir.Node, int], QuantParams] = {}
    for node in layers:
        path = upstream(g.operand(node, 0), layers)
        movements = [value.producer() for value in path if _is_moved(value, path)]
        for reader in (node, *filter(None, movements)):
            edges |= {
                (reader, i): quants[node, False] for i, v in enumerate(reader.inputs) if v in path
            }
    results = {activated(node): quants[node, True] for node in layers if (node, True) in quants}
    for value, quant in results.items():
        edges |= dict.fromkeys(value.uses(), quant)

    made: dict[tuple[ir.Value, QuantParams], ir.Value] = {}
    for (reader, index), quant in edges.items():
        value = g.operand(reader, index)
        if (value, quant) not in made:
            made[value, quant] = _insert_pair(reader, value, quant)
        reader.replace_input_with(index, made[value, quant])
    for value, quant in results.items():
        if value.is_graph_output():
            integers = g.append(value, "QuantizeLinear", quant.operands(), "picture/quantize")
            g.append(integers, "DequantizeLinear", quant.operands(), "picture/dequantize")
    for node, layer in layers.items():
        operands = [layer.integers, layer.scales, np.zeros(len(layer.scales), np.int8)]
        weights = g.insert(node, "DequantizeLinear", operands, f"{node.name}/weights", axis=0)
        g.set_input(node, 1, weights)
        g.set_input(node, 2, layer.bias)


def _insert_pair(reader: ir.Node, value: ir.Value, quant: QuantParams) -> ir.Value:
    name = (value.producer() or value).name
    integers = g.insert(reader, "QuantizeLinear", [value, *quant.operands()], f"{name}/quantize")
    return g.insert(reader, "DequantizeLinear", [integers, *quant.operands()], f"{name}/dequantize")


def _is_moved(value: ir.Value, path: list[ir.Value]) -> bool:
    movement = g.producer(value, *_DATA_MOVEMENT)
    return movement is not None and any(source in path for source in movement.inputs)


def _read_only_by(value: ir.Value, readers: Collection[ir.Node]) -> bool:
    return not value.is_graph_output() and all(
        node in readers
        or (node.op_type in _DATA_MOVEMENT and _read_only_by(node.outputs[0], readers))
        for node, _ in value.uses()
    )
