"""The few frames that outlive scoring: samples of the footage, and each contender's worst."""

from __future__ import annotations

from typing import Callable, Generic, TypeVar

from uwedge.core.frames import size_of
from uwedge.core.sizes import Size
from uwedge.evaluation.contenders import Contender
from uwedge.evaluation.footage import fit
from uwedge.evaluation.result import INPUT, REFERENCE, Measure, Sample, Worst
from uwedge.evaluation.scoring import Scored

Kept = TypeVar("Kept")

_SAMPLES, _WORST = 6, 3
_LONGEST_SIDE = 960
_APART = 1.0
"""Seconds within which a video's frames show one moment, so that only the worst is kept."""
_RANKING = ("fidelity", "psnr", "psnr_luma", "ssim", "uiqm")


class Spread(Generic[Kept]):
    """`keep(scored)` of up to `count` items, spread over about `total`, not featureless."""

    def __init__(self, count: int, total: int, keep: Callable[[Scored], Kept]) -> None:
        self._count, self._keep = count, keep
        self._stride = total / count
        self._seen = 0
        self._first: list[Kept] = []
        self.featured: list[Kept] = []

    def offer(self, scored: Scored) -> None:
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


class Gallery:
    """The pictures of a report."""

    def __init__(
        self, contenders: list[Contender], columns: tuple[Measure, ...], total: int
    ) -> None:
        self.samples = Spread(_SAMPLES, total, _sample)
        by_key = {measure.key: measure for measure in columns}
        ranking = [by_key[key] for key in (*_RANKING, *by_key) if key in by_key]
        self._ranked = []
        for contender in contenders:
            usable = [m for m in ranking if m.key != "fidelity" or contender.original]
            if contender.kind != "float" and usable:
                self._ranked.append((contender, usable[0]))
        self._worst: dict[str, list[Worst]] = {contender.name: [] for contender, _ in self._ranked}

    def offer(self, scored: Scored) -> None:
        """Consider the next item."""
        self.samples.offer(scored)
        for contender, measure in () if scored.featureless else self._ranked:
            value = scored.readings[contender.name].values.get(measure.key)
            worst, sign = self._worst[contender.name], 1 if measure.higher_is_better else -1
            if value is None:
                continue
            rivals = [each for each in worst if _near(each, scored)] or worst[_WORST - 1 :]
            if all(sign * value < sign * each.value for each in rivals):
                worst[:] = [each for each in worst if not _near(each, scored)]
                worst.append(_worst(scored, contender, measure, value))
                worst.sort(key=lambda entry: entry.value, reverse=sign < 0)
                del worst[_WORST:]

    @property
    def worst(self) -> tuple[Worst, ...]:
        """By contender, the worst first."""
        return tuple(entry for entries in self._worst.values() for entry in entries)


def _near(worst: Worst, scored: Scored) -> bool:
    then, now = worst.seconds, scored.item.seconds
    return then is not None and now is not None and now - then < _APART


def _sample(scored: Scored) -> Sample:
    frames, size = dict(scored.frames), _shown_size(scored)
    if scored.item.reference is not None:
        frames[REFERENCE] = scored.item.reference
    return Sample(scored.item.name, {name: fit(frame, size) for name, frame in frames.items()})


def _worst(scored: Scored, contender: Contender, measure: Measure, value: float) -> Worst:
    item = scored.item
    if contender.original and measure.key == "fidelity":
        target_name, target = contender.original, scored.frames[contender.original]
    elif item.reference is not None:
        target_name, target = REFERENCE, item.reference
    else:
        target_name, target = INPUT, item.frame
    size = _shown_size(scored)
    raw, output, target = (
        fit(f, size) for f in (item.frame, scored.frames[contender.name], target)
    )
    return Worst(
        contender.name, item.name, measure, value, raw, output, target, target_name, item.seconds
    )


def _shown_size(scored: Scored) -> Size:
    width, height = max(map(size_of, scored.frames.values()))
    scale = min(_LONGEST_SIDE / max(width, height), 1)
    return max(round(width * scale), 1), max(round(height * scale), 1)
