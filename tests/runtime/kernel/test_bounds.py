"""Native code stays within its arrays. Otherwise these tests end in a segmentation fault."""

import ctypes
from dataclasses import replace

import numpy as np
import pytest

from tests.runtime.kernel import samples
from tests.runtime.kernel.guard_pages import arrays_of, guard_every_call, guarded_like
from tests.runtime.kernel.samples import FORMATS, SIZES, TERMS, assert_same
from uwedge.core.errors import UwedgeError
from uwedge.runtime.kernel import NEUTRAL, Maps, apply_maps, downscale, fit_detail, fit_guided
from uwedge.runtime.kernel.interface import FAST_LAYOUTS, VARIANTS
from uwedge.runtime.kernel.library import KernelCall
from uwedge.runtime.planes import Planes

every_format = pytest.mark.parametrize(("layout", "bits"), FORMATS)


@pytest.fixture(params=["first", "last"])
def side(request, small_bands):
    return request.param


def test_the_byte_beside_a_guarded_array_cannot_be_read(side, tmp_path):
    array, _ = guarded_like(np.zeros((3, 5), np.uint8)[::-1], side)
    lowest = array[-1].ctypes.data
    inside, outside = (lowest, lowest - 1) if side == "first" else (lowest + 14, lowest + 15)
    with (tmp_path / "bytes").open("wb", buffering=0) as file:  # The system reports the fault.
        assert file.write((ctypes.c_char * 1).from_address(inside)) == 1
        with pytest.raises(OSError):
            file.write((ctypes.c_char * 1).from_address(outside))


@every_format
def test_apply_maps_stays_within_its_arrays(layout, bits, side, monkeypatch):
    random, cases = np.random.default_rng(bits), []
    for terms in TERMS:
        for lanes in SIZES:
            source = samples.frame(random, layout, bits, lanes)
            source = samples.stored(source, "padded") if random.integers(2) else source
            maps, options = samples.correction(random, terms, lanes)
            apply_maps(maps, source, expected := source.empty(), **options)
            cases.append((maps, source, options, expected))
    called = guard_every_call(monkeypatch, side)
    for maps, source, options, expected in cases:
        apply_maps(maps, source, source, threads=2, **options)
        assert_same(source, expected)
    variants = VARIANTS if bits == 8 and layout in FAST_LAYOUTS else ["all"]
    assert called >= {f"{layout}_{8 if bits == 8 else 16}_{variant}" for variant in variants}


@every_format
def test_downscale_stays_within_its_arrays(layout, bits, side, monkeypatch):
    random, cases = np.random.default_rng(bits), []
    for lanes in [*SIZES, (43, 2), (127, 40), (128, 1), (129, 33)]:
        source = samples.frame(random, layout, bits, lanes)
        for size in [(1, 1), (16, 16), tuple(random.integers(1, 70, 2))]:
            source = samples.stored(source, "padded") if random.integers(2) else source.copy()
            cases.append((source, size, downscale(source, size)))
    called = guard_every_call(monkeypatch, side)
    for source, size, expected in cases:
        np.testing.assert_array_equal(downscale(source, size, threads=2), expected)
    assert called >= {"columns", f"rows_{8 if bits == 8 else 16}"}


@pytest.fixture(scope="module")
def calls():
    """The name, inputs and outputs of one call of each native function."""
    random, found, create = np.random.default_rng(1), {}, KernelCall.__init__

    def record(call, name, inputs, outputs):
        found[name] = name, arrays_of(inputs), arrays_of(outputs)
        create(call, name, inputs, outputs)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(KernelCall, "__init__", record)
        for layout, bits in FORMATS:
            source = samples.frame(random, layout, bits, (160, 6))
            small = downscale(source, (40, 20))
            for terms in TERMS:
                maps, options = samples.correction(random, terms, (160, 6))
                apply_maps(maps, source, source.empty(), **options)
        for target in (small, small.astype(np.float32)):
            fit_detail(small, target, fit_guided(small, target))
    return found.values()


def test_no_value_leads_outside_an_array(calls, side, monkeypatch):
    """Not a wild index among the taps, nor a NaN among the positions."""
    random = np.random.default_rng(2)
    called = guard_every_call(monkeypatch, side)

    def wild(array):
        if array.dtype.kind == "f":
            values = [np.nan, np.inf, -np.inf, 3e38, -3e38, 3e9, -3e9, 70, -1, 0]
        else:
            values = [np.iinfo(array.dtype).min, np.iinfo(array.dtype).max, 0, 100]
        return random.choice(np.array(values, array.dtype), array.shape)

    for name, inputs, outputs in calls:
        for _ in range(12):
            KernelCall(name, [wild(array) for array in inputs], outputs)(0, len(outputs[0]))
    assert called == {name for name, _, _ in calls}


def test_a_smaller_input_is_refused_or_read_within_its_bounds(calls, side, monkeypatch):
    guard_every_call(monkeypatch, side)
    for name, inputs, outputs in calls:
        refused, applies = set(), name.endswith(tuple(VARIANTS))
        for index, array in enumerate(inputs):
            if index == 0 and applies:
                continue  # The constants, of fixed length. Halide reads them before its checks.
            for axis, length in enumerate(array.shape):
                for kept in {1, length - 1} - {0, length}:
                    smaller = array[(slice(None),) * axis + (slice(kept),)]
                    arrays = [*inputs[:index], smaller, *inputs[index + 1 :]]
                    try:
                        KernelCall(name, arrays, outputs)(0, len(outputs[0]))
                    except ValueError:
                        refused.add(index)
        assert refused, name
        if applies:  # Maps stretch to any size, but a frame's planes do not.
            assert refused >= set(range(len(inputs) - len(outputs), len(inputs))), name


def test_wrong_arrays_are_refused(calls):
    for name, inputs, outputs in calls:
        arrays, rows = [*inputs, *outputs], len(outputs[0])
        for index, array in enumerate(arrays):
            if index == 2 and name.endswith(("rows_8", "_affine", "_curves")):
                continue  # These never read their unit, or their detail.
            room = np.zeros(2 * array.nbytes + 64, np.uint8)
            wrong = {
                "type": np.zeros(array.shape, np.int64),
                "axes": array[0] if array.ndim > 1 else array[None],
                "order": array[..., ::-1],
            }
            if index >= len(inputs):
                wrong["rows"] = array[:-1]
                wrong["read-only"] = np.broadcast_to(array, array.shape)
            if array.itemsize > 1:
                wrong["address"] = np.ndarray(array.shape, array.dtype, room, 1)
                wrong["byte order"] = array.astype(array.dtype.newbyteorder())
            if array.size == 1:
                del wrong["order"]
            for fault, other in wrong.items():
                given = [*arrays[:index], other, *arrays[index + 1 :]]
                with pytest.raises(ValueError, match="refused"):
                    KernelCall(name, given[: len(inputs)], given[len(inputs) :])(0, rows)
                    pytest.fail(f"{name} took array {index} with the wrong {fault}")


@every_format
def test_a_frame_is_corrected_in_place_against_a_guard_page(layout, bits, side):
    random = np.random.default_rng(3)
    for lanes in SIZES:
        source = samples.frame(random, layout, bits, lanes)
        maps, options = samples.correction(random, samples.pick(random, TERMS), lanes)
        frame = replace(source, arrays=tuple(guarded_like(a, side)[0] for a in source.arrays))
        source.copy_to(frame)
        for planes in (source, frame):
            apply_maps(maps, planes, planes, threads=2, **options)
        assert_same(frame, source)


@pytest.mark.skipif(ctypes.sizeof(ctypes.c_void_p) < 8, reason="no array is that large")
@pytest.mark.parametrize(("kind", "length"), [(np.uint8, 26800), (np.uint16, 19000)])
def test_a_frame_of_2_gib_is_refused(kind, length):
    frame = Planes.packed(np.empty((length, length, 3), kind))  # Its pages are never touched.
    with pytest.raises(UwedgeError, match="2 GiB"):
        downscale(frame, (64, 64))
    with pytest.raises(UwedgeError, match="2 GiB"):
        apply_maps(Maps(np.eye(3, 4), NEUTRAL), frame, frame)
