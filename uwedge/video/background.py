"""A thread for jobs that may hang, as an engine on a failing device can."""

from __future__ import annotations

import threading
import weakref
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, Callable

_GRACE = 2.0  # Seconds that closing waits for a job.


class Background:
    """Like a pool of one thread, but a hung job holds up neither `close` nor the process's exit."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Any] = SimpleQueue()
        thread = threading.Thread(None, _work, "uwedge-estimate", [self._jobs], daemon=True)
        thread.start()
        # Also runs if this is dropped unclosed, and at exit.
        self.close = weakref.finalize(self, _stop, self._jobs, thread)

    def submit(self, job: Callable[[], Any]) -> Future[Any]:
        """Queue a job."""
        future: Future[Any] = Future()
        self._jobs.put((job, future))
        return future


def _work(jobs: SimpleQueue[Any]) -> None:
    while _run(*jobs.get()):
        pass


def _run(job: Callable[[], Any] | None, future: Future[Any]) -> bool:
    if job is None:
        return False
    try:
        future.set_result(job())
    except BaseException as error:
        future.set_exception(error)
    return True


def _stop(jobs: SimpleQueue[Any], thread: threading.Thread) -> None:
    jobs.put((None, None))
    if thread is not threading.current_thread():
        thread.join(_GRACE)
