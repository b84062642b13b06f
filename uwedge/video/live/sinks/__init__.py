"""Live outputs.

A new one is a `Sink` in its own file, an entry in `SINKS`, and a receiver in
tests/video/live/sinks/test_contract.py. docs/contributing.md lists the steps.
"""

from __future__ import annotations

from typing import Iterable

from uwedge.core.errors import UwedgeError
from uwedge.video.live.addresses import list_choices, masked, scheme_of
from uwedge.video.live.options import StreamOptions
from uwedge.video.live.sinks.base import Sink
from uwedge.video.live.sinks.folder import FolderSink
from uwedge.video.live.sinks.page import PageSink
from uwedge.video.live.sinks.rtp import RtpSink

SINKS: tuple[type[Sink], ...] = (
    RtpSink,
    PageSink,
    FolderSink,
)
"""Sinks are written to in this order.

No two may accept the same `--out`. `FolderSink` takes those with no scheme, so every other kind
needs a `scheme://` of its own.
"""
SINKS_USAGE = list_choices([kind.usage for kind in SINKS])


def parse_sinks(outs: Iterable[str], options: StreamOptions) -> list[Sink]:
    """The sinks that `outs` name, without repeats and not yet opened, or `UwedgeError`."""
    sinks = {sink.name: sink for sink in (_parse(out, options) for out in outs)}
    return sorted(sinks.values(), key=lambda sink: SINKS.index(type(sink)))


def _parse(out: str, options: StreamOptions) -> Sink:
    for kind in SINKS:
        if sink := kind.parse(out, options):
            return sink
    shown = masked(out) if scheme_of(out) else repr(masked(out))
    raise UwedgeError(f"Cannot write to {shown}. Give {SINKS_USAGE}.")
