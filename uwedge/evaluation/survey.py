"""What is gathered while the footage streams past, and the rows and notes that come of it."""

from __future__ import annotations

from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Callable, ContextManager, Iterator, Optional

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import size_of
from uwedge.core.sizes import format_size
from uwedge.evaluation.contenders import Contender
from uwedge.evaluation.footage import Stills, Video
from uwedge.evaluation.gallery import Gallery, Spread
from uwedge.evaluation.measures import TIME, Chosen
from uwedge.evaluation.options import EvaluateOptions
from uwedge.evaluation.result import INPUT, Score
from uwedge.evaluation.scoring import Scored, Scorer
from uwedge.evaluation.sheet import open_sheet
from uwedge.evaluation.speed import TIMED_FRAMES, time_contenders, with_rates
from uwedge.evaluation.tally import Tally
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.machine import describe_machine

Progress = Callable[[Optional[int]], ContextManager[Callable[[str], None]]]
"""`progress(total)` yields a function to call with a name after each step."""

_TIMED_BYTES = 50_000_000


class Survey:
    """One pass over the footage."""

    def __init__(
        self,
        footage: Stills | Video,
        contenders: list[Contender],
        chosen: Chosen,
        options: EvaluateOptions,
    ) -> None:
        self._footage, self._contenders = footage, contenders
        self._chosen, self._options = chosen, options
        self._tallies = {INPUT: Tally(), **{c.name: Tally() for c in contenders if c.scored}}
        self._to_time = Spread(TIMED_FRAMES, footage.planned, lambda scored: scored.item.frame)
        self._timed = self._featureless = self._referenced = self._resized = 0
        self.count = 0
        self.gallery = (
            Gallery(contenders, chosen.columns, footage.planned) if options.report else None
        )

    def run(self, progress: Progress | None) -> None:
        """Score everything, and write the CSV."""
        footage, csv = self._footage, self._options.csv
        scorer = Scorer(self._contenders, self._chosen, self._options)
        with ExitStack() as stack:
            advance = progress and stack.enter_context(progress(footage.planned))
            write = csv and stack.enter_context(open_sheet(csv, self._chosen.headings))
            for scored in stack.enter_context(closing(scorer.score(footage))):
                if isinstance(scored, str):
                    footage.damaged.append(scored)
                else:
                    self._add(scored)
                    if write:
                        write(scored)
                if advance:
                    advance("" if isinstance(scored, str) else scored.item.name)
            if not self.count:
                raise UwedgeError(" ".join(["No image could be scored.", *footage.damaged[:1]]))

    def scores(self, against: str | None) -> tuple[Score, ...]:
        """Time the contenders, and give the rows of those that were scored."""
        rows = {c.name: c.describe() for c in self._contenders}
        if self._chosen.wants(TIME):
            times, self._timed = time_contenders(self._contenders, self._to_time.kept)
            rows = {name: replace(row, milliseconds=times[name]) for name, row in rows.items()}
        for contender in self._contenders:
            if baseline := against or contender.original:
                rows[contender.name] = with_rates(rows[contender.name], rows[baseline])
        rows[INPUT] = Score(INPUT, "input", {})
        return tuple(
            replace(rows[name], measures=tally.statistics(self._chosen.columns))
            for name, tally in self._tallies.items()
        )

    def notes(self) -> Iterator[str]:
        """What the figures cover, where that is not every frame as it came."""
        unit = "frame" if isinstance(self._footage, Video) else "image"
        of_all = f"of the {self.count:,} {unit}{'' if self.count == 1 else 's'}"
        if unit == "frame" and self.count < self._footage.total:
            yield (
                f"These are {self.count:,} of the video's {self._footage.total:,} frames, in pairs "
                "spread over it. Pass --frames all to score every one."
            )
        if self._chosen.wants("psnr", "psnr_luma", "ssim") and self._referenced < self.count:
            yield f"PSNR and SSIM cover {self._referenced:,} {of_all}; the rest have no reference."
        if videos := self._footage.videos:
            yield f"Videos are scored one at a time, so these were not: {', '.join(videos)}."
        if self._resized and not self._options.size:
            yield f"References were resized for {self._resized:,} {of_all}."
        left_out = [label for label in ("U", "fidelity") if self._chosen.wants(label.lower())]
        if self._featureless and left_out:
            measures = " and ".join(left_out)
            yield f"Left out of {measures} as featureless: {self._featureless:,} {of_all}."
        if unit == "frame" and self._contenders and self._options.smoothing:
            yield "Corrections were smoothed over time, as the enhance command does."
        for contender in self._contenders:
            if isinstance(contender.enhancer, Enhancer) and contender.enhancer.choice.fallback:
                yield f"{contender.name}: {contender.enhancer.choice.fallback}"
        if self._timed:
            sizes = sorted({size_of(frame) for frame in self._to_time.kept[: self._timed]})
            machine = describe_machine()
            yield (
                f"Time is the mean over {self._timed} {of_all} "
                f"({', '.join(map(format_size, sizes))}), on {machine.hardware}; "
                f"threads: {self._options.threads or machine.cores}."
            )

    def _add(self, scored: Scored) -> None:
        item = scored.item
        self.count += 1
        self._featureless += scored.featureless
        if item.damage:
            self._footage.damaged.append(item.damage)
        if item.reference is not None:
            self._referenced += 1
            shapes = {frame.shape for frame in scored.frames.values()}
            self._resized += self._options.resize and shapes != {item.reference.shape}
        for name, reading in scored.readings.items():
            self._tallies[name].add(reading.values)
        held = sum(frame.nbytes for frame in self._to_time.featured)
        if self._chosen.wants(TIME) and held < _TIMED_BYTES:
            self._to_time.offer(scored)
        if self.gallery:
            self.gallery.offer(scored)
