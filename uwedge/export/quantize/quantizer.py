"""Building INT8 versions of one float graph."""

from math import log10, prod

import onnx
import onnx_ir as ir
from torch import Tensor

from uwedge.export import graph as g
from uwedge.export.cost import graph_cost, multiply_adds, node_cost
from uwedge.export.quantize.equalise import equalise
from uwedge.export.quantize.placement import place
from uwedge.export.quantize.study import study
from uwedge.export.targets.base import Target


class Quantizer:
    """Studies a float graph once on Nx3xHxW `frames`, then quantizes any set of its layers."""

    def __init__(self, model: onnx.ModelProto, frames: Tensor, target: Target) -> None:
        self._model, self._costs = equalise(model, frames), target.costs
        self._graph = g.load(self._model).graph
        self._study = study(self._graph, frames, target.rules)
        self.errors = {str(node.name): error for node, error in self._study.errors.items()}
        """The picture's predicted squared error with only that layer in INT8."""
        self.savings = {str(node.name): self._saving(node) for node in self._study.errors}
        """The time that INT8 saves in each layer; it may be negative."""

    def time(self, layers: frozenset[str]) -> float:
        """The predicted time with `layers` in INT8."""
        return graph_cost(self._graph, self._costs) - sum(map(self.savings.get, sorted(layers)))

    def within(self, allowance: float) -> frozenset[str]:
        """The layers that save the most time for a predicted squared error of `allowance`."""
        gainful = [name for name, saving in self.savings.items() if saving > 0]
        chosen = set()
        for name in sorted(gainful, key=lambda name: self.errors[name] / self.savings[name]):
            if self.errors[name] <= allowance:
                allowance -= self.errors[name]
                chosen.add(name)
        return frozenset(chosen)

    def covering(self, share: float) -> frozenset[str]:
        """The least harmful layers that hold `share` of the multiply-adds."""
        macs = {str(node.name): multiply_adds(node) for node in self._graph}
        missing, chosen = share * sum(macs.values()), set()
        for name in sorted(self.errors, key=lambda name: self.errors[name] / macs[name]):
            if missing > 0:
                missing -= macs[name]
                chosen.add(name)
        return frozenset(chosen)

    def reason(self, name: str) -> str:
        """Why a layer would be left in float."""
        if self.savings[name] <= 0:
            return "INT8 would not make it faster"
        return f"in INT8 it alone would limit fidelity to about {-10 * log10(self.errors[name] + 1e-12):.0f} dB"

    def build(self, layers: frozenset[str]) -> onnx.ModelProto:
        """The Q/DQ graph with `layers` in INT8."""
        model = g.load(self._model)
        twins = dict(zip(self._graph, model.graph, strict=True))
        place(
            {twins[n]: layer for n, layer in self._study.layers.items() if n.name in layers},
            {(twins[node], end): grid for (node, end), grid in self._study.grids.items()},
        )
        return g.finish(model)

    def _saving(self, node: ir.Node) -> float:
        converting = self._costs.element * prod(g.shape(node.inputs[0])) / 4
        times = [node_cost(node, self._costs, int8) for int8 in (False, True)]
        return float(times[0] - times[1] - converting)
