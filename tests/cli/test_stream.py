import json
import os
import re
import signal
import subprocess
import sys

import av
import pytest

from tests.cli.running import run
from tests.runtime.stand_ins import write_bundle
from tests.support.peers import free_port, running
from tests.video.live.rig import (
    NO_SIGNAL_GREY,
    PATIENCE,
    WATER,
    frames_of,
    looks,
    until,
    write_clip,
)

_PATIENT = "import tests.video.live.rig as r, uwedge.cli as c; r.be_patient(); c.main()"
STREAM = [sys.executable, "-c", _PATIENT, "stream"]


@pytest.fixture
def clip(program, tmp_path, monkeypatch, pytestconfig):
    program("ffmpeg")
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath), os.pathsep)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return write_clip(tmp_path / "water.mp4", frames=15)


def test_signals_switch_and_stop_it_cleanly(clip, tmp_path):
    command = [*STREAM, clip, "--loop", "--method", "gray-world"]
    command += ["--out", tmp_path / "dive", "--record", "both", "--log-every", 0.2, "--json"]
    log = tmp_path / "log"
    with log.open("w") as errors, running(command, stdout=subprocess.PIPE, stderr=errors) as child:
        until(lambda: re.search(r"; [1-9]\d* enhanced", log.read_text()))
        child.send_signal(signal.SIGUSR1)
        until(lambda: re.search(r"(raw by choice: .* [1-9]\d* raw,.*\n.*){2}", log.read_text()))
        child.send_signal(signal.SIGUSR2)
        until(lambda: "Switched to enhanced" in log.read_text())
        child.terminate()
        stats = json.loads(child.communicate(timeout=PATIENCE)[0])
    assert child.returncode == 0 and stats["enhanced"] and stats["raw_by_choice"]
    assert all(word in log.read_text() for word in (" fps", "delay", "dropped"))
    assert sorted(map(str, (tmp_path / "dive").iterdir())) == stats["recordings"]
    for path in stats["recordings"]:
        with av.open(path) as container:
            assert container.duration  # written only when a file is closed


def test_sigterm_ends_it_while_an_engine_hangs(clip):
    script = (
        "import concurrent.futures as f, time, uwedge.cli as c, uwedge.cli.stream as s;"
        "s.open_enhancer = lambda *_: f.ThreadPoolExecutor().submit(time.sleep, 999).result();"
        "c.main()"
    )
    command = [sys.executable, "-c", script, "stream", clip, "--loop", "--log-every", 0.1]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with running([*command, "--out", f"rtp://:{free_port()}"], **pipes) as child:
        assert any("raw while loading" in line for line in child.stderr)
        child.terminate()
        assert "0 enhanced" in child.communicate(timeout=PATIENCE)[0]
    assert child.returncode == 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--bundle nowhere", "nowhere"),
        ("--method sepia", "sepia"),
        ("--backend abacus", "abacus"),
        ("--method frs --device GPU", "--device"),
    ],
)
def test_a_mistake_stops_it_before_anything_is_written(clip, tmp_path, capsys, words, message):
    status, _, errors = run(capsys, f"stream {words} --out", tmp_path / "dive", clip)
    assert status == 1 and errors.startswith("error: ") and message in errors
    assert not (tmp_path / "dive").exists()


@pytest.mark.parametrize("choice", [[], ["--bundle", "built-in", "--backend", "onnxruntime"]])
def test_the_built_in_model_enhances_unless_another_is_named(clip, tmp_path, choice):
    command = [*STREAM, clip, *choice, "--loop", "--out", tmp_path / "dive", "--log-every", 0.1]
    log = tmp_path / "log"
    with log.open("w") as errors, running(command, stderr=errors) as child:
        until(lambda: child.poll() or re.search(r"; [1-9]\d* enhanced", log.read_text()))
        child.terminate()
        assert child.wait(PATIENCE) == 0, log.read_text()
    frames = frames_of(*(tmp_path / "dive").iterdir())
    assert any(not (looks(frame, WATER) or looks(frame, NO_SIGNAL_GREY)) for frame in frames)


def test_a_wrong_back_end_is_a_mistake(clip, tmp_path, capsys):
    bundle = write_bundle(tmp_path / "bundle")
    status, _, errors = run(
        capsys, "stream --backend litert --out http://:0 --bundle", bundle, clip
    )
    assert status == 1 and errors.startswith("error: The back end")


def test_a_damaged_bundle_costs_the_enhancement_but_not_the_picture(clip, tmp_path):
    bundle = write_bundle(tmp_path / "bundle")
    (bundle / "original").write_text("bit rot")
    command = [*STREAM, clip, "--bundle", bundle]
    done = subprocess.run([*command, "--out", tmp_path / "dive"], capture_output=True, text=True)
    assert done.returncode == 1 and "is damaged" in done.stderr and "is damaged" in done.stdout
    assert looks(frames_of(*(tmp_path / "dive").iterdir())[0], WATER)
