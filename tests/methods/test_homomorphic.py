import cv2
import numpy as np
import pytest

from tests.support.method_scenes import (
    WATER,
    capture,
    evenness,
    grain,
    lamp,
    likeness,
    luma,
    pebbles,
)
from uwedge.methods import MethodEnhancer

SIZE = (384, 288)
SCENE = pebbles(SIZE)
ROUNDING = 12**-0.5
ENHANCE = MethodEnhancer("homomorphic")


@pytest.mark.parametrize("size", [SIZE, (1280, 720)], ids=str)
@pytest.mark.parametrize("textured", [True, False])
def test_a_lamps_fall_off_is_evened_out(size, textured):
    frame = capture(lamp(size) * (cv2.resize(SCENE, size) if textured else WATER), 2)
    assert evenness(frame) < 0.35
    assert 0.7 < evenness(ENHANCE(frame)) < 1.1


def test_the_result_is_closer_to_the_evenly_lit_scene():
    frame = capture(lamp(SIZE) * SCENE, 2)
    assert likeness(ENHANCE(frame), SCENE) > likeness(frame, SCENE) + 4


@pytest.mark.parametrize("noise", [1, 3, 8])
@pytest.mark.parametrize("power", [0, 1], ids=["even", "lamp"])
def test_sensor_noise_in_flat_water_is_halved(noise, power):
    frame = capture(lamp(SIZE) ** power * WATER, noise)
    assert grain(luma(ENHANCE(frame))) < np.hypot(0.5 * grain(luma(frame)), ROUNDING)


@pytest.mark.parametrize("noise", [3, 6])
def test_compression_blotches_are_not_amplified(noise):
    water = capture(np.full(SCENE.shape, WATER), noise)
    frame = cv2.imdecode(cv2.imencode(".jpg", water, [cv2.IMWRITE_JPEG_QUALITY, 70])[1], 1)
    assert grain(luma(ENHANCE(frame))) < 1.03 * np.hypot(grain(luma(frame)), ROUNDING)


def test_detail_is_lifted_and_chroma_is_left_alone():
    frame = SCENE // 2 + np.array([60, 70, 40], np.uint8)
    result = ENHANCE(frame)
    assert grain(luma(result)) > 1.15 * grain(luma(frame))
    assert not np.ptp(result.astype(int) - frame, axis=2).any()


def test_a_thin_line_in_noisy_water_survives():
    light = np.full(SCENE.shape, WATER)
    light[:, 200] -= 15
    result = luma(ENHANCE(capture(light, 3)))
    assert result[:, 190].mean() - result[:, 200].mean() > 15
