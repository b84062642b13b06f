import ctypes
import sys

import numpy as np
import onnx
import pytest

from tests.export.targets.quantized import (
    SIZE,
    concatenating,
    difference,
    normalising,
    random_frame,
    reference,
)
from tests.graphs import Builder
from tests.runtime.backends.fake_tensorrt import FakeCuda, FakeTensorRT, LayerType
from uwedge.export.targets.byte_interface import with_byte_interface
from uwedge.export.targets.jetson import TARGET
from uwedge.runtime.backends import EngineError, MissingEngineError, engine_version, open_backend

GRAPH = normalising(TARGET.rules)


@pytest.fixture(params=["8.5.2.2", "10.3.0", "11.1.0.106"])
def trt(request, monkeypatch):
    fake = FakeTensorRT(request.param, FakeCuda())
    monkeypatch.setitem(sys.modules, "tensorrt", fake)
    monkeypatch.setattr(ctypes, "CDLL", lambda name: fake.cuda.library)
    monkeypatch.setattr("ctypes.util.find_library", {"cudart": "libcudart.so.12"}.get)
    return fake


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return TARGET.lower(GRAPH, tmp_path_factory.mktemp("jetson") / "int8", False)[0]


def float_model(folder, half):
    b = Builder(size=SIZE)
    x = b.op("InstanceNormalization", b.conv("frame", 3, 3), b.normal(3), b.normal(3))
    return TARGET.lower(b.model(x), folder / "float", half)[0]


def test_runs_and_frees_the_gpu(trt, model):
    backend = open_backend("tensorrt", model)
    frames = [random_frame(0), random_frame(1)[::-1]]
    for frame, result in zip(frames, [backend(frame) for frame in frames], strict=True):
        assert difference(result, reference(GRAPH, frame)).max() <= 2
    with pytest.raises(ValueError, match="expected uint8"):
        backend(frames[0][1:])
    backend.close()
    backend.close()
    assert not trt.cuda.memory and not trt.cuda.streams
    with pytest.raises(EngineError, match="closed"):
        backend(frames[0])


@pytest.mark.parametrize("half", [False, True])
def test_raw_numbers_come_back_as_floats(trt, half, tmp_path):
    b, frame = Builder(size=SIZE), random_frame()
    graph = b.model(b.op("Sub", b.op("Concat", "frame", "frame", axis=1), 2.0))
    result = open_backend("tensorrt", TARGET.lower(graph, tmp_path / "raw", half)[0])(frame)
    assert result.dtype == np.float32
    expected = np.tile(frame.transpose(2, 0, 1), (2, 1, 1)) / 255 - 2
    np.testing.assert_allclose(result, expected, atol=2e-3 if half else 1e-6)


def test_a_dropped_backend_frees_the_gpu(trt, model):
    open_backend("tensorrt", model)
    assert not trt.cuda.memory and not trt.cuda.streams


def test_f32_means_f32(trt, tmp_path):
    open_backend("tensorrt", float_model(tmp_path, False))
    assert trt.builds[0].flags == set()


@pytest.mark.parametrize(("half", "reduced"), [(True, False), (False, True)])
def test_statistics_stay_in_f32_beside_fp16(trt, half, reduced, tmp_path):
    open_backend("tensorrt", float_model(tmp_path, half), reduced=reduced)
    (build,) = trt.builds
    assert ("TF32" in build.flags) == reduced
    if trt.major < 11:
        assert {"FP16", "OBEY_PRECISION_CONSTRAINTS"} <= build.flags
        sums = [layer for layer in build.layers if layer.type is LayerType.REDUCE]
        assert [(layer.precision, layer.output_type) for layer in sums] == [("float32",) * 2] * 3
        (square,) = (layer for layer in build.layers if "Unnamed" in layer.name)
        assert (square.precision, square.output_type) == ("float32",) * 2
        pinned = [layer.name for layer in build.layers if hasattr(layer, "precision")]
        assert not [name for name in pinned if name.startswith("instancenorm")]


def test_the_engine_is_built_once_per_gpu_version_model_and_precision(trt, model, tmp_path):
    def builds(path=model, **options):
        before = len(trt.builds)
        for _ in range(2):
            open_backend("tensorrt", path, cache=tmp_path / "cache", **options).close()
        return len(trt.builds) - before

    assert (builds(), builds(), builds(reduced=True)) == (1, 0, 1)
    assert builds(float_model(tmp_path, False)) == builds(float_model(tmp_path, True)) == 1
    trt.cuda.capability += 1
    assert builds() == 1
    trt.__version__ += "1"
    assert builds() == 1
    trt.failing = "deserialize"
    assert builds() == 1


def test_builds_have_a_memory_limit_and_share_their_timings(trt, model, tmp_path):
    for path in (model, float_model(tmp_path, False)):
        open_backend("tensorrt", path, cache=tmp_path / "cache").close()
    trt.cuda.capability += 1
    open_backend("tensorrt", model, cache=tmp_path / "cache").close()
    assert [bool(build.timed) for build in trt.builds] == [False, True, False]
    assert [build.workspace for build in trt.builds] == [2**30] * 3


def test_a_file_with_int8_constants_builds_on_every_version(trt, tmp_path):
    graph, frame = concatenating(TARGET.rules), random_frame()
    onnx.save(with_byte_interface(graph), tmp_path / "released.onnx")
    result = open_backend("tensorrt", tmp_path / "released.onnx")(frame)
    assert difference(result, reference(graph, frame)).max() <= 1


def test_a_file_that_is_cut_short_is_named(trt, model, tmp_path):
    (tmp_path / "cut.onnx").write_bytes(model.read_bytes()[:500])
    with pytest.raises(EngineError, match=r"cut\.onnx.*cut short"):
        open_backend("tensorrt", tmp_path / "cut.onnx")
    assert not trt.cuda.streams


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("parse", "no importer for this node"),
        ("build", "build an engine"),
        ("deserialize", "load the engine"),
        ("context", "execution context"),
        ("allocate", "cudaMalloc: out of memory"),
    ],
)
def test_a_failed_step_is_named_and_leaks_nothing(trt, model, step, message):
    trt.failing, trt.cuda.out_of_memory = step, step == "allocate"
    with pytest.raises(EngineError, match=message):
        open_backend("tensorrt", model)
    assert not trt.cuda.memory and not trt.cuda.streams


def test_a_failed_run_and_nan_are_errors(trt, tmp_path):
    b = Builder(size=SIZE)
    path = TARGET.lower(b.model(b.op("Div", "frame", "frame")), tmp_path / "nan", False)[0]
    backend = open_backend("tensorrt", path)
    with pytest.raises(EngineError, match="NaN"):
        backend(np.zeros_like(random_frame()))
    trt.failing = "run"
    with pytest.raises(EngineError, match="run the engine"):
        backend(random_frame())


def test_an_old_version_is_refused(monkeypatch):
    monkeypatch.setitem(sys.modules, "tensorrt", FakeTensorRT("8.2.1.9", None))
    with pytest.raises(MissingEngineError, match=r"8\.2\.1\.9.*JetPack 5\.1"):
        engine_version("tensorrt")
