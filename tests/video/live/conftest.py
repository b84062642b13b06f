import pytest

from tests.video.live.rig import be_patient, write_clip


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    be_patient(monkeypatch.setattr)


@pytest.fixture(scope="session")
def clip(program, tmp_path_factory):
    """A second of 160x120 H.264, with B-frames."""
    program("ffmpeg")
    return write_clip(tmp_path_factory.mktemp("live") / "water.mp4")


@pytest.fixture(scope="session")
def larger_clip(clip):
    return write_clip(clip.with_name("larger.mp4"), (320, 180))
