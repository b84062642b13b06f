"""What holds for any raw numbers, and so for any weights at any precision."""

import cv2
import numpy as np
import pytest
import torch

from tests.support.curves import render
from uwedge.networks.architectures.curve_student import CurveStudent
from uwedge.runtime import correction as corrections
from uwedge.runtime import curves
from uwedge.runtime.curves import SHAPE, VIVID, safe_scale, to_correction
from uwedge.runtime.kernel import Maps

SEEDS = range(60)


def rendered(correction, frame):
    return corrections.render(Maps(correction.matrix, correction.coarse), frame)


def any_raw(seed):
    """From mild to absurd, and from even to different in every cell."""
    rng = np.random.default_rng(seed)
    even, local = rng.choice((0.1, 0.3, 1, 100)), rng.choice((0, 0.05, 0.3, 100))
    return np.float32(rng.normal(0, even, (SHAPE[0], 1, 1)) + rng.normal(0, local, SHAPE))


def painted(correction, rgb):
    """The kernel's output for a frame of one colour, as BGR in 0..1."""
    return rendered(correction, np.full((64, 128, 3), rgb[::-1], np.uint8)) / 255


def degrees(image):
    lab = cv2.cvtColor(image, cv2.COLOR_BGR2LAB)
    in_lab = np.degrees(np.arctan2(lab[..., 2], lab[..., 1]))
    return np.stack([in_lab, cv2.cvtColor(image, cv2.COLOR_BGR2HSV)[..., 0]])


def test_zeros_change_nothing():
    frame = np.random.default_rng(0).integers(256, size=(32, 64, 3), dtype=np.uint8)
    assert abs(rendered(to_correction(np.zeros(SHAPE)), frame) - frame).max() < 0.5


@pytest.mark.parametrize("seed", SEEDS)
def test_white_stays_white_and_black_stays_black_even_in_a_blend(seed):
    one = to_correction(any_raw(seed))
    for correction in (one, one.blend(to_correction(any_raw(seed + 1)), 0.4)):
        assert painted(correction, (255, 255, 255)).min() > 253 / 255
        assert painted(correction, (0, 0, 0)).max() < 2 / 255


@pytest.mark.parametrize("seed", SEEDS)
def test_vivid_paint_keeps_its_hue_everywhere_in_the_frame(seed):
    correction = to_correction(any_raw(seed))
    for rgb in (*VIVID, (255, 235, 0), (255, 140, 0), (255, 110, 0), (230, 20, 20)):
        turn = degrees(painted(correction, rgb)) - degrees(np.float32([[rgb[::-1]]]) / 255)
        assert abs((turn + 180) % 360 - 180).max() < 25


@pytest.mark.parametrize("seed", SEEDS)
def test_curves_rise_with_a_bounded_slope(seed):
    _, terms = curves.decode(any_raw(seed).reshape(SHAPE[0], -1))
    slopes = np.diff(curves.tone(np.linspace(-1, 2, 301)[:, None, None], terms), axis=0) * 100
    assert 0 < slopes.min() <= slopes.max() < 10


@pytest.mark.parametrize("value", [np.nan, np.inf, -np.inf])
def test_numbers_that_are_not_finite_are_safe_too(value):
    raw = any_raw(0)
    raw[::2, 3] = value
    correction = to_correction(raw)
    assert np.isfinite(correction.coarse).all() and np.isfinite(correction.matrix).all()
    assert painted(correction, (255, 255, 255)).min() > 253 / 255


def test_only_unsafe_numbers_are_scaled_and_without_a_jump():
    raw = np.zeros(SHAPE, np.float32)
    raw[1] = 1  # Taking a veil from green alone turns orange red.
    amounts = np.linspace(0.05, 1.4, 28)
    applied = np.array([amount * safe_scale(amount * raw) for amount in amounts])
    assert (applied[:5] == amounts[:5]).all() and applied[-1] < 1
    assert abs(np.diff(applied)).max() < 0.06


@pytest.mark.parametrize("seed", range(8))
def test_the_differentiable_rendering_matches_the_kernel(seed):
    # At this size the centres of the maps' cells are corners of the kernel's, so it is exact.
    frame = np.random.default_rng(seed).integers(256, size=(256, 256, 3), dtype=np.uint8)
    raw = torch.tensor(any_raw(seed))[None].requires_grad_()
    image = render(raw, torch.tensor(frame).flip(2).permute(2, 0, 1)[None] / 255)
    found = 255 * image[0].detach().clip(0, 1).permute(1, 2, 0).flip(2).numpy()
    assert abs(found - rendered(to_correction(any_raw(seed)), frame)).max() < 2
    assert torch.autograd.grad(image.sum(), raw)[0].isfinite().all()


def test_a_new_student_changes_nothing():
    raw = CurveStudent()(torch.rand(2, 3, 64, 64))
    assert raw.shape == (2, *SHAPE) and not raw.any()
