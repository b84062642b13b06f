"""`uwedge stream`: live video through an enhancer."""

import logging
import os
import signal
import sys
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Dict, Iterator, List, Optional

import typer

from uwedge.cli.common import JSON, show
from uwedge.cli.enhancer_options import (
    BACKEND,
    BUNDLE,
    DEVICE,
    METHOD,
    STRENGTH,
    THREADS,
    open_enhancer,
)
from uwedge.runtime.backends import choose_engine
from uwedge.runtime.built_in import find_bundle
from uwedge.runtime.contract import check_strength
from uwedge.runtime.manifest import MANIFEST, BundleError, read_manifest

SOURCE = typer.Argument(
    ...,
    help="A camera (/dev/video0), rtsp://HOST/PATH, a port on which to listen for RTP H.264 "
    "(rtp://:5600 on loopback, rtp://0.0.0.0:5600 on the network), an SDP file, or a video file.",
)
OUT = typer.Option(
    ...,
    "--out",
    metavar="DESTINATION",
    help="rtp://HOST:5600 for QGroundControl, http://127.0.0.1:8080 for a browser, or a folder "
    "to record in. Repeat it for several.",
)
# For the install script, which finds a mistake before the service meets it at every boot.
DRY_RUN = typer.Option(False, "--dry-run", hidden=True, help="Check the arguments, and exit.")

_SWITCHES = {"SIGUSR1": True, "SIGUSR2": False}


def stream(
    source: str = SOURCE,
    out: List[str] = OUT,
    bundle: Optional[Path] = BUNDLE,
    method: Optional[str] = METHOD,
    strength: float = STRENGTH,
    record: str = typer.Option("enhanced", help="What a folder gets: enhanced, source or both."),
    segment: float = typer.Option(60, metavar="SECONDS", help="The length of a recorded file."),
    bitrate: Optional[float] = typer.Option(None, help="The most Mbit/s. Default: 10 at 1080p."),
    preset: str = typer.Option("superfast", help="x264's. ultrafast suits a slow board."),
    every: int = typer.Option(1, metavar="N", help="Run the network on at most every nth frame."),
    loop: bool = typer.Option(False, "--loop", help="Play a file again when it ends."),
    camera_format: Optional[str] = typer.Option(None, help="mjpeg, h264, yuyv422..."),
    camera_size: Optional[str] = typer.Option(None, metavar="WxH", help="Such as 1920x1080."),
    camera_rate: Optional[float] = typer.Option(None, metavar="FPS", help="Such as 30."),
    log_every: float = typer.Option(10, metavar="SECONDS", help="The time between log lines."),
    backend: Optional[str] = BACKEND,
    device: Optional[str] = DEVICE,
    threads: Optional[int] = THREADS,
    as_json: bool = JSON,
    dry_run: bool = DRY_RUN,
) -> None:
    """Enhance live video for QGroundControl, a browser or a recording.

    SIGUSR1 switches to the raw picture and SIGUSR2 back. SIGTERM or Ctrl-C ends it cleanly.
    """
    with _signals() as received, _log_lines():
        from uwedge.video.live import Stream, StreamOptions, check_stream

        options = StreamOptions(
            record=record,
            segment=segment,
            bitrate=bitrate,
            preset=preset,
            every=every,
            threads=threads,
            loop=loop,
            camera_format=camera_format,
            camera_size=camera_size,
            camera_rate=camera_rate,
            log_every=log_every,
        )
        load = partial(open_enhancer, bundle, method, backend, device, threads, strength)
        # A mistake in the command is reported now. After a later fault, raw frames still pass.
        check_strength(strength)
        if method is not None:
            load().close()
        if dry_run:  # The bundle may not be installed yet. The installer self-tests it instead.
            check_stream(source, out, options)
            return
        if method is None and (bundle or backend):
            _check_bundle(find_bundle(bundle, backend), backend)
        stopped = False
        with Stream(source, out, load=load, options=options) as live:
            while not (stopped or live.wait(0.05)):
                while received:
                    name = received.pop(0)
                    stopped = stopped or name not in _SWITCHES
                    live.raw = _SWITCHES.get(name, live.raw)
    stats = live.stats
    files = [f"Files recorded: {len(stats.recordings)}."] if stats.recordings else []
    show(stats, "\n".join([f"{stats.seconds:.0f} s at {stats}.", *files, *stats.problems]), as_json)
    status = int(bool(stats.problems) and not stopped)
    if live.hung:  # The interpreter would wait for the engine, or crash under it.
        sys.stdout.flush()
        os._exit(status)
    raise typer.Exit(status)


def _check_bundle(bundle: Path, backend: Optional[str]) -> None:
    if not (bundle / MANIFEST).exists():
        read_manifest(bundle)  # raises, and says what a bundle is
    if backend is not None:
        with suppress(BundleError):
            choose_engine(read_manifest(bundle).engine, backend)


@contextmanager
def _signals() -> Iterator[List[str]]:
    """Collect the names of signals. A handler that did more could deadlock."""
    received: List[str] = []
    before: Dict[int, Any] = {}
    for name in ("SIGTERM", "SIGINT", "SIGHUP", *_SWITCHES):
        number = getattr(signal, name, None)
        under_nohup = name == "SIGHUP" and number and signal.getsignal(number) == signal.SIG_IGN
        if number and not under_nohup:
            before[number] = signal.signal(
                number, lambda n, _: received.append(signal.Signals(n).name)
            )
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def _log_lines() -> Iterator[None]:
    logger, handler = logging.getLogger("uwedge"), logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%H:%M:%S"))
    level = logger.level
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)
