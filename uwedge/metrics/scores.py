"""The result of an evaluation, which `uwedge.evaluation` computes and `uwedge.report` shows.

Its size does not depend on how many images were scored.
"""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Literal, Mapping

from uwedge.core.frames import Frame
from uwedge.core.sizes import Size
from uwedge.metrics.rates import Rate

INPUT = "input"
"""The name of the unenhanced input's row."""
REFERENCE = "reference"

Kind = Literal["input", "float", "bundle", "method"]
"""`float` is the unaltered network inside a bundle."""


@dataclass(frozen=True)
class Measure:
    """A column of the tables."""

    key: str
    """Its name in `Score.measures`, JSON and CSV."""
    label: str
    """Its heading, with the unit or convention."""
    group: str
    """Its table: `reference`, `quality`, `index`, `features` or `video`."""
    higher_is_better: bool
    decimals: int


@dataclass(frozen=True)
class Statistic:
    """One measure over the images that have it."""

    mean: float
    std: float
    """Of the population, as numpy's default and the papers' scripts have it."""
    minimum: float
    maximum: float
    count: int

    def text(self, decimals: int) -> str:
        """Such as `27.39 ± 2.70`."""
        return f"{self.mean:.{decimals}f} ± {self.std:.{decimals}f}"


@dataclass(frozen=True)
class Score:
    """A row of the tables: the input or one enhancer. What does not apply is None, or left out."""

    name: str
    """Unique within the evaluation."""
    kind: Kind
    measures: Mapping[str, Statistic]
    """By `Measure.key`. A bundle scored beside its float network has `fidelity`, in dB."""
    bundle: Path | None = None
    precision: str | None = None
    """Of the model that ran, such as `int8` or `fp32, reduced`."""
    parameters: int | None = None
    milliseconds: float | None = None
    """For one image, uint8 in to uint8 out."""
    baseline: str | None = None
    """What the two rates are against."""
    compression: Rate | None = None
    """By parameters."""
    speed_up: Rate | None = None


@dataclass(frozen=True)
class SampleFrames:
    """One image through every enhancer, as BGR frames of one size, scaled down for a page."""

    name: str
    frames: Mapping[str, Frame]
    """By `Score.name`, `INPUT` first; last comes `REFERENCE`, if the image has one."""


@dataclass(frozen=True)
class WorstFrame:
    """An image on which an enhancer did badly, as BGR frames of one size."""

    enhancer: str
    name: str
    measure: Measure
    """What ranked it: fidelity if that was measured, or else PSNR, or else another."""
    value: float
    raw: Frame
    output: Frame
    target: Frame
    """What to draw the difference map against."""
    target_name: str
    """The float network's `Score.name`, `REFERENCE`, or with neither `INPUT`."""
    seconds: float | None = None
    """Into the video."""


@dataclass(frozen=True)
class EvaluationSummary:
    """The scores of every enhancer on one folder or video: what `--json` prints."""

    source: Path
    reference: Path | None
    video: bool
    count: int
    """Images or frames scored."""
    total: int
    """Images or frames found. It exceeds `count` if some were damaged, or a video was sampled."""
    measures: tuple[Measure, ...]
    """The columns that some enhancer has, in the order of the tables."""
    scores: tuple[Score, ...]
    """`INPUT` first."""
    size: Size | None = None
    """What everything was resized to, if that was asked for."""
    uiqm_convention: str = "funie-gan"
    unmatched_images: tuple[str, ...] = ()
    """They have no reference, so only the measures that need none cover them."""
    unmatched_references: tuple[str, ...] = ()
    damaged: tuple[str, ...] = ()
    """One message for each file that could not be scored, or not in full."""
    notes: tuple[str, ...] = ()
    """Sentences that a reader of the tables needs."""

    @property
    def extent(self) -> str:
        """What was scored, such as `23 images` or `120 of 108,000 frames`."""
        some = f"{self.count:,} of " if self.count < self.total else ""
        return f"{some}{self.total:,} {'frame' if self.video else 'image'}{'s' * (self.total != 1)}"

    def score(self, name: str) -> Score:
        """The row with this name."""
        return {score.name: score for score in self.scores}[name]


@dataclass(frozen=True)
class Evaluation(EvaluationSummary):
    """The summary, and a few frames for a report."""

    samples: tuple[SampleFrames, ...] = field(default=(), repr=False, compare=False)
    """Up to 6, spread over the footage. Kept only for a report, as are `worst`."""
    worst: tuple[WorstFrame, ...] = field(default=(), repr=False, compare=False)
    """Up to 3 for each bundle and method, the worst first."""

    def summary(self) -> EvaluationSummary:
        """Everything but the frames."""
        return EvaluationSummary(
            **{each.name: getattr(self, each.name) for each in fields(EvaluationSummary)}
        )
