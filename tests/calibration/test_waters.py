import pytest

from uwedge.calibration.waters import WATERS, known_scene, water_of
from uwedge.images import read_image


@pytest.mark.parametrize("water", WATERS)
def test_a_simulated_frame_looks_like_its_water(water):
    assert {water_of(known_scene(water, index).raw) for index in range(8)} == {water}


def test_real_frames_under_lamps_are_told_from_daylight(shared):
    def under_lamps(folder):
        paths = sorted((shared / "images" / folder).iterdir())[::4]
        return sum("lamp-lit" in water_of(read_image(path).frame) for path in paths) / len(paths)

    assert under_lamps("lamp-lit") > 0.8 and under_lamps("u45") < 0.2
