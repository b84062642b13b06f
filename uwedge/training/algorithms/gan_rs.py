"""Training GAN-RS: sections III-B to IV-A of Chen et al., 2019."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from uwedge.training.algorithms.base import NetworkOptimizer
from uwedge.training.algorithms.critic_target import index_map
from uwedge.training.algorithms.discriminator import Discriminator
from uwedge.training.algorithms.generators import initialise
from uwedge.training.device import ComputeContext
from uwedge.training.settings import GanRsSettings

_BETAS = (0.5, 0.99)


def dark_channel_loss(enhanced: Tensor, target: Tensor) -> Tensor:
    """Equation 6: the mean distance between each pixel's weakest channels."""
    return F.l1_loss(enhanced.amin(1), target.amin(1))


def _squared(values: Tensor, label: Tensor | float) -> Tensor:
    return (values - label).square().mean()


class GanRsAlgorithm:
    """The generator and the two-branch discriminator, each with its own optimizer."""

    value_range = (-1.0, 1.0)

    def __init__(
        self, generator: nn.Module, settings: GanRsSettings, compute: ComputeContext
    ) -> None:
        self._settings, self._compute = settings, compute
        width = len(next(generator.parameters()))
        self._discriminator = Discriminator(settings.size, width, critic=settings.critic_weight > 0)
        self.optimizers = {
            "generator": NetworkOptimizer(generator, _BETAS, compute),
            "discriminator": NetworkOptimizer(initialise(self._discriminator), _BETAS, compute),
        }

    def step(self, raw: Tensor, target: Tensor, fraction: float) -> dict[str, Tensor]:
        """Update the discriminator, then the generator."""
        raw, target = 2 * raw - 1, 2 * target - 1
        with self._compute.autocast():
            enhanced = self.optimizers["generator"].module(raw).float()
        rate = self.learning_rate(fraction)
        discriminator_losses = self._step_discriminator(raw, enhanced.detach(), target, rate)
        return self._step_generator(raw, enhanced, target, rate, fraction) | discriminator_losses

    def learning_rate(self, fraction: float) -> float:
        """Constant, then falling linearly to zero at the end of the run."""
        settings = self._settings
        if fraction <= settings.decay_from:
            return settings.learning_rate
        return settings.learning_rate * (1 - fraction) / (1 - settings.decay_from)

    def _step_discriminator(
        self, raw: Tensor, enhanced: Tensor, target: Tensor, rate: float
    ) -> dict[str, Tensor]:
        with self._compute.autocast():
            real, real_index = self._discriminator(raw, target)
            fake, fake_index = self._discriminator(raw, enhanced)
        losses = {"D adversarial": _squared(real, 1) + _squared(fake, 0)}
        total = self._settings.adversarial_weight * losses["D adversarial"]
        if real_index is not None:
            # The index has no upper bound: a flat patch's is infinite. The critic's ends at 1.
            frames = (torch.cat([target, enhanced]) + 1) / 2
            of_real, of_fake = (
                index_map(frames, self._discriminator.critic_patches).clamp(max=1).chunk(2)
            )
            losses["D index"] = _squared(real_index, of_real) + _squared(fake_index, of_fake)
            total = total + self._settings.critic_weight * losses["D index"]
        self.optimizers["discriminator"].step(total, rate)
        return losses

    def _step_generator(
        self, raw: Tensor, enhanced: Tensor, target: Tensor, rate: float, fraction: float
    ) -> dict[str, Tensor]:
        settings = self._settings
        with self._compute.autocast():
            realism, index = self._discriminator(raw, enhanced)
        losses = {
            "G adversarial": _squared(realism, 1),
            "G dark channel": dark_channel_loss(enhanced, target),
        }
        total = (
            settings.adversarial_weight * losses["G adversarial"]
            + settings.dark_channel_weight * losses["G dark channel"]
        )
        if fraction < settings.warm_up:
            # The dark channel leaves the other two free. A new generator can drive them to white,
            # where tanh passes no gradient, before the discriminator is able to guide it.
            weight = settings.dark_channel_weight * (1 - fraction / settings.warm_up)
            total = total + weight * F.l1_loss(enhanced, target)
        if index is not None:
            losses["G index"] = _squared(index, 0)
            if fraction >= settings.critic_from:
                total = total + settings.critic_weight * losses["G index"]
        self.optimizers["generator"].step(total, rate)
        return losses
