"""What every live output must do. A new sink needs a receiver in `RECEIVERS`."""

import re
import socket
import threading
from contextlib import closing, contextmanager
from itertools import islice
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import av
import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from tests.support.peers import free_port
from tests.video.live.rig import INVERTED, PATIENCE, frames_of, invert, looks, until
from uwedge import UwedgeError
from uwedge.cli import app
from uwedge.video.live import Stream, StreamOptions, check_stream
from uwedge.video.live.addresses import Endpoint
from uwedge.video.live.sinks import SINKS, FolderSink, PageSink, RtpSink, parse_sinks
from uwedge.video.live.sources import RtpSource
from uwedge.video.pixels import to_frame


@contextmanager
def rtp_receiver(tmp_path):
    source = RtpSource(Endpoint("127.0.0.1", port := free_port()))
    source.open()

    def frames(live):
        decoder, stop = av.CodecContext.create("h264", "r"), threading.Event()
        timer = threading.Timer(PATIENCE, stop.set)
        timer.start()
        try:
            for unit in source.read(stop):
                yield from map(to_frame, decoder.decode(unit.packet()))
        finally:
            timer.cancel()

    with closing(source):
        yield f"rtp://127.0.0.1:{port}", frames


@contextmanager
def browser(tmp_path):
    def frames(live):
        url = f"{live.urls[0]}/enhanced.mjpg"
        with build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as reply:
            for line in islice(reply, 1000):
                if line.startswith(b"Content-Length"):
                    jpeg = reply.read(2 + int(line.split()[1]))[2:]
                    yield cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)

    yield "http://127.0.0.1:0", frames


@contextmanager
def player(tmp_path):
    def frames(live):
        until(lambda: live.stats.enhanced)
        live.close()
        return frames_of(*live.stats.recordings)

    yield str(tmp_path / "dive"), frames


RECEIVERS = {RtpSink: rtp_receiver, PageSink: browser, FolderSink: player}
"""Each yields an `--out`, and a function from the stream to the frames that arrive there."""


@pytest.fixture(params=SINKS, ids=lambda kind: kind.__name__)
def row(request, tmp_path):
    with RECEIVERS[request.param](tmp_path) as (out, frames):
        yield SimpleNamespace(kind=request.param, out=out, frames=frames)


def test_it_alone_accepts_its_destination_and_a_repeat_is_merged(row):
    options = StreamOptions()
    assert [kind for kind in SINKS if kind.parse(row.out, options)] == [row.kind]
    assert [type(sink) for sink in parse_sinks([row.out] * 2, options)] == [row.kind]


def test_an_unknown_destination_is_answered_with_its_usage(row):
    with pytest.raises(UwedgeError, match=re.escape(row.kind.usage)):
        parse_sinks(["unknown://127.0.0.1"], StreamOptions())


def test_the_help_gives_its_usage(row):
    shown = CliRunner().invoke(app, ["stream", "--help"]).output
    assert "".join(row.kind.usage.split()) in "".join(shown.split())


def test_a_dry_run_opens_and_writes_nothing(row, tmp_path, monkeypatch):
    before = list(tmp_path.iterdir())
    for name in ("socket", "getaddrinfo"):
        monkeypatch.setattr(socket, name, lambda *_, **__: pytest.fail("it used the network"))
    check_stream("rtp://:5601", row.out, StreamOptions())
    assert list(tmp_path.iterdir()) == before


def test_enhanced_frames_arrive_and_it_closes_cleanly(row, clip):
    with Stream(clip, row.out, invert, options=StreamOptions(loop=True)) as live:
        assert any(looks(frame, INVERTED) for frame in row.frames(live))
    assert not live.hung and not live.problems
