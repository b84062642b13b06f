"""How well the network enhances pictures that it does not train on."""

import copy
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from statistics import fmean

import numpy as np
import torch

from uwedge.core.frames import Frame
from uwedge.metrics import psnr, ssim, underwater_index
from uwedge.networks.norms import select_statistics
from uwedge.training.batches import to_tensor
from uwedge.training.layouts import spread
from uwedge.training.pictures import Pictures
from uwedge.training.scheme import Scheme

_SHOWN = 6


@dataclass(frozen=True)
class Scores:
    """Means over pictures. PSNR (dB, RGB) and SSIM are against the targets."""

    psnr: float
    ssim: float
    underwater_index: float


def scored_pairs(pictures: Pictures, most: int | None = None) -> Iterator[Frame]:
    """The held-out pairs, or a few training pairs if none is. Alike for every seed and epoch."""
    indices = pictures.held_out or spread(pictures.training, _SHOWN)
    for index in spread(indices, most or len(indices)):
        yield pictures.pair(index, np.random.default_rng(index))


def score(pictures: Pictures, enhance: Callable[[Frame], Frame]) -> Scores:
    """Score what `enhance` makes of each raw frame."""
    results = ((enhance(raw), target) for raw, target in scored_pairs(pictures))
    rows = [(psnr(a, b), ssim(a, b), underwater_index(a)) for a, b in results]
    return Scores(*np.mean(rows, axis=0).tolist())


def baselines(pictures: Pictures) -> dict[str, object]:
    """What the network's scores are compared with, as plain values."""
    indices = [underwater_index(target) for _, target in scored_pairs(pictures)]
    return {"raw": asdict(score(pictures, lambda raw: raw)), "target_index": fmean(indices)}


def sample_sheet(pictures: Pictures, enhance: Callable[[Frame], Frame]) -> Frame:
    """Rows of raw frame, result and target."""
    pairs = scored_pairs(pictures, _SHOWN)
    return np.vstack([np.hstack([raw, enhance(raw), target]) for raw, target in pairs])


def frozen(scheme: Scheme) -> Callable[[Frame], Frame]:
    """The generator as it is now and as export will run it: float32, no dropout.

    The function raises `FloatingPointError` if the network's output is not finite.
    """
    module = copy.deepcopy(scheme.learners["generator"].module).eval()
    select_statistics(module, "image")
    device = next(module.parameters()).device
    black, white = scheme.value_range

    @torch.no_grad()
    def enhance(frame: Frame) -> Frame:
        output = module(to_tensor(frame[None], device) * (white - black) + black)[0]
        if not output.isfinite().all():
            raise FloatingPointError
        levels = (((output - black) / (white - black)).clamp(0, 1) * 255).round().byte()
        return np.ascontiguousarray(levels.flip(0).movedim(0, -1).cpu().numpy())

    return enhance
