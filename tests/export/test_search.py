import pytest

from uwedge.export.graph.decibels import decibels, power
from uwedge.export.search.bisection import settle


@pytest.mark.parametrize("slope", [0.4, 0.7, 1.0, 2.0])
@pytest.mark.parametrize("crossing", [20, 33, 36, 39, 50])
def test_it_settles_on_the_lowest_passing_aim_it_tried(slope, crossing):
    tried = []

    def margin_at(aim):
        tried.append(aim)
        return slope * (aim - crossing)

    found = settle(margin_at, 36)
    assert found == min(aim for aim in tried if aim >= crossing)
    assert len(set(tried)) == len(tried) <= 8


@pytest.mark.parametrize("margin", [None, -0.01, -30])
def test_it_gives_up_when_nothing_passes(margin):
    assert settle(lambda aim: margin, 36) is None


def test_decibels_undo_power():
    assert decibels(power(38)) == pytest.approx(38)
    assert decibels(0) == decibels(-1) == 120
