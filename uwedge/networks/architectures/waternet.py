"""Water-Net (Li et al., IEEE TIP 2020), in the key layout of tnwei/waternet.

It blends refined white-balanced, equalised and gamma-corrected copies of the frame by three
confidence maps. The copies are part of the network here, so a bundle takes only the frame.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from uwedge.networks.architectures import waternet_inputs
from uwedge.networks.architectures.base import Architecture, ModelDescriptor, State


class _Stack(nn.Module):
    """Convolutions `conv1`, `conv2`... with a ReLU between each and the next."""

    def __init__(self, widths: Sequence[int], kernels: Sequence[int]) -> None:
        super().__init__()
        for number, kernel in enumerate(kernels, 1):
            inputs, outputs = widths[number - 1 : number + 1]
            self.add_module(f"conv{number}", nn.Conv2d(inputs, outputs, kernel, 1, kernel // 2))
        self.relu = nn.ReLU()

    def forward(self, *images: Tensor) -> Tensor:
        *hidden, last, _ = self.children()
        x = torch.cat(images, 1)
        for layer in hidden:
            x = self.relu(layer(x))
        result: Tensor = last(x)
        return result


class WaterNet(nn.Module):
    """The arguments are the widths between the layers of the confidence and refining stacks."""

    def __init__(
        self,
        confidence: Sequence[int] = (128, 128, 128, 64, 64, 64, 64),
        refiner: Sequence[int] = (32, 32),
    ) -> None:
        super().__init__()
        self.cmg = _Stack((12, *confidence, 3), (7, 5, 3, 1, 7, 5, 3, 3))
        self.wb_refiner, self.ce_refiner, self.gc_refiner = (
            _Stack((6, *refiner, 3), (7, 5, 3)) for _ in range(3)
        )

    def forward(self, image: Tensor) -> Tensor:
        levels = (image.clamp(0, 1) * 255).round()
        copies = [make(levels) / 255 for make in waternet_inputs.COPIES]
        weights = self.cmg(image, *copies).sigmoid().split(1, 1)
        refiners = self.wb_refiner, self.ce_refiner, self.gc_refiner
        balanced, equalised, brightened = (
            refine(image, copy).relu() * weight
            for refine, copy, weight in zip(refiners, copies, weights, strict=True)
        )
        result: Tensor = balanced + equalised + brightened
        return result


def _describe(state: State) -> ModelDescriptor:
    def widths(stack: str, layers: int) -> list[int]:
        return [len(state[f"{stack}.conv{number}.bias"]) for number in range(1, layers)]

    return ModelDescriptor(WaterNet(widths("cmg", 8), widths("wb_refiner", 3)))


ARCHITECTURE = Architecture("WaterNet", ("cmg.conv1.weight", "gc_refiner.conv1.weight"), _describe)
