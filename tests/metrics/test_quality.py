import numpy as np
import pytest

from uwedge import UwedgeError
from uwedge.metrics import MAX_PSNR, entropy, psnr, sharpness
from uwedge.metrics.strips import histogram

GREY = np.full((8, 8, 3), 100, np.uint8)


def test_psnr_is_over_all_channels_and_finite():
    assert psnr(GREY, GREY + 1) == pytest.approx(48.131, abs=0.001)
    assert psnr(GREY + np.uint8([3, 0, 0]), GREY) == pytest.approx(10 * np.log10(255**2 / 3))
    assert psnr(GREY * 0, GREY * 0 + 255) == 0
    assert psnr(GREY[::2], GREY[::-2]) == MAX_PSNR


@pytest.mark.parametrize("other", [GREY[:4], GREY / 255])
def test_psnr_refuses_frames_that_do_not_compare(other):
    with pytest.raises(UwedgeError):
        psnr(GREY, other)


def test_sharpness_is_the_mean_absolute_laplacian():
    dot = GREY.copy()
    dot[4, 4] += 80
    assert sharpness(dot) == (4 * 80 + 4 * 80) / 64
    assert sharpness(GREY) == sharpness(GREY[:1, :1]) == 0


def test_luma_psnr_does_not_see_a_cast_of_equal_brightness():
    cast = GREY + np.uint8([41, 0, 0]) - np.uint8([0, 8, 0])
    assert psnr(cast, GREY, luma=True) == MAX_PSNR
    assert psnr(GREY + np.uint8([0, 0, 100]), GREY, luma=True) == pytest.approx(18.588, abs=0.001)


def test_entropy_is_in_bits_of_luma():
    ramp = np.arange(256, dtype=np.uint8).reshape(16, 16, 1).repeat(3, 2)
    assert entropy(ramp) == 8
    assert entropy(ramp & 128) == 1
    assert entropy(GREY) == 0


def test_histograms_count_past_the_precision_of_float32():
    assert histogram(np.zeros((4097, 4097), np.uint8))[0] == 4097**2
