import cv2
import numpy as np
import pytest

from uwedge.metrics import canny_ratio, consistent_matches, features, harris_corners, sift_points


def pebbles(size=(240, 200), seed=0):
    noise = np.random.default_rng(seed).normal(128, 60, (size[1] // 5, size[0] // 5))
    grey = cv2.resize(noise, size, interpolation=cv2.INTER_CUBIC).clip(0, 255).astype(np.uint8)
    return cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)


def test_a_square_has_four_corners_and_an_outline():
    frame = np.zeros((300, 400, 3), np.uint8)
    frame[64:128, 100:200] = 200
    assert harris_corners(frame) == 4
    assert canny_ratio(frame) == pytest.approx(2 * (64 + 100) / (300 * 400), rel=0.02)


def test_strips_find_the_corners_of_the_whole_frame(monkeypatch):
    frame = pebbles((400, 333))
    in_strips = harris_corners(frame)
    monkeypatch.setattr("uwedge.metrics.strips._PIXELS", 10**9)
    assert in_strips == harris_corners(frame) > 500


@pytest.mark.parametrize("measure", [sift_points, harris_corners, canny_ratio])
def test_haze_hides_features(measure):
    assert measure(pebbles()) > 0 == measure(pebbles() // 20 + 100)


def test_sift_counts_as_opencv_does_and_nearly_so_in_tiles(monkeypatch):
    frame = pebbles((400, 300))
    whole = len(cv2.SIFT.create().detect(frame))
    assert sift_points(frame) == features.key_points(frame).count == whole
    for name, value in {"SIFT_PIXELS": 1, "_TILE": 192, "_MARGIN": 64}.items():
        monkeypatch.setattr(features, name, value)
    assert sift_points(frame) == features.key_points(frame).count == pytest.approx(whole, rel=0.01)
    assert consistent_matches(frame, np.roll(frame, 8, 1)) > 0.85 * whole


def test_matches_follow_a_camera_and_not_chance():
    frame = pebbles()
    turned = cv2.warpAffine(frame, cv2.getRotationMatrix2D((120, 100), 5, 1.05), (240, 200))
    points = sift_points(frame)
    assert consistent_matches(frame, frame) == points
    assert consistent_matches(frame, turned) > points / 2
    assert consistent_matches(frame, pebbles(seed=1)) == consistent_matches(frame, frame * 0) == 0


def test_parallax_counts_and_stray_matches_do_not():
    rng = np.random.default_rng(0)
    here = rng.uniform(0, 1000, (200, 2))
    there = here + rng.uniform(5, 80, (200, 1)) * [1, 0.3]  # Nearer points move further.
    there[140:] = rng.uniform(0, 1000, (60, 2))
    descriptors = rng.uniform(0, 100, (200, 128)).astype(np.float32)
    first, second = (features.KeyPoints(200, places, descriptors) for places in (here, there))
    assert features.count_matches(first, second) == pytest.approx(140, abs=3)


def test_the_ratio_test_agrees_with_opencv():
    frame = pebbles()
    first, second = (features.key_points(f).descriptors for f in (frame, cv2.blur(frame, (3, 3))))
    neighbours = cv2.BFMatcher().knnMatch(first, second, k=2)
    theirs = {a.trainIdx for a, b in neighbours if a.distance < 0.75 * b.distance}
    assert set(features._distinct_matches(first, second)[1]) == theirs
