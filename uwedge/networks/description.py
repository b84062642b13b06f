"""Describing what a checkpoint holds, whether or not it can be exported as it is."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import onnx
from torch import Tensor, nn

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import format_size
from uwedge.networks.checkpoint import read_checkpoint
from uwedge.networks.errors import printable
from uwedge.networks.formats.weights import Weights, join
from uwedge.networks.recognition import recognise
from uwedge.networks.selection import candidates


@dataclass(frozen=True)
class TensorDescription:
    """A stored tensor. Its name is its dotted path from the top of the file."""

    name: str
    shape: tuple[int, ...]
    dtype: str


@dataclass(frozen=True)
class CheckpointDescription:
    """What a checkpoint holds. `str()` gives it as text.

    Attributes:
        architecture: the recognised architecture, if any.
        parameters: that architecture's trained values; without one, the values of all `tensors`.
        advice: how it would be exported, or why it cannot be as it is.
        tensors: every tensor but an optimizer's.
    """

    path: str
    format: str
    sha256: str
    architecture: str | None
    parameters: int
    advice: str
    tensors: tuple[TensorDescription, ...]

    def __str__(self) -> str:
        rows = [
            ("File", self.path),
            ("Format", self.format),
            ("SHA-256", self.sha256),
            ("Architecture", self.architecture or "not recognised"),
            ("Parameters", f"{self.parameters:,}"),
            ("Export", self.advice),
            ("Tensors", str(len(self.tensors))),
        ]
        width = max((len(tensor.name) for tensor in self.tensors), default=0)
        lines = [
            *(f"{label:<14}{text}" for label, text in rows),
            *(f"  {t.name:<{width}}  {t.dtype:<8}  {list(t.shape)}" for t in self.tensors),
        ]
        return "\n".join(map(printable, lines))


def describe_checkpoint(path: str | os.PathLike[str]) -> CheckpointDescription:
    """Describe the file at `path` without running code from it."""
    path = Path(path)
    checkpoint = read_checkpoint(path)
    content = checkpoint.content
    architecture, parameters = None, None
    advice = "It holds a whole network. Give its --input-range."
    if isinstance(content, onnx.ModelProto):
        tensors = [
            TensorDescription(
                t.name, tuple(t.dims), onnx.helper.tensor_dtype_to_np_dtype(t.data_type).name
            )
            for t in content.graph.initializer
        ]
    elif isinstance(content, nn.Module):
        tensors = _listed("", content.state_dict())
    else:
        tensors = [entry for weights in content for entry in _listed(weights.key, weights.tensors)]
        architecture, parameters, advice = _recognised(path, content)
    return CheckpointDescription(
        str(path),
        checkpoint.format.value,
        checkpoint.sha256,
        architecture,
        parameters or sum(math.prod(tensor.shape) for tensor in tensors),
        advice,
        tuple(tensors),
    )


def _listed(key: str, tensors: Mapping[str, Tensor]) -> list[TensorDescription]:
    return [
        TensorDescription(join(key, name), tuple(t.shape), str(t.dtype).removeprefix("torch."))
        for name, t in tensors.items()
    ]


def _recognised(path: Path, found: list[Weights]) -> tuple[str | None, int | None, str]:
    try:
        match = recognise(path, candidates(path, found, None))
    except UwedgeError as error:
        return None, None, str(error)
    descriptor = match.descriptor
    low, high = descriptor.value_range
    advice = (
        f"Needs no options: RGB in {low:g}..{high:g}, {format_size(descriptor.size)} by default"
    )
    if descriptor.norm_stats:
        advice += f", norms on {descriptor.norm_stats} statistics"
    return match.name, descriptor.parameters, f"{advice}."
