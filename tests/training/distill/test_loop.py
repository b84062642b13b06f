import itertools
import math

import numpy as np
import pytest
import torch

from tests.support.curves import render
from tests.support.pilot import PAINTS, evenness, most_error, paint_error
from uwedge.calibration import load_calibration
from uwedge.core.progress import no_progress
from uwedge.metrics import psnr
from uwedge.networks import load_network
from uwedge.runtime.contrast import is_featureless
from uwedge.runtime.curves import SHAPE
from uwedge.training.distill.dataset import build_lessons, daylight_lessons
from uwedge.training.distill.loop import train_student
from uwedge.training.distill.losses import loss_of
from uwedge.training.distill.muon import orthogonalised
from uwedge.training.distill.scenes import Photograph, daylight, lamplight

SIZE = (64, 64)
WATER = load_calibration(None, SIZE)
SEEN, UNSEEN = ([*map(Photograph, pick(32, SIZE))] for pick in (WATER.fitting, WATER.held_back))


def teacher(frame):
    """Gives red some of green, and darkens blue."""
    blue, green, red = np.moveaxis(frame / 255, 2, 0)
    return np.uint8(np.dstack([blue**1.3, green, 0.7 * red + 0.3 * green]) * 255 + 0.5)


def trained(lessons, steps):
    clock = itertools.count().__next__
    return train_student(lessons, torch.device("cpu"), 0, steps, no_progress, clock)[0]


@pytest.fixture(scope="module")
def lessons():
    rng = np.random.default_rng(0)
    taught = daylight_lessons(SEEN, {SIZE: teacher}, {SIZE: 1}, rng)
    return build_lessons(SEEN, taught, rng, math.inf, no_progress, 300)


@pytest.fixture(scope="module")
def student(lessons, tmp_path_factory):
    path = tmp_path_factory.mktemp("student") / "student.pt"
    torch.save(trained(lessons, 400).state_dict(), path)
    return load_network(path).run


@pytest.mark.slow
def test_a_student_imitates_its_teacher_on_frames_that_it_never_saw(student):
    frames = [daylight(UNSEEN, np.random.default_rng(seed), SIZE) for seed in range(24)]
    frames = [frame for frame in frames if not is_featureless(frame)]
    before = np.mean([psnr(frame, teacher(frame)) for frame in frames])
    after = np.mean([psnr(student(frame), teacher(frame)) for frame in frames])
    assert after > max(30, before + 6)


@pytest.mark.slow
def test_it_evens_lamplight_and_keeps_paint_though_its_teacher_does_neither(student):
    pairs = [lamplight(UNSEEN, np.random.default_rng(seed), SIZE) for seed in range(72)]
    # In the others the dim quarter is backscatter, which the label rightly makes darker still.
    uneven = [frame for frame, label in pairs if evenness(label) > 1.3 * evenness(frame)]
    assert np.median([evenness(student(frame)) / evenness(frame) for frame in uneven]) > 1.2
    for paint, (frame, _) in itertools.product(PAINTS, pairs[:24]):
        assert paint_error(student, frame, paint, (0.5, 0.5)) < most_error(paint)


def test_a_seed_and_a_count_of_steps_fix_the_weights(lessons):
    first, second = (trained(lessons, 4).state_dict() for _ in range(2))
    assert all(torch.equal(first[key], second[key]) for key in first)


def test_the_loss_sees_the_very_picture_that_the_student_makes():
    torch.manual_seed(0)
    raw, (frames, labels) = 0.03 * torch.randn(2, *SHAPE), torch.rand(2, 2, 3, 32, 32)
    wanted = (render(raw, frames).clip(0, 1) - labels).square().mean((1, 2, 3))
    _, errors = loss_of(raw, frames, torch.zeros(2, 1, 8, 8), frames, labels)
    torch.testing.assert_close(errors, wanted)


def test_gain_costs_more_on_empty_water_than_on_a_surface():
    raw, frames = torch.zeros(1, *SHAPE), torch.full((1, 3, 32, 32), 0.05)
    raw[:, 3:6] = 1
    surface, water = (
        loss_of(raw, frames, torch.full((1, 1, 8, 8), empty), frames, frames)[0]
        for empty in (0.0, 1.0)
    )
    assert water > surface + 0.01


def test_burning_out_a_highlight_costs_more_in_a_dim_frame_even_if_the_label_does_it():
    raw = torch.zeros(1, *SHAPE)
    raw[:, 3:6] = 0.5

    def loss(level):
        frames = torch.full((1, 3, 32, 32), level)
        frames[..., :3, :3] = 0.66
        labels = 1.5 * frames
        return loss_of(raw, frames, torch.zeros(1, 1, 8, 8), frames, labels)[0]

    assert loss(0.2) > loss(0.45) + 0.01


@pytest.mark.parametrize("shape", [(8, 40), (40, 8)])
def test_a_step_has_even_singular_values_and_the_gradient_s_directions(shape):
    matrix = torch.randn(shape, generator=torch.Generator().manual_seed(0))
    u, _, v = torch.linalg.svd(matrix, full_matrices=False)
    inner = u.T @ orthogonalised(matrix) @ v.T
    assert torch.allclose(inner, torch.eye(8), atol=0.35)
