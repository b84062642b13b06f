"""tests/platforms runs this folder on other Pythons, with only numpy, OpenCV, Pillow and pytest."""

import pytest

from uwedge.runtime.kernel import library


@pytest.fixture
def small_bands(monkeypatch):
    """Even a small frame is shared among threads, in several bands."""
    monkeypatch.setattr(library, "_LEAST_SAMPLES", 100)
    monkeypatch.setattr(library, "_BAND_SAMPLES", 100)
