import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional

from uwedge.core.network_options import NetworkOptions
from uwedge.networks import load_network, winograd
from uwedge.networks.acceleration import accelerated

OPTIONS = NetworkOptions(input_range=(0, 1))
FRAME = np.random.default_rng(0).integers(0, 256, (40, 36, 3), np.uint8)


@pytest.mark.parametrize("padding", [(0, 0), (1, 1), (2, 0), (1, 3)])
@pytest.mark.parametrize("shape", [(1, 5, 6, 6), (3, 4, 9, 14), (2, 7, 3, 31)])
def test_winograd_gives_the_convolution_and_its_gradient(shape, padding, monkeypatch):
    monkeypatch.setattr(winograd, "_TILES", 6)
    torch.manual_seed(0)
    x = torch.randn(shape, requires_grad=True)
    weight, bias = torch.randn(6, shape[1], 3, 3), torch.randn(6)
    found = winograd.convolve(x, weight, bias, padding)
    expected = functional.conv2d(x, weight, bias, padding=padding)
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=0)
    signal = torch.randn_like(expected)
    ours, theirs = (torch.autograd.grad(y, x, signal) for y in (found, expected))
    torch.testing.assert_close(ours, theirs, atol=1e-4, rtol=0)


@pytest.mark.parametrize(
    "options",
    [{}, {"padding": [1]}, {"padding": "same"}, {"stride": 2}, {"dilation": (1, 2)}, {"groups": 2}],
)
@pytest.mark.parametrize("trained", [False, True])
def test_a_wide_convolution_of_any_form_is_pytorchs(options, trained):
    torch.manual_seed(0)
    x = torch.randn(1, 192, 32, 32)
    weight = (torch.randn(96, 192 // options.get("groups", 1), 3, 3) / 40).requires_grad_(trained)
    found, expected = (f(x, weight, **options) for f in (winograd.conv2d, functional.conv2d))
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=0)
    if trained:
        torch.testing.assert_close(
            *(torch.autograd.grad(y.sum(), weight) for y in (found, expected))
        )


class Wide(nn.Module):
    def __init__(self, middle=lambda x: x, affine=True):
        super().__init__()
        torch.manual_seed(0)
        self.first, self.middle = nn.Conv2d(3, 96, 1), middle
        norm = nn.InstanceNorm2d(96, affine=affine)
        for parameter in norm.parameters():
            nn.init.normal_(parameter)
        self.rest = nn.Sequential(nn.Conv2d(96, 96, 3, padding=1), norm, nn.Conv2d(96, 3, 1))

    def forward(self, image):
        return self.rest(self.middle(self.first(image))).sigmoid()


@pytest.mark.parametrize("affine", [False, True])
def test_faster_kernels_give_the_same_picture(affine):
    network = load_network(Wide(affine=affine), OPTIONS)
    fast = accelerated(network, FRAME, network.run(FRAME))
    assert fast is not network
    assert np.abs(fast.run(FRAME[::-1]).astype(int) - network.run(FRAME[::-1])).max() <= 1


@pytest.mark.parametrize(
    "middle",
    [lambda x: x.view(-1).view(x.shape), lambda x: x if x.is_contiguous() else -x],
    ids=["fails", "differs"],
)
def test_a_network_that_depends_on_memory_order_keeps_its_kernels(middle):
    network = load_network(Wide(middle), OPTIONS)
    assert accelerated(network, FRAME, network.run(FRAME)) is network


@pytest.mark.parametrize("works", [True, False])
def test_wide_convolutions_go_to_a_gpu_that_works(works, monkeypatch):
    moved = []

    def cuda(tensor):
        if not works:
            raise RuntimeError("no kernel image is available for execution on the device")
        moved.append((tuple(tensor.shape), torch.backends.cudnn.deterministic))
        return tensor

    network = load_network(Wide(), OPTIONS)
    expected = network.run(FRAME)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.Tensor, "cuda", cuda)
    assert (accelerated(network, FRAME, expected) is not network) == works
    wide = [(96,), (1, 96, 40, 36), (96, 96, 3, 3)]
    assert moved == [(shape, True) for shape in wide if works]
