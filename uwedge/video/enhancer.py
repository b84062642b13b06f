"""Enhancing the frames of one video, with colours that hold steady from frame to frame."""

from __future__ import annotations

import math
from concurrent.futures import Future, wait
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Generic

from uwedge.core.errors import UwedgeError
from uwedge.runtime.contract import FrameEnhancer, Pixels, TakesPlanes
from uwedge.runtime.correction import Correction
from uwedge.runtime.view import THUMBNAIL, FrameView
from uwedge.video.background import Background
from uwedge.video.border_tracking import BorderTracker
from uwedge.video.cuts import CUT, Histogram
from uwedge.video.smoothing import Smoother

SMOOTHING = 0.5
"""The default time constant, in seconds."""

_USUAL_STEP = 1 / 30
# Distances from the frame that an estimate was made for. At `_DUE` it is renewed early, and at
# `_OBSOLETE` one that has only just arrived is thrown away.
_DUE, _OBSOLETE = CUT / 2, 2 * CUT
_RELIT = 0.05  # A change of light by this share renews it too.
# Seconds that a background call waits for a new scene's estimate, and for the very first one.
_PATIENCE, _FIRST_PATIENCE = 0.05, 1.0


@dataclass(frozen=True)
class VideoStep(Generic[Pixels]):
    """What became of one frame."""

    frame: Pixels
    corrected: bool
    """False if it is raw, because its scene has no estimate yet."""
    estimates: int
    """How many new estimates it took in."""
    waiting: float
    """The seconds for which the background has been at its present estimate; 0 if it is idle."""


@dataclass
class _Shot:
    """Everything that a cut makes obsolete."""

    histogram: Histogram
    time: float
    smoother: Smoother
    age: float = math.inf
    """Frames since an estimate was last started."""
    newest: tuple[Correction, Histogram] | None = None
    """The last estimate, and the frame that it was made for."""


@dataclass(frozen=True)
class _Job:
    shot: _Shot
    histogram: Histogram
    future: Future[Correction]
    started: float


class VideoEnhancer(TakesPlanes):
    """Enhances the frames of one video, in order and from one thread, without flicker.

    Colour is smoothed over time and held through open water. It starts afresh at a cut, a switch of
    the lamps or a change of size. No picture is ever mixed with an earlier one.

    Args:
        enhancer: An `Enhancer`, or one from `Enhancer.method`, whose `color` and `strength` apply.
            Closing this does not close it.
        every: Run the network on every nth frame, and sooner if the scene changes.
        background: Run it on another thread, as often as `every` and its speed allow. A new scene
            is returned raw until its first estimate is ready, if that takes over 50 ms.
        smoothing: The time constant in seconds. 0 is none.

    Example:
        >>> with VideoEnhancer(enhancer, every=3, background=True) as video:
        ...     for frame in camera:
        ...         clear = video(frame, time.monotonic())
    """

    estimates: int
    """How often the network has run."""
    passed: int
    """How many frames were returned raw, for want of an estimate."""

    def __init__(
        self,
        enhancer: FrameEnhancer,
        *,
        every: int = 1,
        background: bool = False,
        smoothing: float = SMOOTHING,
    ) -> None:
        if not isinstance(enhancer, FrameEnhancer):
            raise UwedgeError(f"Got a {type(enhancer).__name__}. Give an Enhancer or a method.")
        if not (isinstance(every, int) and every >= 1):
            raise UwedgeError(f"every is {every!r}. Give a whole number from 1.")
        if not 0 <= smoothing < math.inf:
            raise UwedgeError(f"smoothing is {smoothing!r}. Give seconds, or 0 for none.")
        self.enhancer = enhancer
        self.estimates = self.passed = 0
        self._every, self._smoothing = every, smoothing
        self._worker = Background() if background else None
        self._job: _Job | None = None
        self._shot: _Shot | None = None
        self._borders = BorderTracker()
        self._patience = _FIRST_PATIENCE
        self._closed = False

    @property
    def color(self) -> str:
        return self.enhancer.color

    def __call__(
        self, frame: Pixels, time: float | None = None, out: Pixels | None = None
    ) -> Pixels:
        """Enhance the next frame into a new array, or into `out`, which may be `frame`.

        `time` is when it was taken, in seconds on any clock; without it, frames are taken to be
        1/30 s apart. An error in the background is raised once, and the next call tries again.
        """
        return self.step(frame, time, out).frame

    def step(
        self, frame: Pixels, time: float | None = None, out: Pixels | None = None
    ) -> VideoStep[Pixels]:
        """A call that also says what happened."""
        if self._closed:
            raise UwedgeError("This VideoEnhancer is closed. Make a new one.")
        view = self.enhancer.view(frame, self._borders)
        shot, elapsed = self._advance(view, time)
        if self._worker:
            patience, self._patience = self._patience, _PATIENCE
            estimates = self._estimate_behind(self._worker, shot, view, 0 if elapsed else patience)
        else:
            estimates = self._estimate_now(shot, view)
        correction = (
            shot.smoother(shot.newest[0], view, shot.histogram, elapsed) if shot.newest else None
        )
        result = self.enhancer.finish(correction, view, frame, out)
        self.estimates += estimates
        self.passed += correction is None
        waiting = monotonic() - self._job.started if self._job else 0.0
        return VideoStep(result, correction is not None, estimates, waiting)

    def reset(self) -> None:
        """Forget the frames so far, as at a cut."""
        self._shot, self._borders = None, BorderTracker()

    def close(self) -> None:
        """End the background thread, waiting up to 2 s for it. Closing twice is harmless."""
        self._closed = True
        if self._worker:
            self._worker.close()

    def __enter__(self) -> VideoEnhancer:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _advance(self, view: FrameView, time: float | None) -> tuple[_Shot, float]:
        """The shot that `view` belongs to, and the seconds since its last frame: 0 if it is new."""
        shot = self._shot
        # All smaller copies are then made from this one, so that the frame is read only once.
        size = self.enhancer.input_size
        view.small(size if size and (shot is None or shot.age + 1 >= self._every) else THUMBNAIL)
        histogram = Histogram(view)
        if time is None:
            time = shot.time + _USUAL_STEP if shot else 0.0
        if shot and time >= shot.time and histogram.distance(shot.histogram) < CUT:
            # A clock that stands still, as some cameras' do, must not freeze the average.
            elapsed = time - shot.time or _USUAL_STEP
            shot.histogram, shot.time = histogram, time
            shot.age += 1
            return shot, elapsed
        self._shot = _Shot(histogram, time, Smoother(self._smoothing))
        return self._shot, 0.0

    def _due(self, shot: _Shot) -> bool:
        if shot.newest is None or shot.age >= self._every:
            return True
        now, then = shot.histogram, shot.newest[1]
        return now.distance(then) >= _DUE or abs(now.relit(then)) >= _RELIT

    def _estimate(self, view: FrameView, shot: _Shot) -> Correction:
        correction = self.enhancer.estimate(view, shot.newest[0] if shot.newest else None)
        # Also for its own frame: detail that came and went with each estimate would pulse.
        return correction.smooth if self._worker or self._every > 1 else correction

    def _estimate_now(self, shot: _Shot, view: FrameView) -> int:
        if not self._due(shot):
            return 0
        shot.newest, shot.age = (self._estimate(view, shot), shot.histogram), 0
        return 1

    def _estimate_behind(
        self, worker: Background, shot: _Shot, view: FrameView, patience: float
    ) -> int:
        deadline = monotonic() + patience
        estimates = self._collect(shot, deadline)
        if self._job is None and self._due(shot):
            # Detached, because cameras fill the same array again.
            job = partial(self._estimate, view.detached(self.enhancer.input_size), shot)
            self._job, shot.age = _Job(shot, shot.histogram, worker.submit(job), monotonic()), 0
            estimates += self._collect(shot, deadline)
        return estimates

    def _collect(self, shot: _Shot, deadline: float) -> int:
        """Take the background's result if it comes in time. One for an earlier scene is dropped."""
        job = self._job
        if job is None or not wait([job.future], max(deadline - monotonic(), 0)).done:
            return 0
        self._job = None
        correction = job.future.result()
        if job.shot is shot and shot.histogram.distance(job.histogram) < _OBSOLETE:
            shot.newest = correction, job.histogram
        return 1
