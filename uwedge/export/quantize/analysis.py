"""Finding the best INT8 form of each layer, and the error that it adds to the output.

Ranges and rounding are fitted on two thirds of the frames and errors are measured on the rest, so
the clipping of a range that is too narrow for other frames is counted.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import onnx
import onnx_ir as ir
import torch
from torch import Tensor

from uwedge.core.local_error import PATCHES_ACROSS
from uwedge.export.graph import channels, sampling
from uwedge.export.graph import editing as g
from uwedge.export.graph.sensitivity import ConvTrace, output_error
from uwedge.export.graph.torch_operators import run_node
from uwedge.export.passes.activations import gelu_input
from uwedge.export.quantize.grouped import GroupMoments
from uwedge.export.quantize.layers import find_layers
from uwedge.export.quantize.params import QuantParams
from uwedge.export.quantize.placement import Placement, QuantSite, clip_of, holds_output
from uwedge.export.quantize.profile import QuantizationRules
from uwedge.export.quantize.rounding import PatchMoments, QuantizedWeights, round_weights
from uwedge.export.quantize.tracing import SiteTracer

_SAMPLES = 12_288
_RANGE_FACTORS = (1.4, 1.0, 0.7, 0.5, 0.35, 0.25)
"""The ranges tried, as multiples of the range seen."""
_CLIPPING_GAIN = 1.3
"""A narrower range is taken only if it divides the error by this, as other water may exceed it."""
_FLAT_BEYOND = {
    "Gelu": (-4.0, np.inf),
    "HardSwish": (-3.0, np.inf),
    "Sigmoid": (-10.0, 10.0),
    "Tanh": (-5.0, 5.0),
}
"""Outside these inputs an activation changes by no more than about 0.0001."""
_HOPELESS = 30
"""A range whose error so far is this many times a wider one's is not measured further."""


@dataclass(frozen=True)
class SensitivityAnalysis:
    """INT8 weights and activation parameters, with the squared error each adds to the output."""

    weights: dict[str, QuantizedWeights]
    weight_errors: dict[str, float]
    quants: dict[QuantSite, QuantParams]
    site_errors: dict[QuantSite, float]


def analyse_sensitivity(
    model: onnx.ModelProto, frames: Tensor, rules: QuantizationRules, stark: Tensor | None = None
) -> SensitivityAnalysis:
    """Analyse the layers of the float `model` on Nx3xHxW `frames`.

    Every range covers the objects in the `stark` frames. They are too small for clipping them to
    show in a mean squared error, and would come out in another colour.
    """
    layers, tracer = find_layers(g.load(model).graph, rules), SiteTracer(model, rules)
    fitting, validation = frames.tensor_split([len(frames) * 2 // 3])
    nodes = {layer.name: layer.convolution for layer in layers if layer.convolution}
    ranges, weights = _fit(tracer, nodes, fitting, rules)
    placement = Placement(layers, rules)
    regions = placement.shared_regions()
    options, objects = [], {} if stark is None else _object_extremes(tracer, stark)
    for sites, values in regions:
        seen = [np.clip(ranges[site], *_bounds(placement.paths[site][0])) for site in sites]
        # On other water a gate may open channels that stayed shut in calibration.
        ungated = [site for site, path in placement.paths.items() if _gates(path[0]) & values]
        kept = [0.0, *(bound for site in sites + ungated for bound in objects.get(site, ()))]
        options.append(_options(float(np.min(seen)), float(np.max(seen)), kept, values, rules))

    weight_errors = dict.fromkeys(nodes, 0.0)
    errors = {site: np.zeros(len(_RANGE_FACTORS)) for site in placement.paths}
    for convolutions, traces in tracer(validation, gradients=True):
        for name, trace in convolutions.items():
            weight_errors[name] += _weight_error(trace, weights[name]) / len(validation)
        for (sites, _), quants in zip(regions, options, strict=True):
            for site in sites:
                tensor, gradient = traces[site].input, traces[site].input_gradient
                for i, quant in enumerate(quants):
                    errors[site][i] += output_error(gradient, quant.error(tensor)) / len(validation)
            total = np.sum([errors[site] for site in sites], axis=0)
            while len(quants) > 3 and total[len(quants) - 1] > _HOPELESS * total[0]:
                quants.pop()

    chosen, site_errors = {}, {}
    for (sites, _), quants in zip(regions, options, strict=True):
        total = np.sum([errors[site][: len(quants)] for site in sites], axis=0)
        best = int(np.argmax(total <= _CLIPPING_GAIN * total.min()))
        for site in sites:
            chosen[site], site_errors[site] = quants[best], float(errors[site][best])
    return SensitivityAnalysis(weights, weight_errors, chosen, site_errors)


def _fit(
    tracer: SiteTracer, nodes: dict[str, ir.Node], frames: Tensor, rules: QuantizationRules
) -> tuple[dict[QuantSite, list[float]], dict[str, QuantizedWeights]]:
    """The extremes seen at each site, and each convolution's rounded weights."""
    generator, count = torch.Generator().manual_seed(0), _SAMPLES // len(frames)
    ranges: dict[QuantSite, list[float]] = defaultdict(list)
    moments: dict[str, PatchMoments | GroupMoments] = {
        name: PatchMoments() if channels.is_dense(n) else GroupMoments(g.attribute(n, "group"))
        for name, n in nodes.items()
    }
    for convolutions, traces in tracer(frames, gradients=False):
        for site, trace in traces.items():
            tensor = trace.input.movedim(1, -1) if trace.input.ndim == 4 else trace.input
            ranges[site] += map(float, tensor.aminmax())
        for name, trace in convolutions.items():
            node, where = nodes[name], sampling.pick_pixels(trace.output, count, generator)
            patches = sampling.patches(node, trace.input, where, trace.output.shape[3])
            outputs = sampling.pixels(trace.output, where)
            seen = sampling.error_weighted(node, patches, outputs, sampling.feeds_norm(node))
            moments[name].add(patches.flatten(0, 1), seen)
    weights = {}
    for name, node in nodes.items():
        constants, found = (channels.kernel(node), channels.bias(node)), moments.pop(name)
        if isinstance(found, GroupMoments):
            weights[name] = found.round(*constants, rules.weight_limit)
        else:
            weights[name] = round_weights(*constants, found, rules.weight_limit)
    return ranges, weights


def _object_extremes(tracer: SiteTracer, frames: Tensor) -> dict[QuantSite, list[float]]:
    """Each site's extreme means over half a patch. Spikes at an object's edge may be clipped."""
    extremes: dict[QuantSite, list[float]] = defaultdict(list)
    for _, traces in tracer(frames, gradients=False):
        for site, trace in traces.items():
            tensor = trace.input
            if tensor.ndim == 4:
                side = max(1, min(tensor.shape[2], tensor.shape[3] // (2 * PATCHES_ACROSS)))
                tensor = torch.nn.functional.avg_pool2d(tensor, side, max(1, side // 2))
            extremes[site] += map(float, tensor.aminmax())
    return extremes


def _gates(value: ir.Value) -> set[ir.Value]:
    """The products of the map `value` with a gate of 0 to 1 for each channel."""
    return {
        node.outputs[0]
        for node in value.consumers()
        if node.op_type == "Mul" and g.shape(node.outputs[0]) == g.shape(value)
        for gate in node.inputs
        if g.producer(gate, "Sigmoid", "HardSigmoid") and g.shape(gate)[2:] == (1, 1)
    }


def _bounds(value: ir.Value) -> tuple[float, float]:
    """The range outside which nothing tells the values of `value` apart."""
    readers = value.consumers()
    if reader := g.sole_consumer(value, "MaxPool", *_FLAT_BEYOND):
        return _FLAT_BEYOND.get(reader.op_type) or _bounds(reader.outputs[0])
    ends = [end for node in readers for end in node.successors()]
    if len(readers) == 2 and any(gelu_input(end) is value for end in ends):
        return _FLAT_BEYOND["Gelu"]
    clip = clip_of(value) or g.producer(value, "Clip")
    if clip is None or clip_of(g.operand(clip, 0)) is not clip:
        return -np.inf, np.inf
    low, high = (np.asarray(g.constant_input(clip, index)).item() for index in (1, 2))
    return low, high


def _options(
    low: float, high: float, kept: list[float], values: set[ir.Value], rules: QuantizationRules
) -> list[QuantParams]:
    """The parameters to try for `values`, widest range first. All of them hold the `kept` ones."""
    holds_frame = any(value.is_graph_input() for value in values)
    if (holds_frame and low >= 0 and high <= 1) or all(map(holds_output, values)):
        return [QuantParams.covering(0, 1, rules.symmetric)]  # exact for 8-bit pixels
    bounds = np.array([_bounds(value) for value in values])
    ranges = np.outer(_RANGE_FACTORS, [low, high]).clip([-np.inf, max(kept)], [min(kept), np.inf])
    ranges = ranges.clip(bounds.min(), bounds.max())
    return [QuantParams.covering(least, most, rules.symmetric) for least, most in ranges.tolist()]


def _weight_error(trace: ConvTrace, layer: QuantizedWeights) -> float:
    rounded = [trace.input, torch.tensor(layer.weights), torch.tensor(layer.bias)]
    return output_error(trace.output_gradient, run_node(trace.node, rounded)[0] - trace.output)
