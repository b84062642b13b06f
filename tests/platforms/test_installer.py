"""install.sh, run for real with no network."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace

import cv2
import pytest

from tests.export.exporting import contents
from tests.platforms.boards import Computer, export_for, linked_copy
from tests.platforms.catalogue import PLATFORMS
from uwedge.runtime.manifest import read_manifest, write_manifest

NAME = "python3.8"


@pytest.fixture
def bundle(bundle_for):
    return bundle_for(NAME)


@pytest.fixture
def computer(installed_on):
    """Has the bundle installed, and no service."""
    computer = installed_on(NAME)
    yield computer
    (computer.prefix / "stream.sh").unlink(missing_ok=True)
    computer.unit.unlink(missing_ok=True)
    computer.told()


@pytest.fixture
def bare(bundle, tmp_path):
    return Computer(PLATFORMS[NAME].interpreter(), tmp_path / "bare")


def succeed(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def refusal(done):
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stdout + done.stderr
    return done.stderr


def settings(unit):
    return dict(line.split("=", 1) for line in unit.read_text().splitlines() if "=" in line)


def test_a_second_run_keeps_the_environment_and_leaves_the_bundle_alone(computer, bundle):
    venv, manifest = (computer.prefix / "venv").resolve(), read_manifest(bundle)
    assert "Ready" in succeed(computer.install(bundle))
    assert (computer.prefix / "venv").resolve() == venv
    assert len(list(venv.parent.iterdir())) == 2  # it, and one copy of the bundle
    present = {path.relative_to(bundle).as_posix() for path in bundle.rglob("*") if path.is_file()}
    assert present == {"manifest.json", *manifest.files, *manifest.extras}
    assert not computer.unit.exists() and computer.told() == []


def test_the_example_runs(computer, bundle, tmp_path):
    probe = read_manifest(bundle).probes[0]
    command = [computer.prefix / "venv/bin/python", bundle / "example.py", bundle / probe.frame]
    variables = {**os.environ, "XDG_CACHE_HOME": str(tmp_path)}
    subprocess.run([*command, tmp_path / "clear.png"], env=variables, check=True)
    clear, expected = (
        cv2.imread(str(p)) for p in (tmp_path / "clear.png", bundle / probe.expected)
    )
    assert cv2.PSNR(clear, expected) > 32


def test_the_service_runs_what_was_typed_and_finds_its_self_test_done(
    computer, bundle, tmp_path, program
):
    clip, dives = tmp_path / 'it\'s 100% $HOME; a "clip".mp4', tmp_path / "dive `id` %h"
    make = ["-v", "error", "-f", "lavfi", "-i", "testsrc=size=96x64:duration=1.5"]
    subprocess.run([program("ffmpeg"), *make, "-pix_fmt", "yuv420p", clip], check=True)
    succeed(computer.install(bundle, "--stream", clip, "--out", dives, "--json"))
    assert computer.told() == ["daemon-reload", "enable uwedge.service", "restart uwedge.service"]

    unit, script = settings(computer.unit), computer.prefix / "stream.sh"
    assert script.stat().st_mode & 0o077 == 0
    assert script.owner() == unit["User"] or not computer.user
    cores, usable = set(map(int, unit["CPUAffinity"].split())), os.sched_getaffinity(0)
    assert cores < usable or len(usable) == 1
    assert int(unit["Nice"]) > 0 and f"--threads {len(cores)} " in script.read_text()
    verify = [program("systemd-analyze"), "verify", "--man=no", computer.unit]
    checked = subprocess.run(verify, capture_output=True, text=True)
    complaints = [line for line in checked.stderr.splitlines() if "uwedge" in line]
    assert checked.returncode == 0 and [c for c in complaints if "nobody" not in c] == []

    def words(key):
        return shlex.split(unit[key].replace("%%", "%").replace("$$", "$"))

    variables = dict(word.split("=", 1) for word in words("Environment"))
    cache = computer.prefix / "cache"
    assert variables == {"XDG_CACHE_HOME": str(cache)}

    def cached():
        # Engines go by name: OpenVINO 2024 cannot read back one with a resize, and rewrites it.
        return {name: name.endswith(".json") and data for name, data in contents(cache).items()}

    warm = cached()
    done = subprocess.run(words("ExecStart"), env=variables, capture_output=True, text=True)
    assert json.loads(succeed(done))["recordings"] and list(dives.iterdir())
    assert any(warm.values()) and cached() == warm


def test_an_upgrade_switches_the_bundle_and_keeps_the_users_stream(computer, bundle, harbour):
    succeed(computer.install(bundle, "--stream", "rtp://:5601", "--out", "rtp://127.0.0.1:5600"))
    script = (computer.prefix / "stream.sh").read_text()
    computer.told()
    # It has no wheels and there is no network, but the same packages are installed already.
    newer = export_for(PLATFORMS[NAME], harbour / "newer", precision="fp32", offline=False)
    succeed(computer.install(newer))
    shutil.rmtree(newer)
    assert read_manifest(computer.prefix / "bundle").precision == "fp32"
    assert (computer.prefix / "stream.sh").read_text() == script
    assert computer.told() == ["daemon-reload", "try-restart uwedge.service"]
    succeed(computer.install(bundle))


def test_a_bundle_that_fails_its_self_test_replaces_nothing(computer, bundle, harbour):
    before = (computer.prefix / "current").resolve()
    spoiled = linked_copy(bundle, harbour / "spoiled")
    manifest = read_manifest(spoiled)
    unenhanced = tuple(replace(probe, expected=probe.frame) for probe in manifest.probes)
    write_manifest(spoiled, replace(manifest, probes=unenhanced))
    done = computer.install(spoiled)
    assert "was not installed" in refusal(done) and "No model" in done.stdout
    assert (computer.prefix / "current").resolve() == before
    assert len(list(before.parent.iterdir())) == 2
    assert read_manifest(computer.prefix / "bundle") == manifest


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["rtp://:5601"], "--out"), (["rtp://:5601", "--out", "rpt://127.0.0.1:5600"], "rpt://")],
)
def test_a_stream_that_could_never_start_is_refused(computer, bundle, arguments, message):
    assert message in refusal(computer.install(bundle, "--stream", *arguments))
    assert not computer.unit.exists() and not (computer.prefix / "stream.sh").exists()


def test_what_is_not_ours_is_never_overwritten(bare, bundle):
    bare.unit.write_text("[Service]\n")
    stream = ["--stream", "rtp://:5601", "--out", "dives"]
    assert "not written by this script" in refusal(bare.install(bundle, *stream))
    (bare.prefix / "venv").mkdir(parents=True)
    assert "holds other files" in refusal(bare.install(bundle))
    assert bare.unit.read_text() == "[Service]\n" and len(list(bare.prefix.iterdir())) == 1


@pytest.mark.parametrize("name", ["wheels/numpy-*", "uwedge-*.whl", "original.bin", "manifest.*"])
def test_a_half_copied_bundle_is_named(bare, bundle, harbour, name):
    copy = linked_copy(bundle, harbour / f"half-{name[:3]}")
    [path] = copy.glob(name)
    start = path.read_bytes()[:100]
    path.unlink()
    path.write_bytes(start)
    assert "Copy the whole bundle again" in refusal(bare.install(copy))
    assert not bare.prefix.exists()


def test_wheels_for_another_computer_are_refused(bare, bundle_for):
    message = refusal(bare.install(bundle_for("armv7")))
    assert "for armv7l with Python 3.11" in message and "x86_64 with Python 3.8" in message


def test_a_bundle_without_wheels_says_what_to_do_at_sea(bare, bundle):
    assert "--offline" in refusal(bare.install(bundle, "--online"))
    assert not any((bare.prefix / "uwedge-versions").iterdir())


def test_a_wheel_may_not_hide_a_module_of_the_systems(bare, bundle, harbour):
    copy = linked_copy(bundle, harbour / "hiding")
    plan = json.loads((copy / "installer/plan.json").read_text())
    # pip stands for numpy: the system has one, and the install puts another in front of it.
    plan["setups"]["64"]["from_system"] = {"pip": "pip"}
    (copy / "installer/plan.json").write_text(json.dumps(plan))
    (copy / "requirements.txt").write_text("mdurl\n")
    assert "system's pip is too old" in refusal(bare.install(copy))


def test_a_jetson_bundle_takes_tensorrt_from_jetpack_only(bare, harbour):
    options = {"board": "xavier", "precision": "fp32", "offline": False}
    message = refusal(bare.install(export_for(PLATFORMS[NAME], harbour / "xavier", **options)))
    assert "cannot import tensorrt" in message and "apt install nvidia-jetpack" in message


def test_the_first_cores_other_thread_is_spared_too(bundle, tmp_path):
    (tmp_path / "cpu0/topology").mkdir(parents=True)
    code = (
        "import host, os, sys; os.sched_getaffinity = lambda _: range(int(sys.argv[2]));"
        "print(*host.service_cores(host.Path(sys.argv[1])))"
    )
    cases = [
        ("0", 4, "1 2 3"),
        ("0,2", 4, "1 3"),
        ("0-1", 4, "2 3"),
        ("0-1", 2, "1"),
        ("0", 1, "0"),
    ]
    for siblings, count, expected in cases:
        (tmp_path / "cpu0/topology/thread_siblings_list").write_text(siblings + "\n")
        command = [sys.executable, "-B", "-c", code, tmp_path, str(count)]
        assert (
            subprocess.check_output(command, cwd=bundle / "installer").decode().strip() == expected
        )
