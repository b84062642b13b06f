"""Running the enhancer under a deadline, so that raw frames pass if it fails or hangs."""

from __future__ import annotations

import logging
import math
import threading
import time
from concurrent import futures
from typing import Any, Callable

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame, check_frame
from uwedge.video.enhancer import VideoEnhancer
from uwedge.video.live.fault_log import FaultLog
from uwedge.video.live.latest import LatestValue
from uwedge.video.live.stats import ENHANCED, RAW_AFTER_FAILURE, RAW_WHILE_LOADING, StreamCounters

logger = logging.getLogger(__name__)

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
        self._jobs: LatestValue[tuple[Frame, float, futures.Future[Frame | None]]] = LatestValue()
        self._recovering = False
        self._last_job: futures.Future[Frame | None] | None = None
        self._submitted = self._allowed_seconds = 0.0
        self._estimates = self._stale_frames = 0
        self._stale_seconds, self._seen_at = 0.0, -math.inf

    def __call__(self, frame: Frame, arrived: float) -> tuple[Frame, str]:
        """The frame to show and its state, within `DEADLINE_SECONDS`."""
        if not self.loaded.is_set():
            return frame, self._raw_state()
        if self._last_job and not self._last_job.done():
            if time.monotonic() - self._submitted > self._allowed_seconds:
                self._report(f"The enhancer takes over {DEADLINE_SECONDS:g} s for a frame")
            return frame, self._raw_state()
        job: futures.Future[Frame | None] = futures.Future()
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

    def run(self, enhancer: Any, load: Callable[[], Any] | None) -> None:
        """Serve frames until `close`. What `load` gives is closed then; `enhancer` is not."""
        try:
            enhancer = load() if load else enhancer
        except Exception as error:
            self._report(f"The enhancer did not load: {_describe(error)}")
            return
        video = None
        if hasattr(enhancer, "estimate"):
            video = VideoEnhancer(enhancer, every=self._every, background=True)
        self.loaded.set()
        for frame, arrived, job in self._jobs:
            job.set_result(self._enhance(video or enhancer, frame, arrived))
        if video:
            video.close()
        if load and hasattr(enhancer, "close"):
            enhancer.close()

    def close(self) -> None:
        """Let `run` end."""
        self._jobs.close()

    def _enhance(self, function: Any, frame: Frame, arrived: float) -> Frame | None:
        started = time.monotonic()
        try:
            if isinstance(function, VideoEnhancer):
                passed = function.passed
                result = function(frame, arrived)
                self._check_fresh(function.estimates, arrived)
                if function.passed > passed:  # This scene has no correction yet.
                    return None
            else:
                # The user's function may draw on its argument, or fill the same array again.
                result = function(frame.copy())
                check_frame(result)
                result = result.copy()
                self._counters.add("estimates")
        except Exception as error:
            self._recovering = True
            self._report(f"The enhancer failed: {_describe(error)}")
            return None
        self._recovering = time.monotonic() - started > DEADLINE_SECONDS
        if not self._recovering:
            self.fault.clear()
        return result

    def _check_fresh(self, estimates: int, now: float) -> None:
        """Raise if the network hangs in the background: its last correction would never expire."""
        if estimates != self._estimates:
            self._counters.add("estimates", estimates - self._estimates)
            self._estimates, self._stale_frames, self._stale_seconds = estimates, 0, 0.0
        elif self._stale_frames < self._every:
            self._stale_frames += 1
        else:  # Time with no frames, or with the pilot on raw, does not count.
            self._stale_seconds += min(now - self._seen_at, DEADLINE_SECONDS)
        self._seen_at = now
        if self._stale_seconds > STALE_SECONDS:
            raise UwedgeError(f"the network has given nothing for {STALE_SECONDS:g} s")

    def _raw_state(self) -> str:
        return RAW_AFTER_FAILURE if self.fault.current else RAW_WHILE_LOADING

    def _report(self, problem: str) -> None:
        self.fault.report(f"{problem.rstrip('.')}. Showing the raw picture.")


def _describe(error: Exception) -> str:
    return str(error) if isinstance(error, UwedgeError) else f"{type(error).__name__}: {error}"
