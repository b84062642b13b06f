import pytest


@pytest.fixture
def brief_tuning(monkeypatch):
    monkeypatch.setattr("uwedge.export.slim.tune._STEPS", 20)
