"""The frames that are kept for a report: even samples, and each enhancer's worst."""

from __future__ import annotations

from typing import Callable, Generic, TypeVar

from uwedge.core.frames import size_of
from uwedge.core.sizes import Size
from uwedge.evaluation.datasets import fit
from uwedge.evaluation.enhancers import NamedEnhancer
from uwedge.evaluation.scoring import ScoredItem
from uwedge.metrics.scores import INPUT, REFERENCE, Measure, SampleFrames, WorstFrame

Kept = TypeVar("Kept")

_SAMPLES, _WORST = 6, 3
_LONGEST_SIDE = 960
_MIN_GAP_SECONDS = 1.0
"""Of a video's frames that are within this many seconds, only the worst is kept."""
_RANKING = ("fidelity", "psnr", "psnr_luma", "ssim", "uiqm")


class EvenSampler(Generic[Kept]):
    """Keeps `keep(scored)` of up to `count` of about `total` items, skipping featureless ones."""

    def __init__(self, count: int, total: int, keep: Callable[[ScoredItem], Kept]) -> None:
        self._count, self._keep = count, keep
        self._stride = total / count
        self._seen = 0
        self._first: list[Kept] = []
        self.featured: list[Kept] = []

    def add(self, scored: ScoredItem) -> None:
        """Consider the next item."""
        if scored.featureless:
            self._first = self._first if self._seen else [self._keep(scored)]
        elif len(self.featured) < self._count and self._seen >= int(
            len(self.featured) * self._stride
        ):
            self.featured.append(self._keep(scored))
        self._seen += 1

    @property
    def kept(self) -> list[Kept]:
        """Never empty once an item has been offered."""
        return self.featured or self._first


class ReportFrames:
    """Collects the samples and the worst frames while items are scored."""

    def __init__(
        self, enhancers: list[NamedEnhancer], columns: tuple[Measure, ...], total: int
    ) -> None:
        self.samples = EvenSampler(_SAMPLES, total, _sample)
        by_key = {measure.key: measure for measure in columns}
        ranking = [by_key[key] for key in (*_RANKING, *by_key) if key in by_key]
        self._ranked = []
        for named in enhancers:
            usable = [m for m in ranking if m.key != "fidelity" or named.original]
            if named.kind != "float" and usable:
                self._ranked.append((named, usable[0]))
        self._worst: dict[str, list[WorstFrame]] = {named.name: [] for named, _ in self._ranked}

    def add(self, scored: ScoredItem) -> None:
        """Consider the next item."""
        self.samples.add(scored)
        for named, measure in () if scored.featureless else self._ranked:
            value = scored.measurements[named.name].values.get(measure.key)
            worst, sign = self._worst[named.name], 1 if measure.higher_is_better else -1
            if value is None:
                continue
            to_beat = [each for each in worst if _near(each, scored)] or worst[_WORST - 1 :]
            if all(sign * value < sign * each.value for each in to_beat):
                worst[:] = [each for each in worst if not _near(each, scored)]
                worst.append(_worst(scored, named, measure, value))
                worst.sort(key=lambda each: each.value, reverse=sign < 0)
                del worst[_WORST:]

    @property
    def worst(self) -> tuple[WorstFrame, ...]:
        """By enhancer, the worst first."""
        return tuple(each for frames in self._worst.values() for each in frames)


def _near(worst: WorstFrame, scored: ScoredItem) -> bool:
    then, now = worst.seconds, scored.item.seconds
    return then is not None and now is not None and now - then < _MIN_GAP_SECONDS


def _sample(scored: ScoredItem) -> SampleFrames:
    frames, size = dict(scored.frames), _shown_size(scored)
    if scored.item.reference is not None:
        frames[REFERENCE] = scored.item.reference
    return SampleFrames(
        scored.item.name, {name: fit(frame, size) for name, frame in frames.items()}
    )


def _worst(scored: ScoredItem, named: NamedEnhancer, measure: Measure, value: float) -> WorstFrame:
    item = scored.item
    if named.original and measure.key == "fidelity":
        target_name, target = named.original, scored.frames[named.original]
    elif item.reference is not None:
        target_name, target = REFERENCE, item.reference
    else:
        target_name, target = INPUT, item.frame
    size = _shown_size(scored)
    raw, output, target = (fit(f, size) for f in (item.frame, scored.frames[named.name], target))
    return WorstFrame(
        named.name, item.name, measure, value, raw, output, target, target_name, item.seconds
    )


def _shown_size(scored: ScoredItem) -> Size:
    width, height = max(map(size_of, scored.frames.values()))
    scale = min(_LONGEST_SIDE / max(width, height), 1)
    return max(round(width * scale), 1), max(round(height * scale), 1)
