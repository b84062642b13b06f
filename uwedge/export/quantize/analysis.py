"""Finding the best INT8 form of each convolution, and the error that it adds to the output.

Ranges and rounding are fitted on two thirds of the frames and errors are measured on the rest, so
the clipping of a range that is too narrow for other frames is counted.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import onnx_ir as ir
import torch
from torch import Tensor

from uwedge.export.graph import channels, sampling
from uwedge.export.graph.interpreter import TorchInterpreter
from uwedge.export.graph.sensitivity import ConvTrace, output_error, trace_convolutions
from uwedge.export.graph.torch_operators import run_node
from uwedge.export.quantize import placement
from uwedge.export.quantize.params import QuantParams
from uwedge.export.quantize.placement import QuantSite
from uwedge.export.quantize.profile import QuantizationRules
from uwedge.export.quantize.rounding import PatchMoments, QuantizedWeights, round_weights

_SAMPLES = 12_288
_RANGE_FACTORS = (1.4, 1.0, 0.7, 0.5, 0.35, 0.25)
"""The ranges tried, as multiples of the range seen."""
_CLIPPING_GAIN = 1.3
"""A narrower range is taken only if it divides the error by this, as other water may exceed it."""


@dataclass(frozen=True)
class SensitivityAnalysis:
    """Every convolution's INT8 weights, activation parameters and predicted error."""

    layers: dict[ir.Node, QuantizedWeights]
    quants: dict[QuantSite, QuantParams]
    errors: dict[ir.Node, float]
    """The output's predicted mean squared error with only this layer in INT8."""


def analyse_sensitivity(
    graph: ir.Graph, frames: Tensor, rules: QuantizationRules
) -> SensitivityAnalysis:
    """Analyse the convolutions of the float `graph` on Nx3xHxW `frames`."""
    interpreter, nodes = TorchInterpreter(graph), placement.candidates(graph)
    fitting, validation = frames.tensor_split([len(frames) * 2 // 3])
    ranges, layers = _fit(interpreter, nodes, fitting, rules)
    regions = placement.shared_regions(nodes, rules.quantized_outputs)
    options: dict[QuantSite, list[QuantParams]] = {}
    for sites, values in regions:
        seen = [bound for site in sites for bound in ranges[site]]
        options |= dict.fromkeys(sites, _options(min(seen), max(seen), values, rules))

    errors = dict.fromkeys(nodes, 0.0)
    site_errors = {site: np.zeros(len(quants)) for site, quants in options.items()}
    for _, traces in trace_convolutions(interpreter, validation, gradients=True):
        for trace in (trace for trace in traces if trace.node in layers):
            errors[trace.node] += _weight_error(trace, layers[trace.node]) / len(validation)
            for site, tensor, gradient in _sites(trace):
                for i, quant in enumerate(options.get(site, ())):
                    site_errors[site][i] += output_error(gradient, quant.error(tensor)) / len(
                        validation
                    )

    quants = {}
    for sites, _ in regions:
        total = np.sum([site_errors[site] for site in sites], axis=0)
        best = int(np.argmax(total <= _CLIPPING_GAIN * total.min()))
        for site in sites:
            quants[site] = options[site][best]
            errors[site[0]] += site_errors[site][best]
    return SensitivityAnalysis(layers, quants, errors)


def _fit(
    interpreter: TorchInterpreter, nodes: list[ir.Node], frames: Tensor, rules: QuantizationRules
) -> tuple[dict[QuantSite, list[float]], dict[ir.Node, QuantizedWeights]]:
    """The extremes seen at each site, and each layer's rounded weights."""
    generator, count = torch.Generator().manual_seed(0), _SAMPLES // len(frames)
    ranges: dict[QuantSite, list[float]] = defaultdict(list)
    moments = {node: PatchMoments() for node in nodes}
    for _, traces in trace_convolutions(interpreter, frames, gradients=False):
        for trace in (trace for trace in traces if trace.node in moments):
            for site, tensor, _ in _sites(trace):
                ranges[site] += map(float, tensor.permute(0, 2, 3, 1).aminmax())
            where = sampling.pick_pixels(trace.output, count, generator)
            patches = sampling.patches(trace.node, trace.input, where, trace.output.shape[3])
            outputs = sampling.pixels(trace.output, where)
            seen = sampling.error_weighted(
                trace.node, patches, outputs, sampling.feeds_norm(trace.node)
            )
            moments[trace.node].add(patches.flatten(0, 1), seen)
    layers = {}
    for node in nodes:
        constants = channels.kernel(node), channels.bias(node)
        layers[node] = round_weights(*constants, moments.pop(node), rules.weight_limit)
    return ranges, layers


def _sites(trace: ConvTrace) -> list[tuple[QuantSite, Tensor, Tensor | None]]:
    """A convolution's two sites, each with its values and their gradient."""
    fused = placement.activated(trace.node) is not trace.node.outputs[0]
    return [
        ((trace.node, False), trace.input, trace.input_gradient),
        ((trace.node, True), trace.output.relu() if fused else trace.output, trace.output_gradient),
    ]


def _options(
    low: float, high: float, values: set[ir.Value], rules: QuantizationRules
) -> list[QuantParams]:
    """The parameters to try for `values`, widest range first."""
    holds_frame = any(value.is_graph_input() for value in values)
    if (holds_frame and low >= 0 and high <= 1) or all(map(placement.holds_output, values)):
        return [QuantParams.covering(0, 1, rules.symmetric)]  # exact for 8-bit pixels
    return [QuantParams.covering(low * s, high * s, rules.symmetric) for s in _RANGE_FACTORS]


def _weight_error(trace: ConvTrace, layer: QuantizedWeights) -> float:
    rounded = [trace.input, torch.tensor(layer.weights), torch.tensor(layer.bias)]
    return output_error(trace.output_gradient, run_node(trace.node, rounded)[0] - trace.output)
