"""A network and settings small enough to export in a moment."""

from contextlib import nullcontext

import torch
from torch import nn

from uwedge import export_bundle

SMALL = {"size": (32, 32), "frame": (64, 48), "input_range": (0, 1)}


class Tiny(nn.Module):
    """Lifts red and adds some texture, so that a swapped or skipped step shows."""

    def __init__(self, width=16):
        super().__init__()
        with torch.random.fork_rng():
            torch.manual_seed(0)
            self.stem = nn.Conv2d(3, width, 3, padding=1)
            self.body = nn.Conv2d(width, width, 3, padding=1)
            self.head = nn.Conv2d(width, 3, 3, padding=1)
        self.register_buffer("gain", torch.tensor([1.2, 0.9, 0.7]).view(1, 3, 1, 1))

    def forward(self, x):
        return x * self.gain + self.head(self.body(self.stem(x).relu()).relu())


def export_tiny(out, network=None, **options):
    return export_bundle(network or Tiny(), **{**SMALL, "target": "cpu", "out": out, **options})


def on_each_step(advance):
    """A `progress=` that calls `advance` with the name of each step."""
    return lambda label, total: nullcontext(advance)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
