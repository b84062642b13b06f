"""Building slimmed versions of one network."""

import functools
from math import prod

import numpy as np
import onnx
from torch import Tensor

from uwedge.export.graph import channels
from uwedge.export.graph import editing as g
from uwedge.export.prune import projection
from uwedge.export.prune.ranking import rank
from uwedge.export.prune.refit import refit
from uwedge.export.prune.survey import Samples, survey
from uwedge.export.prune.tune import tune
from uwedge.export.prune.widths import Choice, Widths
from uwedge.export.targets.base import Costs


class Slimmer:
    """Studies a canonical graph once on Nx3xHxW `frames`, then builds it at any sizes."""

    def __init__(self, model: onnx.ModelProto, frames: Tensor, costs: Costs) -> None:
        self._model = model
        graph = g.load(model).graph
        self._survey = survey(graph, frames)
        found = channels.identities(graph)
        self._rankings = dict(
            zip(found.free, rank(graph, found, self._survey.records), strict=True)
        )
        self._directions = {
            node: projection.directions(self._survey.records[str(node.name)])
            for node in filter(channels.is_dense, graph)
            if prod(channels.kernel(node).shape[2:]) > 1
        }
        errors: dict[Choice, g.Array] = {node: d.errors for node, d in self._directions.items()}
        errors.update((group, ranking.errors) for group, ranking in self._rankings.items())
        self.widths = functools.partial(Widths, graph, found, errors, costs)
        """The trade between time and error, given the names of the layers that stay in float."""

    def build(self, sizes: dict[Choice, int]) -> onnx.ModelProto:
        """The graph at `sizes`, refitted and fine-tuned."""
        cut, wanted = self._cut(sizes)
        model = g.load(cut)
        layers = refit(model.graph, self._survey.frames, wanted)
        tune(model.graph, self._survey, layers, self.widths().error(sizes) ** 0.5)
        for node, layer in layers.items():
            for index, tensor in enumerate(layer.constants(), 1):
                g.set_input(node, index, tensor.detach().numpy())
        g.apply_rules(model, projection.pad_afterwards)
        return g.finish(model)

    def _cut(self, sizes: dict[Choice, int]) -> tuple[onnx.ModelProto, dict[str, Samples]]:
        """The graph at `sizes` with its old weights, and what each convolution should give."""
        model = g.load(self._model)
        found, records = channels.identities(model.graph), self._survey.records
        kept = {
            group: np.sort(ranking.order[: sizes[studied]])
            for group, (studied, ranking) in zip(found.free, self._rankings.items(), strict=True)
        }
        nodes = {str(node.name): node for node in filter(channels.is_dense, model.graph)}
        wanted = {}
        for name, node in nodes.items():
            samples, rows = records[name].outputs, found.indices(node.outputs[0], kept)
            wanted[name] = Samples(samples.where, samples.values[..., rows])
        for studied, directions in self._directions.items():
            name, size = str(studied.name), sizes[studied]
            if size < len(directions.errors):
                layer, samples = projection.project(
                    nodes[name], directions, size, records[name].inputs
                )
                wanted[str(layer.name)] = samples
                found.layouts[layer.outputs[0]] = (channels.Group(size),)
        channels.select(model.graph, found, kept)
        return g.finish(model), wanted
