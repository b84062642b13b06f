"""What an export hands to its report."""

from __future__ import annotations

from dataclasses import dataclass

from uwedge.core.frames import Frame
from uwedge.metrics.rates import Rates
from uwedge.runtime.manifest import Fidelity, Manifest


@dataclass(frozen=True)
class Tried:
    """One model that export built and measured."""

    role: str
    """Its role in the bundle; empty if it was not shipped."""
    parameters: int
    int8_share: float
    """The part of its multiply-adds that runs in INT8, 0 to 1."""
    speed_up: float
    """Over the unaltered network, as the target's cost table predicts it. Never timed."""
    mean: float
    worst: float
    """PSNR in dB against PyTorch, measured on the held-back frames."""


@dataclass(frozen=True)
class Shown:
    """A held-back frame, and what PyTorch and the bundle's first model make of it."""

    index: int
    raw: Frame
    pytorch: Frame
    bundle: Frame


@dataclass(frozen=True)
class ExportRecord:
    """Everything on an export's page."""

    name: str
    manifest: Manifest
    rates: Rates
    engine: str
    """The engine that ran the bundle on the workstation."""
    scores: tuple[float, ...]
    """The first model's PSNR in dB on each held-back frame."""
    samples: tuple[Shown, ...]
    worst: tuple[Shown, ...]
    """Worst first."""
    tried: tuple[Tried, ...]
    default_floor: Fidelity
    own_footage: bool
    """Some held-back frames came from the user."""
    damaged: tuple[str, ...] = ()
    """One message for each calibration image that was left out."""
