import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import uwedge
from tests.export.targets.tflite.cases import CASES, around, expected, quantized, random_frame
from tests.graphs import BLOCKS, Builder, norm, random_graph, residual
from uwedge.core.errors import UwedgeError
from uwedge.export.targets.raspberry_pi import TARGET
from uwedge.runtime.backends import EngineError, MissingEngineError, engine_version, open_backend

RUN_FOLDER = """
import functools, json, sys
from pathlib import Path
import numpy as np
from tflite_runtime import interpreter
from uwedge.runtime.backends import litert

if sys.argv[2] == "builtin":
    kernels = interpreter.OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    interpreter.Interpreter = functools.partial(
        interpreter.Interpreter, experimental_op_resolver_type=kernels
    )
    litert.ctypes.CDLL = lambda path: object()
partitions = {}
for path in Path(sys.argv[1]).glob("*.tflite"):
    print(path, file=sys.stderr)
    model = litert.load(path, threads=1, device=None, reduced=False, cache=None)
    np.save(path.with_suffix(".out.npy"), model(np.load(path.with_suffix(".npy"))))
    steps = model._interpreter._get_ops_details()
    partitions[path.stem] = [s["inputs"].tolist() for s in steps if s["op_name"] == "DELEGATE"]
    model.close()
print(json.dumps(partitions))
"""


def lower(model, folder, name="model", half=False):
    return TARGET.lower(model, folder / name, half)[0]


def test_each_call_returns_a_new_array_and_leaves_the_frame(tmp_path):
    model = random_graph(0)
    backend = open_backend("litert", lower(model, tmp_path))
    frame = random_frame(model)
    first = backend(frame)
    backend(random_frame(model, seed=1))
    assert first.dtype == np.uint8
    assert np.abs(first - expected(model, frame)).max() < 0.52
    np.testing.assert_array_equal(frame, random_frame(model))
    backend.close()
    backend.close()


def test_nan_is_an_error_and_not_a_picture(tmp_path):
    b = Builder()
    model = b.model(b.op("Div", "frame", b.op("GlobalMaxPool", "frame")))
    backend, frame = open_backend("litert", lower(model, tmp_path)), random_frame(model)
    with pytest.raises(EngineError, match="NaN"):
        backend(np.zeros_like(frame))
    assert backend(frame).max() == 255


@pytest.mark.parametrize("content", [b"", b"not a model at all"])
def test_a_damaged_file_is_named(content, tmp_path):
    path = tmp_path / "damaged.tflite"
    path.write_bytes(content)
    with pytest.raises(EngineError, match=r"damaged\.tflite"):
        open_backend("litert", path)


def test_loading_prints_nothing(tmp_path):
    """In a new process, because the engine announces itself only once in each."""
    script = (
        "import pathlib, sys; from uwedge.runtime.backends import open_backend;"
        "open_backend('litert', pathlib.Path(sys.argv[1]))"
    )
    command = [sys.executable, "-c", script, lower(random_graph(0), tmp_path)]
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""


def test_only_the_cpu_is_a_device(tmp_path):
    with pytest.raises(UwedgeError, match="'CPU', not 'GPU'"):
        open_backend("litert", tmp_path / "model.tflite", device="GPU")


def test_a_missing_engine_says_what_to_install(monkeypatch):
    assert engine_version("litert")[0].isdigit()
    for name in ("ai_edge_litert", "ai_edge_litert.interpreter", "tflite_runtime"):
        monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(MissingEngineError, match=r"ai-edge-litert.*\.\[tflite-runtime\]"):
        engine_version("litert")


def test_tflite_runtime_beside_numpy_2_names_the_fix(monkeypatch, tmp_path):
    (tmp_path / "tflite_runtime.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(sys.modules, "ai_edge_litert", None)
    monkeypatch.setattr("numpy.__version__", "2.0.2")
    with pytest.raises(MissingEngineError, match='pip install "numpy<2"'):
        engine_version("litert")


@pytest.fixture(scope="module")
def lowered(tmp_path_factory):
    """A folder of files with their frames, and each one's picture under LiteRT with a tolerance."""
    folder, pictures = tmp_path_factory.mktemp("tflite"), {}

    def add(name, model, tolerance=0.02, half=False):
        frame = random_frame(model)
        np.save(folder / f"{name}.npy", frame)
        pictures[name] = open_backend("litert", lower(model, folder, name, half))(frame), tolerance

    def add_quantized(name, model):
        frame, int8 = random_frame(model), quantized(model)
        add(name, int8, 0.3 + np.abs(expected(int8, frame) - expected(model, frame)).mean())

    for name, case in CASES.items():
        add(name, around(case))
    for seed in range(len(BLOCKS)):
        model = random_graph(seed)
        add(f"float {seed}", model, half=seed % 2 == 1)
        add_quantized(f"int8 {seed}", model)
    add_quantized("resnet", random_graph(0, blocks=[norm, residual]))
    b = Builder(size=(640, 1110))
    y = b.op("InstanceNormalization", "frame", np.full(3, 0.2), np.full(3, 0.4))
    add("norm in strips", b.model(y))
    return folder, pictures


@pytest.mark.parametrize("kernels", ["xnnpack", "builtin"])
def test_tflite_runtime_gives_the_same_pictures(tflite_python, kernels, lowered):
    """The 32-bit Arm wheels have only the builtin kernels."""
    folder, pictures = lowered
    done = subprocess.run(
        [tflite_python, "-c", RUN_FOLDER, folder, kernels],
        env={**os.environ, "PYTHONPATH": str(Path(uwedge.__file__).parents[1])},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr[-1000:]
    different = [
        name
        for name, (picture, tolerance) in pictures.items()
        if np.abs(np.load(folder / f"{name}.out.npy") - picture.astype(int)).mean() > tolerance
    ]
    assert different == []
    # The one partition reads the int8 frame, tensor 0, only if INT8 is switched on.
    partitions = json.loads(done.stdout)["resnet"]
    assert [0 in inputs for inputs in partitions] == ([True] if kernels == "xnnpack" else [])
