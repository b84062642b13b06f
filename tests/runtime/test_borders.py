import cv2
import numpy as np
import pytest

from tests.runtime.stand_ins import scene
from tests.support.open_water import BORDERS, fish, sway, with_bars, with_dome
from uwedge.runtime.borders import Borders, find_borders
from uwedge.runtime.planes import Planes

FRAME = scene((480, 360))


def borders(frame):
    return find_borders(Planes.packed(frame))


def compressed(frame):
    noisy = np.random.default_rng(0).normal(frame, 1.5).round().clip(0, 255).astype(np.uint8)
    return cv2.imdecode(cv2.imencode(".jpg", noisy, [cv2.IMWRITE_JPEG_QUALITY, 80])[1], 1)


@pytest.mark.parametrize("spoil", [np.copy, compressed])
@pytest.mark.parametrize(("left", "top"), [(80, 0), (0, 45), (13, 7), (300, 0)])
def test_bars_are_found_to_the_pixel(spoil, left, top):
    found = borders(spoil(with_bars(FRAME, left, top)[0]))
    assert found == Borders((left, top, left + 480, top + 360))


@pytest.mark.parametrize("colour", [(0, 0, 0), (90, 40, 20), (255, 255, 255)])
def test_a_banner_is_found_under_the_frame_or_over_it(colour):
    banner = np.full((36, 480, 3), colour, np.uint8)
    cv2.putText(banner, "DEPTH 41.7 m", (8, 26), cv2.FONT_HERSHEY_SIMPLEX, 0.8, (0, 200, 255), 2)
    assert borders(np.vstack([FRAME, banner])) == Borders((0, 0, 480, 360))
    assert borders(np.vstack([banner, FRAME[36:]])) == Borders((0, 0, 480, 360), covered=(36, 0))


def test_a_bar_beside_black_water_is_found_from_its_twin():
    frame = FRAME.copy()
    frame[:, :150] = 0
    assert borders(with_bars(frame)[0]).box[0] >= 80


def test_dark_water_beyond_a_pole_is_no_bar():
    frame = FRAME.copy()
    frame[:, 390:] = np.random.default_rng(0).normal(9, 1.5, (360, 90, 3)).round()
    assert borders(frame) == Borders((0, 0, 480, 360))


def test_a_ports_soft_and_noisy_rim_is_found():
    light = cv2.GaussianBlur(1 - with_dome(FRAME)[1].astype(np.float32), (0, 0), 3)[..., None]
    frame = compressed(FRAME * light + 8)
    assert borders(frame).surround.fill(frame).min() > 25


@pytest.mark.parametrize("kind", BORDERS)
def test_the_network_sees_no_border(kind):
    framed = BORDERS[kind](FRAME)[0]
    found = borders(framed)
    left, top, right, bottom = found.box
    small = found.fill(cv2.resize(framed[top:bottom, left:right], (128, 128)))
    assert small.min() >= FRAME.min() and small.max() <= FRAME.max()


def test_water_is_no_border():
    y, x = np.ogrid[-1:1:360j, -1:1:480j]
    lamp = (FRAME * np.exp(-4 * (x * x + y * y))[..., None]).astype(np.uint8)
    night = cv2.circle(np.zeros_like(FRAME), (240, 180), 40, (255, 255, 255), cv2.FILLED)
    horizon = np.vstack([np.full((100, 480, 3), (180, 120, 20), np.uint8), FRAME[100:]])
    for frame in (lamp, night, horizon, next(fish()), *list(sway(26))[::5]):
        assert borders(frame) == Borders((0, 0, *frame.shape[1::-1]))


@pytest.mark.parametrize("seed", range(4))
def test_any_arrangement_of_flat_bands_leaves_some_scene(seed):
    rng = np.random.default_rng(seed)
    for _ in range(100):
        frame = scene((2 * rng.integers(24, 90), 2 * rng.integers(24, 90))).copy()
        for _ in range(rng.integers(1, 6)):
            lines = frame if rng.random() < 0.5 else frame.transpose(1, 0, 2)
            lines[:: rng.choice([1, -1])][: rng.integers(len(lines) // 2)] = rng.choice(
                [0, 0, 12, 255]
            )
        found = borders(frame)
        left, top, right, bottom = found.box
        assert min(right - left, bottom - top - sum(found.covered)) >= 4
        assert found.fill(frame[top:bottom, left:right].copy()).shape == (
            bottom - top,
            right - left,
            3,
        )


def test_no_real_scene_loses_more_than_a_sliver(shared):
    for path in (shared / "images").rglob("*.*"):
        if path.parent.name != "ref":
            frame = cv2.imread(str(path))
            found = borders(frame)
            left, top, right, bottom = found.box
            share = (right - left) * (bottom - top - sum(found.covered)) * 3 / frame.size
            assert share > 0.97 and not (found.surround and found.surround.mask.mean() > 0.05), path
