"""Building INT8 versions of one float graph."""

from math import prod

import onnx
import onnx_ir as ir
from torch import Tensor

from uwedge.export.graph import editing as g
from uwedge.export.graph.cost import graph_cost, multiply_adds, node_cost
from uwedge.export.graph.decibels import decibels
from uwedge.export.quantize.analysis import analyse_sensitivity
from uwedge.export.quantize.equalise import equalise
from uwedge.export.quantize.placement import insert_qdq
from uwedge.export.quantize.profile import TargetProfile

_EQUALISING_FRAMES = 16


class Quantizer:
    """Analyses a float graph once on Nx3xHxW `frames`, then quantizes any set of its layers.

    Layers are identified by name. The graphs that it builds include the target's rewrites.
    """

    def __init__(self, model: onnx.ModelProto, frames: Tensor, target: TargetProfile) -> None:
        self._macs = {str(node.name): multiply_adds(node) for node in g.load(model).graph}
        # Equalising needs only rough peaks. The ranges are measured afterwards, on every frame.
        self._model = target.rewritten(equalise(model, frames[:_EQUALISING_FRAMES]))
        self._costs = target.costs
        self._graph = g.load(self._model).graph
        self._float_time = graph_cost(self._graph, self._costs)
        self._analysis = analyse_sensitivity(self._graph, frames, target.rules)
        self.errors = {str(node.name): error for node, error in self._analysis.errors.items()}
        """The output's predicted squared error with only that layer in INT8."""
        self._savings = {str(node.name): self._saving(node) for node in self._analysis.errors}
        self.reasons = {
            name: f"in INT8 it alone would limit fidelity to about {decibels(error):.0f} dB"
            if self._savings[name] > 0
            else "INT8 would not make it faster"
            for name, error in self.errors.items()
        }
        """Why each layer would be left in float."""

    def time(self, layers: frozenset[str]) -> float:
        """The predicted time with `layers` in INT8."""
        saved = sum(saving for name, saving in self._savings.items() if name in layers)
        return self._float_time - saved

    def within(self, allowance: float, given: frozenset[str] = frozenset()) -> frozenset[str]:
        """`given` and the layers that save the most time for a squared error of `allowance`."""
        allowance -= sum(error for name, error in self.errors.items() if name in given)
        others = [name for name, time in self._savings.items() if time > 0 and name not in given]
        chosen = set(given)
        for name in sorted(others, key=lambda name: self.errors[name] / self._savings[name]):
            if self.errors[name] < allowance:
                allowance -= self.errors[name]
                chosen.add(name)
        return frozenset(chosen)

    def covering(self, share: float) -> frozenset[str]:
        """Layers with at least `share` of the multiply-adds, leaving out the most sensitive."""
        macs = {name: self._macs.get(name, 0) for name in self.errors}
        spare, chosen = sum(macs.values()) - share * sum(self._macs.values()), set(macs)
        for name in sorted(macs, key=self.errors.__getitem__, reverse=True):
            if macs[name] <= spare:
                spare -= macs[name]
                chosen.remove(name)
        return frozenset(chosen)

    def build(self, layers: frozenset[str]) -> onnx.ModelProto:
        """The Q/DQ graph with `layers` in INT8."""
        model = g.load(self._model)
        copies = dict(zip(self._graph, model.graph, strict=True))
        insert_qdq(
            {copies[n]: layer for n, layer in self._analysis.layers.items() if n.name in layers},
            {(copies[node], end): quant for (node, end), quant in self._analysis.quants.items()},
        )
        return g.finish(model)

    def _saving(self, node: ir.Node) -> float:
        converting = self._costs.element * prod(g.shape(node.inputs[0])) / 4
        in_float, in_int8 = (node_cost(node, self._costs, int8) for int8 in (False, True))
        return float(in_float - in_int8 - converting)
