"""The convolutions of VGG-19, for the perceptual loss, with weights from the hub or a file."""

import re
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import torch
from torch import Tensor, nn

from uwedge.core.errors import UwedgeError
from uwedge.core.workstation import INSTALL_ALL
from uwedge.networks.checkpoint import read_checkpoint
from uwedge.networks.formats.weights import Weights
from uwedge.networks.state_dicts import load_weights, tensor_mismatches

DEFAULT_VGG = "timm/vgg19.tv_in1k"

_STAGES = (2, 2, 4, 4, 4)
_HUB_FILE = "model.safetensors"
_FILE_ENDINGS = (".pth", ".pt", ".bin", ".ckpt", ".safetensors", ".tar", ".pkl")
_FIX = (
    "Give --vgg a VGG-19 weights file from torchvision or timm, or a name on the Hugging Face hub "
    f"such as {DEFAULT_VGG}. To train without the perceptual loss, pass --perceptual-weight 0."
)


class VggFeatures(nn.Module):
    """[N,3,H,W] RGB in 0..1 to the ReLU after the last convolution, at a sixteenth of the size.

    `widths` has the channels of each of the five stages. The keys are torchvision's and timm's.
    """

    mean: Tensor
    std: Tensor

    def __init__(self, widths: Sequence[int], *, batch_norm: bool = False) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        before = 3
        for width, count in zip(widths, _STAGES, strict=True):
            for _ in range(count):
                norm = [nn.BatchNorm2d(width)] if batch_norm else []
                layers += [nn.Conv2d(before, width, 3, padding=1), *norm, nn.ReLU()]
                before = width
            layers.append(nn.MaxPool2d(2))
        self.features = nn.Sequential(*layers[:-1])
        for name, imagenet in (("mean", (0.485, 0.456, 0.406)), ("std", (0.229, 0.224, 0.225))):
            self.register_buffer(name, torch.tensor(imagenet).view(3, 1, 1), persistent=False)

    def forward(self, image: Tensor) -> Tensor:
        features: Tensor = self.features((image - self.mean) / self.std)
        return features


def load_vgg(source: str) -> VggFeatures:
    """Frozen VGG-19, with or without batch norm, from a file, a model's folder or a hub name."""
    path = _locate(source)
    try:
        content = read_checkpoint(path).content
    except UwedgeError as error:
        raise UwedgeError(f"{error} {_FIX}") from error
    for found in content if isinstance(content, list) else []:
        whole = Weights("", found.state)
        weights = whole.under("features") if "features.0.weight" in whole.tensors else whole
        with suppress(LookupError):
            vgg = _shaped_like(weights)
            if not tensor_mismatches(vgg.features, weights):
                load_weights(vgg.features, weights)
                return vgg.eval().requires_grad_(False)
    raise UwedgeError(f"{source} does not hold the 16 convolutions of VGG-19. {_FIX}")


def _shaped_like(weights: Weights) -> VggFeatures:
    batch_norm = "1.running_mean" in weights.tensors
    per_convolution = 3 if batch_norm else 2
    firsts = (per_convolution * sum(_STAGES[:stage]) + stage for stage in range(len(_STAGES)))
    widths = [weights.tensors[f"{first}.weight"].shape[0] for first in firsts]
    return VggFeatures(widths, batch_norm=batch_norm)


def _locate(source: str) -> Path:
    path = Path(source).expanduser()
    if path.exists():
        return path / _HUB_FILE if path.is_dir() else path
    # A mistyped path must not be sent to the hub.
    if source.lower().endswith(_FILE_ENDINGS) or not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", source):
        raise UwedgeError(f"{source} does not exist. {_FIX}")
    if find_spec("huggingface_hub") is None:
        raise UwedgeError(f"Downloading {source} needs huggingface_hub. {INSTALL_ALL}")
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(source, _HUB_FILE))
    except Exception as error:  # Its HTTP library, and so its errors, differ between versions.
        raise UwedgeError(
            f"{source} cannot be downloaded from the Hugging Face hub ({type(error).__name__}). "
            f"{_FIX}"
        ) from error
