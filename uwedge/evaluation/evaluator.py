"""Accumulating the scores of a dataset, and turning them into rows and notes."""

from __future__ import annotations

import math
from collections import defaultdict
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Iterator, Mapping, Sequence

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import size_of
from uwedge.core.progress import Progress
from uwedge.core.sizes import format_size
from uwedge.evaluation.csv_file import open_csv
from uwedge.evaluation.datasets import ImageDataset, VideoDataset
from uwedge.evaluation.enhancers import NamedEnhancer
from uwedge.evaluation.measures import TIME, MeasureSet
from uwedge.evaluation.options import EvaluateOptions
from uwedge.evaluation.report_frames import EvenSampler, ReportFrames
from uwedge.evaluation.scoring import ScoredItem, Scorer
from uwedge.evaluation.speed import TIMED_FRAMES, time_enhancers, with_rates
from uwedge.metrics.scores import INPUT, Measure, Score, Statistic
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.machine import describe_machine

_TIMED_BYTES = 50_000_000


class Evaluator:
    """One pass over a dataset. It keeps running statistics, and no per-image values."""

    def __init__(
        self,
        dataset: ImageDataset | VideoDataset,
        enhancers: list[NamedEnhancer],
        measures: MeasureSet,
        options: EvaluateOptions,
    ) -> None:
        self._dataset, self._enhancers = dataset, enhancers
        self._measures, self._options = measures, options
        self._accumulators = {
            INPUT: _Accumulator(),
            **{c.name: _Accumulator() for c in enhancers if c.scored},
        }
        self._to_time = EvenSampler(TIMED_FRAMES, dataset.planned, lambda scored: scored.item.frame)
        self._timed = self._featureless = self._referenced = self._resized = 0
        self.count = 0
        self.report_frames = (
            ReportFrames(enhancers, measures.columns, dataset.planned) if options.report else None
        )

    def run(self, progress: Progress) -> None:
        """Score everything, and write the CSV."""
        dataset, csv = self._dataset, self._options.csv
        scorer = Scorer(self._enhancers, self._measures, self._options)
        with ExitStack() as stack:
            advance = stack.enter_context(progress("Scoring", dataset.planned))
            write = csv and stack.enter_context(open_csv(csv, self._measures.headings))
            for scored in stack.enter_context(closing(scorer.score(dataset))):
                if isinstance(scored, str):
                    dataset.damaged.append(scored)
                else:
                    self._add(scored)
                    if write:
                        write(scored)
                advance("" if isinstance(scored, str) else scored.item.name)
            if not self.count:
                raise UwedgeError(" ".join(["No image could be scored.", *dataset.damaged[:1]]))

    def scores(self, against: str | None) -> tuple[Score, ...]:
        """Time the enhancers, and give the rows of those that were scored."""
        rows = {c.name: c.describe() for c in self._enhancers}
        if self._measures.wants(TIME):
            times, self._timed = time_enhancers(self._enhancers, self._to_time.kept)
            rows = {name: replace(row, milliseconds=times[name]) for name, row in rows.items()}
        for named in self._enhancers:
            if baseline := against or named.original:
                rows[named.name] = with_rates(rows[named.name], rows[baseline])
        rows[INPUT] = Score(INPUT, "input", {})
        return tuple(
            replace(rows[name], measures=accumulator.statistics(self._measures.columns))
            for name, accumulator in self._accumulators.items()
        )

    def notes(self) -> Iterator[str]:
        """Sentences on what was sampled, left out, resized or smoothed, and on the timing."""
        unit = "frame" if isinstance(self._dataset, VideoDataset) else "image"
        of_all = f"of the {self.count:,} {unit}{'' if self.count == 1 else 's'}"
        if unit == "frame" and self.count < self._dataset.total:
            yield (
                f"These are {self.count:,} of the video's {self._dataset.total:,} frames, in pairs "
                "spread over it. Pass --frames all to score every one."
            )
        if self._measures.wants("psnr", "psnr_luma", "ssim") and self._referenced < self.count:
            yield f"PSNR and SSIM cover {self._referenced:,} {of_all}; the rest have no reference."
        if videos := self._dataset.videos:
            yield f"Videos are scored one at a time, so these were not: {', '.join(videos)}."
        if self._resized and not self._options.size:
            yield f"References were resized for {self._resized:,} {of_all}."
        left_out = [label for label in ("U", "fidelity") if self._measures.wants(label.lower())]
        if self._featureless and left_out:
            measures = " and ".join(left_out)
            yield f"Left out of {measures} as featureless: {self._featureless:,} {of_all}."
        if unit == "frame" and self._enhancers and self._options.smoothing:
            yield "Corrections were smoothed over time, as the enhance command does."
        for named in self._enhancers:
            if isinstance(named.enhancer, Enhancer) and named.enhancer.choice.fallback:
                yield f"{named.name}: {named.enhancer.choice.fallback}"
        if self._timed:
            sizes = sorted({size_of(frame) for frame in self._to_time.kept[: self._timed]})
            machine = describe_machine()
            yield (
                f"Time is the mean over {self._timed} {of_all} "
                f"({', '.join(map(format_size, sizes))}), on {machine.hardware}; "
                f"threads: {self._options.threads or machine.cores}."
            )

    def _add(self, scored: ScoredItem) -> None:
        item = scored.item
        self.count += 1
        self._featureless += scored.featureless
        if item.damage:
            self._dataset.damaged.append(item.damage)
        if item.reference is not None:
            self._referenced += 1
            shapes = {frame.shape for frame in scored.frames.values()}
            self._resized += self._options.resize and shapes != {item.reference.shape}
        for name, measurement in scored.measurements.items():
            self._accumulators[name].add(measurement.values)
        held = sum(frame.nbytes for frame in self._to_time.featured)
        if self._measures.wants(TIME) and held < _TIMED_BYTES:
            self._to_time.add(scored)
        if self.report_frames:
            self.report_frames.add(scored)


class _RunningStatistic:
    """Welford's update, which loses no precision when the mean is large beside the spread."""

    def __init__(self) -> None:
        self.count, self.mean, self.squares = 0, 0.0, 0.0
        self.minimum, self.maximum = math.inf, -math.inf

    def add(self, value: float) -> None:
        self.count += 1
        step = value - self.mean
        self.mean += step / self.count
        self.squares += step * (value - self.mean)
        self.minimum, self.maximum = min(self.minimum, value), max(self.maximum, value)

    def statistic(self) -> Statistic:
        std = math.sqrt(self.squares / self.count)
        return Statistic(self.mean, std, self.minimum, self.maximum, self.count)


class _Accumulator:
    """Running statistics of every measure of one enhancer."""

    def __init__(self) -> None:
        self._running: defaultdict[str, _RunningStatistic] = defaultdict(_RunningStatistic)

    def add(self, values: Mapping[str, float]) -> None:
        """Count one frame."""
        for key, value in values.items():
            self._running[key].add(value)

    def statistics(self, columns: Sequence[Measure]) -> dict[str, Statistic]:
        """Those of `columns` that some frame had."""
        return {m.key: self._running[m.key].statistic() for m in columns if m.key in self._running}
