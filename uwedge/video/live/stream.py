"""A live stream: its checks and its threads, from start to stop.

    Source -> SourceDecoder -> Compositor (enhances through the Watchdog) -> encode_stream -> Sinks

Each stage after the decoder takes the newest frame and drops older ones.
"""

from __future__ import annotations

import logging
import os
import threading
import time
from contextlib import ExitStack
from typing import Any, Callable, Iterator, Sequence, Union

from uwedge.core.errors import UwedgeError
from uwedge.video.live.compositor import TICK_SECONDS, Compositor
from uwedge.video.live.decoder import SourceDecoder
from uwedge.video.live.encoder import encode_stream, require_x264
from uwedge.video.live.options import StreamOptions
from uwedge.video.live.sinks import parse_sinks
from uwedge.video.live.sinks.base import Sink
from uwedge.video.live.sinks.page import PageSink
from uwedge.video.live.sources import parse_source
from uwedge.video.live.sources.base import Source
from uwedge.video.live.stats import NO_SIGNAL, StreamCounters, StreamFrame, StreamStats
from uwedge.video.live.watchdog import EnhancerLike, Watchdog

logger = logging.getLogger(__name__)

PathOrUrl = Union[str, "os.PathLike[str]"]

_JOIN_SECONDS = 2.5
_DISK_SECONDS = 5.0


def check_stream(
    source: PathOrUrl, out: PathOrUrl | Sequence[PathOrUrl], options: StreamOptions
) -> None:
    """Raise `UwedgeError` for a mistake in `Stream`'s arguments, without starting a stream.

    It looks up no host and opens no camera, port or connection: a running stream may hold them.
    """
    _parse_and_check(source, out, options, dry_run=True)


def _parse_and_check(
    source: PathOrUrl, out: PathOrUrl | Sequence[PathOrUrl], options: StreamOptions, dry_run: bool
) -> tuple[Source, list[Sink]]:
    outs = [out] if isinstance(out, (str, os.PathLike)) else out
    sinks = parse_sinks((os.fspath(each) for each in outs), options)
    if options.record != "enhanced" and not any(sink.records for sink in sinks):
        raise UwedgeError(f"--record {options.record} needs a folder. Add --out FOLDER.")
    parsed = parse_source(os.fspath(source), options)
    # With a pilot watching, a disk that cannot be written is only logged.
    if dry_run or all(sink.records for sink in sinks):
        for sink in sinks:
            sink.check_writable()
    if any(sink.encoded for sink in sinks):
        require_x264()
    return parsed, sinks


class Stream:
    """Enhances a live source into its destinations, in threads of its own, until it is closed.

    Args:
        source: `/dev/video0`, `rtsp://...`, `rtp://:5600` to listen, an SDP file, or a video file.
        out: Any of `rtp://HOST:PORT`, `http://HOST:PORT` and a folder; or none, for `pictures`.
        enhancer: An `Enhancer` of any `color`, whose network runs in the background and is
            smoothed over time, or any function on BGR frames. It stays the caller's to close.
        load: Instead of `enhancer`, a function that makes one. Raw frames pass while it works.
        options: The rest of the command's options.

    Example:
        >>> with Stream("rtp://:5601", "rtp://127.0.0.1:5600", Enhancer("uwnet-intel")) as live:
        ...     live.wait(3600)
        >>> print(live.stats)
    """

    def __init__(
        self,
        source: PathOrUrl,
        out: PathOrUrl | Sequence[PathOrUrl],
        enhancer: EnhancerLike | None = None,
        *,
        load: Callable[[], EnhancerLike] | None = None,
        options: StreamOptions | None = None,
    ) -> None:
        if callable(enhancer) == callable(load):
            raise UwedgeError("Give Stream an Enhancer, or else load=, a function that makes one.")
        self._options = options = options or StreamOptions()
        self._source, self._sinks = _parse_and_check(source, out, options, dry_run=False)
        self._encoded_sinks = [sink for sink in self._sinks if sink.encoded]
        self._opened = self._open()
        self._counters = StreamCounters()
        self.recent: StreamStats = self._counters.total()
        """The figures of the last second."""
        self._watchdog = Watchdog(options.every, self._counters)
        self._decoder = SourceDecoder(self._source, self._sinks, self._counters, options.threads)
        self._compositor = Compositor(
            self._source.name, self._watchdog, self._counters, not self._encoded_sinks
        )
        self._stop, self._done = threading.Event(), threading.Event()
        self._error: Exception | None = None
        self._final: StreamStats | None = None
        self._threads: list[threading.Thread] = []
        names = ", ".join(sink.name for sink in self._sinks)
        logger.info("Streaming %s to %s.", self._source.name, names or "Python")
        self._start(enhancer, load)

    @property
    def urls(self) -> list[str]:
        """Where the pages are served."""
        return [sink.name for sink in self._sinks if isinstance(sink, PageSink)]

    @property
    def raw(self) -> bool:
        """The pilot's switch: while it is set, every output gets the camera's picture."""
        return self._compositor.raw

    @raw.setter
    def raw(self, raw: bool) -> None:
        self._compositor.raw = raw

    @property
    def strength(self) -> float:
        """The enhancer's `strength`, 0 to 1. It may be set at any time, even while that loads."""
        return self._watchdog.strength

    @strength.setter
    def strength(self, value: float) -> None:
        self._watchdog.strength = value

    @property
    def state(self) -> str:
        """The `state` of the latest frame."""
        return self._compositor.state

    @property
    def problems(self) -> tuple[str, ...]:
        """What is wrong now with the enhancer or a recording."""
        problems = [problem for sink in self._sinks for problem in sink.problems]
        return tuple(filter(None, (self._watchdog.fault.current, *problems)))

    @property
    def stats(self) -> StreamStats:
        """The figures since the start."""
        paths = sorted(path for sink in self._sinks for path in sink.paths)
        return self._final or self._counters.total(tuple(paths), self.problems)

    @property
    def hung(self) -> bool:
        """Whether an engine or a driver still blocked a thread when the stream ended."""
        return self._done.is_set() and any(thread.is_alive() for thread in self._threads)

    def pictures(self) -> Iterator[StreamFrame]:
        """The newest frame each time, until the stream ends. A slow reader only misses some."""
        return (output for _, output in self._compositor.output)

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

    def _open(self) -> ExitStack:
        """Open the source and every sink, or none. Closing the result closes them."""
        source = self._source
        with ExitStack() as stack:
            source.open()
            stack.callback(source.close)
            for sink in self._sinks:
                sink.open(self)
                stack.callback(sink.close)
                if sink.udp_address and source.receives(sink.udp_address):
                    raise UwedgeError(
                        f"The output would come back in at {source.name}. "
                        "Give it another port or host."
                    )
            return stack.pop_all()

    def _start(
        self, enhancer: EnhancerLike | None, load: Callable[[], EnhancerLike] | None
    ) -> None:
        if load:
            self._threads.append(self._spawn("enhance", self._watchdog.load_and_run, load))
        elif enhancer is not None:
            self._watchdog.use(enhancer)
            self._threads.append(self._spawn("enhance", self._watchdog.run, enhancer))
        self._threads += [
            self._spawn("decode", self._decoder.decode),
            self._spawn("read", self._decoder.read, self._stop),
            *(self._spawn("sink", sink.run, self._stop) for sink in self._sinks),
        ]
        if self._encoded_sinks:
            arguments = self._compositor.output, self._encoded_sinks, self._options, self._counters
            self._threads.append(self._spawn("encode", encode_stream, *arguments))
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
        for step in (self._show, self._compositor.finish, self._finish):
            self._try(step)
        self._done.set()

    def _show(self) -> None:
        for decoded in self._decoder.decoded.follow(TICK_SECONDS):
            if self._stop.is_set():
                return
            if decoded:
                self._compositor.show(decoded)
            else:
                self._compositor.idle()
            self.recent = self._counters.lap("second", 1) or self.recent
            if lap := self._counters.lap("log", self._options.log_every):
                state = self.state.upper() if self.state == NO_SIGNAL else self.state
                logger.info("%s", " ".join([f"{state}: {lap}.", *self.problems]))
        if not (self._compositor.frames or self._stop.is_set()):
            raise UwedgeError(f"No frame of {self._source.name} can be decoded. Give a video file.")

    def _finish(self) -> None:
        self._stop.set()
        self._watchdog.close()
        self._decoder.finish()
        self._compositor.output.close()
        deadline = time.monotonic() + _JOIN_SECONDS
        for thread in self._threads:
            thread.join(max(deadline - time.monotonic(), 0))
        self._opened.close()
        deadline = time.monotonic() + _DISK_SECONDS
        for sink in self._sinks:
            sink.wait_closed(deadline)
        self._final = self.stats
