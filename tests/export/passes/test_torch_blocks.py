"""Common PyTorch layers, traced, tidied and interpreted."""

import io
import warnings

import numpy as np
import onnx
import pytest
import torch
from torch import nn
from torch.nn import functional as F

from tests.graphs import op_types, run_graph
from uwedge.export.graph import editing as g
from uwedge.export.graph.interpreter import TorchInterpreter
from uwedge.export.graph.shapes import is_size_free
from uwedge.export.passes.canonicalize import canonicalize

C = 8
LAYOUT = {"Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose", "Expand", "Gemm", "MatMul"}


class Net(nn.Module):
    def __init__(self, block):
        super().__init__()
        self.block = block
        self.stem, self.head = nn.Conv2d(3, C, 3, padding=1), nn.Conv2d(C, 3, 3, padding=1)
        self.mlp = nn.Sequential(nn.Linear(C, 4), nn.GELU(), nn.Linear(4, C, bias=False))
        self.layer_norm, self.group_norm = nn.LayerNorm(C), nn.GroupNorm(2, C)
        self.spatial, self.line = nn.Conv2d(2, 1, 7, padding=3), nn.Conv1d(1, 1, 3, padding=1)
        self.wide, self.narrow = nn.Conv2d(C, 4 * C, 1), nn.Conv2d(4 * C, C, 1)
        self.attention = nn.MultiheadAttention(C, 2, batch_first=True)
        self.qkv, self.prelu = nn.Linear(C, 3 * C), nn.PReLU(C)

    def forward(self, x):
        return self.head(self.block(self, self.stem(x)))


def squeeze_excite(m, x):
    n, c = x.shape[:2]
    return x * m.mlp(F.adaptive_avg_pool2d(x, 1).view(n, c)).sigmoid().view(n, c, 1, 1).expand_as(x)


def cbam(m, x):
    pooled = m.mlp(x.flatten(2).mean(2)) + m.mlp(F.adaptive_max_pool2d(x, 1).flatten(1))
    x = x * pooled.sigmoid()[:, :, None, None]
    maps = torch.cat([x.mean(1, keepdim=True), x.max(1, keepdim=True)[0]], 1)
    return x * m.spatial(maps).sigmoid()


def convnext(m, x):
    return x + m.mlp(m.layer_norm(x.permute(0, 2, 3, 1))).permute(0, 3, 1, 2)


def layer_norm_2d(m, x):
    centred = x - x.mean(1, keepdim=True)
    return centred / (centred.pow(2).mean(1, keepdim=True) + 1e-6).sqrt()


def eca(m, x):
    gate = m.line(F.adaptive_avg_pool2d(x, 1).squeeze(-1).transpose(1, 2))
    return x * gate.transpose(1, 2).unsqueeze(-1).sigmoid()


def channel_attention(m, x):
    q, k, v, _ = (t.reshape(1, 2, C // 2, -1) for t in m.wide(x).chunk(4, 1))
    scores = F.normalize(q, dim=-1) @ F.normalize(k, dim=-1).transpose(-2, -1)
    return (scores.softmax(-1) @ v).reshape(x.shape)


def window_attention(m, x):
    h, w = x.shape[2:]
    x = torch.roll(x, (-2, -2), (2, 3))
    tokens = x.view(C, h // 4, 4, w // 4, 4).permute(1, 3, 2, 4, 0).reshape(-1, 16, C)
    q, k, v = m.qkv(m.layer_norm(tokens)).reshape(-1, 16, 3, 2, C // 2).permute(2, 0, 3, 1, 4)
    mixed = F.scaled_dot_product_attention(q, k, v).transpose(1, 2)
    return mixed.reshape(h // 4, w // 4, 4, 4, C).permute(4, 0, 2, 1, 3).reshape(1, C, h, w)


def multihead_attention(m, x):
    tokens = x.flatten(2).transpose(1, 2)
    return m.attention(tokens, tokens, tokens)[0].transpose(1, 2).reshape(x.shape)


def down_and_up(**how):
    return lambda m, x: F.interpolate(F.avg_pool2d(x, 3, 2, 1), x.shape[2:], **how)


def pyramid(size):
    return lambda m, x: x + F.interpolate(F.adaptive_avg_pool2d(x, size), x.shape[2:])


SIZE_FREE = {
    "squeeze_excite": squeeze_excite,
    "cbam": cbam,
    "convnext": convnext,
    "layer_norm_2d": layer_norm_2d,
    "gelu": lambda m, x: F.gelu(x) + F.gelu(x, approximate="tanh"),
    "activations": lambda m, x: F.mish(x) + F.silu(x) + F.selu(x) + F.relu6(x) + m.prelu(x),
    "instance_norm": lambda m, x: F.instance_norm(x),
    "where": lambda m, x: torch.where(x > 0, x.sin(), 1 - x.abs().exp()),
    "shuffle": lambda m, x: F.pixel_shuffle(m.wide(m.narrow(F.pixel_unshuffle(x, 2)).relu()), 2),
    "pads": lambda m, x: F.pad(F.pad(x, (1, 2, 0, 1), "reflect"), (0, 1, 2, 0))[..., 2:-1, 1:-3],
    "nearest": down_and_up(mode="nearest"),
    "bilinear": down_and_up(mode="bilinear"),
    "corners": down_and_up(mode="bilinear", align_corners=True),
    "bicubic": down_and_up(mode="bicubic"),
    "lost_axes": lambda m, x: x * x.max(1)[0].unsqueeze(1) + x[:, -2].unsqueeze(1) * x.sum(1)[None],
    "hard_swish": lambda m, x: x * (F.relu6(x + 3) / 6),
    "flip_channels": lambda m, x: x.flip(1),
}
SIZED = {
    "group_norm": lambda m, x: m.group_norm(x),
    "eca": eca,
    "channel_attention": channel_attention,
    "window_attention": window_attention,
    "multihead_attention": multihead_attention,
    "pyramid_1": pyramid(1),
    "pyramid_2": pyramid(2),
    "odd_resize": lambda m, x: F.interpolate(x, (11, 13), mode="bilinear"),
    "crop": lambda m, x: x[..., :8, :8],
    "statistics": lambda m, x: (x - x.mean()) / x.std((2, 3), keepdim=True) * x.max(),
    "mirror": lambda m, x: x + torch.linspace(0, 1, x.shape[3]) * x.flip(3),
}


def traced(block):
    torch.manual_seed(0)
    net, file = Net(block).eval(), io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            net, (torch.rand(1, 3, 16, 24),), file, dynamo=False, opset_version=g.OPSET
        )
    return net, canonicalize(onnx.load_from_string(file.getvalue()))


def assert_agrees(net, model, size):
    frames = torch.rand(3, 3, *size)
    with torch.no_grad():
        expected = torch.cat([net(frame[None]) for frame in frames])
    torch.testing.assert_close(
        TorchInterpreter(g.load(model).graph)(frames), expected, atol=1e-4, rtol=1e-4
    )
    return frames[:1].numpy(), expected[:1].numpy()


@pytest.mark.parametrize("name", [*SIZE_FREE, *SIZED])
def test_block_survives(name):
    net, model = traced((SIZE_FREE | SIZED)[name])
    onnx.checker.check_model(model, full_check=True)
    frame, expected = assert_agrees(net, model, (16, 24))
    np.testing.assert_allclose(run_graph(model, frame), expected, atol=1e-4)
    assert is_size_free(g.load(model).graph) == (name in SIZE_FREE)
    if name in SIZE_FREE:
        assert_agrees(net, model, (12, 8))


@pytest.mark.parametrize("name", ["squeeze_excite", "cbam", "shuffle", "lost_axes"])
def test_features_stay_in_nchw(name):
    assert not LAYOUT & set(op_types(traced(SIZE_FREE[name])[1]))


def test_gelu_keeps_the_form_that_engines_fuse():
    _, model = traced(lambda m, x: F.gelu(x))
    assert op_types(model) == ["Conv", "Div", "Erf", "Add", "Mul", "Mul", "Conv"]


def test_a_written_out_hard_swish_becomes_one_node():
    assert op_types(traced(SIZE_FREE["hard_swish"])[1]) == ["Conv", "HardSwish", "Conv"]
