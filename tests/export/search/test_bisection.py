import pytest

from uwedge.export.search.bisection import lowest_passing_psnr


@pytest.mark.parametrize("slope", [0.4, 0.7, 1.0, 2.0])
@pytest.mark.parametrize("crossing", [20, 33, 36, 39, 50])
def test_it_returns_the_lowest_passing_psnr_it_tried(slope, crossing):
    tried = []

    def margin_at(psnr):
        tried.append(psnr)
        return slope * (psnr - crossing)

    found = lowest_passing_psnr(margin_at, 36)
    assert found == min(psnr for psnr in tried if psnr >= crossing)
    assert len(set(tried)) == len(tried) <= 8


@pytest.mark.parametrize("margin", [None, -0.01, -30])
def test_it_gives_up_when_nothing_passes(margin):
    assert lowest_passing_psnr(lambda psnr: margin, 36) is None
