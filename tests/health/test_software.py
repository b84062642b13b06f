import sys
from types import SimpleNamespace

import pytest

from tests.health.boards import JETSON, NUC
from uwedge.health import software

SYSTEM_CV2 = "usr/lib/python3.10/dist-packages/cv2/__init__.py"


@pytest.fixture
def faults(monkeypatch, board):
    def check(packages, files=NUC, engine=None):
        monkeypatch.setattr(software, "installed", lambda name: packages.get(name, ""))
        found = software.check_software(board(files), engine)
        return [each for each in found if each.level != "ok"]

    return check


def test_numpy_2_is_a_problem_only_where_tflite_runtime_will_run(faults, monkeypatch):
    old = {"tflite-runtime": "2.14.0"}
    monkeypatch.setattr("numpy.__version__", "2.0.2")
    [fault] = faults(old, engine="litert")
    assert fault.level == "problem" and '"numpy<2"' in fault.fix and sys.executable in fault.fix
    assert [fault.level for fault in faults(old, engine="openvino")] == ["warning"]
    assert faults({**old, "ai-edge-litert": "2.1"}, engine="litert") == []
    monkeypatch.setattr("numpy.__version__", "1.26.4")
    assert faults(old, engine="litert") == []


def test_a_wheel_may_not_hide_jetpacks_opencv(faults, board, monkeypatch):
    wheel = {"opencv-python-headless": "4.11"}
    assert faults(wheel, {**NUC, SYSTEM_CV2: ""}) == []
    [fault] = faults(wheel, JETSON)
    assert "JetPack" in fault.text and "uninstall opencv-python-headless" in fault.fix
    monkeypatch.setattr("cv2.__file__", str(board({}) / SYSTEM_CV2))
    assert faults(wheel, JETSON) == []


def test_two_opencv_wheels_clash(faults):
    [fault] = faults({"opencv-python": "4.11", "opencv-python-headless": "4.10"})
    assert "uninstall opencv-python opencv-python-headless" in fault.fix


@pytest.mark.parametrize(
    ("av", "text"),
    [
        (ImportError("libavcodec.so.58: not found"), "libavcodec.so.58"),
        (SimpleNamespace(__version__="10.0.0"), "older than 12"),
        (SimpleNamespace(__version__="12.3.0", codecs_available={"h264"}), "no H.264 encoder"),
    ],
)
def test_a_pyav_that_cannot_stream_is_a_warning(faults, monkeypatch, av, text):
    def load(name):
        if isinstance(av, Exception):
            raise av
        return av

    monkeypatch.setattr(software, "import_module", load)
    [fault] = faults({})
    assert fault.level == "warning" and text in fault.text and "pip install" in fault.fix


def test_a_32_bit_board_is_not_sent_for_a_wheel_that_has_no_x264(faults, monkeypatch):
    monkeypatch.setattr("av.codecs_available", {"h264"})
    monkeypatch.setattr(software, "sys", SimpleNamespace(maxsize=2**31 - 1))
    [fault] = faults({})
    assert "64-bit system" in fault.fix and "pip" not in fault.fix


def test_missing_extras_are_named(faults, monkeypatch):
    monkeypatch.setattr(software, "find_spec", lambda name: None)
    video, methods = faults({})
    assert "[video]" in video.fix and "[methods]" in methods.fix
    assert (video.level, methods.level) == ("warning", "note")
