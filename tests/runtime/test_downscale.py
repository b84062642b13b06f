import cv2
import numpy as np
import pytest

from uwedge.runtime.kernel import downscale


def zone_plate(width, height):
    """Rings whose frequency along each axis rises to Nyquist at the edge."""
    y, x = np.ogrid[:height, :width]
    phase = np.pi * ((x - width / 2) ** 2 / width + (y - height / 2) ** 2 / height)
    return cv2.merge([(127.5 + 127 * np.cos(phase)).round().astype(np.uint8)] * 3)


@pytest.mark.parametrize("side", [256, 512])
@pytest.mark.parametrize("size", [(1920, 1080), (1921, 1079), (1280, 720), (1080, 1920)])
def test_a_zone_plate_aliases_less_than_under_area_averaging(size, side):
    plate = zone_plate(*size)
    y, x = abs((np.indices((side, side)) + 0.5) / side - 0.5)
    frequency = np.maximum(x * size[0], y * size[1]) / (side / 2)  # 1 is the output's Nyquist
    ours = downscale(plate, (side, side))[..., 0]
    area = cv2.resize(plate, (side, side), interpolation=cv2.INTER_AREA)[..., 0]
    assert ours[frequency > 1.2].std() < 0.8 * area[frequency > 1.2].std()
    assert ours[frequency < 0.5].std() > 0.8 * area[frequency < 0.5].std()


@pytest.mark.parametrize("size", [(1920, 1080), (1283, 721), (300, 200), (100, 900)])
def test_nothing_moves_by_more_than_half_a_pixel(size):
    y, x = (np.indices(size[::-1]) + 0.5) * 25600 / np.reshape(size[::-1], (2, 1, 1))
    small = downscale(np.dstack([x, y, x]).astype(np.int16), (256, 256)) / 100
    y, x = np.indices((256, 256)) + 0.5
    assert abs(small - np.dstack([x, y, x]))[3:-3, 3:-3].max() < 0.5
