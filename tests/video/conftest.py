import pytest

from tests.runtime.conftest import engine as engine
from tests.video.clips import Ffmpeg


@pytest.fixture
def ffmpeg(program, tmp_path):
    return Ffmpeg(program, tmp_path)
