import cv2
import numpy as np
import pytest

from uwedge.runtime.contrast import FULL_CONTRAST, contrast, is_featureless, share_of
from uwedge.runtime.kernel import downscale

Y, X = np.mgrid[-1:1:256j, -1:1:256j][..., None]
EMPTY = {
    "black": 0 * X + (3, 3, 3),
    "daylight": np.exp(-0.6 * (Y + 1)) * (220, 170, 40),
    "lamp": np.exp(-(X**2 + (Y - 0.2) ** 2) / 1.2) * (120, 150, 90),
}


@pytest.mark.parametrize("name", EMPTY)
@pytest.mark.parametrize("noise", [0, 2, 6])
def test_empty_water_is_featureless_under_sensor_noise(name, noise):
    frame = np.random.default_rng(0).normal(EMPTY[name], noise).clip(0, 255).astype(np.uint8)
    assert share_of(frame) == 0


def test_one_fish_is_a_scene():
    frame = EMPTY["daylight"].astype(np.uint8)
    cv2.ellipse(frame, (150, 90), (24, 10), 0, 0, 360, (70, 60, 20), cv2.FILLED)
    assert not is_featureless(frame)


@pytest.mark.slow
def test_a_small_object_counts_the_same_wherever_it_is():
    shares = []
    for left in range(100, 132):
        frame = EMPTY["daylight"].astype(np.uint8)
        cv2.ellipse(frame, (left, 120), (5, 4), 0, 0, 360, (60, 40, 10), cv2.FILLED)
        shares.append(contrast(frame))
    assert np.ptp(shares) < 0.2 * np.mean(shares)


def test_no_real_scene_is_faded(shared):
    paths = [path for path in (shared / "images").rglob("*.*") if path.parent.name != "ref"]
    lowest = min(contrast(downscale(cv2.imread(str(path)), (256, 256))) for path in paths)
    assert lowest > 1.3 * FULL_CONTRAST
