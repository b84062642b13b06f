"""Running the enhancer under a deadline, so that raw frames pass if it fails or hangs."""

from __future__ import annotations

import logging
import threading
import time
from concurrent import futures
from contextlib import ExitStack
from typing import Callable, Union

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame, check_frame
from uwedge.runtime.contract import FrameEnhancer, check_strength
from uwedge.video.buffer import FrameBuffer
from uwedge.video.enhancer import VideoEnhancer
from uwedge.video.live.fault_log import FaultLog
from uwedge.video.live.latest import LatestValue
from uwedge.video.live.stats import ENHANCED, RAW_AFTER_FAILURE, RAW_WHILE_LOADING, StreamCounters

logger = logging.getLogger(__name__)

EnhancerLike = Union[FrameEnhancer, Callable[[Frame], Frame]]

DEADLINE_SECONDS = 0.5
"""The longest that a frame waits for the enhancer."""
STALE_SECONDS = 10.0
"""The longest that a correction is used when the network gives no newer one."""
_WARM_UP_SECONDS = 2.0  # A first frame this slow is not yet a fault.


class Watchdog:
    """Runs the enhancer in the thread that calls `run`, and gives up on a frame that is late.

    After an error or a late frame, raw frames pass without waiting. The enhancer still gets a
    frame whenever it is free, and its results are used again once it finishes one in time.
    """

    def __init__(self, every: int, counters: StreamCounters) -> None:
        self.fault = FaultLog(logger)
        self.loaded = threading.Event()
        self._every, self._counters = every, counters
        self._jobs: LatestValue[tuple[FrameBuffer, float, futures.Future[FrameBuffer | None]]]
        self._jobs = LatestValue()
        self._recovering = self._failed = False
        self._last_job: futures.Future[FrameBuffer | None] | None = None
        self._submitted = self._allowed_seconds = 0.0
        self._enhancer: FrameEnhancer | None = None
        self._strength: float | None = None
        self._strength_lock = threading.Lock()

    @property
    def strength(self) -> float:
        """The enhancer's. One that is set while it loads is given to it afterwards."""
        if self._enhancer:
            return self._enhancer.strength
        return 1.0 if self._strength is None else self._strength

    @strength.setter
    def strength(self, value: float) -> None:
        with self._strength_lock:
            if self._enhancer:
                self._enhancer.strength = value
            elif self.loaded.is_set():
                raise UwedgeError("A plain function has no strength. Give Stream an Enhancer.")
            else:
                self._strength = check_strength(value)

    def __call__(self, frame: FrameBuffer, arrived: float) -> tuple[FrameBuffer, str]:
        """The frame to show and its state, within `DEADLINE_SECONDS`."""
        if not self.loaded.is_set():
            return frame, self._raw_state()
        if self._last_job and not self._last_job.done():
            if time.monotonic() - self._submitted > self._allowed_seconds:
                self._report(f"The enhancer takes over {DEADLINE_SECONDS:g} s for a frame")
            return frame, self._raw_state()
        job: futures.Future[FrameBuffer | None] = futures.Future()
        self._allowed_seconds = DEADLINE_SECONDS if self._last_job else _WARM_UP_SECONDS
        self._last_job, self._submitted, recovering = job, time.monotonic(), self._recovering
        self._jobs.put((frame, arrived, job))
        if recovering:
            return frame, self._raw_state()
        try:
            result = job.result(DEADLINE_SECONDS)
        except futures.TimeoutError:
            result = None
        return (frame, self._raw_state()) if result is None else (result, ENHANCED)

    def use(self, enhancer: EnhancerLike) -> None:
        """Start taking frames for `enhancer`. They are served once `run` is called with it."""
        inner = enhancer.enhancer if isinstance(enhancer, VideoEnhancer) else enhancer
        with self._strength_lock:
            if isinstance(inner, FrameEnhancer):
                self._enhancer = inner
                if self._strength is not None:
                    inner.strength = self._strength
            self.loaded.set()

    def run(self, enhancer: EnhancerLike) -> None:
        """Serve frames until `close`."""
        with ExitStack() as stack:
            if isinstance(enhancer, FrameEnhancer):
                video = VideoEnhancer(enhancer, every=self._every, background=True)
                enhancer = stack.enter_context(video)
            for frame, arrived, job in self._jobs:
                job.set_result(self._enhance(enhancer, frame, arrived))

    def load_and_run(self, load: Callable[[], EnhancerLike]) -> None:
        """`use` and `run` what `load` gives. An `Enhancer` is closed afterwards."""
        try:
            enhancer = load()
        except Exception as error:
            self._report(f"The enhancer did not load: {_describe(error)}")
            return
        self.use(enhancer)
        self.run(enhancer)
        if isinstance(enhancer, FrameEnhancer):
            enhancer.close()

    def close(self) -> None:
        """Let `run` end."""
        self._jobs.close()

    def _enhance(
        self, enhancer: EnhancerLike, frame: FrameBuffer, arrived: float
    ) -> FrameBuffer | None:
        started = time.monotonic()
        try:
            if isinstance(enhancer, VideoEnhancer):
                result = self._step(enhancer, frame, arrived)
            else:
                result = self._call(enhancer, frame)
        except Exception as error:
            self._recovering = self._failed = True
            self._report(f"The enhancer failed: {_describe(error)}")
            return None
        if result is not None:
            self._recovering = time.monotonic() - started > DEADLINE_SECONDS
            if not self._recovering:
                self.fault.clear()
        return result

    def _step(self, video: VideoEnhancer, frame: FrameBuffer, arrived: float) -> FrameBuffer | None:
        """The enhanced frame, or None if there is no correction to trust."""
        result = frame.empty(video.enhancer.scale)
        step = video.step(frame.planes, arrived, result.planes)
        self._counters.add("estimates", step.estimates)
        if step.waiting > STALE_SECONDS:
            raise UwedgeError(f"the network has given nothing for {STALE_SECONDS:g} s")
        # The old correction still applies after a failure, so only a new one shows a recovery.
        self._failed = self._failed and not step.estimates
        return result if step.corrected and not self._failed else None

    def _call(self, function: Callable[[Frame], Frame], frame: FrameBuffer) -> FrameBuffer:
        check_frame(result := function(frame.to_frame()))
        self._counters.add("estimates")
        # Copied, because the function may fill the same array again.
        return FrameBuffer.bgr(result.copy(), frame.colours)

    def _raw_state(self) -> str:
        return RAW_AFTER_FAILURE if self.fault.current else RAW_WHILE_LOADING

    def _report(self, problem: str) -> None:
        self.fault.report(f"{problem.rstrip('.')}. Showing the raw picture.")


def _describe(error: Exception) -> str:
    return str(error) if isinstance(error, UwedgeError) else f"{type(error).__name__}: {error}"
