import pytest

from uwedge.export.graph.decibels import decibels, power


def test_decibels_undo_power():
    assert decibels(power(38)) == pytest.approx(38)
    assert decibels(0) == decibels(-1) == 120
