"""The values of the code behind the papers' tables, and what every measure promises."""

import json
import math
from dataclasses import asdict

import cv2
import numpy as np
import pytest

from tests.runtime.stand_ins import recolour, scene
from uwedge import UwedgeError, metrics

MEASURES = {
    **{
        name: getattr(metrics, name)
        for name in ("uiqm", "uciqe", "underwater_index", "sharpness", "entropy")
    },
    **{name: getattr(metrics, name) for name in ("sift_points", "harris_corners", "canny_ratio")},
    "psnr": lambda frame: metrics.psnr(frame, frame[::-1], luma=True),
    "ssim": lambda frame: metrics.ssim(frame, frame[::-1]),
    "matches": lambda frame: metrics.consistent_matches(frame, frame),
    "flicker": lambda frame: metrics.flicker([frame, frame[::-1]]),
}
LEAST_SIDE = {"uiqm": 10, "ssim": 7}


@pytest.mark.parametrize("name", ["blue", "green", "reef"])
def test_values_match_the_published_code(shared, name):
    folder = shared / "checkpoints"
    frame = cv2.imread(str(folder / f"inputs/{name}.png"))
    other = cv2.imread(str(folder / f"mobileie/expected/{name}.png"))
    ours = {
        **asdict(metrics.uiqm_parts(frame)),
        "uiqm_shallow_uwnet": metrics.uiqm(frame, "shallow-uwnet"),
        "psnr_rgb": metrics.psnr(frame, other),
        "psnr_luma": metrics.psnr(frame, other, luma=True),
        "ssim": metrics.ssim(frame, other),
    }
    expected = json.loads((folder / "inputs/metrics.json").read_text())[name]
    assert ours == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("name", MEASURES)
@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (2, 2), (6, 40), (40, 9), (10, 10), (33, 47)])
def test_black_flat_and_tiny_frames_give_a_number_or_a_clear_error(name, shape):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    colours = ((0, 0, 0), (255, 255, 255), (128, 128, 128), (90, 160, 0))
    for frame in (noise, noise * np.uint8([1, 1, 0]), *(noise * 0 + np.uint8(c) for c in colours)):
        if min(shape) < LEAST_SIDE.get(name, 1):
            with pytest.raises(UwedgeError, match="needs at least"):
                MEASURES[name](frame)
        else:
            with np.errstate(all="raise"):
                assert math.isfinite(MEASURES[name](frame))


@pytest.mark.parametrize("name", MEASURES)
def test_a_read_only_view_scores_as_its_copy(name):
    view = recolour(scene((130, 101)))[::-1, 3::2, ::-1]
    view.flags.writeable = False
    assert MEASURES[name](view) == MEASURES[name](view.copy())


@pytest.mark.parametrize("name", MEASURES)
def test_what_is_not_a_frame_is_refused(name):
    for wrong in (scene() / 255, scene()[..., 0]):
        with pytest.raises(UwedgeError, match="a frame is"):
            MEASURES[name](wrong)
