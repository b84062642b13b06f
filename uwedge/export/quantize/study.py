"""Finding the best INT8 form of each convolution, and what it would cost the picture.

Ranges and rounding come from two thirds of the frames and are priced on the rest, so a range that
only fits the frames it was taken from is seen to clip.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import onnx_ir as ir
import torch
from torch import Tensor

from uwedge.export.graph import channels, sampling
from uwedge.export.graph.interpreter import Program
from uwedge.export.graph.operators import run_node
from uwedge.export.graph.sensitivity import Visit, squared_effect, sweep
from uwedge.export.quantize import placement
from uwedge.export.quantize.grid import Grid
from uwedge.export.quantize.moments import Moments
from uwedge.export.quantize.placement import Site
from uwedge.export.quantize.rounding import Rounded, round_weights
from uwedge.export.targets.base import Rules

_SAMPLES = 12_288
_STRETCHES = (1.4, 1.0, 0.7, 0.5, 0.35, 0.25)
"""The ranges tried, as multiples of the range seen."""
_CAUTION = 1.3
"""A narrower range is taken only if it divides the error by this, as other water may exceed it."""


@dataclass(frozen=True)
class Study:
    """Every convolution's INT8 form."""

    layers: dict[ir.Node, Rounded]
    grids: dict[Site, Grid]
    errors: dict[ir.Node, float]
    """The picture's predicted mean squared error with only this layer in INT8."""


def study(graph: ir.Graph, frames: Tensor, rules: Rules) -> Study:
    """Study the convolutions of the float `graph` on Nx3xHxW `frames`."""
    program, nodes = Program(graph), placement.candidates(graph)
    fitting, pricing = frames.tensor_split([len(frames) * 2 // 3])
    ranges, layers = _fit(program, nodes, fitting, rules)
    regions = placement.regions(nodes, rules.quantized_outputs)
    options: dict[Site, list[Grid]] = {}
    for sites, values in regions:
        seen = [bound for site in sites for bound in ranges[site]]
        options |= dict.fromkeys(sites, _options(min(seen), max(seen), values, rules))

    errors = dict.fromkeys(nodes, 0.0)
    priced = {site: np.zeros(len(grids)) for site, grids in options.items()}
    for _, visits in sweep(program, pricing, gradients=True):
        for visit in (visit for visit in visits if visit.node in layers):
            errors[visit.node] += _weight_effect(visit, layers[visit.node]) / len(pricing)
            for site, tensor, gradient in _ends(visit):
                for i, grid in enumerate(options.get(site, ())):
                    priced[site][i] += squared_effect(gradient, grid.error(tensor)) / len(pricing)

    grids = {}
    for sites, _ in regions:
        total = np.sum([priced[site] for site in sites], axis=0)
        best = int(np.argmax(total <= _CAUTION * total.min()))
        for site in sites:
            grids[site] = options[site][best]
            errors[site[0]] += priced[site][best]
    return Study(layers, grids, errors)


def _fit(
    program: Program, nodes: list[ir.Node], frames: Tensor, rules: Rules
) -> tuple[dict[Site, list[float]], dict[ir.Node, Rounded]]:
    """The extremes seen at each site, and each layer's rounded weights."""
    generator, count = torch.Generator().manual_seed(0), _SAMPLES // len(frames)
    ranges: dict[Site, list[float]] = defaultdict(list)
    moments = {node: Moments() for node in nodes}
    for _, visits in sweep(program, frames, gradients=False):
        for visit in (visit for visit in visits if visit.node in moments):
            for site, tensor, _ in _ends(visit):
                ranges[site] += map(float, tensor.permute(0, 2, 3, 1).aminmax())
            where = sampling.pick(visit.output, count, generator)
            patches = sampling.patches(visit.node, visit.input, where, visit.output.shape[3])
            outputs = sampling.pixels(visit.output, where)
            seen = sampling.as_seen(visit.node, patches, outputs, sampling.feeds_norm(visit.node))
            moments[visit.node].add(patches.flatten(0, 1), seen)
    layers = {}
    for node in nodes:
        constants = channels.kernel(node), channels.bias(node)
        layers[node] = round_weights(*constants, moments.pop(node), rules.weight_limit)
    return ranges, layers


def _ends(visit: Visit) -> list[tuple[Site, Tensor, Tensor | None]]:
    """A convolution's two sites, each with its values and their gradient."""
    fused = placement.activated(visit.node) is not visit.node.outputs[0]
    return [
        ((visit.node, False), visit.input, visit.input_gradient),
        ((visit.node, True), visit.output.relu() if fused else visit.output, visit.output_gradient),
    ]


def _options(low: float, high: float, values: set[ir.Value], rules: Rules) -> list[Grid]:
    """The grids worth trying for `values`, widest first."""
    holds_frame = any(value.is_graph_input() for value in values)
    if (holds_frame and low >= 0 and high <= 1) or all(map(placement.is_picture, values)):
        return [Grid.covering(0, 1, rules.symmetric)]  # the picture's own 8 bits
    return [Grid.covering(low * s, high * s, rules.symmetric) for s in _STRETCHES]


def _weight_effect(visit: Visit, layer: Rounded) -> float:
    rounded = [visit.input, torch.tensor(layer.weights), torch.tensor(layer.bias)]
    return squared_effect(visit.output_gradient, run_node(visit.node, rounded)[0] - visit.output)
