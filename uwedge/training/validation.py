"""Scoring the network on held-out frames."""

import copy
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from statistics import fmean

import numpy as np
import torch

from uwedge.calibration.footage import evenly_spaced
from uwedge.core.frames import Frame
from uwedge.metrics import psnr, ssim, underwater_index
from uwedge.networks.norms import select_statistics
from uwedge.training.algorithms.base import Algorithm
from uwedge.training.data.dataset import CachedDataset
from uwedge.training.data.loader import to_tensor

_SHOWN = 6


@dataclass(frozen=True)
class Scores:
    """Means over frames. PSNR (dB, RGB) and SSIM are against the targets."""

    psnr: float
    ssim: float
    underwater_index: float


def scored_pairs(dataset: CachedDataset, most: int | None = None) -> Iterator[Frame]:
    """The held-out pairs, or a few training pairs if none is. The same for every seed and epoch."""
    indices = dataset.held_out or evenly_spaced(dataset.training, _SHOWN)
    for index in evenly_spaced(indices, most or len(indices)):
        yield dataset.pair(index, np.random.default_rng(index))


def score(dataset: CachedDataset, enhance: Callable[[Frame], Frame]) -> Scores:
    """Score what `enhance` makes of each raw frame."""
    results = ((enhance(raw), target) for raw, target in scored_pairs(dataset))
    rows = [(psnr(a, b), ssim(a, b), underwater_index(a)) for a, b in results]
    return Scores(*np.mean(rows, axis=0).tolist())


def baselines(dataset: CachedDataset) -> dict[str, object]:
    """What the network's scores are compared with, as plain values."""
    indices = [underwater_index(target) for _, target in scored_pairs(dataset)]
    return {"raw": asdict(score(dataset, lambda raw: raw)), "target_index": fmean(indices)}


def sample_sheet(dataset: CachedDataset, enhance: Callable[[Frame], Frame]) -> Frame:
    """Rows of raw frame, result and target."""
    pairs = scored_pairs(dataset, _SHOWN)
    return np.vstack([np.hstack([raw, enhance(raw), target]) for raw, target in pairs])


def snapshot_enhancer(algorithm: Algorithm) -> Callable[[Frame], Frame]:
    """The generator as it is now and as export will run it: float32, no dropout.

    The function raises `FloatingPointError` if the network's output is not finite.
    """
    module = copy.deepcopy(algorithm.optimizers["generator"].module).eval()
    select_statistics(module, "image")
    device = next(module.parameters()).device
    black, white = algorithm.value_range

    @torch.no_grad()
    def enhance(frame: Frame) -> Frame:
        output = module(to_tensor(frame[None], device) * (white - black) + black)[0]
        if not output.isfinite().all():
            raise FloatingPointError
        levels = (((output - black) / (white - black)).clamp(0, 1) * 255).round().byte()
        return np.ascontiguousarray(levels.flip(0).movedim(0, -1).cpu().numpy())

    return enhance
