"""Reading a checkpoint file of any format, without running code from it."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import onnx
import safetensors.torch
from torch import nn

from uwedge.core.errors import UwedgeError
from uwedge.networks.errors import wrap_errors
from uwedge.networks.formats.identify import Format, identify, read_bytes
from uwedge.networks.formats.onnx_file import load_onnx
from uwedge.networks.formats.torch_file import read_stream, read_zip
from uwedge.networks.formats.torchscript import load_torchscript
from uwedge.networks.formats.weights import Weights, find_weights

Content = list[Weights] | nn.Module | onnx.ModelProto


@dataclass(frozen=True)
class Checkpoint:
    """A file's content: sets of weights that still need a definition, or a whole network."""

    format: Format
    sha256: str
    content: Content


def read_checkpoint(path: Path) -> Checkpoint:
    """Read the file at `path`, or say what it is instead and what to do."""
    data = read_bytes(path)
    with wrap_errors(f"{path} is truncated or damaged", "Download or copy it again."):
        file_format = identify(path, data)
        content = _parse(file_format, path, data)
    if isinstance(content, list) and not content:
        raise UwedgeError(
            f"{path} holds no network weights. Save them with torch.save(net.state_dict(), path)."
        )
    return Checkpoint(file_format, hashlib.sha256(data).hexdigest(), content)


def _parse(file_format: Format, path: Path, data: bytes) -> Content:
    match file_format:
        case Format.ZIP:
            return find_weights(read_zip(data))
        case Format.STREAM:
            return find_weights(read_stream(data))
        case Format.SAFETENSORS:
            tensors = safetensors.torch.load(data)
            return [Weights("", dict(sorted(tensors.items())))] if tensors else []
        case Format.TORCHSCRIPT:
            advice = "Save it again with torch.jit.save, or use its state dict with --model."
            with wrap_errors(f"{path} is TorchScript that cannot be loaded", advice):
                return load_torchscript(path, data)
        case Format.ONNX:
            return load_onnx(path, data)
