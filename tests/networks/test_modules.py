"""Unrecognised PyTorch networks: modules and TorchScript."""

import copy

import pytest
import torch
from torch import nn
from torch.nn import functional

from tests.networks.helpers import (
    Function,
    assert_computes,
    assert_graph_matches,
    load,
    make_frame,
    plain,
    seeded,
)
from uwedge.core.errors import UwedgeError
from uwedge.networks import describe_checkpoint, load_network

pytestmark = pytest.mark.filterwarnings("ignore")


def test_the_range_must_be_stated():
    with pytest.raises(UwedgeError, match="--input-range"):
        load_network(plain())


def test_the_callers_module_is_left_alone():
    module = plain(nn.BatchNorm2d(4), nn.Dropout()).double().train()
    before = copy.deepcopy(module.state_dict())
    network = load(nn.DataParallel(module), norm_stats="image")
    assert "InstanceNormalization" in str(network.to_onnx((16, 16)))
    assert all(layer.training for layer in module.modules())
    assert isinstance(module[1], nn.BatchNorm2d)
    torch.testing.assert_close(module.state_dict(), before, rtol=0, atol=0)
    assert network.sha256 != load(plain()).sha256 == load(plain()).sha256


def test_conventions_are_applied_in_the_networks_channel_order():
    module = plain()
    mean, std = (100.0, 120.0, 140.0), (50.0, 60.0, 70.0)
    network = load(
        module, input_range=(0, 255), mean=mean, std=std, channel_order="bgr", output_range=(-1, 1)
    )
    mean, std = (torch.tensor(values).view(1, 3, 1, 1) for values in (mean, std))
    assert_computes(network, lambda x: module((x.flip(1) * 255 - mean) / std).flip(1) / 2 + 0.5)


@pytest.mark.parametrize(
    "options",
    [
        {"input_range": (1, 0)},
        {"input_range": (1,)},
        {"output_range": (0, float("inf"))},
        {"mean": (1, 2)},
        {"mean": (float("nan"),)},
        {"std": (1, 0, 1)},
        {"channel_order": "yuv"},
        {"norm_stats": "batch"},
        {"model": "net.py:Net"},
    ],
)
def test_a_wrong_option_is_named(options):
    with pytest.raises(UwedgeError, match="--" + next(iter(options)).replace("_", "-")):
        load(plain(), **options)


def test_an_output_in_another_range_must_be_declared():
    with pytest.raises(UwedgeError, match="--output-range"):
        load(Function(lambda x: 255 * x))
    with pytest.raises(UwedgeError, match="--output-range"):
        load(nn.Tanh(), mean=(0.5,), std=(0.5,))
    assert_computes(load(Function(lambda x: 255 * x), output_range=(0, 255)), lambda x: x)


def test_the_picture_is_chosen_among_several_outputs():
    several = Function(lambda x: {"map": x.mean(1), "clear": 1 - x, "rest": [None, x * x]})
    with pytest.raises(UwedgeError, match=r"--output, one of: clear, rest\.1"):
        load(several)
    with pytest.raises(UwedgeError, match="--output"):
        load(several, output="map")
    assert_computes(load(several, output="clear"), lambda x: 1 - x)
    assert_computes(load(several, output=-1), lambda x: x * x)
    assert_computes(load(Function(lambda x: (x[..., ::2, ::2], 1 - x))), lambda x: 1 - x)


@pytest.mark.parametrize("scale", [2, 3, 4])
def test_larger_outputs_are_cropped_in_scale(scale):
    rise = [nn.Conv2d(4, 16 * scale**2, 1), nn.PixelShuffle(2 * scale)]
    network = load(plain(nn.AvgPool2d(2), *rise))
    assert (network.scale, network.multiple) == (scale, 2)
    assert network.run(make_frame((21, 17))).shape == (17 * scale, 21 * scale, 3)
    assert_graph_matches(network, (21, 17))


@pytest.mark.parametrize("multiple", [1, 2, 3, 8, 32])
def test_the_size_multiple_is_found(multiple):
    def pyramid(x):
        return x + functional.interpolate(functional.avg_pool2d(x, multiple), None, multiple)

    network = load(plain(Function(pyramid)))
    assert network.multiple == multiple
    assert_graph_matches(network, (41, 15))


def test_a_network_of_one_size_says_so():
    network = load(Function(lambda x: x * torch.linspace(0, 1, 256)))
    assert (network.fixed_size, network.size) == (True, (256, 256))
    with pytest.raises(UwedgeError, match="runs only at 256x256"):
        network.to_onnx((64, 64))


def test_a_least_size_is_not_taken_for_a_multiple():
    def pyramid(x):
        return x * functional.interpolate(functional.avg_pool2d(x, 128), x.shape[2:])

    assert load(Function(pyramid)).multiple == 1


def spread(pool):
    return Function(lambda x: x + functional.interpolate(pool(x), x.shape[2:], mode="bilinear"))


@pytest.mark.parametrize(
    "layer",
    [
        spread(nn.AdaptiveAvgPool2d(5)),
        spread(nn.AdaptiveAvgPool2d((4, None))),
        spread(nn.AdaptiveMaxPool2d(1)),
        spread(nn.AdaptiveMaxPool2d((3, 7))),
        spread(lambda x: functional.interpolate(x, scale_factor=0.3, mode="area")),
        nn.Sequential(Function(lambda x: x.view(1, -1, *x.shape[2:])), nn.InstanceNorm2d(4)),
        nn.BatchNorm2d(4, track_running_stats=False),
        nn.utils.spectral_norm(nn.Conv2d(4, 4, 1)),
        nn.Conv2d(4, 4, 3, padding="same", dilation=2),
        nn.Conv2d(4, 4, (4, 1), padding="same", dilation=3, groups=4),
        nn.Sequential(nn.GroupNorm(2, 4), nn.PixelUnshuffle(2), nn.GELU(), nn.PixelShuffle(2)),
    ],
)
def test_common_layers_trace(layer):
    module = plain(layer)
    assert_computes(load(module), module)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda x: x[:, :1], "discriminator"),
        (lambda x: x + torch.rand_like(x), "different picture each time"),
        (lambda x: (x - 2).sqrt(), "NaN"),
        (lambda x: x @ torch.ones(5), "does not run"),
        (lambda x: x / float(x.max()), "gives another picture"),
        (lambda x: x * sum(0.1 if x.mean() > i / 9 else 0 for i in range(5)), "different paths"),
        (lambda x: x.lgamma(), "cannot be converted to ONNX.*aten::"),
        (lambda x: torch.fft.fft2(x).sin().angle(), "cannot be converted.*sin of complex values"),
    ],
)
def test_what_cannot_be_exported_is_explained(function, message, capfd):
    with pytest.raises(UwedgeError, match=message):
        load(Function(function)).to_onnx((32, 32))
    assert capfd.readouterr() == ("", "")


class Gated(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = plain(nn.BatchNorm2d(4), nn.Dropout(), nn.InstanceNorm2d(4), nn.PReLU())
        self.gate = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Conv2d(3, 3, 1), nn.Sigmoid())
        self.down = nn.Sequential(nn.ReflectionPad2d(1), nn.Conv2d(3, 3, 3, stride=2))

    def forward(self, x):
        coarse = functional.interpolate(self.down(x), scale_factor=2.0, mode="bilinear")
        return self.body(x + coarse) * self.gate(x), x


@pytest.mark.parametrize("traced", [True, False])
def test_torchscript(traced, tmp_path):
    module, path = seeded(Gated), tmp_path / "net.bin"
    if traced:
        torch.jit.trace(module, torch.rand(1, 3, 16, 16)).save(path)
    else:
        torch.jit.script(copy.deepcopy(module).train()).save(path)
    network = load(path, output=0)
    assert (network.name, network.multiple) == ("Gated", 2)
    assert_computes(network, lambda x: module(x)[0])
    assert "/down/1/Conv" in [node.name for node in network.to_onnx((16, 16)).graph.node]
    assert "gate.1.weight" in str(describe_checkpoint(path))
    with pytest.raises(UwedgeError, match="--norm-stats cannot change"):
        load(path, output=0, norm_stats="image")


def test_frozen_torchscript_and_script_objects(tmp_path):
    module = plain(nn.BatchNorm2d(4))
    torch.jit.freeze(torch.jit.script(module)).save(tmp_path / "net.pt")
    assert_computes(load(tmp_path / "net.pt"), module)
    assert_computes(load(torch.jit.script(module)), module)


def test_torchscript_traced_in_training_mode_normalises_per_image(tmp_path):
    module = plain(nn.BatchNorm2d(4)).train()
    torch.jit.trace(module, torch.rand(1, 3, 16, 16)).save(tmp_path / "net.pt")
    network = load(tmp_path / "net.pt")
    assert_computes(network, module)
    assert "InstanceNormalization" in str(network.to_onnx((16, 16)))
