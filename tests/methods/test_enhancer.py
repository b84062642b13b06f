"""The contract that every method keeps."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from tests.support.method_scenes import WATER, capture, grain, lamp, luma, pebbles, turbulence
from uwedge import Correction, Enhancer, UwedgeError
from uwedge.methods import METHODS, MethodEnhancer
from uwedge.metrics import psnr

pytestmark = pytest.mark.filterwarnings("error")


def underwater(scene):
    return capture(turbulence(scene, 1e-3) * (0.5, 0.55, 0.3) + (70, 80, 10), 1)


FRAME = underwater(pebbles((320, 240)))
LARGE = cv2.resize(FRAME, (1280, 960), interpolation=cv2.INTER_CUBIC)
FRAME.flags.writeable = LARGE.flags.writeable = False


@pytest.fixture(params=METHODS)
def enhancer(request):
    with Enhancer.method(request.param) as enhancer:
        yield enhancer


@pytest.mark.parametrize(
    "size",
    [(1, 1), (2, 1), (1, 9), (3, 3), (8, 8), (4, 300), (331, 7), (1283, 719), (600_000, 1)],
    ids=str,
)
def test_any_size_comes_back_in_a_new_array(enhancer, size):
    frame = cv2.resize(FRAME, size)
    before = frame.copy()
    result = enhancer(frame)
    assert (result.shape, result.dtype) == (frame.shape, np.uint8)
    assert result.flags.c_contiguous and result.flags.writeable
    assert not np.shares_memory(result, frame)
    assert np.array_equal(frame, before)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(640, 480), (1283, 961), (1920, 1440), (7680, 4320)], ids=str)
def test_the_picture_does_not_depend_on_the_frames_size(enhancer, size):
    wide = cv2.resize(FRAME, (320, round(320 * size[1] / size[0])), interpolation=cv2.INTER_AREA)
    result = enhancer(cv2.resize(wide, size, interpolation=cv2.INTER_CUBIC))
    small = cv2.resize(result, wide.shape[1::-1], interpolation=cv2.INTER_AREA)
    assert psnr(small, enhancer(wide)) > 30 > psnr(small, wide) - 6


@pytest.mark.parametrize("frame", [FRAME, LARGE], ids=["small", "large"])
def test_layout_and_channel_order_change_nothing(enhancer, frame):
    expected = enhancer(frame)
    padded = np.pad(frame, ((0, 0), (3, 3), (0, 1)))
    assert np.array_equal(enhancer(padded[:, 3:-3, :3]), expected)
    assert np.array_equal(enhancer(np.asfortranarray(frame)), expected)
    rgb = MethodEnhancer(enhancer.name, color="rgb", threads=cv2.getNumThreads() + 1)
    assert np.array_equal(rgb(frame[..., ::-1])[..., ::-1], expected)


def test_threads_and_earlier_frames_change_nothing(enhancer):
    frames = [FRAME, LARGE, 255 - FRAME, LARGE // 2]
    expected = [MethodEnhancer(enhancer.name)(frame) for frame in frames]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(enhancer, frames * 3))
    assert all(map(np.array_equal, results, expected * 3))


def test_a_pickled_copy_keeps_its_options(enhancer):
    rgb = MethodEnhancer(enhancer.name, color="rgb")
    assert np.array_equal(pickle.loads(pickle.dumps(rgb))(FRAME), rgb(FRAME))


def test_a_call_is_an_estimate_then_its_application(enhancer):
    assert np.array_equal(enhancer.apply(enhancer.estimate(FRAME), FRAME), enhancer(FRAME))


def test_blending_moves_from_one_estimate_to_the_other(enhancer):
    older = enhancer.estimate(FRAME)
    newer = enhancer.estimate(capture(FRAME * (1, 0.93, 1.1), 0), older)
    start, half, end = (enhancer.apply(older.blend(newer, w), FRAME) for w in (0, 0.5, 1))
    assert np.array_equal(start, enhancer.apply(older, FRAME))
    assert np.array_equal(end, enhancer.apply(newer, FRAME))
    assert psnr(half, cv2.addWeighted(start, 0.5, end, 0.5, 0)) > 38


@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 255, 255), (200, 120, 0)])
def test_a_plain_frame_is_unchanged(enhancer, colour):
    frame = np.full((90, 120, 3), colour, np.uint8)
    assert np.array_equal(enhancer(frame), frame)


@pytest.mark.parametrize("size", [(320, 240), (1280, 720)], ids=str)
@pytest.mark.parametrize("noise", [2, 6])
def test_featureless_frames_do_not_become_noise(enhancer, size, noise):
    for light in (lamp(size) * 0 + 3, lamp(size) * 0 + 1.0, lamp(size)):
        frame = capture(light * (WATER if light.max() <= 1 else (1, 1, 1)), noise)
        assert grain(enhancer(frame)) < 1.1 * grain(frame)


@pytest.mark.parametrize("size", [(320, 240), (1280, 720)], ids=str)
def test_an_empty_red_channel_does_not_become_speckle(enhancer, size):
    clean = cv2.resize(FRAME, size) * np.array([1, 1, 0], np.uint8)
    noisy = clean.copy()
    noisy[..., 2] = capture(np.ones(size[::-1]), 2)
    estimate = enhancer.estimate(noisy)
    speckle = enhancer.apply(estimate, noisy).astype(int) - enhancer.apply(estimate, clean)
    assert grain(speckle[..., 2] - speckle[..., 1]) < 1.25 * grain(noisy[..., 2])


def test_black_borders_stay_dark(enhancer):
    result = enhancer(np.pad(FRAME, ((40, 40), (0, 0), (0, 0))))
    assert result[:25].max() < 12
    assert abs(luma(result[40:-40]).mean() - luma(enhancer(FRAME)).mean()) < 12


@pytest.mark.parametrize(
    "frame, words",
    [(None, "None"), (FRAME / 255, "float64"), (FRAME[..., 0], "GRAY2BGR"), (FRAME[:0], "pixels")],
)
def test_what_is_not_a_frame_is_refused(enhancer, frame, words):
    estimate = enhancer.estimate(FRAME)
    for call in (enhancer, enhancer.estimate, lambda frame: enhancer.apply(estimate, frame)):
        with pytest.raises(UwedgeError, match=words):
            call(frame)


def test_a_black_frame_does_not_count_in_an_average(enhancer):
    average = Correction.average(map(enhancer.estimate, (FRAME, FRAME * np.uint8(0))))
    assert np.array_equal(enhancer.apply(average, FRAME), enhancer(FRAME))


def test_another_methods_estimate_is_refused(enhancer):
    other = MethodEnhancer(METHODS[METHODS.index(enhancer.name) - 1]).estimate(FRAME)
    with pytest.raises(UwedgeError, match="not an estimate of"):
        enhancer.apply(other, FRAME)
    with pytest.raises(UwedgeError, match="not an estimate of"):
        enhancer.estimate(FRAME, other)


def test_a_closed_enhancer_says_so(enhancer):
    enhancer.close()
    with pytest.raises(UwedgeError, match="closed"):
        enhancer(FRAME)


@pytest.mark.parametrize(
    "name, options, words",
    [
        ("sharpen", {}, "frs, homomorphic, gray-world, clahe"),
        ("frs", {"color": "yuv"}, "bgr"),
        ("frs", {"threads": 0}, "from 1"),
        ("frs", {"r": 0.1}, "k and R"),
        ("frs", {"k": -1}, "from 0 to 1"),
        ("frs", {"k": "0.001"}, "Give a number"),
        ("frs", {"R": 0}, "from 0.0001"),
        ("frs", {"R": float("nan")}, "nan"),
        ("clahe", {"k": 1}, "takes none"),
    ],
)
def test_bad_options_name_what_is_accepted(name, options, words):
    with pytest.raises(UwedgeError, match=words):
        Enhancer.method(name, **options)


def test_only_two_methods_need_the_extra():
    script = """
import sys
sys.modules.update(scipy=None, pywt=None)
from uwedge import UwedgeError
from uwedge.methods import METHODS, MethodEnhancer
for name in METHODS:
    try:
        print(MethodEnhancer(name).name)
    except UwedgeError as error:
        print("[methods]" in str(error))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == ["True", "True", "gray-world", "clahe"], done.stderr
