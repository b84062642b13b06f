"""One pass over the unaltered network, collecting the statistics that pruning needs."""

from collections import defaultdict
from dataclasses import dataclass

import onnx_ir as ir
import torch
from torch import Tensor

from uwedge.export.graph import sampling
from uwedge.export.graph.interpreter import TorchInterpreter
from uwedge.export.graph.sensitivity import batches, trace_convolutions

_SAMPLES = 16_384
SAMPLED_FRAMES = 48
"""The first frames give the layers' statistics. The others serve only for fine-tuning."""


@dataclass(frozen=True)
class PixelSamples:
    """Some pixels of a tensor."""

    where: Tensor
    """(frames, count) flat indices."""
    values: Tensor
    """(frames, count, channels)."""


@dataclass(frozen=True)
class LayerStatistics:
    """One convolution's inputs and outputs on the calibration frames."""

    inputs: PixelSamples
    outputs: PixelSamples
    covariance: Tensor
    """(inputs, inputs), of the input's channels."""
    importance: Tensor
    """(inputs, inputs): losing a part R of `covariance` adds an error of trace(importance R)."""


@dataclass(frozen=True)
class NetworkStatistics:
    """The unaltered network on the calibration frames."""

    frames: Tensor
    outputs: Tensor
    layers: dict[str, LayerStatistics]
    """By the name of each dense convolution."""


def collect_statistics(graph: ir.Graph, frames: Tensor) -> NetworkStatistics:
    """Run `graph` on Nx3xHxW `frames`."""
    interpreter, generator = TorchInterpreter(graph), torch.Generator().manual_seed(0)
    sampled, others = frames[:SAMPLED_FRAMES], frames[SAMPLED_FRAMES:]
    count = _SAMPLES // len(sampled)
    samples: dict[ir.Node, list[list[Tensor]]] = defaultdict(list)
    products: dict[ir.Node, list[Tensor]] = defaultdict(list)
    outputs = []
    for output, traces in trace_convolutions(interpreter, sampled, gradients=True):
        outputs.append(output)
        for trace in traces:
            found = []
            for tensor in (trace.input, trace.output):
                where = sampling.pick_pixels(tensor, count, generator)
                found += [where, sampling.pixels(tensor, where)]
            samples[trace.node].append(found)
            assert trace.input_gradient is not None
            products[trace.node].append(trace.input_gradient.flatten(2) @ trace.input.flatten(2).mT)
    outputs += [interpreter(batch) for batch in batches(others) if len(batch)]
    layers = {
        str(n.name): _layer_statistics(n, samples.pop(n), products.pop(n)) for n in list(samples)
    }
    return NetworkStatistics(frames, torch.cat(outputs), layers)


def _layer_statistics(
    node: ir.Node, samples: list[list[Tensor]], products: list[Tensor]
) -> LayerStatistics:
    joined = [torch.cat(tensors) for tensors in zip(*samples, strict=True)]
    inputs, outputs = PixelSamples(*joined[:2]), PixelSamples(*joined[2:])
    # A transposed convolution turns its input's mean into a pattern, so the mean must be kept.
    centred = node.op_type == "Conv"
    # In double, or the rounding of channels that repeat one another leaves it indefinite.
    seen = sampling.error_weighted(node, inputs.values, outputs.values, centred).double()
    covariance = sampling.gram(seen)
    # Replacing the input x by x + Ex costs <E, M>^2, with M the frame's sum of g x'. Averaged over
    # the directions of x, that is trace(M C^-1 M' E C E') / channels.
    whitening = torch.linalg.cholesky(torch.linalg.inv(sampling.damped(covariance, 1e-4)))
    # In double too. In float32, directions that do not matter get about 1e-7 of the importance of
    # those that do, and that rounding noise, which differs between processors, would choose ranks.
    importance = sampling.gram((torch.cat(products).double() @ whitening).mT.flatten(0, 1))
    return LayerStatistics(inputs, outputs, covariance, importance)
