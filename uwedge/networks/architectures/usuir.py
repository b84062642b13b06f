"""USUIR (Fu et al., AAAI 2022)."""

from torch import Tensor, nn

from uwedge.networks.architectures.base import Architecture, ModelDescriptor, State


class Estimator(nn.Sequential):
    """Four normalised convolutions and a projection to three channels in 0..1."""

    def __init__(self, width: int) -> None:
        super().__init__()
        for number, channels in enumerate((3, width, width, width), start=1):
            conv = nn.Conv2d(channels, width, 3)
            stage = nn.Sequential(nn.ReflectionPad2d(1), conv, nn.InstanceNorm2d(width), nn.ReLU())
            self.add_module(f"conv{number}", stage)
        self.add_module("final", nn.Sequential(nn.Conv2d(width, 3, 1), nn.Sigmoid()))


class Usuir(nn.Module):
    """[N,3,H,W] RGB in 0..1, in and out.

    `mask_net` estimates the water's transmission, which only the training loss uses.
    """

    def __init__(self, width: int = 64) -> None:
        super().__init__()
        self.image_net = Estimator(width)
        self.mask_net = Estimator(width)

    def forward(self, image: Tensor) -> Tensor:
        enhanced: Tensor = self.image_net(image)
        return enhanced


def _describe(state: State) -> ModelDescriptor:
    # Its norms measure fine detail, so its tones at 256x256 are far from those at a camera's size.
    module = Usuir(state["image_net.conv1.1.weight"].shape[0])
    return ModelDescriptor(module, size=(512, 512), unused=("mask_net.",))


ARCHITECTURE = Architecture(
    "USUIR", ("image_net.conv1.1.weight", "mask_net.conv1.1.weight"), _describe
)
