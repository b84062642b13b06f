"""Networks that use `torch.fft` and complex values, against PyTorch's own transforms."""

import cv2
import numpy as np
import pytest
import torch
from torch import fft, nn

from tests.export.targets.quantized import run_lowered
from tests.networks.helpers import Function, load, seeded, to_planes
from uwedge.export.graph.editing import load as load_graph
from uwedge.export.graph.interpreter import missing_operators
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.passes.colour import to_bgr
from uwedge.export.targets import TARGETS, get_target
from uwedge.networks.complex_pairs import atan2
from uwedge.networks.onnx_runner import open_session
from uwedge.networks.traceable import StaticShapes

WEIGHTS = torch.polar(torch.linspace(0.5, 2, 6), torch.linspace(-2, 3, 6))
EXPRESSIONS = {
    "fft2": fft.fft2,
    "ifft2": lambda x: fft.ifft2(fft.fft2(x) * x, norm="forward"),
    "rfft2": lambda x: fft.rfft2(x, norm="ortho"),
    "cropped and padded": lambda x: fft.rfft2(x, s=(3, 9)),
    "irfft2": lambda x: fft.irfft2(fft.rfft2(x) * fft.rfft2(x * x)),
    "irfft2 of any spectrum": lambda x: fft.irfft2(torch.complex(x, x * x), s=(7, 7)),
    "irfft2 of real values": lambda x: fft.irfft2(x, s=(4, 14), norm="ortho"),
    "other axes": lambda x: fft.irfftn(fft.rfftn(x, dim=(3, 1)), s=(6, 3), dim=(3, 1)),
    "every axis": fft.fftn,
    "one axis": lambda x: fft.ifft(fft.rfft(x, 8, 2, "forward"), dim=1),
    "shifts": lambda x: fft.ifftshift(fft.fftshift(fft.fft2(x)) * x, dim=(-2, -1)),
    "polar": lambda x: torch.polar(x, 3 * x) + x * torch.exp(2j * x),
    "arithmetic": lambda x: (1 - fft.fft(x)) / (x + 2j) - x / (fft.fft(x).conj() + 9) + 1,
    "real first": lambda x: x - (x + x * fft.fft(x)) / 2,
    "weights": lambda x: fft.fft2(x) * WEIGHTS + x * WEIGHTS + WEIGHTS.imag,
    "parts": lambda x: torch.real(fft.fft(x)) * fft.fft(x).imag + abs(fft.fft2(x)) + x.real,
    "angle": lambda x: torch.angle(fft.fft2(x) + 0.01j) + torch.abs(fft.fft(x)),
    "views": lambda x: torch.view_as_complex(torch.view_as_real(fft.fft(x)).flip(-1)),
    "movement": lambda x: torch.cat([*fft.fft(x).chunk(3, 1)[::-1], x], dim=1)[..., 1:].mean(2),
}


@pytest.mark.parametrize("name", EXPRESSIONS)
def test_real_arithmetic_gives_what_pytorch_gives(name):
    x = torch.rand(1, 3, 5, 6, generator=torch.Generator().manual_seed(0))
    expected = EXPRESSIONS[name](x)
    with StaticShapes():
        found = EXPRESSIONS[name](x)
    if expected.is_complex():
        found = torch.complex(found.real, found.imag)
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=1e-4)


def test_angles_on_the_axes_and_at_zero():
    y, x = torch.cartesian_prod(*[torch.tensor([-1e4, -1, 0, 1e-6, 2])] * 2).T
    torch.testing.assert_close(atan2(y, x), torch.atan2(y, x))


class AmplitudeAndPhase(nn.Module):
    """The block that most published Fourier networks share."""

    def __init__(self):
        super().__init__()
        self.amplitude, self.phase = (nn.Conv2d(3, 3, 1) for _ in range(2))

    def forward(self, x):
        spectrum = fft.rfft2(x, norm="ortho")
        amplitude, phase = self.amplitude(spectrum.abs()), self.phase(torch.angle(spectrum))
        changed = torch.complex(amplitude * phase.cos(), amplitude * phase.sin())
        return x + 0.2 * fft.irfft2(changed, s=x.shape[2:], norm="ortho").real


def low_pass(x):
    spectrum = fft.fftshift(fft.fft2(x), dim=(-2, -1))
    window = torch.hann_window(int(x.shape[-1]))
    return fft.ifft2(fft.ifftshift(spectrum * window * (1 + 0.2j), dim=(-2, -1))).abs()


def noisy_frame(size):
    return np.random.default_rng(0).integers(0, 256, (size[1], size[0], 3), dtype=np.uint8)


@pytest.mark.parametrize("size", [(32, 32), (45, 31), (40, 24)])
@pytest.mark.parametrize("build", [AmplitudeAndPhase, lambda: Function(low_pass)])
def test_every_target_runs_them(build, size, tmp_path):
    network, frame = load(seeded(build)), noisy_frame(size)
    traced = network.to_onnx(size)
    assert open_session(traced).run(None, {"frame": to_planes(frame)})[0].std() > 0.05
    graph = to_bgr(canonicalize(traced))
    assert missing_operators(load_graph(graph).graph) == []
    for target in map(get_target, TARGETS):
        assert target.unsupported(graph) == []
        result = run_lowered(target, target.rewritten(graph), frame, tmp_path)
        assert cv2.PSNR(result, network.run(frame)) >= 50
