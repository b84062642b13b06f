"""Streams between real programs on loopback."""

import logging
import random
import socket
import subprocess
import traceback

import av.logging
import pytest

from tests.support.peers import FFMPEG, camera, free_port, rtsp_server, running
from tests.video.live.rig import (
    INVERTED,
    NO_SIGNAL_GREY,
    PATIENCE,
    WATER,
    frames_of,
    invert,
    looks,
    next_frame,
    receiver,
    until,
    write_clip,
)
from uwedge import UwedgeError
from uwedge.video.live import Stream, StreamOptions
from uwedge.video.live.sources import rtp

PASSWORD = "d33p@sea#1"


def test_rtp_in_and_out_through_a_restart_at_another_size(clip, larger_clip, tmp_path):
    source, port = f"rtp://127.0.0.1:{free_port()}", free_port()
    outs = [f"rtp://127.0.0.1:{port}", f"udp://127.0.0.1:{free_port()}", tmp_path / "dive"]
    with Stream(source, outs, invert, options=StreamOptions(record="both")) as live:
        next_frame(live, "no signal")  # so the receiver joins late; the second never does
        with receiver(tmp_path, port) as sees:
            sees(NO_SIGNAL_GREY)
            with camera(clip, source):
                sees(INVERTED)
                live.raw = True
                sees(WATER)
                live.raw = False
                sees(INVERTED)
            sees(NO_SIGNAL_GREY)
            with camera(larger_clip, source):
                sees(INVERTED)
                assert looks(next_frame(live, "enhanced", (320, 180)).raw, WATER)
                live.close()
                sees(NO_SIGNAL_GREY)
    assert live.stats.dropouts >= 1 and live.stats.raw_by_choice and not live.stats.problems
    untouched = frames_of(*sorted(tmp_path.glob("dive/*source*")))
    assert {frame.shape[0] for frame in untouched} == {120, 180}
    assert all(looks(frame, WATER) for frame in untouched)
    enhanced = frames_of(*sorted(tmp_path.glob("dive/*enhanced*")))
    assert not looks(enhanced[0], NO_SIGNAL_GREY) and enhanced[-1].shape[0] == 180
    assert any(looks(frame, NO_SIGNAL_GREY) for frame in enhanced)


def test_joins_a_sender_that_is_already_running(clip):
    port = free_port()
    with socket.socket(type=socket.SOCK_DGRAM) as early:
        early.bind(("127.0.0.1", port))
        early.settimeout(PATIENCE)
        with camera(clip, f"rtp://127.0.0.1:{port}"):
            for _ in range(6):
                early.recv(2000)
            early.close()
            with Stream(f"udp://@:{port}", [], invert) as live:
                assert looks(next_frame(live, "enhanced").shown, INVERTED)


def test_the_picture_goes_on_over_a_lossy_tether(larger_clip, tmp_path):
    port, rng = free_port(), random.Random(0)
    options = StreamOptions(record="both")
    with (
        Stream(f"rtp://:{port}", tmp_path, invert, options=options) as live,
        socket.socket(type=socket.SOCK_DGRAM) as tether,
    ):
        tether.bind(("127.0.0.1", 0))
        tether.settimeout(PATIENCE)
        with camera(larger_clip, f"rtp://127.0.0.1:{tether.getsockname()[1]}?pkt_size=100"):
            for _ in range(20_000):
                datagram = tether.recv(2000)
                for _ in range(rng.choices((0, 1, 2), (5, 90, 5))[0]):
                    tether.sendto(datagram, ("127.0.0.1", port))
                if live.stats.enhanced > 30 and live.stats.lost_packets > 10:
                    break
            else:
                pytest.fail(f"only {live.stats}")
    assert not live.stats.problems and len(live.stats.recordings) >= 2


def test_a_sender_with_parameters_only_in_its_sdp_file(clip, tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(rtp, "_HINT_SECONDS", 0.3)
    clip = write_clip(tmp_path / "bare.mp4", codec=("libx264", "-g", "10"))
    url, sdp = f"rtp://127.0.0.1:{free_port()}", tmp_path / "camera.SDP"
    command = [*FFMPEG, "-re", "-stream_loop", -1, "-i", clip, "-c", "copy", "-sdp_file", sdp]
    with running([*command, "-rtpflags", "skip_rtcp", "-f", "rtp", url], stdout=subprocess.DEVNULL):
        until(lambda: sdp.exists() and "sprop" in sdp.read_text())
        with Stream(url, [], invert):
            until(lambda: "give its SDP file" in caplog.text)
        sdp.write_text(sdp.read_text(), "utf-8-sig", newline="\r\n")
        with Stream(sdp, [], invert) as live:
            assert looks(next_frame(live, "enhanced").raw, WATER)


def test_listens_on_loopback_and_says_so_when_nothing_comes(caplog, monkeypatch):
    monkeypatch.setattr(rtp, "_HINT_SECONDS", 0.1)
    port = free_port()
    with Stream(f"rtp://:{port}", "http://:0", invert) as live:
        until(lambda: f"listen on rtp://0.0.0.0:{port}" in caplog.text)
        assert f"Nothing arrives at rtp://127.0.0.1:{port}" in caplog.text
        assert live.urls[0].startswith("http://127.0.0.1:")


@pytest.fixture
def chatty_libav(caplog):
    caplog.set_level(logging.DEBUG, "libav")
    caplog.set_level(logging.DEBUG, "uwedge")
    level = av.logging.get_level()
    av.logging.set_level(av.logging.DEBUG)
    yield
    av.logging.set_level(level)


def test_rtsp_through_restarts_of_camera_and_server(program, clip, larger_clip, tmp_path):
    program("mediamtx")
    port = free_port(socket.SOCK_STREAM)
    url = f"rtsp://127.0.0.1:{port}/rov"
    with Stream(url, tmp_path / "dive", invert, options=StreamOptions(record="source")) as live:
        with rtsp_server(tmp_path, port):
            with camera(clip, url):
                assert looks(next_frame(live, "enhanced").shown, INVERTED)
            assert looks(next_frame(live, "no signal").shown, NO_SIGNAL_GREY)
            with camera(larger_clip, url):
                next_frame(live, "enhanced", (320, 180))
        next_frame(live, "no signal")
        with rtsp_server(tmp_path, port), camera(clip, url):
            next_frame(live, "enhanced", (160, 120))
    parts = [frames_of(path) for path in live.stats.recordings]
    assert {part[0].shape[0] for part in parts} == {120, 180}
    assert all(looks(frame, WATER) for part in parts for frame in part)


def test_rtsp_passwords_work_as_typed_and_are_never_shown(
    program, clip, tmp_path, caplog, capfd, chatty_libav
):
    program("mediamtx")
    port = free_port(socket.SOCK_STREAM)
    url = f"rtsp://pilot:{{}}@127.0.0.1:{port}/rov"
    with rtsp_server(tmp_path, port, PASSWORD), camera(clip, url.format("d33p%40sea%231")):
        wrong = Stream(url.format("d33p-mistyped"), [], invert)
        with Stream(url.format(PASSWORD), [], invert) as live:
            next_frame(live, "enhanced")
        assert wrong.wait(PATIENCE)
        with pytest.raises(UwedgeError, match="refused the user name or password") as refusal:
            wrong.close()
    said = caplog.text + "".join(
        [*capfd.readouterr(), *traceback.format_exception(refusal.value)[-1:]]
    )
    assert url.format("***") in caplog.text
    assert "d33p" not in said and refusal.value.__context__ is None
