"""Choosing widths and ranks by error against cost."""

from collections.abc import Collection, Mapping
from math import prod
from typing import Any

import numpy as np
import onnx_ir as ir

from uwedge.core.frames import Array
from uwedge.export.graph import editing as g
from uwedge.export.graph.channels import ChannelGroup, ChannelMap
from uwedge.export.graph.cost import Costs, convolution_cost, node_cost

Dimension = ChannelGroup | ir.Node
"""Something with a size to choose: a group's width, or the rank of a convolution's input."""


class WidthSearch:
    """Finds the widths and ranks that make a graph fastest for a given error.

    `errors[dimension][k]` is the output's squared error at size k + 1; the last size is the
    original. Convolutions are costed in INT8 unless they are named in `in_float`.
    """

    def __init__(
        self,
        graph: ir.Graph,
        channels: ChannelMap,
        errors: Mapping[Dimension, Array],
        costs: Costs,
        in_float: Collection[str] = (),
    ) -> None:
        self._errors, self._costs, self._in_float = errors, costs, in_float
        self._ends = {
            node: [channels.layouts.get(v, ()) for v in (g.operand(node, 0), node.outputs[0])]
            for node in graph
        }
        self._affected = {
            dimension: [n for n, ends in self._ends.items() if dimension in (n, *ends[0], *ends[1])]
            for dimension in errors
        }
        self.unchanged = {dimension: len(curve) for dimension, curve in errors.items()}

    def error(self, sizes: Mapping[Dimension, int]) -> float:
        """The predicted squared error of `sizes`."""
        return float(sum(self._errors[dimension][size - 1] for dimension, size in sizes.items()))

    def time(self, sizes: Mapping[Dimension, int]) -> float:
        """The predicted time of `sizes`."""
        return float(sum(self._node_time(node, sizes) for node in self._ends))

    def within(self, allowance: float) -> dict[Dimension, int]:
        """The fastest sizes found whose predicted squared error is at most `allowance`."""
        best, unit = self.unchanged, self.time(self.unchanged) / allowance
        low, high = -5.0, 2.0  # the Lagrange multiplier, as a power of ten of `unit`
        for _ in range(10):
            middle = (low + high) / 2
            sizes = self._minimise(unit * 10**middle)
            if self.error(sizes) <= allowance:
                best, high = min(best, sizes, key=self.time), middle
            else:
                low = middle
        return best

    def _minimise(self, multiplier: float) -> dict[Dimension, int]:
        """Sizes that minimise time + `multiplier` x error.

        A layer's time depends on both of its ends, so this is coordinate descent. Time rises in
        steps of the target's vector lanes, so sizes end at multiples of them.
        """
        sizes: dict[Dimension, Any] = dict(self.unchanged)
        previous = None
        while previous != sizes:
            previous = dict(sizes)
            for dimension, curve in self._errors.items():
                sizes[dimension] = np.arange(1, len(curve) + 1)
                total = (
                    sum(self._node_time(n, sizes) for n in self._affected[dimension])
                    + multiplier * curve
                )
                sizes[dimension] = len(curve) - int(np.argmin(total[::-1]))  # the largest of equals
        return sizes

    def _node_time(self, node: ir.Node, sizes: Mapping[Dimension, Any]) -> Any:
        inputs: Any
        inputs, outputs = (
            sum(sizes.get(group, group.width) for group in end) if end else None
            for end in self._ends[node]
        )
        int8 = node.name not in self._in_float
        plain = node_cost(node, self._costs, int8, inputs, outputs)
        if node not in sizes:
            return plain
        rank, area = sizes[node], prod(g.shape(node.inputs[0])[2:])
        narrowing = convolution_cost(area, area, inputs, rank, self._costs, True)
        reading = self._costs.element * area * inputs / 4
        factored = narrowing + reading + node_cost(node, self._costs, int8, rank, outputs)
        return np.where(rank == self.unchanged[node], plain, factored)
