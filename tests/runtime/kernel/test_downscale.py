from concurrent.futures import ThreadPoolExecutor
from functools import partial

import cv2
import numpy as np
import pytest

from tests.runtime.kernel import reference, samples
from tests.runtime.kernel.samples import FORMATS, SIZES, STORAGES
from uwedge.runtime.kernel import downscale

every_format = pytest.mark.parametrize(("layout", "bits"), FORMATS)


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
def test_nothing_moves_by_more_than_a_quarter_of_a_pixel(size):
    def sawtooth(shape):
        """8 levels for each pixel of the result, across and down."""
        y, x = ((np.arange(side) + 0.5) * 256 / side % 31 * 8 for side in shape)
        return np.dstack(np.broadcast_arrays(x, y[:, None], x))

    small = downscale(sawtooth(size[::-1]).round().astype(np.uint8), (256, 256))
    expected = sawtooth((256, 256))
    on_a_ramp = abs(expected - 124) < 124 - 3 * 8
    assert (abs(small - expected) * on_a_ramp)[3:-3, 3:-3].max() / 8 < 0.25


@every_format
@pytest.mark.parametrize("extreme", [False, True], ids=["noise", "black and white"])
def test_it_matches_the_reference(layout, bits, extreme):
    random, errors = np.random.default_rng(bits), []
    for lanes in [*SIZES, (3, 700), (200, 150)]:
        source = samples.frame(random, layout, bits, lanes, extreme)
        for size in [(1, 1), (16, 32), (33, 17), tuple(random.integers(1, 70, 2))]:
            small = downscale(source, size)
            assert small.dtype == np.uint8 and small.shape == (size[1], size[0], 3)
            errors.append((small - reference.downscale(source, size, steps=256)).ravel())
    errors = np.concatenate(errors)
    # Rounding before the change of colours counts up to three times over in YUV.
    assert abs(errors).max() < (2.5 if source.block == 2 else 1.1)
    assert abs(errors.mean()) < 0.15


@pytest.mark.parametrize("side", [96, 640, 1080, 3840, 12000])
def test_at_the_ratios_of_cameras_the_weights_are_fine_enough_even_for_noise(side):
    source = samples.frame(np.random.default_rng(side), "packed", 8, (side, 8))
    error = downscale(source, (256, 8)) - reference.downscale(source, (256, 8))
    assert error.std() < (1.5 if side > 4096 else 1)


@every_format
def test_a_flat_frame_keeps_its_colour_at_any_ratio(layout, bits):
    random = np.random.default_rng(1)
    source = samples.frame(random, layout, bits, (1500, 9))
    for share in (0, 0.3, 1):
        for array in source.arrays:
            array[...] = round(share * source.peak)
        expected = reference.downscale(source, (1, 1))
        for size in [(1, 1), (3, 40), (1501, 2)]:
            assert abs(downscale(source, size) - expected).max() <= (
                2.3 if source.block > 1 else 0.5
            )


def test_a_frame_of_the_wanted_size_is_copied():
    frame = np.random.default_rng(2).integers(0, 256, (37, 53, 3), np.uint8)
    np.testing.assert_array_equal(downscale(frame, (53, 37)), frame)


@every_format
def test_strides_and_threads_change_nothing(layout, bits, small_bands):
    random = np.random.default_rng(3)
    for lanes in [(1, 1), (7, 3), (141, 90)]:
        source = samples.frame(random, layout, bits, lanes)
        expected = downscale(source, (21, 83))
        for storage, threads in zip(STORAGES, [0, 1, 2, 3, 4, 8, 64]):
            small = downscale(samples.stored(source, storage), (21, 83), threads)
            np.testing.assert_array_equal(small, expected)


def test_callers_on_several_threads_do_not_share_scratch_memory():
    frames = np.random.default_rng(4).integers(0, 256, (24, 200, 300, 3), np.uint8)
    shrink = partial(downscale, size=(64, 64))
    with ThreadPoolExecutor(4) as pool:
        np.testing.assert_array_equal([*pool.map(shrink, frames)], [*map(shrink, frames)])


@pytest.mark.parametrize("kind", [np.int8, np.int16, np.float16, ">u2"])
def test_other_samples_are_refused(kind):
    with pytest.raises(ValueError, match="refused"):
        downscale(np.zeros((4, 200, 3), kind), (2, 2))
