import itertools
import math

import numpy as np
import pytest
import torch

from tests.runtime.stand_ins import recolour
from uwedge.calibration import load_calibration
from uwedge.core.progress import no_progress
from uwedge.metrics import psnr
from uwedge.networks import NetworkOptions, load_network
from uwedge.networks.architectures.student import Student
from uwedge.runtime.contrast import is_featureless
from uwedge.training.distill.dataset import build_datasets, training_sizes
from uwedge.training.distill.loop import squared_errors, train_student
from uwedge.training.distill.muon import orthogonalised

SIZE = (32, 32)
WATER = load_calibration(None, SIZE)


def trained(datasets, steps):
    clock = itertools.count().__next__
    return train_student(datasets, torch.device("cpu"), 0, steps, no_progress, clock)[0]


@pytest.fixture(scope="module")
def datasets():
    return build_datasets(
        WATER.endless, recolour, {SIZE: 1}, math.inf, no_progress, 300 * math.prod(SIZE)
    )


@pytest.mark.slow
def test_a_student_imitates_its_teacher_on_frames_that_it_never_saw(datasets):
    student = load_network(trained(datasets, 250), NetworkOptions(input_range=(0, 1)))
    frames = [frame for frame in WATER.held_back(16, SIZE) if not is_featureless(frame)]
    before = np.mean([psnr(frame, recolour(frame)) for frame in frames])
    after = np.mean([psnr(student.run(frame), recolour(frame)) for frame in frames])
    assert after > max(30, before + 6)


def test_a_seed_and_a_count_of_steps_fix_the_weights(datasets):
    first, second = (trained(datasets, 4).state_dict() for _ in range(2))
    assert all(torch.equal(first[key], second[key]) for key in first)


def test_the_sparse_loss_sees_the_very_picture_that_the_student_makes():
    torch.manual_seed(0)
    student = Student()
    torch.nn.init.normal_(student.local_maps.weight, 0, 0.2)
    frames = torch.randint(256, (2, 3, 48, 80), dtype=torch.uint8)
    labels = torch.randint(1, 255, frames.shape, dtype=torch.uint8)
    errors = (student(frames / 255) - labels / 255).square()
    for top, left in itertools.product(range(4), repeat=2):
        wanted = errors[..., top::4, left::4].mean((1, 2, 3))
        torch.testing.assert_close(squared_errors(student, frames, labels, top, left), wanted)


def test_datasets_share_their_pixels_as_asked_and_hold_no_featureless_frame():
    shares = {(64, 32): 0.25, SIZE: 0.75}
    found = build_datasets(WATER.endless, recolour, shares, math.inf, no_progress, 40_000)
    assert [each.pixels / 40_000 for each in found] == pytest.approx([0.25, 0.75], abs=0.05)
    assert not any(is_featureless(pair[0]) for each in found for pair in each.pairs)


@pytest.mark.parametrize(
    ("size", "multiple", "sizes"),
    [
        ((256, 256), 16, [(256, 256), (128, 128)]),
        ((256, 256), 48, [(256, 256), (144, 144)]),
        ((256, 256), 256, [(256, 256)]),
        ((128, 96), 16, [(128, 96)]),
    ],
)
def test_small_frames_are_a_size_that_the_teacher_takes_whole(size, multiple, sizes):
    assert list(training_sizes(size, multiple)) == sizes


@pytest.mark.parametrize("shape", [(8, 40), (40, 8)])
def test_a_step_has_even_singular_values_and_the_gradient_s_directions(shape):
    matrix = torch.randn(shape, generator=torch.Generator().manual_seed(0))
    u, _, v = torch.linalg.svd(matrix, full_matrices=False)
    inner = u.T @ orthogonalised(matrix) @ v.T
    assert torch.allclose(inner, torch.eye(8), atol=0.35)
