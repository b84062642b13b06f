import itertools

import pytest

from uwedge.video.live.addresses import masked
from uwedge.video.live.sources.rtsp import RtspSource


@pytest.mark.parametrize(
    "password", ["s3cret", "s3@cret", "s3/cret", "/s3", "s3:c#r?et", "12/s3", "s3 é"]
)
def test_passwords_are_masked_however_they_are_typed(password):
    for start, end in itertools.product(("rtsp://", "RTSP:/", ""), ("cam", "cam:554/live")):
        for user in ("me", "me@sea.example", ""):
            assert "s3" not in masked(f"{start}{user}:{password}@{end}")


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("rtsp://cam:554/live?channel=1", "rtsp://cam:554/live?channel=1"),
        ("rtsp://me:pw@cam/live", "rtsp://me:***@cam/live"),
        ("rtsp://t0ken@cam/live", "rtsp://***@cam/live"),
        ("rtsp://cam/live?user=me&Password=pw&x=1", "rtsp://cam/live?user=me&Password=***&x=1"),
        ("rtsp://cam/user=me_password=pw_channel=1", "rtsp://cam/user=me_password=***"),
    ],
)
def test_what_logs_call_a_url(url, shown):
    assert RtspSource(url).name == shown
