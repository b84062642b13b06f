"""Comparing a state dict with a module, and loading it."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from uwedge.networks.formats.weights import SavedLayer, Weights, unwrapped

_NO_EFFECT = ("Identity", "Dropout", "Dropout2d")
_SETTINGS = (
    *("stride", "padding", "padding_mode", "output_padding", "dilation", "groups"),
    *("eps", "negative_slope", "scale_factor", "mode", "output_size"),
)


def tensor_mismatches(module: nn.Module, weights: Weights) -> list[str]:
    """Each way in which the tensors differ from the module's. Empty if they load strictly."""
    wanted, found = _comparable(module, module.state_dict()), _comparable(module, weights.tensors)
    return [
        *(
            f"{key} is {list(found[key].shape)}, not {list(wanted[key].shape)}"
            for key in wanted
            if key in found and found[key].shape != wanted[key].shape
        ),
        *(f"{key} is missing" for key in wanted if key not in found),
        *(f"{key} is extra" for key in found if key not in wanted),
    ]


def load_weights(module: nn.Module, weights: Weights) -> None:
    """Copy `weights`, which have no `tensor_mismatches`, into `module`, in its precision."""
    found = _comparable(module, weights.tensors)
    with torch.no_grad():
        for key, tensor in _comparable(module, module.state_dict()).items():
            tensor.copy_(found[key])


def _comparable(module: nn.Module, tensors: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """The tensors that inference uses, by their names without wrappers."""
    # Before 0.4, PyTorch stored statistics for every instance norm and never used them.
    unused = {
        f"{unwrapped(path)}.running_{statistic}"
        for path, layer in module.named_modules()
        if isinstance(layer, nn.InstanceNorm2d) and layer.running_mean is None
        for statistic in ("mean", "var")
    }
    own = module.state_dict()
    # If the network has its own layer called `module`, unwrapping could merge two keys.
    name = unwrapped if len(set(map(unwrapped, own))) == len(own) else str
    return {
        name(key): tensor
        for key, tensor in tensors.items()
        if not key.endswith("num_batches_tracked") and unwrapped(key) not in unused
    }


def layer_mismatches(module: nn.Module, weights: Weights) -> list[str]:
    """How the saved layers differ from `module`'s, for weights whose keys match.

    Activations and strides leave no tensor, so a fork can change them and keep every key. A
    pickled module records its layers, and a state dict usually records their positions.
    """
    ours = dict(module.named_modules())
    theirs = {unwrapped(path): layer for path, layer in weights.layers.items()}
    if any(unwrapped(key).rpartition(".")[0] not in theirs for key in weights.tensors):
        return []
    kinds = {type(layer).__name__ for layer in ours.values()} | {None, *_NO_EFFECT}
    containers = {path.rpartition(".")[0] for path in theirs}
    mismatches = [
        f"layer {path} ({type(layer).__name__}) is missing"
        for path, layer in ours.items()
        if path not in theirs and _in_sequence(path) and type(layer).__name__ not in _NO_EFFECT
    ]
    for path, layer in theirs.items():
        if path in containers or layer.kind in _NO_EFFECT:
            continue
        if path in ours:
            mismatches += [f"layer {path} {how}" for how in _differences(layer, ours[path])]
        elif _in_sequence(path) or layer.kind not in kinds:
            mismatches.append(f"layer {path} is extra")
    return mismatches


def _in_sequence(path: str) -> bool:
    """A numbered layer always runs; a named one may be unused, or replaced by a function."""
    return path.rpartition(".")[2].isdigit()


def _differences(theirs: SavedLayer, ours: nn.Module) -> list[str]:
    if theirs.kind not in (None, type(ours).__name__):
        return [f"is {theirs.kind}, not {type(ours).__name__}"]
    return [
        f"has {name} {theirs.settings[name]}, not {getattr(ours, name)}"
        for name in _SETTINGS
        if name in theirs.settings
        and hasattr(ours, name)
        and _uniform(theirs.settings[name]) != _uniform(getattr(ours, name))
    ]


def _uniform(setting: object) -> object:
    """1 and (1, 1) are the same setting."""
    if isinstance(setting, tuple | list) and setting and setting.count(setting[0]) == len(setting):
        return setting[0]
    return setting
