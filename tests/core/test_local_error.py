import numpy as np
import pytest

from uwedge import UwedgeError
from uwedge.core.local_error import local_error


@pytest.mark.parametrize("shape", [(48, 64), (3, 80), (9, 5), (1, 1), (40, 33)])
def test_it_is_the_worst_mean_of_every_patch_and_channel(shape):
    one, other = np.random.default_rng(0).integers(0, 256, (2, *shape, 3), np.uint8)
    across = max(1, round(shape[1] / 16))
    window = min(across, shape[0]), across
    patches = np.lib.stride_tricks.sliding_window_view(one - other.astype(float), window, (0, 1))
    assert local_error(one, other) == pytest.approx(np.abs(patches.mean((3, 4))).max(), abs=1e-3)


def test_noise_cancels_and_a_tinted_patch_counts_in_full():
    grey = np.full((64, 64, 3), 100, np.uint8)
    noisy = grey.copy()
    noisy[::2], noisy[1::2] = 130, 70
    assert local_error(noisy, grey) == 0
    noisy[-4:, 7:11, 2] -= 20
    assert local_error(noisy, grey) == local_error(grey, noisy) == 20


def test_frames_of_two_sizes_are_refused():
    with pytest.raises(UwedgeError, match="equal shapes"):
        local_error(np.zeros((4, 4, 3), np.uint8), np.zeros((4, 5, 3), np.uint8))
