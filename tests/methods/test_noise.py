import numpy as np
import pytest

from tests.support.method_scenes import WATER, capture, lamp, pebbles
from uwedge.methods.noise import noise


@pytest.mark.parametrize("size", [(100, 90), (1280, 720)], ids=str)
def test_each_channels_noise_is_measured(size):
    sigmas = np.array([1.5, 3, 6])
    assert noise(capture((lamp(size) + 1) * WATER / 2, sigmas)) == pytest.approx(sigmas, rel=0.15)


def test_texture_and_black_borders_do_not_mislead():
    light = np.full((300, 400, 3), WATER)
    light[150:] = pebbles((400, 150))
    frame = np.pad(capture(light, 3), ((0, 0), (150, 150), (0, 0)))
    assert noise(frame) == pytest.approx([3] * 3, rel=0.3)
