"""What every live source provides."""

# ruff: noqa: B027 (the empty methods are optional hooks)

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from typing import ClassVar, Generator

from uwedge.video.live.options import StreamOptions
from uwedge.video.live.packets import AccessUnit


class SourceError(Exception):
    """The source is unavailable, and another try may work. The message is safe to log."""


class Source(ABC):
    """A camera, a network stream or a file. Only `parse` and `read` must be defined."""

    usage: ClassVar[str]
    """How a user names one, for the message that lists what is accepted."""
    name: str
    """What logs call it. It holds no password."""
    endless = True
    """Whether `read` is called again when it ends."""

    @classmethod
    @abstractmethod
    def parse(cls, text: str, options: StreamOptions) -> Source | None:
        """The source that `text` names; None if it is of another kind; `UwedgeError` if malformed.

        A dry run calls this too, so it opens no device, port or connection.
        """

    def open(self) -> None:
        """Take what is held between connections, such as a port, or raise `UwedgeError`."""

    @abstractmethod
    def read(self, stop: threading.Event) -> Generator[AccessUnit, None, None]:
        """Connect, and yield access units as they arrive.

        Raises `SourceError` if another try may work, and `UwedgeError` if none can.
        """

    def receives(self, address: tuple[str, int]) -> bool:
        """Whether UDP sent to this IP address and port would arrive here. Valid after `open`."""
        return False

    def close(self) -> None:
        """Release what `open` took."""
