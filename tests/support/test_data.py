from tests.support.data import Data, spread
from uwedge.core.frames import size_of


def test_a_smaller_count_reuses_the_frames_of_a_larger_one():
    assert set(spread(range(45), 10)) < set(spread(range(45), 30))
    assert spread(range(300), 3) == [0, 100, 200]
    assert spread("ab", 5) == ["a", "b"]


def test_nothing_that_is_measured_on_is_calibrated_on(shared):
    data = Data(shared)
    pairs = data.pairs(1000)
    measured = {raw for raw, _ in pairs} | set(data.unseen(1000))
    assert len(data.calibration()) == 86
    assert not measured & set(data.calibration())
    assert all(reference.is_file() for _, reference in pairs)


def test_unseen_water_is_half_u45_until_that_runs_out(shared):
    for count, from_u45 in [(60, 30), (200, 45)]:
        paths = Data(shared).unseen(count)
        assert len(set(paths)) == count
        assert sum("u45" in path.parts for path in paths) == from_u45


def test_clip_frames_differ_and_keep_their_size(shared):
    first, second = Data(shared).clip(2)
    assert size_of(first) == (1280, 720)
    assert (first != second).any()
