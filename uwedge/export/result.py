"""What an export returns."""

from dataclasses import dataclass
from pathlib import Path

from uwedge.metrics.rates import Rates
from uwedge.runtime.manifest import Manifest
from uwedge.runtime.teacher import STUDENT

_LIVE_MS = 16.0
"""Half of a frame at 30 fps: decoding and encoding need the rest."""
_BOARD_SLOWDOWN = {"raspberry-pi": 5.0}
"""A cautious guess at how much slower a target's boards are than a workstation."""


@dataclass(frozen=True)
class ExportResult:
    """A written, verified bundle."""

    bundle: Path
    manifest: Manifest
    """Its `models[0]` is the cheapest model, which the figures below describe."""
    verified_frames: int
    """The held-back frames behind that model's fidelity."""
    rates: Rates
    """Against PyTorch, at the network's size, on this machine; a student's, against its teacher."""
    engine: str
    """The engine that ran the bundle here. For jetson it is not the device's."""
    seconds: float
    damaged: tuple[str, ...]
    """One message for each calibration image that could not be read and was left out."""
    cautions: tuple[str, ...] = ()
    """What is wrong with the picture, however well the bundle holds its floor."""

    @property
    def is_slow(self) -> bool:
        """Whether the device may not run it on every frame of live video, where a student would."""
        ms = self.rates.compressed.milliseconds * _BOARD_SLOWDOWN.get(self.manifest.target, 1.0)
        return ms > _LIVE_MS and self.manifest.network != STUDENT
