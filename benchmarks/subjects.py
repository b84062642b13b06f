"""The networks that are measured, and PyTorch's output for a frame."""

import hashlib
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2

from benchmarks.cache import Row, write
from tests.support.data import load
from uwedge.core.frames import Frame
from uwedge.metrics import psnr
from uwedge.networks import Network, NetworkOptions, load_network

CHECKPOINTS = {
    "shallow-uwnet": "shallow-uwnet/model.ckpt",
    "shallow-uwnet-pickled": "shallow-uwnet/model_pickled_module.ckpt",
    "gan-rs": "gan-rs/ganrs.pt",
    "usuir": "usuir/UIEBD_final.pth",
    "mobileie": "mobileie/uieb_best_slim.pkl",
    "fgdpa": "fgdpa/model_best_slim.pkl",
    "dnnet": "other/dnnet.pth",
    "physicalnn": "physicalnn/model_best_2842.pth.tar",
    "deep-wavenet": "deep-wavenet/uieb_netG_295.pt",
}
UNSEEN_MEAN, UNSEEN_WORST = 36, 30
"""The fidelity in dB that a default export must hold on water unlike its calibration set."""


@dataclass(frozen=True)
class Subject:
    """One checkpoint."""

    name: str
    checkpoint: Path
    cache: Path
    model: str | None = None
    """`file.py:Class`, for a network in [0, 1] that uwedge does not recognise."""

    @cached_property
    def network(self) -> Network:
        """The PyTorch model."""
        return open_network(self.checkpoint, self.model)

    @property
    def source_arguments(self) -> list[str]:
        """What `uwedge export` needs to read this network."""
        extra = ["--model", self.model, "--input-range", "0,1"] if self.model else []
        return [str(self.checkpoint), *extra]

    @property
    def expected(self) -> Path:
        """The folder of the authors' own outputs."""
        own = self.checkpoint.with_name(f"{self.checkpoint.stem}-expected")
        return own if own.is_dir() else self.checkpoint.with_name("expected")

    def reference(self, frame: Frame) -> Frame:
        """PyTorch's output at the frame's own size, kept on disk."""
        key = hashlib.sha256(f"{self.network.sha256}{frame.shape}".encode() + frame.tobytes())
        path = self.cache / "pytorch" / self.name / f"{key.hexdigest()[:20]}.png"
        if not path.exists():
            write(path, cv2.imencode(".png", self.network.run(frame))[1].tobytes())
        return load(path)

    def fidelity(self, enhance: Callable[[Frame], Frame], frames: Sequence[Frame]) -> Row:
        """Mean and worst PSNR in dB of `enhance` against PyTorch."""
        scores = [psnr(enhance(frame), self.reference(frame)) for frame in frames]
        return {"mean": statistics.fmean(scores), "worst": min(scores), "frames": len(scores)}


def open_network(checkpoint: Path, model: str | None) -> Network:
    """Load a checkpoint as `Subject.source_arguments` makes export load it."""
    options = NetworkOptions(model=model, input_range=(0, 1)) if model else NetworkOptions()
    return load_network(checkpoint, options)


def holds_floor(fidelity: Row) -> bool:
    """Whether a result of `Subject.fidelity` is good enough for unseen water."""
    return fidelity["mean"] >= UNSEEN_MEAN and fidelity["worst"] >= UNSEEN_WORST
