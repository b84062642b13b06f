import pytest

from uwedge.evaluation.sampling import FrameSampler


@pytest.mark.parametrize("most", [1, 2, 3, 4, 11, 300])
@pytest.mark.parametrize("more", [1, 2, 50, 108_000])
def test_frames_are_distinct_in_order_and_within_the_limit(most, more):
    numbers = FrameSampler(most + more, most).numbers
    assert numbers == sorted(set(numbers) & set(range(most + more)))
    assert max(most - 1, 1) <= len(numbers) <= most


def test_runs_do_not_keep_step_with_keyframes():
    starts = FrameSampler(108_000, 120).numbers[::2]
    assert [start // 1800 for start in starts] == list(range(60))
    assert len({start % 30 for start in starts}) > 20
