import pytest


@pytest.fixture
def brief_tuning(monkeypatch):
    monkeypatch.setattr("uwedge.export.prune.finetune._STEPS", 20)
