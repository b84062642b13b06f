from dataclasses import replace

import numpy as np
import pytest

from tests.runtime.kernel import reference, samples
from tests.runtime.kernel.samples import FORMATS, SIZES, STORAGES, TERMS, assert_same
from uwedge.runtime.kernel import NEUTRAL, Maps, apply_maps, pack_coarse
from uwedge.runtime.kernel.interface import MAP_COLUMNS, MAX_LOCAL_GAIN, MAX_MATRIX_GAIN, MAX_OFFSET
from uwedge.runtime.planes import Planes

every_format = pytest.mark.parametrize(("layout", "bits"), FORMATS)
IDENTITY = Maps(np.eye(3, 4), NEUTRAL)


def applied(maps, source, **options):
    apply_maps(maps, source, out := source.empty(), **options)
    return out


def errors(maps, source, **options):
    """Each sample's distance from the reference in 8-bit levels."""
    found = applied(maps, source, **options).arrays
    assert max(array.max() for array in found) <= source.peak
    expected = reference.apply_maps(maps, source, **options)
    unit = source.peak / 255
    return np.concatenate([(a - b * unit).ravel() for a, b in zip(found, expected)]) / unit


@every_format
@pytest.mark.parametrize("terms", TERMS)
@pytest.mark.parametrize("extreme", [False, True], ids=["usual maps", "maps at their limits"])
def test_it_matches_the_reference(layout, bits, terms, extreme):
    random, found = np.random.default_rng([bits, TERMS.index(terms)]), []
    for index, lanes in enumerate(SIZES):
        source = samples.frame(random, layout, bits, lanes, extreme=index % 3 == 2)
        maps, options = samples.correction(random, terms, lanes, extreme)
        found.append(errors(maps, source, **options))
    found = np.concatenate(found)
    assert np.isnan(found).mean() < (0.2 if extreme else 0.02)
    usual, at_limits = {8: (1.1, 2.5), 10: (0.22, 0.5), 16: (0.1, 0.4)}[bits]
    assert np.nanmax(abs(found)) < (at_limits if extreme else usual)
    assert abs(np.nanmean(found)) < usual / 8


@pytest.mark.parametrize("kind", [np.uint8, np.uint16])
@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize("offset", [127.5, MAX_OFFSET])
def test_the_largest_gains_saturate(kind, sign, offset):
    coarse = pack_coarse(np.full((1, 1, 3), sign * offset), np.full((1, 1, 3), MAX_LOCAL_GAIN))
    white = Planes.packed(np.full((1, 1, 3), np.iinfo(kind).max, kind))
    [result] = applied(Maps(np.eye(3, 4) * sign * MAX_MATRIX_GAIN, coarse), white).arrays
    assert abs(result / white.peak - (sign > 0)).max() < 1e-4


@every_format
def test_strength_0_returns_the_input(layout, bits):
    random = np.random.default_rng(1)
    source = samples.frame(random, layout, bits, (131, 7))
    maps, _ = samples.correction(random, "detail+curves", (131, 7), extreme=True)
    assert_same(applied(maps, source, strength=0), source)


@pytest.mark.parametrize("layout", ["packed", "gray"])
@pytest.mark.parametrize("bits", [8, 10, 16])
def test_neutral_maps_keep_every_code(layout, bits):
    source = samples.frame(np.random.default_rng(2), layout, bits, (2**bits // 4, 4))
    source.brightness[...] = np.arange(2**bits).reshape(4, -1)
    assert_same(applied(IDENTITY, source), source)


def test_at_a_camera_size_the_cells_follow_a_bilinear_stretch():
    offset = np.random.default_rng(3).uniform(100, 140, (4, 16, 3))
    black = Planes.packed(np.zeros((1080, 1920, 3), np.uint8))
    [result] = applied(Maps(np.eye(3, 4), pack_coarse(offset, 0 * offset)), black).arrays
    assert abs(result - reference.stretch(offset, black.size)).max() < 2.6  # Of steps up to 40.


def test_a_detail_finer_than_the_frame_is_averaged():
    detail = np.random.default_rng(4).integers(0, 2040, (15, 111, 3)).astype(np.int16)
    black = Planes.packed(np.zeros((5, 37, 3), np.uint8))
    [result] = applied(replace(IDENTITY, detail=detail), black).arrays
    assert abs(result - detail.reshape(5, 3, 37, 3, 3).mean(axis=(1, 3)) / 8).max() < 0.7


@every_format
@pytest.mark.parametrize("storage", STORAGES)
def test_strides_and_working_in_place_change_nothing(layout, bits, storage):
    random = np.random.default_rng(STORAGES.index(storage))
    for lanes in [(1, 1), (64, 3), (77, 5)]:
        plain = samples.frame(random, layout, bits, lanes)
        maps, options = samples.correction(random, samples.pick(random, TERMS), lanes)
        expected, source = applied(maps, plain, **options), samples.stored(plain, storage)
        assert_same(applied(maps, source, **options), expected)
        assert_same(source, plain)

        apply_maps(maps, source, source, **options)
        assert_same(source, expected)
        for array, untouched in zip(source.arrays, samples.stored(expected, storage).arrays):
            np.testing.assert_array_equal(array.base, untouched.base)  # The gaps too.


@every_format
@pytest.mark.parametrize("terms", TERMS)
def test_threads_and_working_in_place_change_nothing(layout, bits, terms, small_bands):
    random = np.random.default_rng(5)
    source = samples.frame(random, layout, bits, (70, 53))
    maps, options = samples.correction(random, terms, (70, 53))
    expected = applied(maps, source, **options)
    for threads in (0, 1, 2, 3, 64):
        frame = source.copy()
        apply_maps(maps, frame, frame, threads=threads, **options)
        assert_same(frame, expected)


@pytest.mark.parametrize(
    "wrong",
    [
        {"coarse": NEUTRAL.astype(np.float64)},
        {"coarse": NEUTRAL[..., :4]},
        {"coarse": NEUTRAL[:0]},
        {"coarse": np.tile(NEUTRAL, (1, MAP_COLUMNS + 1, 1))},
        {"detail": np.zeros((2, 2, 3), np.float32)},
        {"detail": np.zeros((2, 2, 2), np.int16)},
    ],
)
def test_wrong_maps_are_refused(wrong):
    with pytest.raises(ValueError):
        applied(replace(IDENTITY, **wrong), Planes.packed(np.zeros((4, 40, 3), np.uint8)))


@pytest.mark.parametrize("width", [5, 64])
@pytest.mark.parametrize("wrong", ["shorter", "taller", "narrower", "wider", "deeper", "read-only"])
def test_a_wrong_output_is_refused_and_left_alone(width, wrong):
    height = 4 + (wrong == "taller") - (wrong == "shorter")
    shape = height, width + (wrong == "wider") - (wrong == "narrower"), 3
    out = np.zeros(shape, np.uint16 if wrong == "deeper" else np.uint8)
    out.flags.writeable = wrong != "read-only"
    with pytest.raises(ValueError):
        apply_maps(IDENTITY, Planes.packed(np.ones((4, width, 3), np.uint8)), Planes.packed(out))
    assert not out.any()
