"""Stages that run beside the caller. Neither ever waits on it, so no failure can hang them."""

from __future__ import annotations

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Callable, Iterator, TypeVar

Item = TypeVar("Item")
_END: Any = object()


class Stage:
    """One thread with up to `depth` jobs waiting. A job's error is raised in the caller."""

    def __init__(self, name: str, depth: int) -> None:
        self._pool = ThreadPoolExecutor(1, f"uwedge-{name}")
        self._jobs: deque[Future[Any]] = deque()
        self._depth = depth

    def ahead(self, items: Iterator[Item]) -> Iterator[Item]:
        """Yield `items`, which the thread produces in advance."""
        while True:
            while len(self._jobs) < self._depth:
                self._jobs.append(self._pool.submit(next, items, _END))
            if (item := self._jobs.popleft().result()) is _END:
                return
            yield item

    def submit(self, job: Callable[..., object], *arguments: object) -> None:
        """Queue a job, after waiting for room."""
        if len(self._jobs) == self._depth:
            self._jobs.popleft().result()
        self._jobs.append(self._pool.submit(job, *arguments))

    def finish(self) -> None:
        """Wait for every job."""
        while self._jobs:
            self._jobs.popleft().result()

    def __enter__(self) -> Stage:
        return self

    def __exit__(self, *exception: object) -> None:
        for job in self._jobs:
            job.cancel()
        self._pool.shutdown()
