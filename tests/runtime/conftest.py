import cv2
import pytest

from tests.runtime.stand_ins import Engine


@pytest.fixture
def engine(monkeypatch, tmp_path):
    """A stand-in for the engines, with an empty cache."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    threads = cv2.getNumThreads()
    yield Engine(monkeypatch)
    cv2.setNumThreads(threads)
