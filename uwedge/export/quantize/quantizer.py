"""Building INT8 versions of one float graph."""

from math import inf

import onnx
import torch
from torch import Tensor

from uwedge.export.graph import editing as g
from uwedge.export.graph.cost import multiply_adds
from uwedge.export.graph.decibels import decibels
from uwedge.export.quantize.analysis import analyse_sensitivity
from uwedge.export.quantize.equalise import equalise
from uwedge.export.quantize.layers import find_layers
from uwedge.export.quantize.placement import Placement
from uwedge.export.quantize.profile import TargetProfile
from uwedge.export.quantize.selection import LayerSelection

_EQUALISING_FRAMES = 16


class Quantizer:
    """Analyses a float graph once on Nx3xHxW `frames`, then quantizes any set of its layers.

    Layers are identified by name. The graphs that it builds include the target's rewrites.
    No range clips the objects in the `stark` frames, which have the size of `frames`.
    """

    def __init__(
        self,
        model: onnx.ModelProto,
        frames: Tensor,
        target: TargetProfile,
        stark: Tensor | None = None,
    ) -> None:
        self._macs = {str(node.name): multiply_adds(node) for node in g.load(model).graph}
        # Equalising needs only rough peaks. The ranges are measured afterwards, on every frame.
        # A channel gate opens on few frames, though, so behind one every frame counts.
        is_gated = any(node.op_type == "GlobalAveragePool" for node in model.graph.node)
        count = _EQUALISING_FRAMES if stark is None else _EQUALISING_FRAMES // 2
        some = frames if is_gated else frames[:count]
        some = some if stark is None else torch.cat([some, stark])
        self._model = target.rewritten(equalise(model, some, target.rules))
        self._rules = target.rules
        self._analysis = analyse_sensitivity(self._model, frames, target.rules, stark)
        self._selection = LayerSelection(g.load(self._model).graph, self._analysis, target)
        self.errors = {name: self._selection.error([name]) for name in self._selection.names}
        """The output's predicted squared error with only that layer in INT8."""
        faster = self.within(inf)
        self.reasons = {
            name: f"in INT8 it alone would limit fidelity to about {decibels(error):.0f} dB"
            if name in faster
            else "INT8 would not make it faster"
            for name, error in self.errors.items()
        }
        """Why each layer would be left in float."""

    def time(self, layers: frozenset[str]) -> float:
        """The predicted time with `layers` in INT8."""
        return self._selection.time(layers)

    def within(self, allowance: float, given: frozenset[str] = frozenset()) -> frozenset[str]:
        """`given` and the layers that save the most time for a squared error of `allowance`."""
        return self._selection.within(allowance, given)

    def covering(self, share: float) -> frozenset[str]:
        """Convolutions with at least `share` of the multiply-adds, without the most sensitive."""
        macs = {name: self._macs[name] for name in self.errors if self._macs.get(name)}
        spare, chosen = sum(macs.values()) - share * sum(self._macs.values()), set(macs)
        for name in sorted(macs, key=self.errors.__getitem__, reverse=True):
            if macs[name] <= spare:
                spare -= macs[name]
                chosen.remove(name)
        return frozenset(chosen)

    def build(self, layers: frozenset[str]) -> onnx.ModelProto:
        """The Q/DQ graph with `layers` in INT8."""
        model = g.load(self._model)
        chosen = [layer for layer in find_layers(model.graph, self._rules) if layer.name in layers]
        Placement(chosen, self._rules).insert_qdq(self._analysis.weights, self._analysis.quants)
        return g.finish(model)
