"""Enhancing live frames such that nothing the enhancer does can take the picture away."""

from __future__ import annotations

import logging
import math
import threading
import time
from concurrent import futures
from typing import Any, Callable

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame, check_frame
from uwedge.runtime.protocol import require_bgr
from uwedge.video.enhancer import VideoEnhancer
from uwedge.video.live.newest import Newest
from uwedge.video.live.stats import ENHANCED, FAILED, LOADING, Tallies
from uwedge.video.live.trouble import Trouble

logger = logging.getLogger(__name__)

DEADLINE_SECONDS = 0.5
"""The longest that the picture waits for the enhancer."""
STALE_SECONDS = 10.0
"""The longest that a correction is used when the network gives no newer one."""
_WARM_UP_SECONDS = 2.0  # A first frame this slow is not yet a fault.


class Guard:
    """Runs the enhancer in the thread that calls `run`, and gives up on a frame that is late.

    After an error or a late frame the enhancer is on trial: it gets a frame whenever it is free,
    but the picture does not wait for it until it has done one in time.
    """

    def __init__(self, every: int, tally: Tallies) -> None:
        self.trouble = Trouble(logger)
        self.loaded = threading.Event()
        self._every, self._tally = every, tally
        self._jobs: Newest[tuple[Frame, float, futures.Future[Frame | None]]] = Newest()
        self._on_trial = False
        self._last: futures.Future[Frame | None] | None = None
        self._submitted = self._excusable = 0.0
        self._estimates = self._stale_frames = 0
        self._stale_seconds, self._seen_at = 0.0, -math.inf

    def __call__(self, frame: Frame, arrived: float) -> tuple[Frame, str]:
        """The frame to show and its state, within `DEADLINE_SECONDS`."""
        if not self.loaded.is_set():
            return frame, self._excuse()
        if self._last and not self._last.done():
            if time.monotonic() - self._submitted > self._excusable:
                self._report(f"The enhancer takes over {DEADLINE_SECONDS:g} s for a frame")
            return frame, self._excuse()
        job: futures.Future[Frame | None] = futures.Future()
        self._excusable = DEADLINE_SECONDS if self._last else _WARM_UP_SECONDS
        self._last, self._submitted, on_trial = job, time.monotonic(), self._on_trial
        self._jobs.put((frame, arrived, job))
        if on_trial:
            return frame, self._excuse()
        try:
            result = job.result(DEADLINE_SECONDS)
        except futures.TimeoutError:
            result = None
        return (frame, self._excuse()) if result is None else (result, ENHANCED)

    def run(self, enhancer: Any, load: Callable[[], Any] | None) -> None:
        """Serve frames until `close`. What `load` gives is closed then; `enhancer` is not."""
        try:
            enhancer = load() if load else enhancer
            require_bgr(enhancer)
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
                self._tally.add("estimates")
        except Exception as error:
            self._on_trial = True
            self._report(f"The enhancer failed: {_describe(error)}")
            return None
        self._on_trial = time.monotonic() - started > DEADLINE_SECONDS
        if not self._on_trial:
            self.trouble.clear()
        return result

    def _check_fresh(self, estimates: int, now: float) -> None:
        """A network that hangs in the background would leave its last colours on for good."""
        if estimates != self._estimates:
            self._tally.add("estimates", estimates - self._estimates)
            self._estimates, self._stale_frames, self._stale_seconds = estimates, 0, 0.0
        elif self._stale_frames < self._every:
            self._stale_frames += 1
        else:  # Time with no frames, or with the pilot on raw, is not the network's fault.
            self._stale_seconds += min(now - self._seen_at, DEADLINE_SECONDS)
        self._seen_at = now
        if self._stale_seconds > STALE_SECONDS:
            raise UwedgeError(f"the network has given nothing for {STALE_SECONDS:g} s")

    def _excuse(self) -> str:
        return FAILED if self.trouble.current else LOADING

    def _report(self, problem: str) -> None:
        self.trouble.report(f"{problem.rstrip('.')}. Showing the raw picture.")


def _describe(error: Exception) -> str:
    return str(error) if isinstance(error, UwedgeError) else f"{type(error).__name__}: {error}"
