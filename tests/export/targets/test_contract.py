"""What every target, and the engine that runs its files here, must do."""

import numpy as np
import pytest

from tests.export.targets.quantized import (
    SIZE,
    concatenating,
    difference,
    normalising,
    random_frame,
    reference,
    run_lowered,
)
from tests.graphs import BLOCKS, Builder, random_graph
from uwedge.core.errors import UwedgeError
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.targets import TARGETS, get_target
from uwedge.runtime.backends import ENGINES, EngineError, engine_version, open_backend


@pytest.fixture(params=TARGETS)
def target(request):
    return get_target(request.param)


def test_every_engine_has_a_target():
    assert {get_target(name).engine for name in TARGETS} == set(ENGINES)
    assert tuple(get_target(name).name for name in TARGETS) == TARGETS


def test_unknown_names_list_the_known_ones(tmp_path):
    with pytest.raises(UwedgeError, match=r"'coral'.*raspberry-pi"):
        get_target("coral")
    with pytest.raises(UwedgeError, match=r"'base'.*openvino"):
        open_backend("base", tmp_path)


@pytest.mark.parametrize("seed", range(len(BLOCKS)))
def test_rewrites_and_lowering_keep_a_float_function(target, seed, tmp_path):
    graph = rewritten = random_graph(seed, SIZE)
    assert target.unsupported(graph) == []
    for rewrite in target.rewrites:
        rewritten = rewrite(rewritten)
    frame = random_frame(seed)
    error = difference(run_lowered(target, rewritten, frame, tmp_path), reference(graph, frame))
    assert error.max() <= 1
    assert error.mean() < 0.01


@pytest.mark.parametrize("build", [concatenating, normalising])
def test_lowering_keeps_a_quantized_function(target, build, tmp_path):
    graph, frame = build(target.rules), random_frame()
    expected = reference(graph, frame)
    assert expected.std() > 5
    error = difference(run_lowered(target, graph, frame, tmp_path), expected)
    assert error.max() <= 2
    assert error.mean() < 0.1


@pytest.mark.parametrize("seed", [1, 8, 10, 13])
def test_half_is_close(target, seed, tmp_path):
    graph, frame = random_graph(seed, SIZE), random_frame()
    result = run_lowered(target, graph, frame, tmp_path, half=True)
    assert difference(result, reference(graph, frame)).max() <= 2


def test_half_shrinks_the_weights(target, tmp_path):
    graph = random_graph(2, channels=32)
    full, half = (
        sum(file.stat().st_size for file in target.lower(graph, tmp_path / str(half), half))
        for half in (False, True)
    )
    assert half < 0.7 * full


def test_results_are_clamped_rounded_and_may_be_larger(target, tmp_path):
    b = Builder(size=SIZE)
    graph = canonicalize(
        b.model(b.resize(b.op("Sub", b.op("Mul", "frame", 2.0), 100.3 / 255), 2.0))
    )
    frame = random_frame()
    expected = (2 * frame.astype(int) - 100).clip(0, 255).repeat(2, 0).repeat(2, 1)
    np.testing.assert_array_equal(run_lowered(target, graph, frame, tmp_path), expected)


def test_nan_is_an_error_and_not_a_picture(target, tmp_path):
    b = Builder(size=SIZE)
    graph = canonicalize(b.model(b.op("Sqrt", b.op("Sub", "frame", 0.1))))
    frame = np.full_like(random_frame(), 200)
    assert run_lowered(target, graph, frame, tmp_path).min() > 200
    frame[5, 7, 1] = 0
    with pytest.raises(EngineError, match="NaN"):
        run_lowered(target, graph, frame, tmp_path)


@pytest.mark.parametrize("half", [False, True])
def test_equal_graphs_give_equal_files(target, half, tmp_path):
    graph = random_graph(1) if half else normalising(target.rules)
    before, written = graph.SerializeToString(), []
    for folder in (tmp_path / "a", tmp_path / "é b"):
        folder.mkdir()
        files = target.lower(graph, folder / "v1.2", half)
        assert sorted(files) == sorted(folder.iterdir())
        assert all(file.name.startswith("v1.2.") for file in files)
        written.append([file.read_bytes() for file in files])
    assert written[0] == written[1]
    assert graph.SerializeToString() == before


def test_each_call_returns_a_new_array(target, tmp_path):
    path = target.lower(concatenating(target.rules), tmp_path / "model", False)[0]
    backend = open_backend(target.workstation_engine, path, threads=1)
    frame = random_frame()
    frame.flags.writeable = False
    first = backend(frame)
    kept = first.copy()
    second = backend(random_frame(1))
    backend.close()
    backend.close()
    np.testing.assert_array_equal(first, kept)
    assert not np.array_equal(first, second)
    assert first.dtype == np.uint8 and first.flags.c_contiguous and first.flags.writeable


def test_a_damaged_file_and_a_wrong_device_are_named(target, tmp_path):
    engine = target.workstation_engine
    path = target.lower(concatenating(target.rules), tmp_path / "model", False)[0]
    assert engine_version(engine)[0].isdigit()
    with pytest.raises(UwedgeError, match="'abacus'"):
        open_backend(engine, path, device="abacus")
    path.write_bytes(b"not a model")
    with pytest.raises(EngineError, match=path.name):
        open_backend(engine, path)
