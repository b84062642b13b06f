import cv2
import pytest


@pytest.fixture(autouse=True)
def fresh_computer(monkeypatch, tmp_path):
    """An empty working folder and an empty cache. `threads=` lowers OpenCV's limit for good."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    threads = cv2.getNumThreads()
    yield
    cv2.setNumThreads(threads)
