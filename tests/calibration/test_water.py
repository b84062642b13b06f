import numpy as np
import pytest

from uwedge.calibration import Simulator
from uwedge.calibration.scenes import RgbdScene
from uwedge.calibration.settings import dive_settings, water_type, water_types
from uwedge.calibration.water import DiveConditions, open_water, submerge
from uwedge.core.errors import UwedgeError

GREY = np.full((48, 64, 3), 160, np.uint8)


def seen(radiance, dive):
    scene = RgbdScene(radiance.astype(np.float32), np.ones(radiance.shape[:2], np.float32))
    return submerge(scene, dive, np.random.default_rng(0))


def test_the_built_in_set_draws_every_type():
    assert len(water_types()) == 10
    assert dive_settings().water.keys() == water_types().keys()


def test_no_water_changes_nothing():
    frame = np.random.default_rng(0).integers(0, 256, (48, 64, 3), np.uint8)
    assert np.array_equal(Simulator(depth=0, distance=0, snow=0)(frame), frame)


@pytest.mark.parametrize("name", water_types())
def test_direct_and_forward_light_decay_by_the_transmittance(name):
    light = seen(
        np.ones((16, 16, 3)), DiveConditions(water_type(name), depth=0, distance=3, veil=0)
    )
    assert light[8, 8, ::-1] == pytest.approx(np.power(water_type(name).transmittance, 3), 1e-4)


def test_forward_scatter_spreads_a_point():
    point = np.zeros((64, 64, 3))
    point[32, 32] = 1
    clear, turbid = (
        seen(point, DiveConditions(water_type(name), 0, 2, veil=0)) for name in ("I", "5C")
    )
    assert turbid[32, 33, 1] / turbid[32, 32, 1] > 10 * clear[32, 33, 1] / clear[32, 32, 1] > 0


def test_backscatter_replaces_a_distant_scene():
    dive = DiveConditions(water_type("II"), depth=5, distance=500)
    assert seen(np.ones((17, 17, 3)), dive)[8, 8] == pytest.approx(open_water(dive), 1e-3)


@pytest.mark.parametrize(("name", "strongest"), [("I", 0), ("5c", 1), ("9C", 2)])
def test_the_ocean_is_blue_the_coast_green_and_a_harbour_brown(name, strongest):
    assert Simulator(name, depth=8)(GREY).mean(axis=(0, 1)).argmax() == strongest


def test_a_lamp_brings_red_back():
    unlit, lit = (Simulator("I", depth=40, distance=1, lamp=lamp)(GREY) for lamp in (0, 0.8))
    assert lit[..., 2].max() > unlit[..., 2].max() + 50


def test_marine_snow_adds_bright_specks():
    added = Simulator(snow=0.1)(GREY).astype(int) - Simulator(snow=0)(GREY)
    assert added.min() == np.median(added) == 0
    assert added.max() > 20


@pytest.mark.parametrize(
    "option", [{"water": "X"}, {"depth": -1}, {"distance": np.nan}, {"lamp": 2}, {"seed": -1}]
)
def test_bad_options_are_named(option):
    with pytest.raises(UwedgeError, match=next(iter(option))):
        Simulator(**option)
