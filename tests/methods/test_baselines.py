import cv2
import numpy as np
import pytest

from tests.support.method_scenes import capture, luma, pebbles, turbulence
from uwedge.methods import MethodEnhancer

SCENE = turbulence(pebbles((256, 256)), 2e-3)


def test_gray_world_scales_each_channel():
    frame = capture(SCENE * (0.9, 1, 0.5), 0)
    means = frame.mean((0, 1))
    assert abs(MethodEnhancer("gray-world")(frame) - frame * means.mean() / means).max() < 1


@pytest.mark.parametrize("red", [0, 0.05, 0.2])
def test_gray_world_levels_the_means_with_little_red(red):
    result = MethodEnhancer("gray-world")(capture(SCENE * (0.9, 1, red), 1))
    assert np.ptp(result.mean((0, 1))) < 1


def test_clahe_is_opencvs_on_luma():
    frame = capture(SCENE * 0.4 + (70, 80, 50), 0)
    expected = cv2.createCLAHE(2.0, (8, 8)).apply(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY))
    assert abs(luma(MethodEnhancer("clahe")(frame)) - expected).mean() < 0.5
