import numpy as np
import pytest

from tests.runtime.stand_ins import scene
from tests.support.open_water import BORDERS
from uwedge.runtime.borders import Borders, find_borders
from uwedge.runtime.planes import Planes
from uwedge.video.border_tracking import BorderTracker

FRAME = scene((480, 360))
NONE = Borders((0, 0, 480, 360))


@pytest.mark.parametrize("kind", ["bars", "banner", "dome"])
def test_a_border_stays_when_the_scene_beside_it_goes_black(kind):
    track = BorderTracker()
    first = track(Planes.packed(BORDERS[kind](FRAME)[0]))
    night = Planes.packed(BORDERS[kind](FRAME * np.uint8(0))[0])
    assert find_borders(night) != first
    assert all(track(night) is first for _ in range(10))


@pytest.mark.parametrize("kind", ["banner", "dome", "mosaic"])
def test_a_border_needs_several_frames_to_come_and_one_to_go(kind):
    track, plain, framed = (
        BorderTracker(),
        Planes.packed(FRAME),
        Planes.packed(BORDERS[kind](FRAME)[0]),
    )
    assert [track(planes) for planes in (plain, framed, framed, plain, framed)] == [NONE] * 5
    assert [track(framed) != NONE for _ in range(4)] == [False, False, True, True]
    assert track(plain) == NONE
