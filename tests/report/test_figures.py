import base64

import cv2
import numpy as np
import pytest
from skimage.color import rgb2lab

from tests.runtime.stand_ins import scene
from uwedge.report import axes
from uwedge.report.comparisons import gamut
from uwedge.report.images import ImageEncoder


def decode(image):
    data = base64.b64decode(image.url.partition(",")[2])
    return cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)


def test_one_bad_pixel_survives_in_a_smaller_map():
    frame = np.zeros((1080, 1920, 3), np.uint8)
    other = frame.copy()
    other[501, 903, 2] = 200
    difference = ImageEncoder(30).difference(frame, other)
    assert difference.peak == 200 and difference.image.width < 640
    assert decode(difference.image).max() > 150


def test_a_small_error_is_not_stretched_to_look_large():
    assert decode(ImageEncoder(1).difference(scene(), scene() + 1).image).max() < 40


def test_a_busy_frame_keeps_to_its_share_and_its_versions_to_one_quality():
    gravel = cv2.blur(np.random.default_rng(0).integers(0, 256, (512, 512, 3), np.uint8), (2, 2))
    encoder = ImageEncoder(30)
    busy, calm = encoder.encode(gravel, scene((512, 512)))
    assert len(busy.url) + len(calm.url) < 2 * 2e6 / 30
    assert len(calm.url) < len(encoder.encode(scene((512, 512)))[0].url)


def test_colours_are_cielabs():
    frame = scene((96, 96))
    ab = rgb2lab(frame[..., ::-1]).reshape(-1, 3)[:, 1:]
    found = gamut(frame)
    assert found.centre == pytest.approx(ab.mean(axis=0), abs=0.3)
    assert np.ptp(found.hull, axis=0) == pytest.approx(np.ptp(ab, axis=0), abs=0.7)
    assert gamut(np.full((1, 1, 3), 128, np.uint8)).cast < 0.2


@pytest.mark.parametrize("values", [[0], [3.1], [32, 38, 100], [0.5, 0.5001], [-4, 1e6]])
def test_a_linear_axis_holds_its_values_with_a_few_ticks(values):
    axis = axes.linear(values)
    assert axis.low < min(values) and max(values) < axis.high
    assert 2 <= len(axis.ticks) <= 9
    assert (axis.up(axis.low), axis.up(1e99), axis.across(axis.low)) == (
        "100.00%",
        "0.00%",
        "0.00%",
    )


@pytest.mark.parametrize("values", [[1], [1, 1.2], [1, 300], [0.02, 9000]])
def test_a_logarithmic_axis_is_even_in_ratios(values):
    axis = axes.logarithmic(values)
    assert axis.across((min(values) * max(values)) ** 0.5) == "50.00%"
    assert 2 <= len(axis.ticks) <= 8
