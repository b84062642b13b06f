import cv2
import numpy as np
import pytest

from uwedge.calibration.waters import known_scene
from uwedge.metrics.harm import effect_of

SCENE = known_scene("pale", 0)
NOISE = np.random.default_rng(0).integers(-40, 41, (45, 80, 1)).repeat(4, 0).repeat(4, 1)


@pytest.mark.parametrize(
    ("spoil", "harm"),
    [
        (lambda f: cv2.add(f, (90, 90, 0, 0)), "adds a colour cast"),
        (lambda f: f // 3 + 170, "washes the picture out"),
        (lambda f: cv2.addWeighted(f, 4, f, 0, -450), "burns out highlights or blacks out shadows"),
        (lambda f: f // 4, "dims the picture"),
        (lambda f: cv2.GaussianBlur(f, (0, 0), 3), "loses contrast and detail"),
        (lambda f: cv2.merge([cv2.cvtColor(f, cv2.COLOR_BGR2GRAY)] * 3), "drains the colours"),
        (lambda f: (f + NOISE).clip(0, 255).astype(np.uint8), "adds noise or false detail"),
    ],
)
def test_each_harm_is_named_without_the_clear_scene(spoil, harm):
    effect = effect_of(SCENE.raw, spoil(SCENE.raw))
    assert (effect.harm, effect.helps) == (harm, False) and effect.severity >= 1


@pytest.mark.parametrize("water", ["blue", "green", "yellow"])
@pytest.mark.parametrize("known", [False, True])
def test_the_clear_scene_is_an_improvement_at_any_size(water, known):
    scene = known_scene(water, 0)
    larger = cv2.resize(scene.clear, None, fx=2, fy=2)
    effect = effect_of(scene.raw, larger, scene.clear if known else None)
    assert effect.helps and not effect.harm


@pytest.mark.parametrize("known", [False, True])
def test_evening_out_a_lamps_light_helps_and_a_veil_does_not(known):
    y, x = np.ogrid[-1:1:180j, -1:1:320j]
    light = 0.3 + 0.7 * np.exp(-2 * (x * x + y * y))[..., None]
    raw, evener = ((SCENE.clear * each).astype(np.uint8) for each in (light, 0.8 * light**0.4))
    clear = SCENE.clear if known else None
    assert effect_of(raw, evener, clear).helps
    assert not effect_of(raw, cv2.add(raw, (25, 25, 25, 0)), clear).helps


def test_wrong_colours_are_seen_only_against_the_clear_scene():
    swapped = SCENE.clear[..., ::-1].copy()
    assert not effect_of(SCENE.clear, swapped).harm
    assert "true scene" in effect_of(SCENE.clear, swapped, SCENE.clear).harm


@pytest.mark.parametrize("frame", [SCENE.raw, np.zeros((1, 1, 3), np.uint8)])
def test_an_unchanged_frame_is_neither_better_nor_worse(frame):
    for clear in (None, SCENE.clear):
        effect = effect_of(frame, frame, clear)
        assert (effect.harm, effect.helps) == ("", False)
