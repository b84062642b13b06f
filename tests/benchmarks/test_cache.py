import itertools

import pytest

from benchmarks.cache import cached_row


def test_a_row_is_measured_again_only_if_asked_or_if_its_inputs_change(tmp_path):
    runs = itertools.count(1)

    def get(inputs, redo=False):
        return cached_row(
            tmp_path / "row.json", lambda: {"n": next(runs)}, inputs=inputs, redo=redo
        )

    assert get((256, 256)) == get((256, 256)) == {"n": 1}
    assert get((512, 512)) == {"n": 2}
    assert get((512, 512), redo=True) == {"n": 3}


def test_a_failure_is_not_remembered(tmp_path):
    with pytest.raises(ZeroDivisionError):
        cached_row(tmp_path / "row.json", lambda: 1 / 0, inputs=0, redo=False)
    assert cached_row(tmp_path / "row.json", lambda: {"n": 1}, inputs=0, redo=False) == {"n": 1}
