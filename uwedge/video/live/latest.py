"""Passing frames between threads without a queue, so that delay cannot build up."""

from __future__ import annotations

import threading
from typing import Generic, Iterator, TypeVar

T = TypeVar("T")


class LatestValue(Generic[T]):
    """Holds only the latest item. Any number of readers follow it, and none blocks the writer."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._item: T | None = None
        self._count = 0
        self._closed = False

    def put(self, item: T) -> None:
        """Replace the item."""
        with self._changed:
            self._item, self._count = item, self._count + 1
            self._changed.notify_all()

    def close(self) -> None:
        """End every `follow`, once it has had the last item."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def follow(self, timeout: float | None = None) -> Iterator[T | None]:
        """Yield the latest item whenever there is a new one, or None after `timeout` seconds."""
        seen = 0

        def has_changed() -> bool:
            return self._count > seen or self._closed

        while True:
            with self._changed:
                self._changed.wait_for(has_changed, timeout)
                if self._closed and self._count == seen:
                    return
                item = self._item if self._count > seen else None
                seen = self._count
            yield item

    def __iter__(self) -> Iterator[T]:
        return (item for item in self.follow() if item is not None)
