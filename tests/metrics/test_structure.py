import numpy as np
import pytest
from skimage.metrics import structural_similarity

from tests.runtime.stand_ins import scene, stretch
from uwedge import UwedgeError
from uwedge.metrics import ssim


@pytest.mark.parametrize("size", [(7, 7), (8, 39), (255, 131), (1021, 71), (300, 700)])
def test_ssim_matches_scikit_image(size):
    frame = scene(size)
    # Bright and nearly flat is where variances in float32 would lose the most.
    for a, b in ((frame, stretch(frame)), (frame, 255 - frame), (255 - frame % 2, 255 - frame % 3)):
        assert ssim(a, b) == pytest.approx(structural_similarity(a, b, channel_axis=2), abs=1e-4)


def test_equal_frames_score_one():
    assert ssim(scene(), scene()) == 1
    assert ssim(*np.zeros((2, 9, 9, 3), np.uint8)) == 1


def test_unequal_sizes_are_refused():
    with pytest.raises(UwedgeError, match="SSIM needs equal shapes"):
        ssim(scene(), scene((65, 48)))
