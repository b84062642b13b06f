"""What a stream does when its enhancer or its decoder cannot keep up, and what it refuses."""

import ipaddress
import socket
import threading
from types import SimpleNamespace

import av
import cv2
import numpy as np
import pytest

from tests.runtime.stand_ins import write_bundle
from tests.support.peers import free_port
from tests.video.live.rig import (
    INVERTED,
    PATIENCE,
    WATER,
    access_units,
    frames_of,
    invert,
    looks,
    next_frame,
    until,
    write_clip,
)
from uwedge import Enhancer, UwedgeError
from uwedge.video import VideoEnhancer, pixels
from uwedge.video.colours import Colours
from uwedge.video.live import Stream, StreamOptions, stream, watchdog
from uwedge.video.live.addresses import Endpoint
from uwedge.video.live.decoder import SourceDecoder
from uwedge.video.live.latest import LatestValue
from uwedge.video.live.sinks.previews import JpegCache
from uwedge.video.live.sources import file, libav
from uwedge.video.live.sources.file import FileSource
from uwedge.video.live.sources.rtp import RtpSource
from uwedge.video.live.stats import StreamCounters

LOOP = StreamOptions(loop=True)
REDDER = (150, 110, 140)


def test_a_reader_gets_only_the_newest_item_and_the_last():
    latest = LatestValue()
    reader = latest.follow(0)
    assert next(reader) is None
    for item in "abc":
        latest.put(item)
    assert (next(reader), next(reader)) == ("c", None)
    latest.put("d")
    latest.close()
    assert list(reader) == ["d"]


def test_a_file_plays_at_its_own_rate(clip, monkeypatch):
    naps = []
    clock = SimpleNamespace(monotonic=lambda: sum(naps), sleep=naps.append)
    monkeypatch.setattr(file, "time", clock)
    monkeypatch.setattr(libav, "time", clock)
    units = FileSource(clip, loop=False).read(threading.Event())
    assert [round(30 * each.arrived, 3) for each in units] == list(range(30))


def test_every_frame_is_accounted_for(clip, tmp_path):
    free = threading.Event()

    def slow(frame):
        free.wait(PATIENCE)
        return invert(frame)

    with Stream(clip, tmp_path, slow, options=StreamOptions(record="both")) as live:
        until(lambda: live.stats.received == 30)
        free.set()
        assert live.wait(PATIENCE)
    stats = live.stats
    assert stats.dropped > 0
    assert stats.received == stats.shown + stats.dropped == 30
    enhanced, untouched = stats.recordings
    assert len(frames_of(enhanced)) >= stats.shown and len(frames_of(untouched)) == 30
    assert packets(untouched) == packets(clip)


def packets(path):
    with av.open(str(path)) as container:
        found = [p for p in container.demux(video=0) if p.size]
        return [(bytes(p), round(30 * (p.pts - found[0].pts) * p.time_base)) for p in found]


def test_a_decoder_that_is_behind_skips_to_a_keyframe():
    units = access_units(40)

    class Burst:
        endless = False

        def read(self, stop):
            yield from units

    counters = StreamCounters()
    decoder = SourceDecoder(Burst(), [], counters, 1)
    decoder.read(threading.Event())
    decoder.decode()
    last_key = max(n for n, each in enumerate(units) if each.key)
    [decoded] = decoder.decoded
    assert counters.total().dropped == last_key and decoded.number == 40 - last_key
    assert looks(decoded.buffer().to_frame(), WATER)


@pytest.mark.parametrize("fault", [lambda frame: 1 / 0, lambda frame: None])
def test_raw_passes_while_the_enhancer_fails(clip, fault, caplog):
    function = [fault]
    with Stream(clip, [], lambda frame: function[0](frame), options=LOOP) as live:
        failed = next_frame(live, "raw after a failure")
        until(lambda: live.stats.raw_after_failure > 5 and "failed" in live.problems[0])
        function[0] = invert
        assert looks(next_frame(live, "enhanced").shown, INVERTED)
    assert caplog.text.count("The enhancer failed") <= 1 < live.stats.raw_after_failure
    # Only the tag differs.
    assert np.array_equal(failed.shown[:100], failed.raw[:100])
    assert not np.array_equal(failed.shown, failed.raw)


def test_raw_passes_while_the_enhancer_hangs_and_the_stream_still_closes(clip, monkeypatch):
    monkeypatch.setattr(stream, "_JOIN_SECONDS", 0.1)
    monkeypatch.setattr(watchdog, "DEADLINE_SECONDS", 0.3)
    free, stuck = threading.Event(), threading.Event()

    def hanging(frame):
        if not free.is_set():
            stuck.set()
            free.wait()
        return invert(frame)

    with Stream(clip, [], hanging, options=LOOP) as live:
        until(lambda: live.stats.raw_after_failure > 5)
        free.set()
        next_frame(live, "enhanced")
        stuck.clear()
        free.clear()
        assert stuck.wait(PATIENCE)
        next_frame(live, "raw after a failure")
    assert live.hung
    free.set()


class Network:
    """Adds red. It can be made to hang or to fail."""

    def __init__(self):
        self.free, self.broken = threading.Event(), False
        self.free.set()

    def __call__(self, frame):
        self.free.wait()
        if self.broken:
            raise RuntimeError("device lost")
        return cv2.add(frame, (0, 0, 100, 0))


@pytest.fixture
def network(engine):
    engine.default = Network()
    return engine.default


@pytest.fixture
def bundle(network, tmp_path):
    return write_bundle(tmp_path / "bundle", network)


def test_raw_passes_while_the_engine_builds(clip, engine, bundle):
    built = threading.Event()
    with Stream(clip, [], load=lambda: built.wait() and Enhancer(bundle), options=LOOP) as live:
        assert looks(next_frame(live, "raw while loading").shown, WATER)
        assert not live.problems
        built.set()
        assert looks(next_frame(live, "enhanced").shown, REDDER)
    assert live.stats.raw_while_loading and live.stats.estimates
    until(lambda: not engine.live)


def test_a_hung_network_s_old_correction_is_not_used_for_ever(
    clip, engine, network, bundle, monkeypatch
):
    monkeypatch.setattr(watchdog, "STALE_SECONDS", 0.3)
    with Stream(clip, [], Enhancer(bundle), options=LOOP) as live:
        next_frame(live, "enhanced")
        network.free.clear()
        until(lambda: live.state == "raw after a failure" and "given nothing" in str(live.problems))
        network.free.set()
        next_frame(live, "enhanced")
    assert engine.live


def test_a_network_that_keeps_failing_does_not_flip_between_raw_and_enhanced(clip, network, bundle):
    with Stream(clip, [], Enhancer(bundle), options=LOOP) as live:
        next_frame(live, "enhanced")
        network.broken = True
        next_frame(live, "raw after a failure")
        before = live.stats
        until(lambda: live.stats.raw_after_failure > before.raw_after_failure + 10)
        assert live.stats.enhanced == before.enhanced and "device lost" in live.problems[0]
        network.broken = False
        next_frame(live, "enhanced")


def test_strength_can_be_set_while_loading_and_between_frames(clip, bundle):
    built = threading.Event()
    with Stream(clip, [], load=lambda: built.wait() and Enhancer(bundle), options=LOOP) as live:
        live.strength = 0.5
        built.set()
        assert looks(next_frame(live, "enhanced").shown, np.mean([WATER, REDDER], 0))
        live.strength = 0
        until(lambda: np.array_equal((found := next_frame(live, "enhanced")).shown, found.raw))
        with pytest.raises(UwedgeError, match="from 0"):
            live.strength = 2
        assert live.strength == 0
    with Stream(clip, [], invert) as live, pytest.raises(UwedgeError, match="no strength"):
        live.strength = 0.5


@pytest.mark.parametrize(
    ("options", "colours"),
    [
        ("-pix_fmt yuv420p", Colours(6)),
        ("-pix_fmt yuvj422p", Colours(6, True)),
        ("-pix_fmt yuv420p10le -vf scale=out_color_matrix=bt709 -colorspace 1", Colours()),
    ],
)
@pytest.mark.parametrize("raw", [False, True])
def test_the_camera_s_yuv_reaches_the_encoder(
    clip, bundle, tmp_path, monkeypatch, options, colours, raw
):
    source = write_clip(tmp_path / "a.mkv", frames=8, codec=("libx264", *options.split()))
    with monkeypatch.context() as patch:
        patch.delattr(pixels, "read_yuv")
        with Stream(source, tmp_path / "dive", Enhancer(bundle), options=LOOP) as live:
            live.raw = raw
            until(lambda: (live.stats.raw_by_choice if raw else live.stats.enhanced) > 3)
            output = next_frame(live, "raw by choice" if raw else "enhanced")
        preview = cv2.imdecode(np.frombuffer(JpegCache().jpeg(output, "both"), np.uint8), 1)
    expected, [recording] = WATER if raw else REDDER, live.stats.recordings
    assert looks(preview[:, :160], WATER) and looks(preview[:, 160:], expected)
    assert looks(output.shown, expected)
    assert sum(looks(frame, expected) for frame in frames_of(recording)) > 3
    with av.open(str(recording)) as container:
        assert Colours.of(next(container.decode(video=0))) == colours


@pytest.mark.parametrize(
    "codec", ["ffv1 -pix_fmt yuv420p", "ffv1 -pix_fmt yuv420p10le", "ffv1 -pix_fmt gbrp12le"]
)
def test_the_raw_tag_is_amber_on_dark_and_only_on_what_is_shown(clip, tmp_path, codec):
    source = write_clip(tmp_path / "a.mkv", (1280, 720), 2, codec.split())
    with Stream(source, [], invert, options=LOOP) as live:
        live.raw = True
        found = next_frame(live, "raw by choice")
    tag = found.shown[(found.shown != found.raw).any(axis=2)].astype(int)
    assert looks(found.raw[670:690, 620:660], WATER) and 500 < len(tag) < 3000
    assert (tag.max(axis=1) < 40).mean() > 0.3 and (tag[:, 2] - tag[:, 0] > 100).mean() > 0.05


def test_pixels_are_made_square(clip, tmp_path):
    codec = ("libx264", "-pix_fmt", "yuv420p", "-vf", "setsar=4/3")
    with Stream(write_clip(tmp_path / "a.h264", codec=codec), [], invert, options=LOOP) as live:
        found = next_frame(live, "enhanced")
    assert found.raw.shape == (120, 214, 3) and looks(found.shown, INVERTED)


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        ("usb.mkv", ("mjpeg", "-q:v", "2")),
        ("usb.avi", ("rawvideo", "-pix_fmt", "yuyv422")),
        ("usb.h264", ("libx264", "-pix_fmt", "yuv420p", "-bf", "0")),
    ],
)
def test_a_camera_is_set_up_waited_for_and_recorded(clip, tmp_path, monkeypatch, name, codec):
    """libav's V4L2 device is stood in for by a file in each format that cameras have."""
    footage, real, asked = write_clip(tmp_path / name, frames=4, codec=codec), av.open, []

    def device(url, mode="r", format=None, options=None, **more):
        if format != "v4l2":
            return real(url, mode, format, options, **more)
        asked.append((url, options))
        return real(str(footage if len(asked) == 5 else tmp_path / "unplugged"))

    monkeypatch.setattr(av, "open", device)
    options = StreamOptions(record="source", camera_size="160x120", camera_rate=29.97)
    with Stream("/dev/video63", tmp_path / "dive", invert, options=options) as live:
        until(lambda: live.stats.shown and len(asked) > 5)
    formats = [options.get("input_format") for _, options in asked[:5]]
    assert formats == ["mjpeg", "h264", None, "mjpeg", "h264"]
    assert asked[0][1].items() >= {"video_size": "160x120", "framerate": "29.97"}.items()
    assert np.array_equal(frames_of(*live.stats.recordings), frames_of(footage))


def test_an_odd_size_is_encoded(clip, tmp_path):
    odd = write_clip(tmp_path / "odd.mkv", (161, 121), 4, ("ffv1",))
    with Stream(odd, tmp_path / "dive", invert, options=LOOP) as live:
        until(lambda: live.stats.enhanced)
    assert frames_of(*live.stats.recordings)[0].shape == (120, 160, 3)


@pytest.mark.parametrize(
    ("source", "out", "options", "message"),
    [
        ("nowhere.mp4", [], {}, "no file nowhere.mp4"),
        ("srt://me:secret@127.0.0.1", [], {}, r"Cannot read srt://me:\*\*\*@"),
        ("rtsp://me:secret@", [], {}, "Give rtsp://HOST"),
        ("rtp://:99999", [], {}, "Give rtp://HOST:PORT"),
        (None, "127.0.0.1:5600", {}, "Give rtp://HOST:5600"),
        (None, "rtmp://127.0.0.1/live", {}, "Cannot write to"),
        (None, "", {}, "Cannot write to"),
        (None, "clear.mp4", {}, "uwedge enhance"),
        (None, f"{__file__}/dive", {}, "Cannot write .*Not a directory"),
        (None, [], {"record": "both"}, "needs a folder"),
        (None, [], {"record": "raw"}, "enhanced, source or both"),
        (None, [], {"bitrate": 4e6}, "Mbit/s"),
        (None, [], {"segment": float("nan")}, "--segment is nan"),
        (None, [], {"camera_rate": 30}, "V4L2"),
    ],
)
def test_mistakes_are_refused_at_once(clip, source, out, options, message):
    with pytest.raises(UwedgeError, match=message):
        Stream(source or clip, out, invert, options=StreamOptions(**options))


def test_a_taken_port_and_feedback_are_refused_and_nothing_stays_open(clip):
    port = free_port()
    with pytest.raises(UwedgeError, match="come back in"):
        Stream(f"rtp://:{port}", f"udp://localhost:{port}", invert)
    with (
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.create_server(("127.0.0.1", 0)) as tcp,
    ):
        udp.bind(("127.0.0.1", port))
        with pytest.raises(UwedgeError, match="Cannot listen"):
            Stream(f"rtp://:{port}", [], invert)
        with pytest.raises(UwedgeError, match="Cannot serve"):
            Stream(clip, f"http://:{tcp.getsockname()[1]}", invert)


@pytest.mark.parametrize(("host", "heard"), [("192.168.2.1", True), ("192.168.2.2", False)])
def test_feedback_is_found_through_any_address_of_this_computer(monkeypatch, host, heard):
    """The tether's interface is pretended. Only loopback is really bound."""

    def bind(_, address):
        if address[0] != "192.168.2.1":
            raise OSError("Cannot assign requested address")

    listener = RtpSource(Endpoint("127.0.0.1", port := free_port()))
    listener.open()
    listener.close()
    monkeypatch.setattr(socket.socket, "bind", bind)
    assert not listener.receives((host, port))
    listener._host = ipaddress.ip_address("0.0.0.0")
    assert listener.receives((host, port)) == heard
    assert not listener.receives((host, port + 1))


@pytest.mark.parametrize("color", ["rgb", "gray", "nv12"])
def test_the_enhancer_s_color_makes_no_difference(clip, bundle, color):
    with Enhancer(bundle, color=color) as enhancer:
        for way in (
            {"enhancer": enhancer},
            {"enhancer": VideoEnhancer(enhancer)},
            {"load": lambda: enhancer},
        ):
            with Stream(clip, [], **way, options=LOOP) as live:
                assert looks(next_frame(live, "enhanced").shown, REDDER)


def test_without_x264_only_what_needs_it_is_refused(clip, tmp_path, monkeypatch):
    monkeypatch.setattr(av, "codecs_available", av.codecs_available - {"libx264"})
    for out in (f"rtp://:{free_port()}", tmp_path):
        with pytest.raises(UwedgeError, match="no libx264"):
            Stream(clip, out, invert)
    with Stream(clip, ["http://:0", tmp_path], invert, options=StreamOptions("source")) as live:
        assert live.wait(PATIENCE)
    assert len(frames_of(*tmp_path.iterdir())) == 30


def test_a_file_that_is_no_video_ends_the_stream_with_an_error(tmp_path):
    (tmp_path / "notes.mp4").write_text("not a video")
    with (
        pytest.raises(UwedgeError, match=r"notes\.mp4"),
        Stream(tmp_path / "notes.mp4", [], invert) as live,
    ):
        assert live.wait(PATIENCE)
