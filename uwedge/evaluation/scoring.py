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
from uwedge.evaluation.contenders import Contender
from uwedge.evaluation.footage import Item, Stills, Video, fit
from uwedge.evaluation.measures import Chosen, Reading
from uwedge.evaluation.options import EvaluateOptions
from uwedge.evaluation.result import INPUT
from uwedge.images import UnreadableImageError
from uwedge.metrics import psnr
from uwedge.metrics.features import SIFT_PIXELS
from uwedge.runtime.contrast import is_featureless
from uwedge.runtime.downscale import downscale
from uwedge.runtime.machine import describe_machine
from uwedge.video import VideoEnhancer

_SETTLING = 2
"""Time constants of smoothing that are enhanced before a sampled frame."""
_MOST_WORKERS = 8
_PIXELS_AT_ONCE = 100_000_000


@dataclass(frozen=True)
class Scored:
    """One item with every contender's frame and values, `INPUT` first."""

    item: Item
    frames: dict[str, Frame]
    readings: dict[str, Reading]
    featureless: bool


class Scorer:
    """Runs the contenders that are scored, and the chosen measures."""

    def __init__(
        self, contenders: list[Contender], chosen: Chosen, options: EvaluateOptions
    ) -> None:
        self._contenders = [contender for contender in contenders if contender.scored]
        self._chosen = chosen
        self._options = options
        self._workers = min(options.threads or describe_machine().cores, _MOST_WORKERS)

    def score(self, footage: Stills | Video) -> Generator[Scored | str, None, None]:
        """Each item in order, or the message that says why it could not be scored."""
        with ExitStack() as stack:
            if isinstance(footage, Stills):
                jobs = (partial(self._score_still, load) for load in footage.loaders())
                yield from self._in_order(jobs)
                return
            previous: dict[str, Reading] = {}
            following = 0
            for scored in stack.enter_context(closing(self._in_order(self._play(footage, stack)))):
                if isinstance(scored, str):
                    raise UwedgeError(scored)
                for name, reading in previous.items() if scored.item.number == following else ():
                    scored.readings[name].follow(reading)
                previous, following = scored.readings, (scored.item.number or 0) + 1
                yield scored

    def _play(self, video: Video, stack: ExitStack) -> Iterator[Callable[[], Scored | str]]:
        """Smoothing needs the frames in order, so they are enhanced here and measured later."""
        smoothing = self._options.smoothing
        steady = {
            contender.name: stack.enter_context(
                VideoEnhancer(contender.enhancer, smoothing=smoothing)
            )
            for contender in self._contenders
        }
        items = video.items(self._options.threads, _SETTLING * smoothing if steady else 0)
        for item in stack.enter_context(closing(items)):
            done = {name: enhance(item.frame, item.seconds) for name, enhance in steady.items()}
            if not item.lead_in:
                yield partial(self._score, item, done)

    def _in_order(
        self, jobs: Iterator[Callable[[], Scored | str]]
    ) -> Generator[Scored | str, None, None]:
        if self._workers == 1:
            yield from (job() for job in jobs)
            return
        running: deque[Future[Scored | str]] = deque()
        room = 2
        with ThreadPoolExecutor(self._workers, "uwedge-evaluate") as pool:
            try:
                for job in jobs:
                    running.append(pool.submit(job))
                    while len(running) >= room:
                        scored = running.popleft().result()
                        room = room if isinstance(scored, str) else self._room(scored)
                        yield scored
                while running:
                    yield running.popleft().result()
            finally:
                for future in running:
                    future.cancel()

    def _room(self, last: Scored) -> int:
        """How many items like this one may be in hand at once."""
        pixels = [frame.size // 3 for frame in last.frames.values()]
        room = min(2 * self._workers, _PIXELS_AT_ONCE // sum(pixels))
        if self._chosen.wants("sift", "matches"):
            searches = 2 * SIFT_PIXELS // min(max(pixels), SIFT_PIXELS)
            room = room if searches >= self._workers else min(room, searches)
        return max(room, 1)

    def _score_still(self, load: Callable[[], Item]) -> Scored | str:
        try:
            item = load()
        except UnreadableImageError as error:
            return str(error)
        return self._score(item, {})

    def _score(self, item: Item, done: dict[str, Frame]) -> Scored | str:
        size, side = size_of(item.frame), self._chosen.least_side
        if min(size) < side:
            return (
                f"{item.file} is {format_size(size)}, and the measures need {side}x{side} or more. "
                "Remove it, or pass --size."
            )
        frames = {INPUT: item.frame}
        for contender in self._contenders:
            name = contender.name
            frames[name] = done[name] if name in done else contender.enhancer(item.frame)
        references = {size_of(frame): name for name, frame in reversed(frames.items())}
        fitted = {size: self._reference(item, size, name) for size, name in references.items()}
        readings = {
            name: self._chosen.read(frame, fitted[size_of(frame)]) for name, frame in frames.items()
        }
        featureless = is_featureless(downscale(item.frame, (128, 128)))
        if featureless:
            # U divides by the spread of colours, so one black frame would be most of its mean.
            for reading in readings.values():
                reading.values.pop("u", None)
        elif self._chosen.wants("fidelity"):
            for contender in self._contenders:
                if contender.original:
                    fidelity = psnr(frames[contender.name], frames[contender.original])
                    readings[contender.name].values["fidelity"] = fidelity
        return Scored(item, frames, readings, featureless)

    def _reference(self, item: Item, size: Size, contender: str) -> Frame | None:
        if item.reference is None or not self._chosen.wants("psnr", "psnr_luma", "ssim"):
            return None
        if size != size_of(item.reference) and not (self._options.resize or self._options.size):
            what = item.file if contender == INPUT else f"{contender}'s result for {item.file}"
            raise UwedgeError(
                f"{what} is {format_size(size)}, and its reference {item.reference_file} is "
                f"{format_size(size_of(item.reference))}. Pass --resize to fit references to the "
                "images, or --size WxH to resize both."
            )
        return fit(item.reference, size)
