from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.methods.ica.scenes import frame_of, seabed
from tests.support.data import load, spread
from tests.support.freespace_measures import score
from tests.support.freespace_scenes import labelled, simulated
from tests.support.freespace_spoiled import BLINDING, spoil
from uwedge import UwedgeError
from uwedge.calibration import built_in, fields
from uwedge.calibration.camera import record
from uwedge.calibration.scenes import RgbdScene
from uwedge.calibration.water import submerge
from uwedge.images import find_images
from uwedge.methods.ica import FreeSpaceDetector, draw_activations, draw_mask, draw_overlay

detect = FreeSpaceDetector()


@pytest.mark.slow
def test_simulated_scenes_do_not_get_worse():
    """These seeds were seen while setting thresholds. The benchmark scores fresh ones."""
    result = score(simulated(range(40_000, 40_100)))
    assert result.water_found >= 0.963
    assert result.obstacle_safe <= 0.02


@pytest.mark.slow
def test_real_frames_do_not_get_worse(shared):
    result = score(labelled(shared / "images"))
    assert result.frames >= 30
    assert result.water_found > 0.8
    assert result.obstacle_safe < 0.04


def test_water_ends_at_the_ground_and_the_centre_is_in_its_middle():
    found = detect(frame_of(seabed()))
    assert (found.status, found.reason) == ("open", None)
    assert found.water[:380].all()
    assert found.water[400:].mean() < 0.05
    assert found.centre[1] == pytest.approx(190, abs=10)
    assert found.clearance == pytest.approx(185, abs=10)
    assert found.activations.shape == (3, 64, 64)
    assert found.activations[0, 52:].mean() > 3 * found.activations[0, :44].mean()


def test_ground_everywhere_is_blocked():
    found = detect(frame_of(seabed(floor=0)))
    assert (found.status, found.centre, found.safe_share) == ("blocked", None, 0)


def silt(rng, size):
    clouds = 1 + rng.uniform(0.02, 0.2) * fields.fractal(rng, size, 0.6)
    return record(fields.tint(clouds, np.array([0.35, 0.45, 0.45])), rng)


def blizzard(rng, size):
    nothing = RgbdScene(np.zeros((*size[::-1], 3), np.float32), np.ones(size[::-1], np.float32))
    dive = replace(built_in.random_dive(rng), distance=1e3, lamp=0, snow=1)
    return record(submerge(nothing, dive, rng) ** (1 / 2.2), rng)


def lamp(rng, size):
    glow = rng.uniform(1, 3) * fields.spot(rng, size, rng.uniform(0.15, 0.4))
    return frame_of(0.5 * seabed(size) + 255 * fields.spread(0.2 + glow))


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (built_in.black, "dark"),
        (lambda rng, size: frame_of(seabed(size) / 8), "dark"),
        (lambda rng, size: frame_of(seabed(size) + 200), "blown out"),
        (lamp, "blown out"),
        (built_in.mid_water, "blinded"),
        (silt, "blinded"),
        (blizzard, "blinded"),
        (lambda rng, size: frame_of(seabed(size, noise=12)), "noisy"),
        (lambda rng, size: frame_of(seabed((400, 60))), "too small"),
    ],
)
def test_a_frame_that_shows_nothing_is_unknown(make, reason):
    rng = np.random.default_rng(1)
    for _ in range(4):
        found = detect(make(rng, (448, 336)))
        assert (found.status, found.reason, found.centre) == ("unknown", reason, None)
        assert found.unknown.all()
        assert not (found.water | found.safe).any()


@pytest.mark.slow
@pytest.mark.parametrize("name", BLINDING)
def test_a_real_frame_that_is_blinded_is_never_open(shared, name):
    rng = np.random.default_rng(0)
    for folder in ("lsui/raw", "u45", "ruie"):
        for path in spread(find_images(shared / "images" / folder), 2):
            assert detect(spoil(load(path), name, rng)).status != "open", path


def test_white_at_limited_range_is_blown_out():
    image = seabed()
    image[:384] = 235
    assert detect(frame_of(image)).reason == "blown out"


@pytest.mark.parametrize("level", [3, 255, (255, 255, 40)])
def test_a_dark_or_clipped_part_is_unknown_and_the_rest_is_judged(level):
    image = seabed()
    image[:384, :160] = level
    found = detect(frame_of(image))
    assert found.status == "open"
    assert found.unknown[:370, :140].all()
    assert not found.water[:384, :152].any()
    assert not found.safe[:, :175].any()


def test_black_bars_are_no_proof_of_sight():
    image = seabed(floor=1)
    image[:60] = image[-60:] = 0
    assert detect(frame_of(image)).reason == "blinded"


def test_a_line_around_the_frame_does_not_hide_the_water():
    frame = frame_of(seabed())
    cv2.rectangle(frame, (2, 2), (509, 509), (60, 60, 60), 2)
    assert detect(frame).safe_share > 0.4


def test_ignored_text_is_no_proof_of_sight():
    frame, ignore = frame_of(seabed(floor=1)), np.zeros((128, 128))
    cv2.putText(frame, "DEPTH 12.3 HDG 270", (20, 50), cv2.FONT_HERSHEY_SIMPLEX, 1.2, (0, 0, 0), 2)
    ignore[3:15] = 1
    assert FreeSpaceDetector(ignore=ignore)(frame).reason == "blinded"
    found = FreeSpaceDetector(ignore=ignore)(frame_of(seabed()))
    assert found.status == "open"
    assert found.unknown[12:60].all()


@pytest.mark.parametrize("contrast", [-40, -12, 12, 40])
@pytest.mark.parametrize("lean", [0, 37, 200])
def test_a_rope_of_one_pixel_is_never_safe(contrast, lean):
    rope = np.zeros((512, 512), np.uint8)
    cv2.line(rope, (250 + lean, 0), (250 - lean, 384), 255, 1)
    found = detect(frame_of(seabed() + contrast * (rope > 0)[..., None]))
    assert found.status == "open"
    assert not found.safe[cv2.dilate(rope, np.ones((15, 15))) > 0].any()
    if abs(contrast) == 40:
        assert found.water[rope > 0].mean() < 0.1


def test_a_faint_blurred_obstacle_is_not_safe():
    image = seabed()
    image[80:240, 80:240] += (
        3 * fields.smooth_noise(np.random.default_rng(2), (160, 160), 14)[..., None]
    )
    assert not detect(frame_of(image)).safe[90:230, 90:230].any()


@pytest.mark.parametrize("colour", [(60, 50, 30), (130, 80, 140)], ids=["darker", "as bright"])
def test_a_smooth_body_in_the_water_is_not_safe(colour):
    image = seabed()
    cv2.circle(image, (256, 190), 110, colour, -1)
    found = detect(frame_of(image))
    assert found.status == "open"
    assert not found.safe[110:270, 176:336].any()


def test_snow_noise_and_jpeg_leave_the_water_open():
    image, rng = seabed(noise=2.5), np.random.default_rng(3)
    image += np.linspace(40, -20, 512)[:, None, None]
    for x, y in rng.integers(0, 512, (60, 2)).tolist():
        cv2.circle(image, (x, y), int(rng.integers(1, 4)), (220, 220, 200), -1)
    packed = cv2.imencode(".jpg", frame_of(image), (cv2.IMWRITE_JPEG_QUALITY, 60))[1]
    found = detect(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    assert found.water[:380].mean() > 0.97
    assert found.safe_share > 0.3  # The largest specks stay, each with its margin.


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.integers(1, 1300), st.integers(1, 900), st.sampled_from([0, 0.03, 0.1]))
@example(1, 1, 0)
@example(9000, 40, 0.03)
@example(1921, 1081, 0.03)
def test_any_size_keeps_the_contract(width, height, margin):
    frame = frame_of(seabed((width, height)))
    frame[: height // 2, width // 2 : width // 2 + 9] = 30
    found = FreeSpaceDetector(margin=margin)(frame)
    assert found.water.shape == found.safe.shape == found.unknown.shape == (height, width)
    assert not (found.safe & ~found.water).any()
    assert not (found.water & found.unknown).any()
    assert (found.status == "open") == found.safe.any() == (found.centre is not None)
    if min(width, height) > 250:
        assert found.status == "open"
    if found.centre:
        room = cv2.distanceTransform(np.pad(found.water, 1).view(np.uint8), cv2.DIST_L2, 0)
        room = room[1:-1, 1:-1]
        assert found.safe[found.centre[::-1]]
        assert room[found.safe].min() > margin * min(width, height)
        assert room[found.centre[::-1]] >= found.clearance
    assert draw_overlay(frame, found).shape == draw_mask(found).shape == frame.shape
    assert draw_activations(found).dtype == np.uint8


def test_the_centre_of_a_ring_of_water_is_not_in_its_hole():
    image = seabed(floor=1)
    image[180:330, 180:330] = seabed(floor=0)[180:330, 180:330]
    found = detect(frame_of(image))
    assert found.safe[found.centre[::-1]]
    assert not found.safe[165:345, 180:330].any()


def test_rgb_views_give_the_same_result_and_are_left_alone():
    frame = frame_of(seabed())
    frame.flags.writeable = False
    assert np.array_equal(FreeSpaceDetector(color="rgb")(frame[..., ::-1]).safe, detect(frame).safe)


@pytest.mark.parametrize(
    "options",
    [{"margin": -0.1}, {"margin": 16}, {"margin": np.nan}, {"color": "hsv"}, {"ignore": [1, 2]}],
)
def test_bad_options_are_refused(options):
    with pytest.raises(UwedgeError, match=next(iter(options))):
        FreeSpaceDetector(**options)


def test_a_missing_frame_is_refused():
    with pytest.raises(UwedgeError, match="Got None"):
        detect(None)
