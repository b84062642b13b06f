"""The interface of a training algorithm, and the optimizer that each of its networks has."""

from typing import Any, Protocol

import torch
from torch import Tensor, nn

from uwedge.training.device import ComputeContext


class NetworkOptimizer:
    """A network with its Adam state and loss scaler. It moves `module` to the device."""

    def __init__(
        self, module: nn.Module, betas: tuple[float, float], compute: ComputeContext
    ) -> None:
        self.module = module.to(compute.device).train()
        self._distributed = compute.distributed
        self._parameters = list(module.parameters())
        self._adam = torch.optim.Adam(
            self._parameters, betas=betas, fused=compute.device.type == "cuda"
        )
        # Small gradients vanish in fp16 unless the loss is scaled up.
        self._scaler = torch.GradScaler(compute.device.type, enabled=compute.precision == "fp16")

    def step(self, loss: Tensor, rate: float) -> None:
        """One Adam step on `loss` at learning rate `rate`, with gradients averaged over ranks."""
        self._adam.param_groups[0]["lr"] = rate
        self._adam.zero_grad()
        torch.autograd.backward(self._scaler.scale(loss), inputs=self._parameters)
        self._distributed.all_reduce_mean([p.grad for p in self._parameters if p.grad is not None])
        self._scaler.step(self._adam)
        self._scaler.update()

    def weights(self) -> dict[str, Tensor]:
        """A state dict on the CPU."""
        state = self.module.state_dict()
        state.update({key: tensor.cpu() for key, tensor in state.items()})
        return state

    def state_dict(self) -> dict[str, Any]:
        """All that `load_state_dict` needs, on this or another kind of device."""
        moments = {
            index: {key: value.cpu() for key, value in entry.items()}
            for index, entry in self._adam.state_dict()["state"].items()
        }
        return {"weights": self.weights(), "adam": moments, "scaler": self._scaler.state_dict()}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        """Resume from a `state_dict`."""
        self.module.load_state_dict(state["weights"])
        self._adam.load_state_dict({**self._adam.state_dict(), "state": state["adam"]})
        if state["scaler"]:
            self._scaler.load_state_dict(state["scaler"])


class Algorithm(Protocol):
    """Networks and the losses that train them.

    Attributes:
        optimizers: by network. The one called "generator" is the enhancer.
        value_range: the generator's values for black and white.
    """

    optimizers: dict[str, NetworkOptimizer]
    value_range: tuple[float, float]

    def step(self, raw: Tensor, target: Tensor, fraction: float) -> dict[str, Tensor]:
        """Train on [N,3,H,W] RGB in 0..1. `fraction` (0 to 1) is how much of the run is done.

        Returns each loss before its weight, under the same names at every step.
        """
        ...
