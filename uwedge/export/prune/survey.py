"""One pass over the unaltered network, recording all that slimming needs of it."""

from collections import defaultdict
from dataclasses import dataclass

import onnx_ir as ir
import torch
from torch import Tensor

from uwedge.export.graph import sampling
from uwedge.export.graph.interpreter import Program
from uwedge.export.graph.sensitivity import sweep

_SAMPLES = 24_576
_GRADIENT_FRAMES = 64


@dataclass(frozen=True)
class Samples:
    """Some pixels of a tensor."""

    where: Tensor
    """(frames, count) flat indices."""
    values: Tensor
    """(frames, count, channels)."""


@dataclass(frozen=True)
class Record:
    """What one convolution did on the calibration frames."""

    inputs: Samples
    outputs: Samples
    covariance: Tensor
    """(inputs, inputs), of the input's channels."""
    importance: Tensor
    """(inputs, inputs): losing a part R of `covariance` costs the picture trace(importance R)."""


@dataclass(frozen=True)
class Survey:
    """The unaltered network on the calibration frames."""

    frames: Tensor
    pictures: Tensor
    records: dict[str, Record]
    """By the name of each dense convolution."""


def survey(graph: ir.Graph, frames: Tensor) -> Survey:
    """Run `graph` on Nx3xHxW `frames`."""
    program, generator = Program(graph), torch.Generator().manual_seed(0)
    count = _SAMPLES // len(frames)
    samples: dict[ir.Node, list[list[Tensor]]] = defaultdict(list)
    mixing: dict[ir.Node, list[Tensor]] = defaultdict(list)
    pictures = []
    for run, gradients in ((frames[:_GRADIENT_FRAMES], True), (frames[_GRADIENT_FRAMES:], False)):
        for picture, visits in sweep(program, run, gradients) if len(run) else ():
            pictures.append(picture)
            for visit in visits:
                found = []
                for tensor in (visit.input, visit.output):
                    where = sampling.pick(tensor, count, generator)
                    found += [where, sampling.pixels(tensor, where)]
                samples[visit.node].append(found)
                if visit.input_gradient is not None:
                    product = visit.input_gradient.flatten(2) @ visit.input.flatten(2).mT
                    mixing[visit.node].append(product)
    records = {str(n.name): _record(n, samples.pop(n), mixing.pop(n)) for n in list(samples)}
    return Survey(frames, torch.cat(pictures), records)


def _record(node: ir.Node, samples: list[list[Tensor]], mixing: list[Tensor]) -> Record:
    joined = [torch.cat(tensors) for tensors in zip(*samples, strict=True)]
    inputs, outputs = Samples(*joined[:2]), Samples(*joined[2:])
    # A transposed convolution turns its input's mean into a pattern, so the mean must be kept.
    centred = node.op_type == "Conv"
    # In double, or the rounding of channels that repeat one another leaves it indefinite.
    seen = sampling.as_seen(node, inputs.values, outputs.values, centred).double()
    covariance = sampling.gram(seen)
    # Replacing the input x by x + Ex costs <E, M>^2, with M the frame's sum of g x'. Averaged over
    # the directions of x, that is trace(M C^-1 M' E C E') / channels.
    whitening = torch.linalg.cholesky(torch.linalg.inv(sampling.damped(covariance, 1e-4)))
    importance = sampling.gram((torch.cat(mixing) @ whitening.float()).mT.flatten(0, 1))
    return Record(inputs, outputs, covariance, importance)
