import cv2
import numpy as np
import pytest

from uwedge import Enhancer
from uwedge.calibration import load_calibration
from uwedge.calibration.waters import DARK, WATERS, known_scene, water_of
from uwedge.export.bundle.benefit import judge_waters
from uwedge.networks import NetworkOptions, load_network
from uwedge.runtime.findings import HARMS, HELPS, NEITHER, Tally, WaterResult

BUILT_IN = load_calibration(None, (256, 256))
SLOW = 10**12


def outcomes(enhance, calibration=BUILT_IN, macs=0):
    return {each.water: each.outcome for each in judge_waters(enhance, calibration, macs).waters}


def cyan_in_the_dark(frame):
    return cv2.add(frame, (200, 200, 0, 0)) if water_of(frame) == DARK else frame


def test_a_network_that_does_nothing_neither_helps_nor_harms():
    assert set(outcomes(lambda frame: frame).values()) == {NEITHER}


def test_the_built_in_model_helps_in_daylight_and_harms_nothing():
    with Enhancer() as enhancer:
        found = outcomes(enhancer)
    assert HARMS not in found.values()
    assert [found[water] for water in ("blue", "green", "yellow")] == [HELPS] * 3


def test_harm_in_one_water_is_named_and_shown_from_the_users_own_frames(tmp_path):
    cv2.imwrite(str(tmp_path / "night.png"), known_scene(DARK, 0).raw)
    benefit = judge_waters(cyan_in_the_dark, load_calibration(tmp_path, (256, 256)), 0)
    [harmed] = [each for each in benefit.waters if each.outcome == HARMS]
    assert (harmed.water, harmed.harm) == (DARK, "adds a colour cast")
    assert harmed.footage == Tally(1, 0, 1)
    shown = benefit.examples[WATERS.index(DARK)]
    assert not shown.simulated and np.array_equal(shown.bundle, cyan_in_the_dark(shown.raw))
    assert shown.raw.shape[1] / len(shown.raw) == pytest.approx(16 / 9, abs=0.02)
    assert [frame.water for frame in benefit.harmed] == [DARK] * 6


def test_a_slow_network_is_run_on_few_frames():
    frames = []
    judge_waters(lambda frame: frames.append(frame) or frame, BUILT_IN, SLOW)
    assert len(frames) == 2 * len(WATERS)


def test_one_odd_frame_does_not_condemn_a_slow_network():
    odd = known_scene(WATERS[0], 0).raw
    [first, *_] = judge_waters(lambda f: f // 4 if f is odd else f, BUILT_IN, SLOW).waters
    assert (first.simulated, first.outcome) == (Tally(8, 0, 1), NEITHER)


@pytest.mark.parametrize(
    ("simulated", "footage", "outcome"),
    [
        ((8, 6, 2), (0, 0, 0), HARMS),
        ((8, 6, 2), (12, 12, 0), HELPS),
        ((8, 0, 7), (12, 12, 0), HARMS),
        ((8, 8, 0), (3, 2, 1), HARMS),
    ],
)
def test_footage_outweighs_a_little_simulated_harm_but_not_the_reverse(simulated, footage, outcome):
    assert WaterResult(DARK, Tally(*simulated), Tally(*footage)).outcome == outcome


@pytest.mark.slow
@pytest.mark.parametrize(
    ("checkpoint", "macs", "harmed"),
    [
        ("mobileie/uieb_best_slim.pkl", 0, {DARK}),
        ("fgdpa/model_best_slim.pkl", 0, set()),
        ("shallow-uwnet/model.ckpt", SLOW, set(WATERS)),
    ],
)
def test_published_networks_are_judged_as_they_look(shared, checkpoint, macs, harmed):
    network = load_network(shared / "checkpoints" / checkpoint, NetworkOptions())
    found = outcomes(lambda frame: network.run(cv2.resize(frame, network.size)), macs=macs)
    assert {water for water, outcome in found.items() if outcome == HARMS} == harmed
