"""The ResNet generator of GAN-RS (Chen et al., 2019), pix2pix and CycleGAN."""

from torch import Tensor, nn

from uwedge.networks.architectures.base import Architecture, ModelDescriptor, State, count
from uwedge.networks.architectures.pix2pix_norm import Norm, read_norm


class ResidualBlock(nn.Module):
    """Two 3x3 convolutions whose result is added to the input."""

    def __init__(self, width: int, norm: Norm, bias: bool, dropout: bool, reflect: bool) -> None:
        super().__init__()

        def stage() -> list[nn.Module]:
            conv = nn.Conv2d(width, width, 3, padding=0 if reflect else 1, bias=bias)
            return [nn.ReflectionPad2d(1), conv, norm(width)] if reflect else [conv, norm(width)]

        middle = [nn.ReLU(), nn.Dropout(0.5)] if dropout else [nn.ReLU()]
        self.conv_block = nn.Sequential(*stage(), *middle, *stage())

    def forward(self, features: Tensor) -> Tensor:
        residual: Tensor = self.conv_block(features)
        return features + residual


class ResnetGenerator(nn.Module):
    """Two halvings, residual blocks, two doublings. [N,3,H,W] RGB in -1..1, in and out."""

    def __init__(
        self,
        width: int = 64,
        blocks: int = 9,
        *,
        norm: Norm = nn.BatchNorm2d,
        bias: bool = False,
        dropout: bool = True,
        reflect: bool = True,
    ) -> None:
        super().__init__()
        layers = [nn.ReflectionPad2d(3), nn.Conv2d(3, width, 7, bias=bias), norm(width), nn.ReLU()]
        for narrow in (width, 2 * width):
            down = nn.Conv2d(narrow, 2 * narrow, 3, stride=2, padding=1, bias=bias)
            layers += [down, norm(2 * narrow), nn.ReLU()]
        layers += [ResidualBlock(4 * width, norm, bias, dropout, reflect) for _ in range(blocks)]
        for narrow in (2 * width, width):
            up = nn.ConvTranspose2d(2 * narrow, narrow, 3, 2, 1, output_padding=1, bias=bias)
            layers += [up, norm(narrow), nn.ReLU()]
        layers += [nn.ReflectionPad2d(3), nn.Conv2d(width, 3, 7), nn.Tanh()]
        self.model = nn.Sequential(*layers)

    def forward(self, image: Tensor) -> Tensor:
        enhanced: Tensor = self.model(image)
        return enhanced


def _describe(state: State) -> ModelDescriptor:
    norm, bias = read_norm(state, conv="model.1", norm="model.2")
    # Padding and dropout layers hold no tensors, but they shift the convolutions' positions.
    reflect = "model.10.conv_block.0.weight" not in state
    first, second = (1, 5) if reflect else (0, 3)
    module = ResnetGenerator(
        width=state["model.1.weight"].shape[0],
        blocks=count(state, f"model.{{}}.conv_block.{first}.weight", start=10),
        norm=norm,
        bias=bias,
        dropout=f"model.10.conv_block.{second}.weight" not in state,
        reflect=reflect,
    )
    return ModelDescriptor(module, (-1.0, 1.0), size=(512, 512), multiple=4, norm_stats="image")


ARCHITECTURE = Architecture(
    "GAN-RS ResNet", ("model.1.weight", "model.4.weight", "model.7.weight"), _describe
)
