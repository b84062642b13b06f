import socket

import pytest

from uwedge import UwedgeError
from uwedge.cli import app

PAGE = "--out http://127.0.0.1:8080"


def dry_run(arguments):
    assert not app(["stream", "--dry-run", *arguments], standalone_mode=False)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes").touch()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"rstp://127.0.0.1/live {PAGE}", "Cannot read rstp"),
        (f"rtp://:port {PAGE}", "Cannot use rtp"),
        (f"dive.mp4 {PAGE}", "no file dive.mp4"),
        (f"/dev/video9 {PAGE} --camera-size big", "--camera-size"),
        (f"rtp://:5600 {PAGE} --camera-size 640x480", "V4L2"),
        (f"camera.sdp {PAGE}", "no file camera.sdp"),
        (f"/dev/video9 {PAGE} --record source", "needs a folder"),
        (f"/dev/video9 {PAGE} --method frss", "frss"),
        (f"/dev/video9 {PAGE} --method frs --device GPU", "takes no --device"),
        (f"/dev/video9 {PAGE} --strength 50", "strength is 50"),
        (f"/dev/video9 {PAGE} --out notes/dives", "Cannot write"),
    ],
)
def test_what_would_fail_at_every_boot_is_named(line, message):
    with pytest.raises(UwedgeError, match=message):
        dry_run(line.split())


def test_an_absent_camera_and_a_port_in_use_are_no_mistake(tmp_path):
    with socket.socket(type=socket.SOCK_DGRAM) as held:
        held.bind(("127.0.0.1", 0))
        port = held.getsockname()[1]
        for source in ("/dev/video9", f"rtp://:{port}", f"rtsp://127.0.0.1:{port}/live"):
            dry_run(f"{source} --out dives/today --method clahe".split())
    assert [path.name for path in tmp_path.iterdir()] == ["notes"]


def test_a_bundle_that_is_not_installed_yet_is_no_mistake():
    dry_run(f"/dev/video9 {PAGE} --bundle prefix/bundle".split())


def test_without_x264_only_what_needs_it_is_refused(monkeypatch):
    monkeypatch.setattr("av.codecs_available", {"mjpeg"})
    dry_run(f"/dev/video9 {PAGE} --out dives --record source".split())
    for out in ("dives", "rtp://127.0.0.1:5600"):
        with pytest.raises(UwedgeError, match="no libx264"):
            dry_run(["/dev/video9", "--out", out])
