import pytest


@pytest.fixture
def brief_tuning(monkeypatch):
    monkeypatch.setattr("uwedge.export.prune.tune._STEPS", 20)
