"""Watching the tensors that INT8 layers would round."""

from collections.abc import Iterator

import onnx
import onnx_ir as ir
from torch import Tensor

from uwedge.export.graph import editing as g
from uwedge.export.graph.interpreter import TorchInterpreter
from uwedge.export.graph.sensitivity import ConvTrace, trace_convolutions
from uwedge.export.quantize.layers import find_layers
from uwedge.export.quantize.placement import RESULT, QuantSite
from uwedge.export.quantize.profile import QuantizationRules


class SiteTracer:
    """Runs a copy of a float graph that has an Identity at each site, to trace it there."""

    def __init__(
        self, model: onnx.ModelProto, rules: QuantizationRules, transposed: bool = False
    ) -> None:
        graph = g.load(model).graph
        layers = find_layers(graph, rules, transposed)
        self._convolutions = {layer.convolution for layer in layers}
        self._sites: dict[ir.Node | None, QuantSite] = {}
        for layer in layers:
            for index, value in enumerate(layer.sources):
                uses = [(node, i) for node, i in value.uses() if node in layer.nodes]
                own = g.insert(layer.nodes[0], "Identity", [value], "site")
                self._sites[own.producer()] = layer.name, index
                for node, position in uses:
                    node.replace_input_with(position, own)
        for layer in layers:
            if layer.result is not None:
                written = g.append(layer.result, "Identity", [], "site")
                self._sites[written.producer()] = layer.name, RESULT
        graph.sort()
        self._interpreter = TorchInterpreter(graph)

    def __call__(
        self, frames: Tensor, gradients: bool
    ) -> Iterator[tuple[dict[str, ConvTrace], dict[QuantSite, ConvTrace]]]:
        """For each batch of `frames`, the traces of the convolutions by name, and of the sites."""
        traced = {*self._convolutions, *self._sites}.__contains__
        for _, traces in trace_convolutions(self._interpreter, frames, gradients, traced):
            yield (
                {str(t.node.name): t for t in traces if t.node in self._convolutions},
                {self._sites[t.node]: t for t in traces if t.node in self._sites},
            )
