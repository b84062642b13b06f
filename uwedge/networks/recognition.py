"""Matching weights to a definition, and saying why when none matches."""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import nn

from uwedge.core.errors import UwedgeError
from uwedge.networks.architectures import ARCHITECTURES
from uwedge.networks.architectures.base import Architecture, ModelDescriptor
from uwedge.networks.formats.weights import Weights
from uwedge.networks.selection import abridged, choose
from uwedge.networks.state_dicts import layer_mismatches, tensor_mismatches

_USE_MODEL = "Give its definition with --model path/to/file.py:Class and --input-range"


@dataclass(frozen=True)
class Match:
    """An architecture whose identifying keys are in `weights`. It fits if `mismatches` is empty."""

    name: str
    descriptor: ModelDescriptor
    weights: Weights
    mismatches: list[str]


def recognise(path: Path, candidates: Sequence[Weights]) -> Match:
    """The architecture that one of the candidates fits exactly. Its weights are not loaded."""
    matches = [match for weights in candidates for match in _matches(weights)]
    if fitting := [match for match in matches if not match.mismatches]:
        chosen = choose(path, [match.weights for match in fitting])
        return next(match for match in fitting if match.weights is chosen)
    if matches:
        nearest = min(matches, key=lambda match: len(match.mismatches))
        raise UwedgeError(
            f"{path} resembles {nearest.name} but is not that network: "
            f"{abridged(nearest.mismatches)}. {_USE_MODEL}."
        )
    largest = max(candidates, key=lambda weights: len(weights.tensors))
    if all(_is_discriminator(weights) for weights in candidates):
        raise UwedgeError(
            f"{path} looks like a discriminator: it turns an image into a one-channel score, not "
            "a picture. Use the generator's file, usually named with G or generator, such as "
            "latest_net_G.pth."
        )
    known = dict.fromkeys(architecture.name for architecture in ARCHITECTURES)
    raise UwedgeError(
        f"{path} holds an unknown architecture: {len(largest.tensors)} tensors "
        f"({abridged(list(largest.tensors))}). uwedge recognises "
        f"{', '.join(known)}. {_USE_MODEL}, or export it to TorchScript or ONNX. "
        f"`uwedge inspect {shlex.quote(str(path))}` lists the tensors."
    )


def known_as(weights: Weights) -> str | None:
    """The name of an architecture that `weights` fit exactly, if there is one."""
    return next((match.name for match in _matches(weights) if not match.mismatches), None)


def weights_for(path: Path, candidates: Sequence[Weights], module: nn.Module) -> Weights:
    """The candidate that loads strictly into the user's own `module`."""
    mismatches = [tensor_mismatches(module, weights) for weights in candidates]
    if all(mismatches):
        raise UwedgeError(
            f"The weights in {path} do not fit {type(module).__name__}: "
            f"{abridged(min(mismatches, key=len))}. Check the class and its --model-arg values. If "
            "the network is one part of the checkpoint, name that part with --weights-key."
        )
    return choose(path, [w for w, wrong in zip(candidates, mismatches, strict=True) if not wrong])


def _matches(weights: Weights) -> list[Match]:
    state = weights.state
    matches = []
    for architecture in ARCHITECTURES:
        if not all(key in state for key in architecture.keys):
            continue
        # Another network may use the same names for shapes that this one cannot be built with.
        with suppress(LookupError, RuntimeError, ValueError):
            converted = architecture.convert and Weights(weights.key, architecture.convert(state))
            matches.append(_match(architecture, converted or weights))
    return matches


def _match(architecture: Architecture, weights: Weights) -> Match:
    with torch.random.fork_rng(devices=[]):
        descriptor = architecture.describe(weights.state)
    mismatches = tensor_mismatches(descriptor.module, weights) or layer_mismatches(
        descriptor.module, weights
    )
    return Match(architecture.name, descriptor, weights, mismatches)


def _is_discriminator(weights: Weights) -> bool:
    """A PatchGAN widens from convolution to convolution, then ends in one channel."""
    widths = [tensor.shape[0] for tensor in weights.tensors.values() if tensor.ndim == 4]
    widths = widths[: widths.index(1)] if 1 in widths and widths[-1] == 1 else []
    return len(widths) > 1 and widths == sorted(widths) and widths[0] < widths[-1]
