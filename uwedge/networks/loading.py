"""From a checkpoint or a module to a `Network`."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from uwedge.core.errors import UwedgeError
from uwedge.core.network_options import NetworkOptions
from uwedge.networks.checkpoint import read_checkpoint
from uwedge.networks.conventions import Conventions, resolve_conventions
from uwedge.networks.curve_network import CurveNetwork
from uwedge.networks.errors import wrap_errors
from uwedge.networks.formats.weights import Weights, unwrapped
from uwedge.networks.network import Network
from uwedge.networks.norms import refuse_norm_stats, select_statistics
from uwedge.networks.onnx_runner import OnnxRunner, float_weights
from uwedge.networks.probing import Geometry, probe
from uwedge.networks.recognition import Match, known_as, recognise, weights_for
from uwedge.networks.selection import abridged, candidates
from uwedge.networks.state_dicts import load_weights
from uwedge.networks.torch_runner import TorchRunner, private_copy
from uwedge.networks.user_model import build_model, extra_inputs, require_one_input

_NO_OPTIONS = NetworkOptions()


def load_network(
    source: str | os.PathLike[str] | nn.Module, options: NetworkOptions = _NO_OPTIONS
) -> Network:
    """Load a checkpoint, TorchScript or ONNX file, or take a copy of a module.

    No code from the file is run, and every weight of the network comes from it.

    Example:
        >>> network = load_network("model.ckpt")
        >>> clear = network.run(cv2.imread("reef.png"))
    """
    if options.model_args and not options.model:
        raise UwedgeError("--model-arg was given without --model. Add --model file.py:Class.")
    if isinstance(source, nn.Module):
        _refuse_definition(options, "An nn.Module")
        with wrap_errors("The module cannot be copied", "Save its state dict and use --model."):
            module = private_copy(source)
            sha256 = _hash(module)
        return _from_module(type(module).__name__, sha256, module, options)

    path = Path(source)
    checkpoint = read_checkpoint(path)
    content, sha256 = checkpoint.content, checkpoint.sha256
    if not isinstance(content, list):
        _refuse_definition(options, f"{path} is {checkpoint.format}, which")
        if isinstance(content, onnx.ModelProto):
            return _from_onnx(path, sha256, content, options)
        return _from_module(getattr(content, "original_name", path.stem), sha256, content, options)

    found = candidates(path, content, options.weights_key)
    if options.model is None:
        return _from_match(recognise(path, found), sha256, options)
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)  # Random tensors that are not in the checkpoint must be repeatable.
        module = build_model(options.model, options.model_args).float()
    with wrap_errors(f"The weights in {path} cannot be loaded into {type(module).__name__}"):
        weights = weights_for(path, found, module)
        load_weights(module, weights)
    if extra_inputs(module) and (name := known_as(weights)):
        raise UwedgeError(
            f"{path} holds {name}, which uwedge recognises and makes the other inputs for. Leave "
            "out --model and --model-arg."
        )
    return _from_module(type(module).__name__, sha256, module, options, _key(weights))


def _from_match(match: Match, sha256: str, options: NetworkOptions) -> Network:
    descriptor = match.descriptor
    if options.output not in (None, 0):
        raise UwedgeError(f"--output is {options.output!r}, but {match.name} has one picture.")
    pixels = resolve_conventions(options, descriptor.value_range)
    kind = CurveNetwork if descriptor.output == CurveNetwork.output else Network
    if kind is CurveNetwork and pixels != Conventions((0, 1), (0, 1)):
        raise UwedgeError(
            "A student takes RGB in 0..1. Leave out --input-range, --output-range, --mean, --std "
            "and --channel-order."
        )
    load_weights(descriptor.module, match.weights)
    norm_stats = options.norm_stats or descriptor.norm_stats
    runner = _prepare(descriptor.module, norm_stats)
    return kind(
        match.name,
        descriptor.parameters,
        sha256,
        runner,
        pixels,
        Geometry(descriptor.size, descriptor.multiple),
        recognised=True,
        norm_stats=norm_stats,
        weights_key=_key(match.weights),
        teacher=descriptor.teacher,
    )


def _from_module(
    name: str, sha256: str, module: nn.Module, options: NetworkOptions, key: str | None = None
) -> Network:
    require_one_input(module)
    pixels = resolve_conventions(options, None)
    runner = _prepare(module, options.norm_stats)
    return Network(
        name,
        sum(parameter.numel() for parameter in module.parameters()),
        sha256,
        runner,
        pixels,
        probe(runner, pixels, options, None),
        norm_stats=options.norm_stats,
        weights_key=key,
    )


def _from_onnx(path: Path, sha256: str, model: onnx.ModelProto, options: NetworkOptions) -> Network:
    refuse_norm_stats(options.norm_stats, "ONNX")
    pixels = resolve_conventions(options, None)
    with wrap_errors(f"{path} is not a valid ONNX model", "Export it again."):
        weights = {name: torch.tensor(values) for name, values in float_weights(model).items()}
        runner = OnnxRunner(model)
    # Infinite constants are how ONNX writes a one-sided Clip or a mask.
    _check_finite({name: tensor for name, tensor in weights.items() if tensor.isnan().any()})
    parameters = sum(tensor.numel() for tensor in weights.values())
    geometry = probe(runner, pixels, options, runner.size)
    return Network(path.stem, parameters, sha256, runner, pixels, geometry)


def _prepare(module: nn.Module, norm_stats: str | None) -> TorchRunner:
    module.to("cpu").float().eval()
    select_statistics(module, norm_stats)
    _check_finite(module.state_dict())
    return TorchRunner(module)


def _check_finite(tensors: Mapping[str, Tensor]) -> None:
    if broken := [name for name, tensor in tensors.items() if not tensor.isfinite().all()]:
        raise UwedgeError(
            f"The weights hold NaN or infinity in {abridged(broken)}. Training diverged, or half "
            "precision overflowed: use an earlier or a float32 checkpoint."
        )


def _refuse_definition(options: NetworkOptions, subject: str) -> None:
    if options.model or options.weights_key:
        raise UwedgeError(f"{subject} is a whole network. Leave out --model and --weights-key.")


def _key(weights: Weights) -> str | None:
    return unwrapped(weights.key) or None


def _hash(module: nn.Module) -> str:
    digest = hashlib.sha256()
    for name, tensor in module.state_dict().items():
        digest.update(name.encode() + tensor.cpu().float().numpy().tobytes())
    return digest.hexdigest()
