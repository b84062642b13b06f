import itertools
import math

import numpy as np
import pytest
import torch

from tests.runtime.stand_ins import scene
from tests.support.pilot import evenness
from uwedge.calibration.lamps import under_lamps
from uwedge.runtime.contrast import is_featureless
from uwedge.training.distill.amendments import amended, emptiness
from uwedge.training.distill.dataset import (
    Lessons,
    daylight_lessons,
    training_sizes,
    with_look_alikes,
)
from uwedge.training.distill.labelling import is_blank, mean_label
from uwedge.training.distill.scenes import Photograph


def test_lessons_share_their_pixels_as_asked_and_hold_no_featureless_frame():
    shares, seen = {(64, 32): 0.25, (32, 32): 0.75}, []
    labellers = dict.fromkeys(shares, lambda frame: seen.append(frame) or frame)
    photographs = [Photograph(scene((64, 64))), Photograph(np.full((64, 64, 3), 90, np.uint8))]
    lessons = daylight_lessons(photographs, labellers, shares, np.random.default_rng(0))
    assert any(lesson is None for lesson in list(itertools.islice(lessons, 80)))
    pixels = [sum(math.prod(size) for f in seen if f.shape[1] == size[0]) for size in shares]
    assert np.divide(pixels, sum(pixels)) == pytest.approx([0.25, 0.75], abs=0.05)
    assert not any(map(is_featureless, seen))


@pytest.mark.parametrize(
    ("size", "multiple", "sizes"),
    [
        ((256, 256), 16, [(256, 256), (96, 96)]),
        ((256, 256), 64, [(256, 256), (128, 128)]),
        ((256, 256), 256, [(256, 256)]),
        ((128, 96), 16, [(128, 96)]),
    ],
)
def test_small_frames_are_a_size_that_the_teacher_takes_whole(size, multiple, sizes):
    assert list(training_sizes(size, multiple)) == sizes


def test_several_teachers_give_their_mean_unless_one_fails():
    picture = scene((32, 32)) // 4
    assert np.array_equal(mean_label([picture, 3 * picture], (32, 32)), 2 * picture)
    assert is_blank(mean_label([picture, 0 * picture], (32, 32)))


def test_a_lamp_lesson_evens_the_light_and_never_lifts_black():
    surface = np.full((54, 96, 3), 0.5, np.float32)
    pairs = [under_lamps(surface, np.random.default_rng(seed)) for seed in range(40)]
    ratios = [evenness(wanted) / evenness(seen) for seen, wanted in pairs]
    assert np.quantile(ratios, 0.6) > 1.4
    assert max(wanted[seen.max(2) < 0.02].max(initial=0) for seen, wanted in pairs) < 0.04


def amend(frame, label, empty=0.0):
    frames, labels = (torch.tensor(rgb).view(1, 3, 1, 1) / 255 for rgb in (frame, label))
    return (255 * amended(frames, labels, torch.full((1, 1, 8, 8), empty))).flatten().numpy()


@pytest.mark.parametrize(
    ("frame", "label", "empty"),
    [
        ((10, 80, 150), (120, 95, 70), 1.0),  # Blue water turned brown.
        ((5, 40, 45), (45, 15, 20), 0.0),  # A shadow turned maroon.
        ((190, 250, 250), (255, 230, 235), 0.0),  # Sunlight turned pink.
    ],
)
def test_a_teacher_s_false_colour_becomes_grey(frame, label, empty):
    assert np.ptp(amend(frame, label, empty)) < 2


@pytest.mark.parametrize(
    ("frame", "label"), [((50, 15, 15), (60, 10, 10)), ((40, 130, 150), (150, 120, 90))]
)
def test_a_red_fish_in_the_shade_and_a_restored_rock_keep_their_labels(frame, label):
    assert amend(frame, label) == pytest.approx(label, abs=0.5)


def test_most_of_a_yellow_cast_is_taken_from_a_label_that_keeps_it():
    assert np.ptp(amend((150, 140, 70), (150, 140, 70))) < 0.35 * 80


def test_a_gradient_is_empty_and_a_texture_is_not():
    water = torch.linspace(0.2, 0.5, 64).expand(1, 3, 64, 64)
    assert emptiness(water).min() == 1
    assert emptiness(water + 0.03 * torch.rand(1, 1, 64, 64)).max() == 0


def test_look_alikes_replace_dark_warm_daylight_and_leave_grey_alone():
    colours = np.uint8([(20, 45, 50), (150, 120, 30), (70, 150, 160)])
    packed = np.broadcast_to(colours[:, None, None], (3, 96, 64, 3))
    lessons = with_look_alikes(Lessons(packed, packed, packed), packed[:1])
    assert np.array_equal(lessons.daylight, packed[1:]) and len(lessons.lamplight) == 4
    grey = lessons.air[3:]
    assert len(grey) == 2 and not np.ptp(grey, axis=3).any()
