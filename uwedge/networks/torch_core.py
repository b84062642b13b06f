"""Running and tracing a PyTorch module."""

import io
import warnings

import onnx
import torch
from torch import nn

from uwedge.networks.conventions import Floats
from uwedge.networks.core import OPSET, Size


class TorchCore:
    def __init__(self, module: nn.Module) -> None:
        self._module = module.eval().requires_grad_(False)

    def __call__(self, image: Floats) -> Floats:
        with torch.no_grad():
            result: Floats = self._module(torch.from_numpy(image)).numpy()
        return result

    def trace(self, size: Size) -> onnx.ModelProto:
        file = io.BytesIO()
        with warnings.catch_warnings(), torch.no_grad():
            warnings.simplefilter("ignore")
            example = (torch.zeros(1, 3, size[1], size[0]),)
            torch.onnx.export(self._module, example, file, dynamo=False, opset_version=OPSET)
        return onnx.load_from_string(file.getvalue())
