"""One network with its optimizer, in mixed precision and across processes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from uwedge.core.errors import UwedgeError
from uwedge.training.team import Team

_DTYPES = {"bf16": torch.bfloat16, "fp16": torch.float16, "fp32": torch.float32}


@dataclass(frozen=True)
class Compute:
    """Where, with whom and in which precision (bf16, fp16 or fp32) a run computes."""

    device: torch.device
    team: Team
    precision: str

    def mixed(self) -> torch.autocast:
        """The context for a forward pass. Weights and losses stay in float32."""
        enabled = self.precision != "fp32"
        return torch.autocast(
            self.device.type, _DTYPES[self.precision] if enabled else None, enabled
        )


def choose_precision(name: str, device: torch.device) -> str:
    """`auto` is bf16 on a GPU that has it, fp16 on an older one, and fp32 elsewhere."""
    if name == "fp16" and device.type != "cuda":
        raise UwedgeError(f"--precision fp16 needs a CUDA GPU, not {device}. Give auto or bf16.")
    if name != "auto":
        return name
    if device.type != "cuda":
        return "fp32"
    return "bf16" if torch.cuda.get_device_capability(device) >= (8, 0) else "fp16"


@contextmanager
def repeatable(device: torch.device) -> Iterator[None]:
    """Use deterministic kernels, and leave the caller's random numbers as they were."""
    strict = torch.are_deterministic_algorithms_enabled()
    warn = torch.is_deterministic_algorithms_warn_only_enabled()
    with torch.random.fork_rng(devices=[device] if device.type == "cuda" else []):
        if device.type == "cuda":
            torch.use_deterministic_algorithms(True, warn_only=True)
        try:
            yield
        finally:
            if device.type == "cuda":
                torch.use_deterministic_algorithms(strict, warn_only=warn)


class Learner:
    """Moves `module` to the device, and trains it with Adam."""

    def __init__(self, module: nn.Module, betas: tuple[float, float], compute: Compute) -> None:
        self.module = module.to(compute.device).train()
        self._team = compute.team
        self._parameters = list(module.parameters())
        self._adam = torch.optim.Adam(
            self._parameters, betas=betas, fused=compute.device.type == "cuda"
        )
        # Small gradients vanish in fp16 unless the loss is scaled up.
        self._scaler = torch.GradScaler(compute.device.type, enabled=compute.precision == "fp16")

    def learn(self, loss: Tensor, rate: float) -> None:
        """Take one step down `loss`, with the gradient averaged over the team."""
        self._adam.param_groups[0]["lr"] = rate
        self._adam.zero_grad()
        torch.autograd.backward(self._scaler.scale(loss), inputs=self._parameters)
        self._team.average([p.grad for p in self._parameters if p.grad is not None])
        self._scaler.step(self._adam)
        self._scaler.update()

    def weights(self) -> dict[str, Tensor]:
        """A state dict on the CPU."""
        state = self.module.state_dict()
        state.update({key: tensor.cpu() for key, tensor in state.items()})
        return state

    def state(self) -> dict[str, Any]:
        """All that `restore` needs, on this or another kind of device."""
        moments = {
            index: {key: value.cpu() for key, value in entry.items()}
            for index, entry in self._adam.state_dict()["state"].items()
        }
        return {"weights": self.weights(), "adam": moments, "scaler": self._scaler.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        """Go on from where `state` was taken."""
        self.module.load_state_dict(state["weights"])
        self._adam.load_state_dict({**self._adam.state_dict(), "state": state["adam"]})
        if state["scaler"]:
            self._scaler.load_state_dict(state["scaler"])
