"""Small networks and comparisons that the tests of this folder share."""

import cv2
import numpy as np
import onnx
import torch
from torch import nn

from uwedge.networks import NetworkOptions, load_network
from uwedge.networks.architectures.shallow_uwnet import ShallowUWnet
from uwedge.networks.onnx_runner import open_session


def seeded(build, seed=0):
    """The module in eval mode, with repeatable weights and norm statistics that matter."""
    torch.manual_seed(seed)
    module = build().eval()
    for name, tensor in module.state_dict().items():
        if name.endswith("running_var"):
            tensor.uniform_(0.2, 1.0)
        elif name.endswith("running_mean"):
            tensor.normal_(0, 0.1)
    return module


def uwnet(seed=0):
    """A narrow Shallow-UWnet whose output spreads over the range."""
    module = seeded(lambda: ShallowUWnet(8, 2), seed)
    module.output.weight.data.abs_()
    return module


def plain(*middle):
    """An unrecognised network: `middle` on four channels, between two convolutions."""
    return seeded(
        lambda: nn.Sequential(
            nn.Conv2d(3, 4, 3, padding=1), *middle, nn.Conv2d(4, 3, 3, padding=1), nn.Sigmoid()
        )
    )


class Function(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


def load(source, **options):
    """Load an unrecognised network, which works in 0..1 unless told otherwise."""
    return load_network(source, NetworkOptions(**{"input_range": (0, 1), **options}))


def saved(content, folder, name="net.pth", **options):
    torch.save(content, folder / name, **options)
    return folder / name


def make_frame(size=(48, 32)):
    coarse = np.random.default_rng(1).integers(0, 256, (8, 8, 3), dtype=np.uint8)
    return cv2.resize(coarse, size)


def to_planes(frame):
    return np.ascontiguousarray(frame[..., ::-1].transpose(2, 0, 1)[None], np.float32) / 255


def to_frame(planes):
    return np.rint(planes[0].clip(0, 1) * 255).astype(np.uint8).transpose(1, 2, 0)[..., ::-1]


def assert_same(first, second, levels=1):
    assert first.shape == second.shape
    assert first.std() > 0
    assert np.abs(first.astype(int) - second).max() <= levels


def assert_computes(network, function, size=(48, 32), levels=1):
    """`run` and the ONNX graph both give what `function` gives on RGB in 0..1."""
    frame = make_frame(size)
    with torch.no_grad():
        expected = to_frame(function(torch.from_numpy(to_planes(frame))).numpy())
    assert_same(network.run(frame), expected, levels)
    assert_graph_matches(network, size)


def assert_graph_matches(network, size):
    frame, model = make_frame(size), network.to_onnx(size)
    onnx.checker.check_model(model, full_check=True)
    assert [(entry.domain, entry.version) for entry in model.opset_import] == [("", 17)]
    (result,) = open_session(model).run(["enhanced"], {"frame": to_planes(frame)})
    assert_same(to_frame(result), network.run(frame))
    return model
