"""Training Shallow-UWnet: mean squared error plus a VGG-19 perceptual loss."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from uwedge.training.algorithms.base import NetworkOptimizer
from uwedge.training.device import ComputeContext
from uwedge.training.settings import ShallowSettings


class ShallowAlgorithm:
    """One network under Adam at a constant rate. `vgg` is None if the user turned the term off."""

    value_range = (0.0, 1.0)

    def __init__(
        self,
        network: nn.Module,
        vgg: nn.Module | None,
        settings: ShallowSettings,
        compute: ComputeContext,
    ) -> None:
        self._settings, self._compute = settings, compute
        self._vgg = None if vgg is None else vgg.to(compute.device)
        self.optimizers = {"generator": NetworkOptimizer(network, (0.9, 0.999), compute)}

    def step(self, raw: Tensor, target: Tensor, fraction: float) -> dict[str, Tensor]:
        """Update the network."""
        optimizer = self.optimizers["generator"]
        with self._compute.autocast():
            enhanced = optimizer.module(raw).float()
        total = F.mse_loss(enhanced, target)
        losses = {"MSE": total}
        if self._vgg is not None:
            with self._compute.autocast():
                with torch.no_grad():
                    wanted = self._vgg(target)
                found = self._vgg(enhanced)
            losses["perceptual"] = F.l1_loss(found.float(), wanted.float())
            total = total + self._settings.perceptual_weight * losses["perceptual"]
        optimizer.step(total, self._settings.learning_rate)
        return losses
