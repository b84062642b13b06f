import numpy as np
import pytest

from tests.runtime.stand_ins import scene
from uwedge.calibration.objects import with_lone_object, with_objects, with_starkest_objects


@pytest.mark.parametrize("size", [(8, 8), (67, 41), (16, 200), (300, 9)])
@pytest.mark.parametrize("paint", [with_objects, with_lone_object])
def test_any_frame_is_painted_on_a_copy(paint, size):
    frame = scene(size)
    for seed in range(30):
        painted = paint(frame, np.random.default_rng(seed))
        assert (painted.shape, painted.dtype) == (frame.shape, np.uint8)
    assert np.array_equal(frame, scene(size))


def test_each_corner_of_the_colour_cube_stands_alone_in_murky_water():
    frame, alone = scene((128, 128)), set()
    for index in range(16):
        painted = with_starkest_objects(frame, index)
        vivid = np.isin(painted, (0, 255)).all(2)
        colours = set(map(bytes, painted[vivid]))
        if len(colours) == 1:
            alone |= colours
            assert 40 < vivid.sum() < 60  # a disc 8 pixels wide
            assert painted[~vivid].std(0).max() < 0.15 * frame.std()
        else:
            assert len(colours) == 8
    assert len(alone) == 8
