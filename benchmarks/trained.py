"""Trains a full-width Shallow-UWnet that improves the picture, which the shared one does not."""

import shutil
import statistics
import sys
from pathlib import Path

from benchmarks.cache import Row, cached_row
from tests.support.data import Data, resize
from uwedge.metrics import psnr
from uwedge.networks import load_network
from uwedge.training.trainer import train

NAME = "shallow-uwnet-trained"
LEAST_GAIN = 3.0
"""dB over the raw frames, on LSUI pairs kept out of training, at the network's usual size."""
SETTINGS = {"size": "64x64", "epochs": 20, "perceptual_weight": 0}
"""Minutes on a CPU. The width, the depth and the rest are the paper's."""


def checkpoint(data: Data, cache: Path) -> Path:
    """The cached checkpoint, trained first if need be."""
    out = cache / "trained" / f"{NAME}.pt"

    def run() -> Row:
        print(f"Training {NAME}", file=sys.stderr)
        train("shallow-uwnet", _training_pairs(data, out.with_name("pairs")), out, **SETTINGS)
        network = load_network(out)
        pairs = [[resize(f, network.size) for f in pair] for pair in data.kept_out_pairs("lsui")]
        return {
            "raw": statistics.fmean(psnr(raw, clear) for raw, clear in pairs),
            "enhanced": statistics.fmean(psnr(network.run(raw), clear) for raw, clear in pairs),
        }

    row = cached_row(out.with_suffix(".json"), run, inputs=[SETTINGS], redo=not out.exists())
    scores = f"{NAME} scores {row['enhanced']:.2f} dB on kept-out LSUI, and raw {row['raw']:.2f}."
    if row["enhanced"] < row["raw"] + LEAST_GAIN:
        sys.exit(f"{scores} That is too weak to measure.")
    print(scores, file=sys.stderr)
    return out


def _training_pairs(data: Data, folder: Path) -> Path:
    """A copy of the LSUI pairs that are not kept out."""
    for kind in ("raw", "ref"):
        (folder / kind).mkdir(parents=True, exist_ok=True)
        for raw in data.calibration():
            shutil.copy(raw.parents[1] / kind / raw.name, folder / kind)
    return folder
