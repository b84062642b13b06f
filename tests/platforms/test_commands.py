"""The vehicle half, from a bundle's own wheel, must do on each platform what it does here."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import cv2
import numpy as np
import pytest
from ai_edge_litert import interpreter

from tests.platforms import debian
from tests.platforms.boards import SMALL
from tests.platforms.catalogue import PLATFORMS, Platform
from uwedge import Enhancer
from uwedge.calibration import load_calibration
from uwedge.methods import METHODS
from uwedge.metrics import psnr
from uwedge.video import read_frames

DRIVE = Path(__file__).with_name("drive.py")
FRAMES = 10


@dataclass
class Run:
    platform: Platform | None
    folder: Path

    def __getitem__(self, command):
        return json.loads((self.folder / "results.json").read_text())[command]

    def output(self, command):
        assert self[command]["status"] == 0, self[command]["out"] + self[command]["err"]
        return self[command]["out"]

    def pictures(self, folder):
        return {path.name: cv2.imread(str(path)) for path in (self.folder / folder).glob("*.png")}


@pytest.fixture(scope="module")
def inputs(tmp_path_factory, program):
    folder = tmp_path_factory.mktemp("inputs")
    (folder / "photos").mkdir()
    for name, size in {"native": SMALL["size"], "camera": (192, 128)}.items():
        [frame] = load_calibration(None, size).camera(1, size)
        cv2.imwrite(str(folder / "photos" / f"{name}.png"), frame)
    pan = ["-loop", "1", "-r", "10", "-i", "photos/camera.png", "-vf", "crop=128:96:2*n:n"]
    coding = ["-frames:v", str(FRAMES), "-pix_fmt", "yuv420p", "clip.mp4"]
    subprocess.run([program("ffmpeg"), "-v", "error", *pan, *coding], cwd=folder, check=True)
    return folder


@pytest.fixture(scope="module")
def drive(inputs, tmp_path_factory):
    @cache
    def run(python, bundle, platform=None, path=""):
        folder = tmp_path_factory.mktemp("run")
        variables = {**os.environ, "XDG_CACHE_HOME": str(folder / "cache"), "PYTHONPATH": path}
        done = subprocess.run(
            [python, "-B", DRIVE, bundle, inputs],
            cwd=folder,
            env=variables,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return Run(platform, folder)

    return run


@pytest.fixture(scope="module", params=PLATFORMS)
def there(request, bundle_for, installed_on, drive, tmp_path_factory):
    platform, bundle = PLATFORMS[request.param], bundle_for(request.param)
    if not platform.unpacked:
        prefix = installed_on(platform.name).prefix
        return drive(prefix / "venv/bin/python", prefix / "bundle", platform)
    own = tmp_path_factory.mktemp("site")
    shutil.unpack_archive(next(bundle.glob("uwedge-*.whl")), own, "zip")
    debian.compile_for_arm(own)
    return drive(platform.interpreter(), bundle, platform, f"{own}:{platform.site}")


@pytest.fixture
def here(there, bundle_for, drive):
    return drive(sys.executable, bundle_for(there.platform.name))


def assert_alike(theirs, ours, decibels):
    assert theirs.keys() == ours.keys() and len(ours) >= 2
    scores = {name: psnr(theirs[name], ours[name]) for name in ours}
    assert min(scores.values()) >= decibels, scores


def test_it_runs_on_the_software_that_it_claims_to(there):
    software, platform = there["software"], there.platform
    assert (software["machine"], software["python"]) == (platform.board.machine, platform.python)
    assert not Path(software["files"]["uwedge"]).is_relative_to(DRIVE.parents[2] / "uwedge")
    numpy, opencv, engines = {
        "python3.8": ("1", "", []),
        "python3.13": ("2", "", []),
        "aarch64-litert": ("2", "", ["ai_edge_litert"]),
        "aarch64-tflite": ("1", "4", ["tflite_runtime"]),
        "armv7": ("1", "4", ["tflite_runtime"]),
    }[platform.name]
    assert software["numpy"].startswith(numpy) and software["opencv"].startswith(opencv)
    assert software["engines"] == engines
    debians = [name for name, path in software["files"].items() if "dist-packages" in path]
    assert sorted(debians) == (["cv2", "numpy"] if platform.name == "armv7" else [])


def with_reference_kernels(bundle, photos, monkeypatch):
    """The INT8 model's pictures from LiteRT's own reference kernels, on the workstation."""
    kernels = interpreter.OpResolverType.BUILTIN_REF
    plain = partial(interpreter.Interpreter, experimental_op_resolver_type=kernels)
    monkeypatch.setattr(interpreter, "Interpreter", plain)
    with Enhancer(bundle, model="quantized") as enhancer:
        return {f"quantized-{p.name}": enhancer(cv2.imread(str(p))) for p in photos.iterdir()}


def test_every_model_gives_the_workstations_picture(there, here, bundle_for, inputs, monkeypatch):
    theirs, ours = there.pictures("models"), here.pictures("models")
    if there.platform.name == "armv7":
        # It has no XNNPACK. That rescales INT8 sums in float, the other kernels do so in fixed
        # point, and the two roundings drift a few levels apart over a network's layers.
        ours |= with_reference_kernels(bundle_for("armv7"), inputs / "photos", monkeypatch)
    assert "quantized-native.png" in theirs
    assert_alike(theirs, ours, 48)
    # At the network's size OpenCV, whose Arm kernels round their own way, plays no part.
    assert psnr(theirs["original-native.png"], ours["original-native.png"]) > 60


def test_doctor_inspect_and_bench_work(there, here):
    diagnosis = json.loads(there.output("doctor"))
    assert diagnosis["ready"]
    assert [f["level"] for f in diagnosis["findings"] if f["topic"] == "Self-test"] == ["ok"]
    assert json.loads(there.output("inspect")) == json.loads(here.output("inspect"))
    assert json.loads(there.output("bench"))["latency"]["fps"] > 0


@pytest.mark.parametrize("name", ["images", "built-in", *METHODS])
def test_images_match_the_workstations(there, here, name):
    there.output(name)
    # Each machine's self-test may pick another of the bundle's models.
    assert_alike(there.pictures(name), here.pictures(name), 36 if name == "images" else 40)


def test_video_matches_the_workstations(there, here):
    there.output("video")
    theirs, ours = (dict(enumerate(read_frames(run.folder / "video.mp4"))) for run in (there, here))
    assert len(theirs) == FRAMES
    assert_alike(theirs, ours, 35)


def test_a_stream_records_the_workstations_picture(there, here):
    stats = json.loads(there.output("stream"))
    frames = [frame for path in stats["recordings"] for frame in read_frames(path)]
    assert stats["enhanced"] and not stats["problems"]
    if there.platform.name == "armv7":  # it has no H.264 encoder, and serves the page
        return
    # Which frames a live stream keeps depends on the machine's speed.
    ours = list(read_frames(here.folder / "video.mp4"))
    assert max(psnr(frame, expected) for frame in frames for expected in ours) > 32


def test_evaluate_gives_the_workstations_figures(there, here):
    def numbers(value):
        if isinstance(value, dict):
            timed = ("ms", "fps", "seconds", "latency", "machine", "version")
            value = [item for key, item in value.items() if not any(word in key for word in timed)]
        if isinstance(value, list):
            return [number for item in value for number in numbers(item)]
        return [value] if isinstance(value, float) else []

    theirs, ours = (numbers(json.loads(run.output("evaluate"))) for run in (there, here))
    assert len(ours) > 5
    assert theirs == pytest.approx(ours, rel=0.05, abs=0.02)
    assert "clahe" in (there.folder / "report.html").read_text(encoding="utf-8")


def test_freespace_matches_the_workstations(there, here):
    there.output("freespace")
    theirs, ours = there.pictures("freespace"), here.pictures("freespace")
    assert theirs.keys() == ours.keys()
    masks = [name for name in ours if "mask" in name]
    assert masks and all(np.mean(theirs[name] != ours[name]) < 0.01 for name in masks)
    # Below the caption: OpenCV 4 and 5 have different fonts.
    assert psnr(theirs["camera.png"][32:], ours["camera.png"][32:]) > 40


@pytest.mark.parametrize("name", ["export", "train", "simulate"])
def test_a_workstation_command_says_what_it_needs(there, name):
    assert there[name]["status"] == 1
    assert "pip install" in there[name]["err"] or "Python 3.11" in there[name]["err"]
