import cv2
import numpy as np
import pytest

from tests.runtime.stand_ins import scene, stretch
from uwedge import metrics
from uwedge.images import find_images, read_image


def murky(frame):
    return cv2.addWeighted(frame, 0.3, frame * 0 + np.uint8([110, 150, 30]), 0.7, 0)


@pytest.mark.parametrize("size", [(13, 5), (401, 303)])
def test_uciqe_follows_its_formula(size):
    frame = stretch(scene(size))
    lightness, a, b = cv2.cvtColor(frame, cv2.COLOR_BGR2Lab).reshape(-1, 3).T / 255
    chroma = np.hypot(a, b)
    spread = np.sqrt(np.abs(1 - (chroma.mean() / chroma) ** 2).mean())
    contrast = np.ptp(np.quantile(lightness, [0.01, 0.99], method="inverted_cdf"))
    saturation = (chroma / np.hypot(chroma, lightness)).mean()
    expected = 0.4680 * spread + 0.2745 * contrast + 0.2576 * saturation
    assert metrics.uciqe(frame) == pytest.approx(expected, abs=1e-5)


def test_the_index_follows_equation_7():
    frame = murky(stretch(scene()))
    lab = cv2.cvtColor(frame, cv2.COLOR_BGR2Lab).astype(float)
    lightness, a, b = ((lab - lab.min()) / np.ptp(lab)).transpose(2, 0, 1)
    distance = np.hypot(a.mean() - 0.5, b.mean() - 0.5) / np.hypot(0.5, 0.5)
    parts = metrics.underwater_index_parts(frame)
    assert (parts.d_o**2, parts.d_a, parts.d_b) == pytest.approx((distance, np.ptp(a), np.ptp(b)))
    expected = np.sqrt(distance) / (10 * lightness.mean() * np.ptp(a) * np.ptp(b))
    assert metrics.underwater_index(frame) == pytest.approx(expected)


def test_water_moves_both_the_way_the_paper_says():
    clear = stretch(scene())
    assert metrics.uciqe(murky(clear)) < metrics.uciqe(clear) - 0.1
    assert metrics.underwater_index(murky(clear)) > 3 * metrics.underwater_index(clear)


def test_a_green_seabed_scores_on_the_scale_of_table_2(shared):
    frames = [read_image(path).frame for path in find_images(shared / "images/ruie")[::10]]
    parts = [metrics.underwater_index_parts(frame) for frame in frames]
    ours = [
        np.mean([part.d_o for part in parts]),
        np.mean([part.d_a * part.d_b for part in parts]),
        np.mean([part.u for part in parts]),
        np.mean([metrics.uciqe(frame) for frame in frames]),
        np.mean([metrics.entropy(frame) for frame in frames]),
    ]
    assert ours == pytest.approx([0.66, 0.05, 2.81, 0.44, 6.46], rel=0.25)
