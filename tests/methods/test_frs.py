import pickle

import cv2
import numpy as np
import pytest

from tests.support.data import load, spread
from tests.support.method_measures import MEASURES, shortfall
from tests.support.method_scenes import WATER, capture, lamp, likeness, luma, pebbles, turbulence
from uwedge.images import find_images
from uwedge.methods import MethodEnhancer
from uwedge.methods.wiener import deconvolve
from uwedge.metrics import psnr

SCENE = pebbles((384, 288))
FRS = MethodEnhancer("frs")


def blurred(k, noise=1):
    return capture(turbulence(SCENE, k), noise)


@pytest.mark.parametrize("k", [1e-3, 3e-3])
@pytest.mark.parametrize("noise", [1, 4])
def test_known_blur_is_found_and_undone(k, noise):
    frame = blurred(k, noise)
    told = MethodEnhancer("frs", k=k, R=noise**2 / SCENE.var())
    assert FRS.estimate(frame).k == pytest.approx(k, rel=0.3)
    assert likeness(FRS(frame), SCENE) > likeness(frame, SCENE) + 1.5
    assert likeness(told(frame), SCENE) > likeness(frame, SCENE) + 1.5
    assert shortfall(frame) < 1e-3


def test_a_sharp_scene_keeps_its_detail():
    assert likeness(FRS(SCENE), SCENE) > 33


def test_more_noise_finds_a_larger_ratio():
    assert FRS.estimate(blurred(1e-3, 10)).R > 2 * FRS.estimate(blurred(1e-3, 1)).R


def test_the_filter_is_the_papers():
    k, R, cycles = 2e-3, 0.05, 40
    wave = 30 * np.cos(2 * np.pi * cycles * (np.arange(256) + 0.5) / 256)
    frame = capture(np.broadcast_to(128 + wave[:, None], (256, 256, 3)), 0)
    blur = np.exp(-k * (cycles**2) ** (5 / 6))
    expected = 128 + wave * (1 + R) * blur / (blur**2 + R)
    assert abs(deconvolve(frame, k, R, 1.0)[..., 0] - expected).max() < 1.5


def test_borders_do_not_ring():
    ramp = np.add.outer(np.linspace(20, 130, 200), np.linspace(0, 110, 300))
    frame = capture(np.dstack([ramp] * 3), 0)
    assert abs(deconvolve(frame, 3e-3, 0.01, 1.5)[..., 0] - ramp).max() < 3


def test_large_frames_keep_detail_that_the_working_copy_lacks():
    frame = cv2.resize(blurred(3e-3), (1600, 1200))
    frame[500:600, 700:800:2] //= 2
    stripes = luma(FRS(frame))[510:590, 710:790]
    assert stripes[:, 1::2].mean() - stripes[:, ::2].mean() > 40


@pytest.mark.parametrize("fixed", [{"k": 2e-3}, {"R": 0.2}, {"k": 0.0, "R": np.float32(0.5)}])
def test_given_parameters_stay_fixed(fixed):
    enhancer = pickle.loads(pickle.dumps(MethodEnhancer("frs", **fixed)))
    estimate = enhancer.estimate(blurred(1e-3), FRS.estimate(blurred(1e-3)))
    assert {name: getattr(estimate, name) for name in fixed} == fixed


def test_parameters_are_kept_within_a_scene():
    first = FRS.estimate(blurred(1e-3))
    moved = np.roll(blurred(1.3e-3), 30, axis=1)
    second = first.blend(FRS.estimate(moved, first), 0.3)
    assert (second.k, second.R) == (first.k, first.R)
    assert FRS.estimate(moved).k != first.k


@pytest.mark.parametrize(
    "start", [capture(np.full(SCENE.shape, WATER), 2), blurred(2e-2)], ids=["empty", "unfocused"]
)
def test_a_scene_that_appears_without_a_cut_gets_its_own_parameters(start):
    estimate = FRS.estimate(start)
    for share in np.linspace(0, 1, 30):
        estimate = FRS.estimate(cv2.addWeighted(start, 1 - share, SCENE, share, 0), estimate)
    assert likeness(FRS.apply(estimate, SCENE), SCENE) > 33


def test_objects_turn_neutral_rather_than_pink():
    frame = np.full(SCENE.shape, (190.0, 140, 20))
    frame[150:] = SCENE[150:] * (0.6, 0.6, 0.4) + (60, 50, 10)
    result = FRS(capture(frame, 1))
    assert np.ptp(result[160:].mean((0, 1))) < 15
    assert result[:140, :, 0].mean() > result[:140, :, 2].mean() + 20


def test_overlaid_text_does_not_change_the_picture():
    frame = capture(turbulence(SCENE, 1e-3) * 0.2 + (90, 130, 40), 1)
    titled = cv2.putText(frame.copy(), "DEPTH 42.1m HDG 271", (8, 24), 0, 0.8, (255, 255, 255), 2)
    enhancer = MethodEnhancer("frs", k=1e-3, R=0.1)
    assert psnr(enhancer(titled)[60:], enhancer(frame)[60:]) > 28


def test_darkness_around_a_lamp_stays_black():
    result = FRS(capture(SCENE * lamp((384, 288)) ** 3 * (0.4, 0.4, 0.15), 2))
    assert result[:30, :30].mean((0, 1)).max() < 10


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["u45", "ruie"])
def test_real_scores_move_as_in_the_papers_tables(shared, folder):
    raw = [load(path) for path in spread(find_images(shared / "images" / folder), 9)]
    clear = [FRS(frame) for frame in raw]
    rose = {name: sum(map(of, clear)) > sum(map(of, raw)) for name, of in MEASURES.items()}
    assert rose == {"UIQM": True, "UCIQE": True, "SIFT": True, "U": False}
    assert max(map(shortfall, raw)) < 2e-3
