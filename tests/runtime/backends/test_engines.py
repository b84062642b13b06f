import sys

import numpy as np
import pytest

from tests.export.targets.quantized import concatenating, random_frame
from uwedge.export.targets import get_target
from uwedge.runtime.backends import MissingEngineError, has_reduced, open_backend
from uwedge.runtime.backends.compiled import CacheEntry
from uwedge.runtime.backends.openvino import import_openvino


@pytest.mark.parametrize(
    ("engine", "remedy"),
    [
        ("openvino", "pip install openvino"),
        ("onnxruntime", "pip install onnxruntime"),
        ("tensorrt", "nvidia-jetpack.*onnxruntime"),
    ],
)
def test_a_missing_engine_names_what_to_install(engine, remedy, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, engine, None)
    with pytest.raises(MissingEngineError, match=remedy):
        open_backend(engine, tmp_path / "model")


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[: len(b) // 2], lambda b: b[:999] + b"?!" + b[1001:]]
)
def test_openvino_compiles_once_and_again_after_damage(damage, monkeypatch, tmp_path):
    target, core, compiled = get_target("intel"), import_openvino().Core, []
    path = target.lower(concatenating(target.rules), tmp_path / "model", False)[0]
    original = core.compile_model
    monkeypatch.setattr(core, "compile_model", lambda *a: compiled.append(1) or original(*a))

    def run():
        return open_backend("openvino", path, threads=1, cache=tmp_path / "cache")(random_frame())

    expected = run()
    np.testing.assert_array_equal(run(), expected)
    assert len(compiled) == 1
    (entry,) = (tmp_path / "cache").iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    for _ in range(2):
        np.testing.assert_array_equal(run(), expected)
    assert len(compiled) == 2


def test_a_cache_that_cannot_be_written_is_only_a_warning(tmp_path, caplog):
    (tmp_path / "file").touch()
    entry = CacheEntry(tmp_path / "file" / "cache", [], [])
    entry.write(b"engine")
    assert entry.read() is None
    assert "not cached" in caplog.text


def test_an_npu_is_not_asked_for_f32(monkeypatch, tmp_path):
    target, core = get_target("intel"), import_openvino().Core
    path = target.lower(concatenating(target.rules), tmp_path / "model", False)[0]
    expected, original = open_backend("openvino", path)(random_frame()), core.compile_model

    def compile_on_npu(self, model, device, config):
        if config.get("INFERENCE_PRECISION_HINT", "f16") != "f16":
            raise RuntimeError("Wrong value for INFERENCE_PRECISION_HINT. Supported: f16, i8")
        return original(self, model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})

    monkeypatch.setattr(core, "available_devices", ["CPU", "NPU"])
    monkeypatch.setattr(core, "compile_model", compile_on_npu)
    assert not has_reduced("openvino", "npu")
    result = open_backend("openvino", path, device="npu")(random_frame())
    np.testing.assert_array_equal(result, expected)
