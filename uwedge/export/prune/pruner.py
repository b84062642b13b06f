"""Building pruned versions of one network."""

import functools
from math import prod

import numpy as np
import onnx
from torch import Tensor

from uwedge.core.frames import Array
from uwedge.export.graph import channels
from uwedge.export.graph import editing as g
from uwedge.export.graph.cost import Costs
from uwedge.export.passes.channel_order import ungroup
from uwedge.export.prune import low_rank
from uwedge.export.prune.finetune import finetune
from uwedge.export.prune.ranking import rank_channels
from uwedge.export.prune.refit import refit
from uwedge.export.prune.statistics import SAMPLED_FRAMES, PixelSamples, collect_statistics
from uwedge.export.prune.widths import Dimension, WidthSearch


class ChannelPruner:
    """Analyses a canonical graph once on Nx3xHxW `frames`, then builds it at any sizes."""

    def __init__(self, model: onnx.ModelProto, frames: Tensor, costs: Costs) -> None:
        self._model = ungroup(model)
        graph = g.load(self._model).graph
        self._statistics = collect_statistics(graph, frames)
        found = channels.selectable_groups(graph)
        self._rankings = dict(
            zip(found.free, rank_channels(graph, found, self._statistics.layers), strict=True)
        )
        self._bases = {
            node: low_rank.input_basis(self._statistics.layers[str(node.name)])
            for node in filter(channels.is_dense, graph)
            if prod(channels.kernel(node).shape[2:]) > 1
        }
        errors: dict[Dimension, Array] = {node: d.errors for node, d in self._bases.items()}
        errors.update((group, ranking.errors) for group, ranking in self._rankings.items())
        self.widths = functools.partial(WidthSearch, graph, found, errors, costs)
        """Makes a `WidthSearch`, given the names of the layers that stay in float."""

    def build(self, sizes: dict[Dimension, int]) -> onnx.ModelProto:
        """The graph at `sizes`, refitted and fine-tuned."""
        cut, wanted = self._cut(sizes)
        model = g.load(cut)
        layers = refit(model.graph, self._statistics.frames[:SAMPLED_FRAMES], wanted)
        finetune(model.graph, self._statistics, layers, self.widths().error(sizes) ** 0.5)
        for node, layer in layers.items():
            for index, tensor in enumerate(layer.constants(), 1):
                g.set_input(node, index, tensor.detach().numpy())
        g.apply_rules(model, low_rank.move_pad_after_projection)
        return g.finish(model)

    def _cut(self, sizes: dict[Dimension, int]) -> tuple[onnx.ModelProto, dict[str, PixelSamples]]:
        """The graph at `sizes` with its old weights, and what each convolution should give."""
        model = g.load(self._model)
        found, layers = channels.selectable_groups(model.graph), self._statistics.layers
        kept = {
            group: np.sort(ranking.order[: sizes[original]])
            for group, (original, ranking) in zip(found.free, self._rankings.items(), strict=True)
        }
        nodes = {str(node.name): node for node in filter(channels.is_dense, model.graph)}
        wanted = {}
        for name, node in nodes.items():
            samples, rows = layers[name].outputs, found.indices(node.outputs[0], kept)
            wanted[name] = PixelSamples(samples.where, samples.values[..., rows])
        for original, basis in self._bases.items():
            name, size = str(original.name), sizes[original]
            if size < len(basis.errors):
                layer, samples = low_rank.factorize(nodes[name], basis, size, layers[name].inputs)
                wanted[str(layer.name)] = samples
                found.layouts[layer.outputs[0]] = (channels.ChannelGroup(size),)
        channels.select(model.graph, found, kept)
        return g.finish(model), wanted
