"""What an export hands to its report."""

from __future__ import annotations

from dataclasses import dataclass

from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size
from uwedge.metrics.harm import Effect
from uwedge.metrics.rates import Rates
from uwedge.runtime.manifest import Fidelity, Manifest


@dataclass(frozen=True)
class ModelSummary:
    """The figures of one model that export built and measured."""

    parameters: int
    int8_share: float
    """The part of its multiply-adds that runs in INT8, 0 to 1."""
    cost: float
    """Its time as the target's cost table predicts it. Never timed."""
    fidelity: Fidelity
    """Measured on the held-back frames."""
    role: str = ""
    """Its role in the bundle; empty if it was not shipped."""


@dataclass(frozen=True)
class ComparedFrame:
    """A frame, and what PyTorch and the bundle's first model make of it."""

    index: int
    raw: Frame
    pytorch: Frame
    bundle: Frame


@dataclass(frozen=True)
class JudgedFrame:
    """A frame of one kind of water, and what the bundle's first model makes of it."""

    water: str
    simulated: bool
    raw: Frame
    bundle: Frame
    effect: Effect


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
    samples: tuple[ComparedFrame, ...]
    worst: tuple[ComparedFrame, ...]
    """Worst first."""
    summaries: tuple[ModelSummary, ...]
    """The bundle's models, then the others that the search measured."""
    default_floor: Fidelity
    own_footage: bool
    """Some held-back frames came from the user."""
    damaged: tuple[str, ...] = ()
    """One message for each calibration image that was left out."""
    local_errors: tuple[float, ...] = ()
    """The first model's local error in levels on each held-back frame."""
    examples: tuple[JudgedFrame, ...] = ()
    """One for each of the manifest's `waters`."""
    harmed: tuple[JudgedFrame, ...] = ()
    """Frames that were spoiled, the most telling first."""
    camera_frame: ComparedFrame | None = None
    """At the camera's size, with PyTorch's native output."""

    @property
    def verified_size(self) -> Size:
        """That of the held-back frames: the network's, unless it looks only at a thumbnail."""
        return size_of(self.samples[0].raw)

    def speed_up(self, model: ModelSummary) -> float:
        """The predicted speed of `model` over the unaltered network's."""
        original = next(each.cost for each in self.summaries if each.role == "original")
        return original / model.cost if original and model.cost else 1.0
