"""Enhancing and measuring frames on every core, with only a few in memory at once."""

from __future__ import annotations

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from typing import Callable, Generator, Iterator

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size, format_size
from uwedge.evaluation.datasets import DatasetItem, ImageDataset, VideoDataset, fit
from uwedge.evaluation.enhancers import NamedEnhancer
from uwedge.evaluation.measures import Measurement, MeasureSet
from uwedge.evaluation.options import EvaluateOptions
from uwedge.images import UnreadableImageError
from uwedge.metrics import psnr
from uwedge.metrics.features import SIFT_PIXELS
from uwedge.metrics.scores import INPUT
from uwedge.runtime.contract import for_bgr
from uwedge.runtime.contrast import is_featureless
from uwedge.runtime.kernel import downscale
from uwedge.runtime.machine import describe_machine
from uwedge.runtime.planes import Planes
from uwedge.video import VideoEnhancer

_LEAD_IN = 2
"""Time constants of smoothing that are enhanced before a sampled frame."""
_MAX_WORKERS = 8
_PIXELS_AT_ONCE = 100_000_000


@dataclass(frozen=True)
class ScoredItem:
    """One item with every enhancer's frame and values, `INPUT` first."""

    item: DatasetItem
    frames: dict[str, Frame]
    measurements: dict[str, Measurement]
    featureless: bool


class Scorer:
    """Runs the enhancers that are scored, and the chosen measures."""

    def __init__(
        self, enhancers: list[NamedEnhancer], measures: MeasureSet, options: EvaluateOptions
    ) -> None:
        self._enhancers = [named for named in enhancers if named.scored]
        self._measures = measures
        self._options = options
        self._workers = min(options.threads or describe_machine().cores, _MAX_WORKERS)

    def score(
        self, dataset: ImageDataset | VideoDataset
    ) -> Generator[ScoredItem | str, None, None]:
        """Each item in order, or the message that says why it could not be scored."""
        with ExitStack() as stack:
            if isinstance(dataset, ImageDataset):
                jobs = (partial(self._score_image, load) for load in dataset.loaders())
                yield from self._in_order(jobs)
                return
            previous: dict[str, Measurement] = {}
            next_number = 0
            for scored in stack.enter_context(
                closing(self._in_order(self._video_jobs(dataset, stack)))
            ):
                if isinstance(scored, str):
                    raise UwedgeError(scored)
                for name, measurement in (
                    previous.items() if scored.item.number == next_number else ()
                ):
                    scored.measurements[name].compare_with(measurement)
                previous, next_number = scored.measurements, (scored.item.number or 0) + 1
                yield scored

    def _video_jobs(
        self, video: VideoDataset, stack: ExitStack
    ) -> Iterator[Callable[[], ScoredItem | str]]:
        """Smoothing needs the frames in order, so they are enhanced here and measured later."""
        smoothing = self._options.smoothing
        smoothed = {
            named.name: stack.enter_context(VideoEnhancer(named.enhancer, smoothing=smoothing))
            for named in self._enhancers
        }
        items = video.items(self._options.threads, _LEAD_IN * smoothing if smoothed else 0)
        for item in stack.enter_context(closing(items)):
            bgr = Planes.packed(item.frame)
            done = {name: each(bgr, item.seconds).arrays[0] for name, each in smoothed.items()}
            if not item.lead_in:
                yield partial(self._score, item, done)

    def _in_order(
        self, jobs: Iterator[Callable[[], ScoredItem | str]]
    ) -> Generator[ScoredItem | str, None, None]:
        if self._workers == 1:
            yield from (job() for job in jobs)
            return
        running: deque[Future[ScoredItem | str]] = deque()
        depth = 2
        with ThreadPoolExecutor(self._workers, "uwedge-evaluate") as pool:
            try:
                for job in jobs:
                    running.append(pool.submit(job))
                    while len(running) >= depth:
                        scored = running.popleft().result()
                        depth = depth if isinstance(scored, str) else self._queue_depth(scored)
                        yield scored
                while running:
                    yield running.popleft().result()
            finally:
                for future in running:
                    future.cancel()

    def _queue_depth(self, last: ScoredItem) -> int:
        """How many items of this size may be in memory at once."""
        pixels = [frame.size // 3 for frame in last.frames.values()]
        depth = min(2 * self._workers, _PIXELS_AT_ONCE // sum(pixels))
        if self._measures.wants("sift", "matches"):
            searches = 2 * SIFT_PIXELS // min(max(pixels), SIFT_PIXELS)
            depth = depth if searches >= self._workers else min(depth, searches)
        return max(depth, 1)

    def _score_image(self, load: Callable[[], DatasetItem]) -> ScoredItem | str:
        try:
            item = load()
        except UnreadableImageError as error:
            return str(error)
        return self._score(item, {})

    def _score(self, item: DatasetItem, done: dict[str, Frame]) -> ScoredItem | str:
        size, side = size_of(item.frame), self._measures.min_side
        if min(size) < side:
            return (
                f"{item.file} is {format_size(size)}, and the measures need {side}x{side} or more. "
                "Remove it, or pass --size."
            )
        frames = {INPUT: item.frame}
        for named in self._enhancers:
            name = named.name
            frames[name] = done[name] if name in done else for_bgr(named.enhancer)(item.frame)
        references = {size_of(frame): name for name, frame in reversed(frames.items())}
        fitted = {size: self._reference(item, size, name) for size, name in references.items()}
        measurements = {
            name: self._measures.measure(frame, fitted[size_of(frame)])
            for name, frame in frames.items()
        }
        featureless = is_featureless(downscale(item.frame, (128, 128)))
        if featureless:
            # U divides by the spread of colours, so one black frame would be most of its mean.
            for measurement in measurements.values():
                measurement.values.pop("u", None)
        elif self._measures.wants("fidelity"):
            for named in self._enhancers:
                if named.original:
                    fidelity = psnr(frames[named.name], frames[named.original])
                    measurements[named.name].values["fidelity"] = fidelity
        return ScoredItem(item, frames, measurements, featureless)

    def _reference(self, item: DatasetItem, size: Size, name: str) -> Frame | None:
        if item.reference is None or not self._measures.wants("psnr", "psnr_luma", "ssim"):
            return None
        if size != size_of(item.reference) and not (self._options.resize or self._options.size):
            what = item.file if name == INPUT else f"{name}'s result for {item.file}"
            raise UwedgeError(
                f"{what} is {format_size(size)}, and its reference {item.reference_file} is "
                f"{format_size(size_of(item.reference))}. Pass --resize to fit references to the "
                "images, or --size WxH to resize both."
            )
        return fit(item.reference, size)
