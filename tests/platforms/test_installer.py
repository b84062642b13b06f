"""install.sh, run for real with no network."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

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
    computer, bundle, public_folder, program
):
    clip, dives = (
        public_folder / 'it\'s 100% $HOME; a "clip".mp4',
        public_folder / "dive `id` %h {0}",
    )
    dives.mkdir()
    dives.chmod(0o777)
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
    assert int(unit["CPUWeight"]) < 100 and "nvpmodel.service" in unit["After"].split()
    verify = [program("systemd-analyze"), "verify", "--man=no", computer.unit]
    checked = subprocess.run(verify, capture_output=True, text=True)
    complaints = [line for line in checked.stderr.splitlines() if "uwedge" in line]
    assert checked.returncode == 0 and [c for c in complaints if "nobody" not in c] == []

    def words(key):
        return shlex.split(unit[key].replace("%%", "%").replace("$$", "$"))

    variables = dict(word.split("=", 1) for word in words("Environment"))
    cache = Path(variables["XDG_CACHE_HOME"]) / "uwedge"
    assert cache.parent == computer.prefix / "cache" or not computer.user

    def cached():
        # Engines go by name: OpenVINO 2024.4 cannot read back INT8 with a resize, and rewrites it.
        return {name: name.endswith(".json") and data for name, data in contents(cache).items()}

    warm = cached()
    done = subprocess.run(words("ExecStart"), env=variables, capture_output=True, text=True)
    assert json.loads(succeed(done))["recordings"] and list(dives.iterdir())
    assert any(warm.values()) and cached() == warm


def test_other_users_cannot_read_the_cameras_password(computer, bundle):
    camera = "rtsp://pilot:hunter2@127.0.0.1:9/live"
    succeed(computer.install(bundle, "--stream", camera, "--out", "http://127.0.0.1:0"))
    command = ["sh", computer.prefix / "stream.sh"]
    variables = {"XDG_CACHE_HOME": str(computer.folder / "cache")}
    with subprocess.Popen(command, env=variables, stderr=subprocess.PIPE, text=True) as service:
        try:
            assert any("Streaming rtsp://" in line for line in service.stderr)
            public = Path(f"/proc/{service.pid}/cmdline").read_text()
        finally:
            service.terminate()
            service.communicate()
    assert service.returncode == 0 and "uwedge" in public
    assert "hunter2" not in public + computer.unit.read_text()


def test_an_upgrade_deletes_nothing_of_the_users(computer, bundle):
    store, disk = computer.prefix / "uwedge-versions", computer.folder / "disk"
    store.rename(disk)
    store.symlink_to(disk)
    (disk / "dives").mkdir()
    old = (computer.prefix / "current").resolve()
    files = [disk / "dives/reef.mkv", disk / "notes.txt", old / "bundle/clear.mp4"]
    for path in files:
        path.touch()
    assert "clear.mp4" in succeed(computer.install(bundle))
    assert all(path.exists() for path in files)
    assert (computer.prefix / "current").resolve() != old
    assert (computer.prefix / "venv/bin/python").exists()
    read_manifest(computer.prefix / "bundle")

    shutil.rmtree(disk / "dives")
    shutil.rmtree(old)
    files[1].unlink()
    store.unlink()
    disk.rename(store)


def test_an_upgrade_switches_the_bundle_and_keeps_the_users_stream(computer, bundle, public_folder):
    succeed(computer.install(bundle, "--stream", "rtp://:5601", "--out", "rtp://127.0.0.1:5600"))
    script = (computer.prefix / "stream.sh").read_text()
    computer.told()
    # It has no wheels and there is no network, but the same packages are installed already.
    newer = export_for(PLATFORMS[NAME], public_folder / "newer", precision="fp32", offline=False)
    succeed(computer.install(newer))
    shutil.rmtree(newer)
    assert read_manifest(computer.prefix / "bundle").precision == "fp32"
    assert (computer.prefix / "stream.sh").read_text() == script
    assert computer.told() == ["daemon-reload", "try-restart uwedge.service"]
    succeed(computer.install(bundle))


def test_a_bundle_that_fails_its_self_test_replaces_nothing(computer, bundle, public_folder):
    before = (computer.prefix / "current").resolve()
    spoiled = linked_copy(bundle, public_folder / "spoiled")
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
    [
        (["rtp://:5601"], "--out"),
        (["rtp://:5601", "--out", "rpt://127.0.0.1:5600"], "rpt://"),
        (["rtp://:5601", "--out", "dives\n--loop"], "line break"),
        (["--help"], "nothing was changed"),
    ],
)
def test_a_stream_that_could_never_start_is_refused(computer, bundle, arguments, message):
    assert message in refusal(computer.install(bundle, "--stream", *arguments))
    assert not computer.unit.exists() and not (computer.prefix / "stream.sh").exists()


def test_a_folder_that_only_root_can_record_in_is_refused(computer, bundle, public_folder):
    if not computer.user:
        pytest.skip("needs root, and a checkout that other users can enter")
    stream = ["--stream", "rtp://:5601", "--out", public_folder / "dives"]
    assert "Permission denied" in refusal(computer.install(bundle, *stream))


def test_what_is_not_ours_is_never_overwritten(bare, bundle):
    bare.unit.write_text("[Service]\n")
    stream = ["--stream", "rtp://:5601", "--out", "dives"]
    assert "not written by this script" in refusal(bare.install(bundle, *stream))
    (bare.prefix / "venv").mkdir(parents=True)
    assert "holds other files" in refusal(bare.install(bundle))
    assert bare.unit.read_text() == "[Service]\n" and len(list(bare.prefix.iterdir())) == 1


@pytest.mark.parametrize(
    "name", ["wheels/numpy-*", "uwedge-*.whl", "original.bin", "manifest.*", "*.service"]
)
def test_a_half_copied_bundle_is_named(bare, bundle, public_folder, name):
    copy = linked_copy(bundle, public_folder / f"half-{name[:3]}")
    [path] = copy.glob(name)
    start = path.read_bytes()[:100]
    path.unlink()
    path.write_bytes(start)
    assert "Copy the whole bundle again" in refusal(bare.install(copy))
    assert not bare.prefix.exists()


def test_wheels_for_another_computer_are_refused(bare, bundle_for):
    message = refusal(bare.install(bundle_for("armv7")))
    assert "for armv7l with Python 3.11" in message and "x86_64 with Python 3.8" in message


def test_a_bundle_without_wheels_says_what_to_do_offline(bare, bundle):
    assert "--offline" in refusal(bare.install(bundle, "--online"))
    assert not any((bare.prefix / "uwedge-versions").iterdir())


def test_a_wheel_may_not_hide_a_module_of_the_systems(bare, bundle, public_folder):
    copy = linked_copy(bundle, public_folder / "hiding")
    plan = json.loads((copy / "installer/plan.json").read_text())
    # pip stands for numpy: the system has one, and the install puts another in front of it.
    plan["setups"]["64"]["from_system"] = {"pip": "pip"}
    (copy / "installer/plan.json").write_text(json.dumps(plan))
    (copy / "requirements.txt").write_text("mdurl\n")
    assert "system's pip is too old" in refusal(bare.install(copy))


def test_a_uwedge_among_the_systems_packages_is_not_taken_for_the_bundles(bundle, tmp_path):
    """A Jetson's environment sees the system's packages, and every build has the same version."""
    python = PLATFORMS[NAME].interpreter().resolve()
    system, library = tmp_path / "system", f"lib/python{PLATFORMS[NAME].python}"
    packages = system / library / "site-packages"
    shutil.unpack_archive(next(bundle.glob("uwedge-*.whl")), packages, "zip")
    for path in (python.parents[1] / library).iterdir():
        if path.name != packages.name:
            (system / library / path.name).symlink_to(path)
    (system / "bin").mkdir()
    shutil.copy(python, system / "bin")
    for path in (python.parents[1] / "lib").glob("*.so*"):
        (system / "lib" / path.name).symlink_to(path)
    (tmp_path / "scratch").mkdir()
    code = (
        "import sys, dataclasses, bundle, environment; from pathlib import Path;"
        "t = Path(sys.argv[1]); b = bundle.Bundle.open(Path.cwd().parent, False);"
        "b = dataclasses.replace(b, from_system=['json'], requirements=b.folder / 'none.txt');"
        "environment.build(t / 'venv', b, t / 'scratch')"
    )
    copy = linked_copy(bundle, tmp_path / "copy")
    (copy / "none.txt").write_text("mdurl\n")
    command = [system / "bin" / python.name, "-B", "-c", code, tmp_path]
    subprocess.run(command, cwd=copy / "installer", check=True)
    assert (tmp_path / "venv" / library / "site-packages/uwedge").is_dir()
    assert (packages / "uwedge").is_dir()


def test_a_jetson_bundle_takes_tensorrt_from_jetpack_only(bare, public_folder):
    options = {"board": "xavier", "precision": "fp32", "offline": False}
    message = refusal(
        bare.install(export_for(PLATFORMS[NAME], public_folder / "xavier", **options))
    )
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
