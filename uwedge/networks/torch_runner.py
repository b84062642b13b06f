"""Running and tracing a PyTorch module, eager or TorchScript."""

import copy
import io
import warnings
from collections.abc import Mapping
from contextlib import nullcontext
from typing import Any
from unittest.mock import patch

import onnx
import torch
from torch import Tensor, nn

from uwedge.core.sizes import Size
from uwedge.networks.branches import every_branch
from uwedge.networks.conventions import Floats
from uwedge.networks.devices import on_device
from uwedge.networks.norms import batch_norms_to_instance_norms
from uwedge.networks.onnx_runner import to_float32
from uwedge.networks.runner import OPSET
from uwedge.networks.same_padding import write_out_same_padding
from uwedge.networks.traceable import StaticShapes

_SCOPE = "/network"


def private_copy(module: nn.Module) -> nn.Module:
    """A copy that can be changed freely, without DataParallel or torch.compile around it."""
    while True:
        if isinstance(module, nn.DataParallel | nn.parallel.DistributedDataParallel):
            module = module.module
        elif "_orig_mod" in module._modules:
            module = module.get_submodule("_orig_mod")
        else:
            break
    # Weight and spectral norms cache a computed tensor, which deepcopy refuses.
    cached = (v for m in module.modules() for v in vars(m).values() if isinstance(v, Tensor))
    return copy.deepcopy(module, {id(tensor): tensor.detach().clone() for tensor in cached})


class TorchRunner:
    """A float32 module on `device`, with each layer already in the mode it should run in.

    With `half` it computes in bf16, which is faster on some CPUs and less exact.
    """

    def __init__(self, module: nn.Module, device: str = "cpu", half: bool = False) -> None:
        self.module, self._device, self._half = module, torch.device(device), half
        # Our own architectures name no GPU, and watching for one would slow their timed runs.
        self._ours = type(module).__module__.startswith("uwedge.")

    def __call__(self, image: Floats) -> dict[str, Floats]:
        with (
            torch.no_grad(),
            # TorchScript's optimiser would profile and recompile at each new size.
            torch.jit.optimized_execution(False),  # type: ignore[attr-defined]
            torch.autocast(self._device.type, torch.bfloat16, self._half),
            nullcontext() if self._ours else on_device(self._device),
        ):
            result = _flatten(self.module(torch.tensor(image, device=self._device)))
        return {name: tensor.float().numpy(force=True) for name, tensor in result.items()}

    def trace(self, size: Size, output: str) -> onnx.ModelProto:
        """With the TorchScript exporter, which reads TorchScript and names nodes after layers.

        The one built on torch.export converts fewer published networks, and is slower.
        """
        # Not flat, which would make a network that stretches contrast divide by zero.
        example = (torch.linspace(0.25, 0.75, 3 * size[1] * size[0]).view(1, 3, size[1], size[0]),)
        module: Any = self.module
        file = io.BytesIO()
        # On failure the exporter prints its whole graph, and its switch for that has no effect.
        quiet = patch.object(torch._C, "_jit_onnx_log")
        with quiet, warnings.catch_warnings(action="ignore"), torch.no_grad():
            if isinstance(module, torch.jit.ScriptModule):
                # The exporter inlines TorchScript's methods in place, which loses layer names.
                module = torch.jit.load(io.BytesIO(module.save_to_buffer()))  # type: ignore[no-untyped-call]
            module = _OneOutput(module, output)
            if any(isinstance(layer, torch.jit.ScriptModule) for layer in module.modules()):
                module = torch.jit.trace(module, example, check_trace=False)  # type: ignore[no-untyped-call]
            torch.onnx.export(
                module,
                example,
                file,  # type: ignore[arg-type]
                dynamo=False,
                opset_version=OPSET,
                training=torch.onnx.TrainingMode.PRESERVE,
            )
        model = onnx.load_from_string(file.getvalue())
        for node in model.graph.node:
            inside = node.name.startswith(f"{_SCOPE}/")
            node.name = node.name.removeprefix(_SCOPE) if inside else f"/picture{node.name}"
        to_float32(model.graph)
        batch_norms_to_instance_norms(model.graph)
        write_out_same_padding(model.graph)
        return model


class _OneOutput(nn.Module):
    def __init__(self, network: nn.Module, output: str) -> None:
        super().__init__()
        self.training = False
        self.network = network
        self._output = output

    def forward(self, image: Tensor) -> Tensor:
        return every_branch(self._picture, image)

    def _picture(self, image: Tensor) -> Tensor:
        with on_device(), StaticShapes():
            return _flatten(self.network(image))[self._output].float()


def _flatten(result: Any, path: tuple[object, ...] = ()) -> dict[str, Tensor]:
    """The tensors in nested tuples, lists and mappings, by dotted position or key."""
    if isinstance(result, Tensor):
        return {".".join(map(str, path)) or "0": result}
    if isinstance(result, tuple | list):
        result = dict(zip(getattr(result, "_fields", range(len(result))), result, strict=True))
    if not isinstance(result, Mapping):
        return {}
    return {k: v for key in result for k, v in _flatten(result[key], (*path, key)).items()}
