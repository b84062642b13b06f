"""The network that a run starts from: a new one, or a checkpoint to fine-tune."""

from pathlib import Path
from typing import Any

import torch.nn.functional as F
from torch import Tensor, nn

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import format_size
from uwedge.networks.architectures import resnet, shallow_uwnet, unet
from uwedge.networks.architectures.base import ModelDescriptor
from uwedge.networks.checkpoint import read_checkpoint
from uwedge.networks.recognition import recognise
from uwedge.networks.selection import candidates
from uwedge.networks.state_dicts import load_weights
from uwedge.training.settings import GanRsSettings, Settings


class ImageNorm(nn.BatchNorm2d):
    """A batch norm, under the same keys, that takes each frame as a batch of its own.

    GAN-RS is run on each image's own statistics, so it must learn with them at any batch size.
    """

    def forward(self, features: Tensor) -> Tensor:
        stored = self.running_mean, self.running_var
        return F.instance_norm(features, *stored, self.weight, self.bias, eps=self.eps)


def initialise(module: nn.Module) -> nn.Module:
    """Initialise the weights as DCGAN does. GAN-RS uses its settings."""
    for layer in module.modules():
        if isinstance(layer, nn.Conv2d | nn.ConvTranspose2d | nn.BatchNorm2d):
            nn.init.normal_(layer.weight, float(isinstance(layer, nn.BatchNorm2d)), 0.02)
            if layer.bias is not None:
                nn.init.zeros_(layer.bias)
    return module


def make_generator(settings: Settings, start: Path | None) -> nn.Module:
    """The enhancer to train, with the weights of the checkpoint `start` if there is one."""
    descriptor = _new(settings) if start is None else _load(start, settings)
    if any(side % descriptor.multiple for side in settings.size):
        raise UwedgeError(
            f"--size is {format_size(settings.size)}. This network needs a width and height that "
            f"are multiples of {descriptor.multiple}."
        )
    for path, layer in list(descriptor.module.named_modules()):
        if isinstance(layer, nn.BatchNorm2d):
            norm = ImageNorm(layer.num_features, layer.eps)
            norm.load_state_dict(layer.state_dict())
            descriptor.module.set_submodule(path, norm)
    return descriptor.module


def _new(settings: Settings) -> ModelDescriptor:
    given = {"width": settings.width, "blocks": settings.depth}
    sizes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if isinstance(settings, GanRsSettings):
        return ModelDescriptor(initialise(resnet.ResnetGenerator(**sizes)), multiple=4)
    return ModelDescriptor(shallow_uwnet.ShallowUWnet(**sizes))


def _load(path: Path, settings: Settings) -> ModelDescriptor:
    if settings.width or settings.depth:
        raise UwedgeError(f"{path} decides the network's sizes. Leave out --width and --depth.")
    files = (resnet, unet) if isinstance(settings, GanRsSettings) else (shallow_uwnet,)
    accepted = [file.ARCHITECTURE.name for file in files]
    fix = f"Give --from a PyTorch checkpoint of {' or '.join(accepted)}."
    checkpoint = read_checkpoint(path)
    if not isinstance(checkpoint.content, list):
        raise UwedgeError(f"{path} is {checkpoint.format}, which cannot be fine-tuned. {fix}")
    try:
        match = recognise(path, candidates(path, checkpoint.content, None))
    except UwedgeError as error:
        # Its advice names options of `uwedge export`.
        raise UwedgeError(f"{path} does not hold one network that uwedge trains. {fix}") from error
    if match.name not in accepted:
        raise UwedgeError(f"{path} holds {match.name}. {fix}")
    load_weights(match.descriptor.module, match.weights)
    if not all(tensor.isfinite().all() for tensor in match.weights.tensors.values()):
        raise UwedgeError(f"{path} holds NaN or infinity. Give --from an earlier checkpoint.")
    return match.descriptor
