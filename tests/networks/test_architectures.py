"""The contract that every recognised architecture keeps."""

import json
from functools import partial

import pytest
import torch
from torch import nn

from tests.networks.helpers import (
    assert_computes,
    assert_graph_matches,
    make_frame,
    saved,
    seeded,
    uwnet,
)
from uwedge.core.errors import UwedgeError
from uwedge.networks import NetworkOptions, load_network
from uwedge.networks.architectures import ARCHITECTURES
from uwedge.networks.architectures.bilinear_unet import BilinearUnet
from uwedge.networks.architectures.dnnet import DNnet
from uwedge.networks.architectures.fgdpa import Fgdpa
from uwedge.networks.architectures.funie_gan import FunieGenerator
from uwedge.networks.architectures.mobileie import MobileIE
from uwedge.networks.architectures.physicalnn import PhysicalNN
from uwedge.networks.architectures.resnet import ResnetGenerator
from uwedge.networks.architectures.student import Student
from uwedge.networks.architectures.unet import UnetGenerator
from uwedge.networks.architectures.usuir import Usuir
from uwedge.networks.architectures.waternet import WaterNet


class Branches(nn.Module):
    """A convolution as MobileIE trains it."""

    def __init__(self, conv):
        super().__init__()
        side = conv.kernel_size[0]
        kernels = {"conv": (side, side), "conv1": (1, 1), "conv2": (3, 3)}
        kernels = dict(list(kernels.items())[: (side + 1) // 2])
        if side > 1:
            kernels |= {"conv_crossh": (3, 1), "conv_crossv": (1, 3)}
        self.names = list(kernels)
        for name, kernel in kernels.items():
            self.add_module(name, nn.Conv2d(conv.in_channels, 5, kernel, padding="same"))
            self.add_module(f"{name}_bn", nn.Sequential(nn.BatchNorm2d(5)))
        self.conv_out = nn.Conv2d(10 * len(kernels), conv.out_channels, 1)

    def forward(self, x):
        parts = {name: getattr(self, name)(x) for name in self.names}
        normalised = [getattr(self, f"{name}_bn")(part) for name, part in parts.items()]
        return self.conv_out(torch.cat([*parts.values(), *normalised], 1))


def mobileie_in_training():
    module = MobileIE(6)
    module.tail_warm = nn.Conv2d(6, 3, 3)
    for path, layer in list(module.named_modules()):
        if isinstance(layer, nn.Conv2d):
            module.set_submodule(path, Branches(layer))
    module.head.weight1.data.fill_(8)
    module.body.weight1.data.fill_(8)
    return module


INSTANCE = {"norm": nn.InstanceNorm2d, "bias": True}
# The name, a builder, the value of black, and whether batch norms use each image's statistics.
ROWS = [
    ("GAN-RS ResNet", partial(ResnetGenerator, 4, 2), -1, True),
    ("GAN-RS ResNet", partial(ResnetGenerator, 2, 1, dropout=False, **INSTANCE), -1, True),
    ("GAN-RS ResNet", partial(ResnetGenerator, 4, 1, reflect=False, norm=nn.Identity), -1, True),
    ("GAN-RS U-Net", partial(UnetGenerator, [2, 4, 4, 4, 4, 4, 4]), -1, True),
    ("GAN-RS U-Net", partial(UnetGenerator, [2] * 8, **INSTANCE), -1, True),
    ("GAN-RS custom U-Net", partial(BilinearUnet, 4), -1, False),
    ("Shallow-UWnet", uwnet, 0, False),
    ("FUnIE-GAN", partial(FunieGenerator, [4, 6, 8, 8, 8]), -1, False),
    ("MobileIE", partial(MobileIE, 6), 0, False),
    ("MobileIE (training form)", mobileie_in_training, 0, False),
    ("FGDPA", partial(Fgdpa, 6), 0, False),
    ("DNnet", partial(DNnet, 8), 0, False),
    ("DNnet", partial(DNnet, 8, 2), 0, False),
    ("USUIR", partial(Usuir, 4), 0, False),
    ("PhysicalNN", PhysicalNN, 0, False),
    ("WaterNet", partial(WaterNet, [4] * 7, [4, 4]), 0, False),
    ("uwedge student", Student, 0, False),
]
each_row = pytest.mark.parametrize(("name", "build", "black", "per_image"), ROWS)


def test_every_architecture_has_a_row():
    assert {row[0] for row in ROWS} == {architecture.name for architecture in ARCHITECTURES}


@each_row
def test_it_is_recognised_and_computes_the_same(name, build, black, per_image, tmp_path):
    module = seeded(build)
    network = load_network(saved(module.state_dict(), tmp_path))
    assert network.name == name
    assert json.loads(json.dumps(network.conventions))["input_range"] == [black, 1]
    for layer in module.modules():
        layer.training = per_image and isinstance(layer, nn.BatchNorm2d)
    side = max(32, network.multiple)
    span = 1 - black
    assert_computes(network, lambda x: (module(x * span + black) - black) / span, (2 * side, side))


@each_row
def test_any_size_works(name, build, black, per_image, tmp_path):
    network = load_network(saved(seeded(build).state_dict(), tmp_path))
    assert network.run(make_frame((45, 31))).shape == (31, 45, 3)
    model = assert_graph_matches(network, (45, 31))
    assert "BatchNormalization" not in {n.op_type for n in model.graph.node} or not per_image


@each_row
def test_a_missing_or_extra_tensor_is_refused(name, build, black, per_image, tmp_path):
    state = seeded(build).state_dict()
    with pytest.raises(UwedgeError, match=r"refine\.weight is extra"):
        load_network(saved({**state, "refine.weight": torch.ones(3)}, tmp_path))
    state.pop([key for key in state if key.endswith("weight") and "warm" not in key][-1])
    with pytest.raises(UwedgeError, match="--model"):
        load_network(saved(state, tmp_path))


def test_running_statistics_can_be_chosen(tmp_path):
    module = seeded(partial(ResnetGenerator, 4, 1))
    path = saved(module.state_dict(), tmp_path)
    network = load_network(path, NetworkOptions(norm_stats="running"))
    assert_computes(network, lambda x: module(2 * x - 1) / 2 + 0.5)
    assert (network.size, network.conventions["norm_stats"]) == ((512, 512), "running")


def test_running_statistics_must_exist(tmp_path):
    path = saved(ResnetGenerator(2, 1, **INSTANCE).state_dict(), tmp_path)
    with pytest.raises(UwedgeError, match="no running statistics"):
        load_network(path, NetworkOptions(norm_stats="running"))


def test_traces_repeat_and_name_their_layers(tmp_path):
    path = saved(uwnet().state_dict(), tmp_path)
    first, second = (load_network(path).to_onnx((32, 32)) for _ in range(2))
    assert first.SerializeToString() == second.SerializeToString()
    assert "/blocks.1/conv1/Conv" in [node.name for node in first.graph.node]


@pytest.mark.parametrize(
    ("change", "whole", "message"),
    [
        (lambda model: model.pop(-1), False, r"\(Tanh\) is missing"),
        (lambda model: model.append(nn.ReLU()), False, "is extra"),
        (lambda model: model.__setitem__(3, nn.LeakyReLU()), True, "is LeakyReLU, not ReLU"),
        (lambda model: setattr(model[4], "dilation", (2, 2)), True, "has dilation"),
    ],
)
def test_a_fork_with_the_same_keys_is_refused(change, whole, message, tmp_path):
    module = ResnetGenerator(2, 1)
    change(module.model)
    with pytest.raises(UwedgeError, match=f"resembles GAN-RS ResNet.*{message}"):
        load_network(saved(module if whole else module.state_dict(), tmp_path))
