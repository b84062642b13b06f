"""Predicting the time and error of any set of INT8 layers, and choosing a set.

Neither is a sum over layers. Two neighbours share the rounding of the tensor between them, and a
tensor that some use in 8 bits and others in float has to be converted.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from math import prod

import numpy as np
import onnx_ir as ir

from uwedge.core.frames import Array
from uwedge.export.graph import editing as g
from uwedge.export.graph.cost import graph_cost, node_cost
from uwedge.export.quantize.analysis import SensitivityAnalysis
from uwedge.export.quantize.layers import find_layers
from uwedge.export.quantize.placement import RESULT, Placement
from uwedge.export.quantize.profile import TargetProfile

_LEAST_SAVING = 5e-4
"""A layer that saves a smaller share of the time, such as a gate's own, is not worth any error."""


class LayerSelection:
    """Sets of layers are rows of booleans here, so that many are priced at once."""

    def __init__(
        self, graph: ir.Graph, analysis: SensitivityAnalysis, target: TargetProfile
    ) -> None:
        layers, costs = find_layers(graph, target.rules), target.costs
        placement = Placement(layers, target.rules)
        self.names = [layer.name for layer in layers]
        self._float_time = graph_cost(graph, costs)

        def saving(nodes: Iterable[ir.Node]) -> float:
            return sum(node_cost(n, costs, False) - node_cost(n, costs, True) for n in nodes)

        users: dict[ir.Value, set[str]] = defaultdict(set)
        for (name, _), path in placement.paths.items():
            for value in path:
                users[value].add(name)
        writers = {layer.result: layer.name for layer in layers}
        # Each saving is had when all of a set of layers are INT8.
        savings = [({layer.name}, saving(layer.nodes)) for layer in layers]
        for value, names in users.items():
            if node := placement.movement(value):
                savings.append((names, saving([node]) / len(node.outputs)))
        self._savers = self._rows(names for names, _ in savings)
        self._savings = np.array([time for _, time in savings])

        stored = [value for value in users if not placement.movement(value)]
        self._users = self._rows(users[value] for value in stored)
        self._conversions = np.array([costs.element * prod(g.shape(v)) / 4 for v in stored])
        self._needs_float = np.array(
            [
                not placement.is_read_in_int8(value)
                or (target.rules.quantized_outputs and value not in writers)
                for value in stored
            ],
            bool,
        )

        # Each error is made when its layer is INT8, unless all of a set of others have made it.
        errors = [(name, {""}, error) for name, error in analysis.weight_errors.items()]
        for (name, index), path in placement.paths.items():
            earlier = {writers.get(value, "") for value in path if not placement.movement(value)}
            errors.append(
                (name, {""} if index == RESULT else earlier, analysis.site_errors[name, index])
            )
        self._makers = np.array([self.names.index(name) for name, _, _ in errors], int)
        self._earlier = self._rows(names for _, names, _ in errors)
        self._always_new = np.array(["" in names for _, names, _ in errors], bool)
        self._errors = np.array([error for _, _, error in errors])

    def time(self, layers: Collection[str]) -> float:
        """The predicted time with `layers` in INT8."""
        return float(self._time(self._rows([layers]))[0])

    def error(self, layers: Collection[str]) -> float:
        """The output's predicted squared error with `layers` in INT8."""
        return float(self._error(self._rows([layers]))[0])

    def within(self, allowance: float, given: Collection[str]) -> frozenset[str]:
        """`given` and the layers that save the most time for a squared error of `allowance`.

        It starts from all of them, since a chain pays only when it is whole, and takes out what
        removes the most error for its time: one layer, or all that use one tensor.
        """
        moves = np.concatenate([np.eye(len(self.names), dtype=bool), self._users])
        moves &= ~self._rows([given])
        chosen, least = np.ones((1, len(self.names)), bool), _LEAST_SAVING * self._float_time
        while len(options := chosen & ~moves[(moves & chosen).any(1)]):
            slower, better = self._changes(options, chosen)
            if slower.min() <= least:
                chosen = options[[slower.argmin()]]
            elif self._error(chosen)[0] >= allowance:
                chosen = options[[(better / slower).argmax()]]
            else:
                break
        while len(options := chosen | moves[(moves & ~chosen).any(1)]):  # use what is left over
            slower, better = self._changes(options, chosen)
            fits = np.flatnonzero((slower < -least) & (self._error(options) < allowance))
            if not len(fits):
                break
            chosen = options[[fits[(better[fits] / slower[fits]).argmin()]]]
        return frozenset(name for name, on in zip(self.names, chosen[0], strict=True) if on)

    def _changes(self, options: Array, chosen: Array) -> Sequence[Array]:
        """The time that each of `options` adds to `chosen`, and the error that it removes."""
        slower = np.rint(self._time(options) - self._time(chosen))
        return slower, self._error(chosen) - self._error(options)

    def _time(self, sets: Array) -> Array:
        mixed = _meets(sets, self._users) & (_meets(~sets, self._users) | self._needs_float)
        saved = ~_meets(~sets, self._savers) @ self._savings
        return np.asarray(self._float_time - saved + mixed @ self._conversions)

    def _error(self, sets: Array) -> Array:
        new = self._always_new | _meets(~sets, self._earlier)
        return np.asarray((sets[:, self._makers] & new) @ self._errors)

    def _rows(self, sets: Iterable[Collection[str]]) -> Array:
        rows = [[name in names for name in self.names] for names in sets]
        return np.array(rows, bool).reshape(len(rows), len(self.names))


def _meets(first: Array, second: Array) -> Array:
    """Whether each set of `first` has a layer in common with each set of `second`."""
    return np.asarray(first.astype(np.float32) @ second.T.astype(np.float32) > 0)
