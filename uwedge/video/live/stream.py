"""A live stream: its threads, from start to stop."""

from __future__ import annotations

import logging
import os
import threading
import time
from contextlib import ExitStack
from typing import Any, Callable, Iterator, Sequence, Union

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.runtime.protocol import FrameEnhancer, require_bgr
from uwedge.video.live.addresses import parse_destinations
from uwedge.video.live.guard import Guard
from uwedge.video.live.intake import Intake
from uwedge.video.live.listener import Listener
from uwedge.video.live.options import StreamOptions
from uwedge.video.live.outputs import CodedOutputs
from uwedge.video.live.page import Page
from uwedge.video.live.presenter import TICK_SECONDS, Presenter
from uwedge.video.live.sources import open_source
from uwedge.video.live.stats import NO_SIGNAL, Picture, StreamStats, Tallies

logger = logging.getLogger(__name__)

Place = Union[str, "os.PathLike[str]"]
Enhances = Union[FrameEnhancer, Callable[[Frame], Frame]]

_PARTING_SECONDS = 2.5
_DISK_SECONDS = 5.0


class Stream:
    """Enhances a live source into its destinations, in threads of its own, until it is closed.

    Args:
        source: `/dev/video0`, `rtsp://...`, `rtp://:5600` to listen, an SDP file, or a video file.
        out: Any of `rtp://HOST:PORT`, `http://HOST:PORT` and a folder; or none, for `pictures`.
        enhancer: An `Enhancer`, whose network runs in the background and is smoothed over time,
            or any function from frame to frame. It stays the caller's to close.
        load: Instead of `enhancer`, a function that makes one. Raw frames pass while it works.
        options: The rest of the command's options.

    Example:
        >>> with Stream("rtp://:5601", "rtp://127.0.0.1:5600", Enhancer("uwnet-intel")) as live:
        ...     live.wait(3600)
        >>> print(live.stats)
    """

    def __init__(
        self,
        source: Place,
        out: Place | Sequence[Place],
        enhancer: Enhances | None = None,
        *,
        load: Callable[[], Enhances] | None = None,
        options: StreamOptions | None = None,
    ) -> None:
        if callable(enhancer) == callable(load):
            raise UwedgeError("Give Stream an Enhancer, or else load=, a function that makes one.")
        require_bgr(enhancer)
        self._options = options = options or StreamOptions()
        outs = [out] if isinstance(out, (str, os.PathLike)) else out
        where = parse_destinations(os.fspath(place) for place in outs)
        if options.record != "enhanced" and not where.folders:
            raise UwedgeError(f"--record {options.record} needs a folder. Add --out FOLDER.")
        with ExitStack() as stack:
            self._source = open_source(source, options)
            stack.callback(self._source.close)
            self._outputs = CodedOutputs(where, options, stack)
            self._refuse_feedback()
            self._pages = [stack.enter_context(Page(page, self)) for page in where.pages]
            self._opened = stack.pop_all()
        self._tally = Tallies()
        self.recent: StreamStats = self._tally.run.stats()
        """The figures of the last second."""
        self._guard = Guard(options.every, self._tally)
        self._intake = Intake(self._source, self._outputs.source, self._tally, options.threads)
        self._presenter = Presenter(
            self._source.name, self._guard, self._tally, not self._outputs.encodes
        )
        self._stop, self._done = threading.Event(), threading.Event()
        self._error: Exception | None = None
        self._final: StreamStats | None = None
        self._threads: list[threading.Thread] = []
        places = [*(f"rtp://{r}" for r in where.receivers), *self.urls, *map(str, where.folders)]
        logger.info("Streaming %s to %s.", self._source.name, ", ".join(places) or "Python")
        self._start(enhancer, load)

    @property
    def urls(self) -> list[str]:
        """Where the pages are served."""
        return [page.url for page in self._pages]

    @property
    def raw(self) -> bool:
        """The pilot's switch: while it is set, every output gets the camera's picture."""
        return self._presenter.raw

    @raw.setter
    def raw(self, raw: bool) -> None:
        self._presenter.raw = raw

    @property
    def state(self) -> str:
        """The `state` of the latest picture."""
        return self._presenter.state

    @property
    def problems(self) -> tuple[str, ...]:
        """What is wrong now with the enhancer or a recording."""
        troubles = [self._guard.trouble, *(each.trouble for each in self._outputs.recorders)]
        return tuple(filter(None, (trouble.current for trouble in troubles)))

    @property
    def stats(self) -> StreamStats:
        """The figures since the start."""
        paths = sorted(path for each in self._outputs.recorders for path in each.paths)
        return self._final or self._tally.run.stats(tuple(paths), self.problems)

    @property
    def hung(self) -> bool:
        """Whether an engine or a driver kept its thread when the stream ended."""
        return self._done.is_set() and any(thread.is_alive() for thread in self._threads)

    def pictures(self) -> Iterator[Picture]:
        """The newest picture each time, until the stream ends. A slow reader only misses some."""
        return (picture for _, picture in self._presenter.pictures)

    def wait(self, timeout: float | None = None) -> bool:
        """Wait for the end of a file, `stop` or a fatal error. Returns whether one came."""
        return self._done.wait(timeout)

    def stop(self) -> None:
        """Ask the stream to end, and return at once."""
        self._stop.set()

    def close(self) -> None:
        """Stop, and finish the recordings. Raises the error that ended the stream, if one did."""
        self.stop()
        self.wait()
        error, self._error = self._error, None
        if error:
            raise error

    def __enter__(self) -> Stream:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _refuse_feedback(self) -> None:
        source = self._source
        if isinstance(source, Listener) and any(
            source.hears(sender.address) for sender in self._outputs.senders
        ):
            raise UwedgeError(
                f"The output would come back in at {source.name}. Give it another port or host."
            )

    def _start(self, enhancer: Enhances | None, load: Callable[[], Enhances] | None) -> None:
        if not load:
            self._guard.loaded.set()
        self._threads += [
            self._spawn("enhance", self._guard.run, enhancer, load),
            self._spawn("decode", self._intake.decode),
            self._spawn("read", self._intake.read, self._stop),
            *(self._spawn("page", page.run, self._stop) for page in self._pages),
        ]
        if self._outputs.encodes:
            pictures = self._presenter.pictures
            self._threads.append(self._spawn("encode", self._outputs.run, pictures, self._tally))
        self._spawn("show", self._run)

    def _spawn(self, name: str, work: Callable[..., None], *arguments: Any) -> threading.Thread:
        # Daemons, because a hung engine or driver must not keep the process alive.
        thread = threading.Thread(
            None, self._try, f"uwedge-{name}", (work, *arguments), daemon=True
        )
        thread.start()
        return thread

    def _try(self, work: Callable[..., None], *arguments: Any) -> None:
        try:
            work(*arguments)
        except Exception as error:
            self._error = self._error or error
            self._stop.set()

    def _run(self) -> None:
        for step in (self._show, self._presenter.farewell, self._finish):
            self._try(step)
        self._done.set()

    def _show(self) -> None:
        for decoded in self._intake.decoded.follow(TICK_SECONDS):
            if self._stop.is_set():
                return
            if decoded:
                self._presenter.show(decoded)
            else:
                self._presenter.idle()
            self.recent = self._tally.lap("second", 1) or self.recent
            if lap := self._tally.lap("log", self._options.log_every):
                state = self.state.upper() if self.state == NO_SIGNAL else self.state
                logger.info("%s", " ".join([f"{state}: {lap}.", *self.problems]))
        if not (self._presenter.frames or self._stop.is_set()):
            raise UwedgeError(f"No frame of {self._source.name} can be decoded. Give a video file.")

    def _finish(self) -> None:
        self._stop.set()
        self._guard.close()
        self._intake.finish()
        self._presenter.pictures.close()
        deadline = time.monotonic() + _PARTING_SECONDS
        for thread in self._threads:
            thread.join(max(deadline - time.monotonic(), 0))
        self._outputs.close_recordings(_DISK_SECONDS)
        self._opened.close()
        self._final = self.stats
