"""Functions of an image in the style of published networks, and a run on every target."""

import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional as F

from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.passes.colour import to_bgr
from uwedge.export.targets import TARGETS, get_target
from uwedge.runtime.backends import open_backend


def on_every_target(network, frame):
    """The canonical graph, and each target's result for `frame`."""
    graph = canonicalize(network.to_onnx(frame.shape[1::-1]))
    results = {}
    for target in map(get_target, TARGETS):
        assert not (refused := target.unsupported(graph)), refused
        with tempfile.TemporaryDirectory() as folder:
            files = target.lower(to_bgr(graph), Path(folder, "model"), False)
            with closing(open_backend(target.workstation_engine, files[0], threads=1)) as backend:
                results[target.name] = backend(np.ascontiguousarray(frame))
    return graph, results


def hue(x):
    r, g, b = x.unbind(1)
    value, largest = x.max(1)
    spread = value - x.min(1)[0] + 1e-4
    h = torch.zeros_like(r)
    for channel, (first, second) in enumerate(((g, b), (b, r), (r, g))):
        mask = largest == channel
        h[mask] = 2 * channel + (first[mask] - second[mask]) / spread[mask]
    h[h < 0] += 6
    return torch.stack([(h % 6 - 3).abs() / 3, spread, value], 1)


def masked_gamma(x):
    y = x.clone()
    y[x > 0.41] = torch.pow(y[x > 0.41] - 0.4, 0.5).clamp(max=0.7)
    y[(x < 0.21) & ~(x < 0.1) | (x > 0.9)] = 0.5
    return y


def masked_pixels(x):
    y, bright = x.clone(), x.mean(1)[0] > 0.5
    y[:, :2, bright] = 1 - x[:, 1:, bright]
    y[0, 2][bright] = x[0, 0][bright].mean()
    y[..., ~bright] = y[..., ~bright] * x[x < 0.7].max()
    y[:, 0].mul_(0.9)
    pixels = y.permute(0, 2, 3, 1).clone()
    pixels[x[:, 1] > 0.7] = torch.tensor([0.1, 0.3, 0.5])
    return pixels.permute(0, 3, 1, 2)


def assigned_slices(x):
    y = torch.zeros_like(x)
    y[:, 0] = x[:, 2]
    y[:, 1:] = x[:, :2]
    y[:, :, ::2, 1::2] = x[:, :, 1::2, ::2]
    y[:, 1, 3:9] *= 0.5
    return y


def compensated(x):
    y, means = x.clone(), x.mean((0, 2, 3))
    y[:, means.argmin()] += 0.31 * x[:, means.argmax()]
    return y


def warp(**options):
    def sample(x):
        down, across = (torch.linspace(-1.2, 1.2, int(size)) for size in x.shape[2:])
        grid = torch.stack(torch.meshgrid(across, down, indexing="xy"), -1)
        return F.grid_sample(x, grid + 0.21 * x[:, :2].permute(0, 2, 3, 1), **options)

    return sample


def brightest_haze(x):
    places = x.min(1, keepdim=True)[0].flatten(2).topk(1, 2)[1]
    return x * x.flatten(2).gather(2, places.expand(-1, 3, -1))[..., None]


def resized(mode, **how):
    return lambda x: F.interpolate(F.interpolate(x, mode=mode, antialias=True, **how), x.shape[2:])


def stretched(x):
    low, high = torch.quantile(x.flatten(2), torch.tensor([0.05, 0.9]), 2)[..., None, None]
    return (x - low) / (high - low)


def median_filter(x):
    windows = F.unfold(F.pad(x, (1, 1, 1, 1), "reflect"), 3).view(1, 3, 9, *x.shape[2:])
    return windows.median(2).values


def stretched_if_needed(x):
    assert x.min() >= 0
    y = x * 1.5
    if x.shape[1] == 3 and (y.max() > 1.4 or y.mean() < 0.1):
        return y / y.max()
    return 1 - y


def written_for_a_gpu(x):
    half = torch.full((1,), 0.5, device="cuda:1") * torch.ones(1).cuda().to(torch.device("cuda"))
    gain = torch.cuda.FloatTensor([1.5]).to("cuda", torch.float32).to(0)
    return (x * half * gain).type(torch.cuda.FloatTensor).type("torch.cuda.FloatTensor")


_CURVE = torch.linspace(0, 1, 256).sqrt()
_MIX = torch.tensor([[0.6, 0.3, 0.1], [0.1, 0.7, 0.2], [0.4, 0.1, 0.5]])

OPERATIONS = {
    "hue": hue,
    "masked_gamma": masked_gamma,
    "masked_pixels": masked_pixels,
    "assigned_slices": assigned_slices,
    "compensated": compensated,
    "argmax": lambda x: x * (x.argmax(1, keepdim=True) + x.argmin(2)[:, :, None] % 3) / 4,
    "angles": lambda x: (x.atan() + x.asin() + x.atan2(x.flip(1) - 0.4) + (x - 0.5).angle()) / 8,
    "warp": warp(align_corners=False),
    "warp_border": warp(padding_mode="border", align_corners=True, mode="nearest"),
    "warp_reflection": warp(padding_mode="reflection", align_corners=False),
    "warp_bicubic": warp(align_corners=True, mode="bicubic"),
    "cumsum": lambda x: x.cumsum(3) / x.sum(3, keepdim=True) * x.cumsum(1).cumsum(-2) / 40,
    "median": lambda x: x - x.median() + x.median(1, keepdim=True)[0] * x.kthvalue(2, 2, True)[0],
    "median_filter": median_filter,
    "quantile": stretched,
    "quantile_of_all": lambda x: x * x.quantile(0.3, interpolation="higher"),
    "brightest_haze": brightest_haze,
    "sort": lambda x: x.sort(1)[0],
    "curve": lambda x: _CURVE[(x * 255).round().long()],
    "antialias": resized("bilinear", scale_factor=0.4),
    "antialias_bicubic": resized("bicubic", size=(8, 6)),
    "einsum": lambda x: torch.einsum("oc,...chw->...ohw", _MIX, x),
    "einsum_of_three": lambda x: torch.einsum("bchw,bdhw,bdxy->bcxy", x, x, x) / 400,
    "remainders": lambda x: (3 * x - 1).fmod(0.777) + x.prod(1, keepdim=True),
    "stretched_if_needed": stretched_if_needed,
    "fold": lambda x: F.fold(F.unfold(x, 3, 1, 1, 2), x.shape[2:], 3, 1, 1, 2) / 4,
    "windows": lambda x: F.pad(x, (1, 1, 1, 1)).unfold(2, 3, 1).unfold(3, 3, 1).mean((4, 5)),
    "affine": lambda x: F.grid_sample(x, F.affine_grid(_MIX[None, :2] * x.mean(), x.shape)),
    "colour_table": lambda x: F.grid_sample(
        _CURVE[:180].view(1, 3, 3, 4, 5), x.permute(0, 2, 3, 1)[:, None] * 2.2 - 1.1
    )[:, :, 0],
    "exponentials": lambda x: x.expm1() * x.exp2() * x.sinh() / x.cosh() / x.hypot(x + 1) * x.tan(),
    "neighbours": lambda x: x.rot90(3, (2, 3)).diff(dim=2, append=x[..., :1].mT).mT + 0.41,
    "other_types": lambda x: ((x.double() * 200.3).byte().float() + (x * 9.1).long() // 2) / 255,
    "one_hot": lambda x: F.one_hot(x.argmax(1), 3).permute(0, 3, 1, 2) * x,
    "norms": lambda x: x.norm(1, 1, True) * x.logsumexp(1, True) / 4 + x.log_softmax(1) / 9,
    "rms_norm": lambda x: F.rms_norm(
        F.channel_shuffle(x.repeat(1, 2, 1, 1), 2)[:, 1:4], x.shape[3:]
    ),
    "not_a_number": lambda x: torch.nan_to_num((x - 0.3).sqrt()),
    "nearest_exact": lambda x: F.interpolate(x[..., ::3, ::2], x.shape[2:], mode="nearest-exact"),
    "ceil_pool": lambda x: F.interpolate(F.avg_pool2d(x, 3, 2, 1, ceil_mode=True), x.shape[2:]),
    "written_for_a_gpu": written_for_a_gpu,
}
