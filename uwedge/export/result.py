"""What an export returns."""

from dataclasses import dataclass
from pathlib import Path

from uwedge.metrics.rates import Rates
from uwedge.runtime.manifest import Manifest


@dataclass(frozen=True)
class ExportResult:
    """A written, verified bundle."""

    bundle: Path
    manifest: Manifest
    """Its `models[0]` is the cheapest model, which the figures below describe."""
    verified_frames: int
    """The held-back frames behind that model's fidelity."""
    rates: Rates
    """Against PyTorch, at the network's size, on this machine."""
    engine: str
    """The engine that ran the bundle here. For jetson it is not the device's."""
    seconds: float
    damaged: tuple[str, ...]
    """One message for each calibration image that could not be read and was left out."""
