"""The model that ships with uwedge."""

import importlib
import json
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.cli.running import run
from tests.support import pilot
from tests.support.data import Data, load, resize, spread
from uwedge import Enhancer, UwedgeError
from uwedge.calibration import load_calibration
from uwedge.evaluation import evaluate
from uwedge.images import ImageData, find_images, read_image, write_image
from uwedge.metrics import psnr
from uwedge.networks import load_network
from uwedge.runtime import built_in
from uwedge.runtime.backends import MissingEngineError
from uwedge.runtime.manifest import read_manifest

[FRAME] = load_calibration(None, (256, 256)).held_back(1, (256, 256))


@pytest.fixture(scope="module")
def enhancer():
    with Enhancer() as opened:
        yield opened


@pytest.mark.parametrize(("engine", "target"), built_in.TARGETS.items())
def test_each_bundle_is_the_shipped_checkpoint(engine, target):
    network = load_network(built_in.CHECKPOINT)
    assert built_in.CHECKPOINT.stat().st_size < 250_000
    preview = "onnxruntime" if engine == "tensorrt" else engine
    with Enhancer(built_in.FOLDER / target, backend=preview) as enhancer:
        manifest = enhancer.manifest
        assert (manifest.engine, manifest.source_sha256) == (engine, network.sha256)
        assert psnr(enhancer(FRAME), network.run(FRAME)) > 50


def test_it_runs_on_the_best_engine_that_is_installed(monkeypatch):
    installed = ["litert", "onnxruntime"]

    def version(engine):
        if engine not in installed:
            raise MissingEngineError(engine)

    monkeypatch.setattr(built_in, "engine_version", version)
    assert pickle.loads(pickle.dumps(Enhancer())).engine == "litert"
    assert Enhancer(backend="onnxruntime").engine == "onnxruntime"
    with pytest.raises(UwedgeError, match="no back end 'tflite'"):
        Enhancer(backend="tflite")
    installed.clear()
    with pytest.raises(UwedgeError, match="pip install onnxruntime"):
        Enhancer()


def test_a_folder_called_built_in_is_not_passed_over(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert Enhancer("built-in").name == "built-in"
    (tmp_path / "built-in").mkdir()
    with pytest.raises(UwedgeError, match="not a bundle"):
        Enhancer("built-in")


def test_enhance_needs_no_bundle_and_no_torch(enhancer, tmp_path):
    write_image(tmp_path / "photo.png", ImageData(FRAME))
    code = "import sys; sys.modules['torch'] = None; from uwedge.cli import main; main()"
    command = [sys.executable, "-c", code, "enhance", "photo.png", "--out", "clear.png"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert psnr(read_image(tmp_path / "clear.png").frame, enhancer(FRAME)) > 50


def test_the_other_commands_take_it(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_image(tmp_path / "photo.png", ImageData(FRAME))
    status, text, _ = run(capsys, "export --target raspberry-pi --frame 320x180 --json")
    assert (status, json.loads(text)["bundle"]) == (0, "default-raspberry-pi")
    assert Enhancer("default-raspberry-pi").manifest.network == "uwedge student"
    for words, expected in {
        "--version": "uwedge 0.",
        "doctor": "self-test",
        "inspect built-in": "uwedge student",
        "evaluate photo.png --bundle built-in": "built-in",
        "bench --seconds 0.05": "fps",
    }.items():
        status, text, errors = run(capsys, words)
        assert (status, expected in text.lower()) == (0, True), text + errors
    assert "speed-up alone 1.00x" in text  # It has no other model to be faster than.


def test_evaluate_scores_an_rgb_enhancer_as_a_bgr_one(tmp_path):
    write_image(tmp_path / "photo.png", ImageData(FRAME))
    bgr, rgb = (evaluate(tmp_path, methods=[Enhancer(color=color)]) for color in ("bgr", "rgb"))
    assert rgb.scores[1].measures["uciqe"].mean == pytest.approx(
        bgr.scores[1].measures["uciqe"].mean
    )


@pytest.mark.parametrize("name", ["astronaut", "camera", "chelsea", "coffee", "grass"])
def test_it_does_not_tint_a_clear_photograph(enhancer, name):
    photo = pilot.photograph(name)
    # A difference of 2.3 is just noticeable.
    assert np.linalg.norm(pilot.cast(enhancer(photo)) - pilot.cast(photo)) < 2.3


def test_the_dark_around_a_pool_of_lamplight_stays_dark(enhancer):
    distance = np.hypot(*np.indices(FRAME.shape[:2]) - 128)[..., None]
    lit = (FRAME * np.exp(-((distance / 45) ** 2))).astype(np.uint8)
    assert enhancer(lit)[distance[..., 0] > 120].mean() < 12


@pytest.mark.parametrize("paint", pilot.PAINTS)
def test_it_recolours_no_buoy(enhancer, shared, paint):
    paths = [shared / "images/lsui/raw/66.jpg"]
    for name in ("lsui/raw", "u45", "ruie", "lamp-lit"):
        paths += spread(find_images(shared / "images" / name), 8)
    errors = [pilot.paint_error(enhancer, load(path), paint, (0.5, 0.5)) for path in paths]
    assert max(errors) < pilot.most_error(paint)


def test_it_evens_out_lamplight_without_glare_or_noise(enhancer, shared):
    frames = [load(path) for path in find_images(shared / "images/lamp-lit")[::2]]
    pairs = [(frame, enhancer(frame)) for frame in frames]
    assert np.median([pilot.evenness(b) / pilot.evenness(a) for a, b in pairs]) >= 1.4
    assert np.mean([pilot.blown_out(b) - pilot.blown_out(a) for a, b in pairs]) <= 0
    assert max(filter(None, (pilot.dark_noise_gain(*pair) for pair in pairs))) <= 2


@pytest.mark.parametrize("water", pilot.WARM_WATERS)
def test_it_clears_yellow_and_brown_water(enhancer, shared, water):
    scenes = [resize(clear, (256, 256)) for _, clear in Data(shared).kept_out_pairs("lsui")]
    removed = [pilot.cast_removed(enhancer, pilot.in_warm_water(each, water)) for each in scenes]
    assert np.median(removed) >= 0.4


@pytest.mark.slow
@pytest.mark.parametrize("name", ["lsui", "euvp", "ufo120", "euvp-dark"])
def test_it_is_within_a_decibel_of_mobileie_on_pairs_that_it_never_saw(enhancer, shared, name):
    teacher = load_network(shared / "checkpoints/mobileie/uieb_best_slim.pkl")
    pairs = Data(shared).kept_out_pairs(name)[:30]
    assert np.mean([psnr(enhancer(a), b) - psnr(teacher.run(a), b) for a, b in pairs]) > -1


def test_the_recipe_leaves_no_file_of_the_bundle_that_it_replaces(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples")
    out = shutil.copytree(built_in.FOLDER / "jetson", tmp_path / "bundle")
    (out / "original.onnx").rename(out / "old.onnx")
    manifest = out / "manifest.json"
    manifest.write_text(manifest.read_text().replace("original.onnx", "old.onnx"))
    importlib.import_module("train_default").pack(built_in.CHECKPOINT, "cpu", out)
    found = {path.relative_to(out).as_posix() for path in out.rglob("*.*")}
    assert found == {"manifest.json", *read_manifest(out).files}


def test_its_openvino_model_uses_no_layer_that_the_oldest_openvino_lacks():
    layers = (built_in.FOLDER / "intel/original.xml").read_text()
    assert max(map(int, re.findall(r'version="opset(\d+)"', layers))) <= 14
