import subprocess
import sys

import pytest

from tests.cli.running import run


@pytest.mark.parametrize("command", ["doctor", "doctor built-in"])
def test_the_doctor_checks_the_built_in_model(command, capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    status, text, _ = run(capsys, command)
    assert status == 0 and "built-in: " in text and "passed" in text


@pytest.mark.parametrize("command", ["doctor", "doctor built-in", "bench"])
def test_with_no_engine_the_fix_is_named(command, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    engines = ["openvino", "ai_edge_litert", "tflite_runtime", "onnxruntime", "tensorrt"]
    script = f"import sys; sys.modules.update(dict.fromkeys({engines})); import uwedge.__main__"
    done = subprocess.run([sys.executable, "-c", script, *command.split()], capture_output=True)
    assert done.returncode == 1 and b"Traceback" not in done.stderr
    assert b"pip install onnxruntime" in done.stdout + done.stderr
