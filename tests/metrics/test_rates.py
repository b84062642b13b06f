import pytest

from uwedge.metrics.rates import Footprint, rates


def test_the_papers_table_is_the_ratio_minus_one():
    found = rates(Footprint("WaterNet", 1_090_668, 400, 500), Footprint("ours", 219_840, 50, 20))
    assert found.compression_by_parameters.ratio == pytest.approx(4.96, abs=0.005)
    assert found.compression_by_parameters.minus_one == pytest.approx(3.96, abs=0.005)
    assert found.compression_by_bytes.ratio == 8
    assert (found.speed_up.ratio, found.speed_up.minus_one) == (25, 24)


def test_a_network_without_parameters_is_level_with_itself():
    curve = Footprint("curve", 0, 100, 1)
    assert rates(curve, curve).compression_by_parameters.ratio == 1
