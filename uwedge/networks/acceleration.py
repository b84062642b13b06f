"""Running a network with faster kernels for the same operations, all in float32."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import onnx
import torch
from torch import Tensor
from torch.nn import functional
from torch.overrides import TorchFunctionMode

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.core.psnr import psnr
from uwedge.core.sizes import Size
from uwedge.networks import winograd
from uwedge.networks.conventions import Floats
from uwedge.networks.network import Network
from uwedge.networks.runner import NetworkRunner

_AGREEMENT_DB = 70
"""One value in 150 rounded to the next level."""
_BAND_ROWS = 8
"""Squared at a time, so that the squares stay in the cache."""
_GPU_MULTIPLY_ADDS = 500
"""For each input value. A convolution with fewer is done before its input reaches a GPU."""


def accelerated(network: Network, frame: Frame, expected: Frame) -> Network:
    """`network` on faster kernels, if those turn `frame` into `expected` too; otherwise as it is.

    They keep tensors channels last, which a module that calls `view` may not allow for.
    """
    fast = replace(network, runner=_FastRunner(network.runner))
    try:
        return fast if psnr(fast.run(frame), expected) >= _AGREEMENT_DB else network
    except (UwedgeError, RuntimeError):
        return network


@dataclass(frozen=True)
class _FastRunner:
    runner: NetworkRunner

    def __call__(self, image: Floats) -> dict[str, Floats]:
        with _FastKernels():
            return self.runner(image)

    def trace(self, size: Size, output: str) -> onnx.ModelProto:
        return self.runner.trace(size, output)


class _FastKernels(TorchFunctionMode):
    def __torch_function__(
        self,
        func: Callable[..., Any],
        types: Any,
        args: Sequence[Any] = (),
        kwargs: Mapping[str, Any] | None = None,
    ) -> Any:
        kwargs = kwargs or {}
        if func is functional.conv2d and args and args[0].ndim == 4:
            return _conv2d(*args, **kwargs)
        if func is functional.instance_norm and args[0].ndim == 4 and kwargs["use_input_stats"]:
            return _instance_norm(args[0], kwargs["weight"], kwargs["bias"], kwargs["eps"])
        return func(*args, **kwargs)


def _conv2d(
    x: Tensor, weight: Tensor, bias: Tensor | None = None, *geometry: Any, **named: Any
) -> Tensor:
    """Channels last, and on a GPU if it is wide and there is one."""
    x = x.contiguous(memory_format=torch.channels_last)
    if weight.numel() < _GPU_MULTIPLY_ADDS * x.shape[1] or not torch.cuda.is_available():
        return winograd.conv2d(x, weight, bias, *geometry, **named)
    with torch.backends.cudnn.flags(enabled=True, deterministic=True, allow_tf32=False):
        offsets = None if bias is None else bias.cuda()
        return functional.conv2d(x.cuda(), weight.cuda(), offsets, *geometry, **named).to(x.device)


def _instance_norm(x: Tensor, gain: Tensor | None, offset: Tensor | None, epsilon: float) -> Tensor:
    """PyTorch's copies to channels first, and its channels-last batch norm sums less exactly."""
    y = x - x.mean((2, 3), keepdim=True)
    rows = torch.cat([band.square().sum(3) for band in torch.split(y, _BAND_ROWS, 2)], 2)
    scale = (rows.mean(2) / x.shape[3] + epsilon).rsqrt() * (1 if gain is None else gain)
    y *= scale[..., None, None]
    return y if offset is None else y.add_(offset[:, None, None])
