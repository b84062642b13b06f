import json

import pytest

from tests.cli.running import run
from tests.health.boards import PI, PI_FLAGS
from tests.runtime.stand_ins import write_bundle
from uwedge import Enhancer
from uwedge.health import software
from uwedge.health.doctor import doctor
from uwedge.runtime.backends import MissingEngineError

MACS = {"quantized": 1, "original": 100}


@pytest.fixture
def bundle(tmp_path, engine):
    return write_bundle(tmp_path / "bundle", macs=MACS)


@pytest.fixture
def examine(board):
    """Whether the bundle is ready on a healthy Pi, and the findings by topic."""

    def call(bundle, files=None, **options):
        result = doctor(bundle, root=board({**PI, **(files or {})}), **options)
        assert all(bool(each.fix) == (each.level != "ok") for each in result.findings)
        return result.ready, {each.topic: each for each in result.findings}

    return call


def invert(frame):
    return 255 - frame


def test_a_healthy_bundle_is_ready_and_its_next_start_is_quick(bundle, examine):
    heard = []
    ready, found = examine(bundle, {PI_FLAGS: "50000"}, found=heard.append)
    assert ready and heard == list(found.values())
    assert found["Power"].level == "warning"
    assert "quantized: passed" in found["Self-test"].text
    assert Enhancer(bundle).choice.remembered


def test_a_fallback_is_a_warning_that_ends_with_its_cause(bundle, engine, examine):
    engine.networks = {"quantized": invert}
    ready, found = examine(bundle)
    assert ready and found["Self-test"].level == "warning"
    assert "the original model runs" in found["Self-test"].text
    assert Enhancer(bundle, threads=1).choice.role == "original"
    cut_short = engine.options["cache"] / "engine.1f.partial"
    cut_short.touch()
    engine.networks = {}
    assert examine(bundle)[1]["Self-test"].level == "ok"
    assert Enhancer(bundle, threads=1).choice.role == "quantized"
    assert not cut_short.exists()


def test_it_is_a_problem_if_no_model_passes(bundle, engine, examine):
    engine.default = invert
    ready, found = examine(bundle)
    assert not ready and engine.live == 0
    assert "original scores" in found["Self-test"].text
    assert found["Self-test"].fix.startswith("Update the engine")


@pytest.mark.parametrize(
    ("error", "text", "fix"),
    [
        (MissingEngineError("x is absent (No x. Why?). Get x. Soon."), "(No x. Why?)", "Get x. S"),
        (AttributeError("_ARRAY_API not found"), "AttributeError: _ARRAY_API", "this numpy"),
    ],
)
def test_an_engine_that_does_not_import_is_a_problem(
    bundle, examine, monkeypatch, error, text, fix
):
    def version(name):
        raise error

    monkeypatch.setattr("uwedge.runtime.enhancer.engine_version", version)
    ready, found = examine(bundle)
    assert not ready and text in found["Self-test"].text and fix in found["Self-test"].fix


def test_an_engine_that_would_crash_is_not_loaded(tmp_path, engine, examine, monkeypatch):
    monkeypatch.setattr("numpy.__version__", "2.0.2")
    monkeypatch.setattr(software, "installed", lambda name: "2.14" * (name == "tflite-runtime"))
    ready, found = examine(write_bundle(tmp_path / "b", engine="litert"))
    assert (ready, engine.opened, found["Self-test"].text) == (False, [], "not run")


def test_a_damaged_bundle_still_gets_the_board_checked(bundle, examine):
    (bundle / "quantized").write_text("half")
    ready, found = examine(bundle)
    assert not ready and "Raspberry Pi" in found["Board"].text
    assert found["Bundle"].fix == "Copy or export it again."


@pytest.mark.parametrize(("name", "level"), [("litert", "warning"), ("tensorrt", "problem")])
def test_an_unwritable_cache_matters_most_where_engines_take_minutes(
    tmp_path, engine, examine, name, level
):
    (tmp_path / "cache").write_text("a file, so no folder can be made here")
    _, found = examine(write_bundle(tmp_path / "b", engine=name))
    assert (found["Cache"].level, found["Self-test"].level) == (level, "ok")
    assert "XDG_CACHE_HOME" in found["Cache"].fix


def test_a_cache_in_memory_is_a_warning(bundle, examine, tmp_path):
    mounts = f"/dev/mmcblk0p2 / ext4 rw 0 0\ntmpfs {tmp_path.resolve()}/%s tmpfs rw 0 0"
    assert "power-off" in examine(bundle, {"proc/mounts": mounts % "cache"})[1]["Cache"].text
    assert "power-off" not in examine(bundle, {"proc/mounts": mounts % "cach"})[1]["Cache"].text


def test_a_preview_says_what_it_left_unchecked(tmp_path, engine, examine):
    ready, found = examine(write_bundle(tmp_path / "b", engine="tensorrt"), backend="onnxruntime")
    assert ready and "tensorrt, which was not checked" in found["Preview"].text


def test_the_command_exits_with_1_only_on_a_problem(bundle, engine, capsys):
    status, text, _ = run(capsys, "doctor --threads 1", bundle)
    assert status == 0 and text.splitlines()[-1].startswith("Ready")
    assert engine.options["threads"] == 1
    engine.default = invert
    status, text, _ = run(capsys, "doctor", bundle)
    assert status == 1 and "Fix: Update the engine" in text and "Not ready: 1 problem" in text
    status, text, _ = run(capsys, "doctor --json", bundle)
    assert (status, json.loads(text)["ready"]) == (1, False)
