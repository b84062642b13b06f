"""Running code that was written for a GPU on whichever device its network is on."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any
from unittest.mock import patch

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

CPU = torch.device("cpu")
_TYPES = ("Float", "Double", "Half", "Long", "Int", "Byte", "Bool")
_WITHOUT_GPU: dict[str, Any] = {
    **{f"{name}Tensor": getattr(torch, f"{name}Tensor") for name in _TYPES},
    # A function for each, since importing torch._dynamo fails if they are one object.
    **{name: lambda *_, **__: 0 for name in ("synchronize", "set_device", "current_device")},
}
"""What stands in for the parts of `torch.cuda` that no `TorchFunctionMode` sees."""


@contextmanager
def on_device(device: torch.device = CPU) -> Iterator[None]:
    """While it is active, `.cuda()` and every other way to name a GPU mean `device`."""
    legacy = patch.multiple(torch.cuda, **_WITHOUT_GPU) if device == CPU else nullcontext()
    with legacy, _Redirect(device):
        yield


class _Redirect(TorchFunctionMode):
    def __init__(self, device: torch.device) -> None:
        self._device = device

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if func is Tensor.cuda:
            return args[0].to(self._device)
        if _is_gpu(kwargs.get("device")):
            kwargs = {**kwargs, "device": self._device}
        if func is Tensor.to and args[1:] and _is_gpu(args[1]):
            args = (args[0], self._device, *args[2:])
        if func is Tensor.type and args[1:] and self._device == CPU:
            name = args[1] if isinstance(args[1], str) else getattr(args[1], "dtype", args[1])
            args = (args[0], name.replace(".cuda", "") if isinstance(name, str) else name)
        return func(*args, **kwargs)


def _is_gpu(device: object) -> bool:
    return type(device) is int or (
        isinstance(device, str | torch.device) and str(device).startswith(("cuda", "mps"))
    )
