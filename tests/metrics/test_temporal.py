import numpy as np
import pytest

from tests.runtime.stand_ins import scene
from uwedge import UwedgeError
from uwedge.metrics import flicker

WIDE = scene((700, 192))
PAN = [WIDE[:, left : left + 320] for left in range(0, 60, 10)]


def test_flicker_is_the_change_of_colour_in_grey_levels():
    assert flicker([PAN[0]] * 3) == pytest.approx(0, abs=1e-3)
    assert flicker(iter([PAN[0], PAN[0] + 4, PAN[0]])) == pytest.approx(4, abs=0.05)
    assert flicker([PAN[0], PAN[0] + np.uint8([0, 0, 6])]) == pytest.approx(2, abs=0.05)


def test_motion_and_noise_are_not_flicker():
    rng = np.random.default_rng(0)
    assert flicker(frame + rng.integers(0, 12, frame.shape, np.uint8) for frame in PAN) < 0.2


def test_flicker_shows_through_motion():
    assert flicker(frame + 3 * (i % 2) for i, frame in enumerate(PAN)) == pytest.approx(3, abs=0.2)


def test_changes_that_cancel_over_the_frame_still_count():
    lopsided = np.hstack([PAN[0][:, :160] + 4, PAN[0][:, 160:] - 4])
    assert flicker([PAN[0], lopsided]) == pytest.approx(4, abs=0.3)


def test_one_frame_is_refused():
    with pytest.raises(UwedgeError, match="two frames"):
        flicker(PAN[:1])
