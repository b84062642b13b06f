"""MobileIE as it is saved during training, folded into the slim form.

Each slim convolution is trained as parallel convolutions, each with and without a batch norm,
which a 1x1 convolution mixes. All of that is linear, so the fold is exact.
"""

from dataclasses import replace

import torch
from torch import Tensor
from torch.nn import functional

from uwedge.networks.architectures import mobileie
from uwedge.networks.architectures.base import State

_LAYERS = ("head.block1.0", "head.block1.2", "body.block1", "att.1", "att1.0", "tail")
_BRANCHES = ("conv", "conv1", "conv2", "conv_crossh", "conv_crossv")  # In the order of mixing.
_NORM = ("weight", "bias", "running_mean", "running_var")
_EPSILON = 1e-5


def _fold(state: State) -> State:
    # `tail_warm` is a second output that only the first epochs train.
    slim = {k: v.double() for k, v in state.items() if not k.startswith("tail_warm.")}
    for layer in _LAYERS:
        slim[f"{layer}.weight"], slim[f"{layer}.bias"] = _take_layer(slim, layer)
    return slim


def _take_layer(state: dict[str, Tensor], layer: str) -> tuple[Tensor, Tensor]:
    """Remove one layer's tensors from `state`, and return the kernel and bias that equal them."""
    side = state[f"{layer}.conv.weight"].shape[-1]
    plain, normalised = [], []
    for name in (f"{layer}.{branch}" for branch in _BRANCHES):
        if f"{name}.weight" not in state:
            continue
        kernel, bias = state.pop(f"{name}.weight"), state.pop(f"{name}.bias")
        rows, columns = ((side - length) // 2 for length in kernel.shape[2:])
        kernel = functional.pad(kernel, (columns, columns, rows, rows))
        gamma, beta, mean, variance = (state.pop(f"{name}_bn.0.{part}") for part in _NORM)
        gain = gamma / (variance + _EPSILON).sqrt()
        plain.append((kernel, bias))
        normalised.append((kernel * gain.view(-1, 1, 1, 1), (bias - mean) * gain + beta))
    kernels, biases = (torch.cat(parts) for parts in zip(*plain, *normalised, strict=True))
    mix = state.pop(f"{layer}.conv_out.weight").flatten(1)
    return torch.tensordot(mix, kernels, 1), mix @ biases + state.pop(f"{layer}.conv_out.bias")


ARCHITECTURE = replace(
    mobileie.ARCHITECTURE,
    name="MobileIE (training form)",
    keys=("head.block1.0.conv_crossh.weight", "body.weight1", "att1.0.conv_out.weight"),
    convert=_fold,
)
