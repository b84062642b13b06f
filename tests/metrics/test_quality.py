import numpy as np
import pytest

from uwedge import UwedgeError
from uwedge.metrics import MAX_PSNR, psnr, sharpness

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
