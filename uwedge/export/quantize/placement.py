"""Where the Q/DQ nodes go.

Padding, joining and shuffling only move values, so a tensor is quantized before them and they
move a quarter of the memory. All the tensors that such operators connect share one `QuantParams`.
"""

from collections.abc import Collection, Mapping

import numpy as np
import onnx_ir as ir

from uwedge.export.graph import channels
from uwedge.export.graph import editing as g
from uwedge.export.quantize.layers import Layer
from uwedge.export.quantize.params import QuantParams
from uwedge.export.quantize.profile import QuantizationRules
from uwedge.export.quantize.rounding import QuantizedWeights

QuantSite = tuple[str, int]
"""A layer's name, and the index of one of its sources or `RESULT`."""
RESULT = -1

_DATA_MOVEMENT = ("Pad", "Concat", "DepthToSpace", "SpaceToDepth", "MaxPool")


class Placement:
    """The tensors that are quantized when `layers` run in INT8."""

    def __init__(self, layers: Collection[Layer], rules: QuantizationRules) -> None:
        self._layers, self._rules = layers, rules
        self._reads = {(n, v) for layer in layers for n in layer.nodes for v in layer.sources}
        self.paths: dict[QuantSite, list[ir.Value]] = {}
        """Each site's tensor, then those that are only moved on their way into it."""
        for layer in layers:
            for index, value in enumerate(layer.sources):
                self.paths[layer.name, index] = self._upstream(value)
            if layer.result is not None:
                self.paths[layer.name, RESULT] = [layer.result]

    def movement(self, value: ir.Value) -> ir.Node | None:
        """The node that makes `value` by moving 8-bit values."""
        node = value.producer()
        return node if node is not None and self._moves_integers(node) else None

    def is_read_in_int8(self, value: ir.Value) -> bool:
        """Whether nothing needs `value` in float."""
        return not value.is_graph_output() and all(
            (node, value) in self._reads or self._moves_integers(node) for node in value.consumers()
        )

    def shared_regions(self) -> list[tuple[list[QuantSite], set[ir.Value]]]:
        """The sites and their tensors, in sets that must share a `QuantParams`."""
        found: list[tuple[list[QuantSite], set[ir.Value]]] = []
        for site, path in self.paths.items():
            sites, values = [site], set(path)
            computed = {value for value in path if value.producer()}  # the input may have several
            for region in [region for region in found if region[1] & computed]:
                found.remove(region)
                sites, values = region[0] + sites, region[1] | values
            found.append((sites, values))
        return found

    def insert_qdq(
        self, weights: Mapping[str, QuantizedWeights], quants: Mapping[QuantSite, QuantParams]
    ) -> None:
        """Write the Q/DQ nodes into the layers' graph."""
        edges: dict[tuple[ir.Node, int], QuantParams] = {}
        results = {}
        for layer in self._layers:
            for index, source in enumerate(layer.sources):
                path, quant = self.paths[layer.name, index], quants[layer.name, index]
                edges |= {(n, i): quant for n, i in source.uses() if n in layer.nodes}
                for node in filter(None, map(self.movement, path)):
                    edges |= {(node, i): quant for i, v in enumerate(node.inputs) if v in path}
            if layer.result is not None:
                results[layer.result] = quants[layer.name, RESULT]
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
        for layer in self._layers:
            if layer.convolution:
                _store_weights(layer.convolution, weights[layer.name])

    def _upstream(self, value: ir.Value) -> list[ir.Value]:
        node = self.movement(value)
        sources = [v for v in node.inputs if v and not v.is_initializer()] if node else []
        return [value, *(found for source in sources for found in self._upstream(source))]

    def _moves_integers(self, node: ir.Node) -> bool:
        return self._only_moves(node) and all(map(self.is_read_in_int8, node.outputs))

    def _only_moves(self, node: ir.Node) -> bool:
        if node.op_type not in self._rules.operators:
            return node.op_type in _DATA_MOVEMENT
        if node.op_type == "Resize":  # where results must be 8-bit, so may an interpolation be
            mode = g.attribute(node, "mode", "nearest")
            return mode == "nearest" or (mode == "linear" and self._rules.quantized_outputs)
        if node.op_type == "Clip":
            return self._rules.quantized_outputs and clip_of(g.operand(node, 0)) is node
        return bool(channels.cuts(node))


def clip_of(value: ir.Value) -> ir.Node | None:
    """The Clip that alone reads `value`, a convolution's output, and has constant bounds."""
    clip = g.sole_consumer(value, "Clip") if g.producer(value, "Conv") else None
    return clip if clip and all(g.constant_input(clip, i) is not None for i in (1, 2)) else None


def holds_output(value: ir.Value) -> bool:
    """Whether `value` holds exactly the values of the graph's output picture."""
    movement = g.sole_consumer(value, "DepthToSpace", "Slice")
    if value.is_graph_output():
        return value.graph is not None and g.returns_picture(value.graph)
    return movement is not None and holds_output(movement.outputs[0])


def _store_weights(node: ir.Node, weights: QuantizedWeights) -> None:
    operands = [weights.integers, weights.scales, np.zeros(len(weights.scales), np.int8)]
    g.set_input(
        node, 1, g.insert(node, "DequantizeLinear", operands, f"{node.name}/weights", axis=0)
    )
    g.set_input(node, 2, weights.bias)


def _insert_pair(reader: ir.Node, value: ir.Value, quant: QuantParams) -> ir.Value:
    name = (value.producer() or value).name
    integers = g.insert(reader, "QuantizeLinear", [value, *quant.operands()], f"{name}/quantize")
    return g.insert(reader, "DequantizeLinear", [integers, *quant.operands()], f"{name}/dequantize")
