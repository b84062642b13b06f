import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from tests.runtime.stand_ins import SIZE, recolour, scene, stretch, write_bundle
from uwedge import Enhancer, UwedgeError
from uwedge.metrics import psnr, sharpness


@pytest.fixture
def bundle(tmp_path, engine):
    return write_bundle(tmp_path / "bundle")


def test_a_frame_at_the_networks_size_gets_its_output(bundle):
    assert (Enhancer(bundle)(scene()) == recolour(scene())).all()


@pytest.mark.parametrize("size", [(641, 479), (1280, 720), (33, 21), (64, 200), (500, 17)])
def test_other_sizes_get_what_a_native_run_would_give(bundle, size):
    frame = scene(size)
    frame.flags.writeable = False
    result = Enhancer(bundle)(frame)
    assert psnr(result, recolour(frame)) > 46
    assert sharpness(result) == pytest.approx(sharpness(recolour(frame)), rel=0.03)


@pytest.mark.parametrize("size", [(1, 1), (2, 2), (1, 300), (5000, 1), (3, 2), SIZE])
@pytest.mark.parametrize("flat", [False, True])
def test_any_size_gives_a_new_array_of_that_size(bundle, size, flat):
    frame = scene(size) * np.uint8(not flat)
    enhancer = Enhancer(bundle)
    first, second = enhancer(frame), enhancer(frame)
    assert (first.shape, first.dtype, first.flags.c_contiguous) == (frame.shape, np.uint8, True)
    assert not np.shares_memory(first, frame) and not np.shares_memory(first, second)


@pytest.mark.parametrize("size", [SIZE, (150, 99)])
def test_views_and_rgb_give_the_same_picture(bundle, size):
    frame, enhancer = scene(size), Enhancer(bundle)
    expected = enhancer(frame)
    for view in (np.asfortranarray(frame), frame.repeat(2, 1)[:, ::2], frame[::-1].copy()[::-1]):
        assert (enhancer(view) == expected).all()
    assert psnr(Enhancer(bundle, color="rgb")(frame[..., ::-1])[..., ::-1], expected) > 70


@pytest.mark.parametrize(
    ("frame", "message"),
    [
        (None, "was read"),
        ([[1, 2, 3]], "a list"),
        (np.zeros((8, 8, 3), np.float32), "float32"),
        (np.zeros((8, 8), np.uint8), "GRAY2BGR"),
        (np.zeros((8, 8, 4), np.uint8), "alpha"),
        (np.zeros((3, 8, 8), np.uint8), "transpose"),
        (np.zeros((1, 8, 8, 3), np.uint8), "one frame at a time"),
        (np.zeros((0, 8, 3), np.uint8), "no pixels"),
    ],
)
def test_what_is_not_a_frame_is_explained(bundle, frame, message):
    with pytest.raises(UwedgeError, match=message):
        Enhancer(bundle)(frame)


@pytest.mark.parametrize("options", [{"color": "yuv"}, {"threads": 0}, {"threads": 1.5}])
def test_bad_options_are_named(bundle, options):
    with pytest.raises(UwedgeError, match=next(iter(options))):
        Enhancer(bundle, **options)


def test_threads_limit_the_engine_and_opencv(bundle, engine):
    Enhancer(bundle, threads=1)
    assert (engine.options["threads"], cv2.getNumThreads()) == (1, 1)


@pytest.mark.parametrize("scale", [2, 3, 4])
@pytest.mark.parametrize("size", [SIZE, (50, 41), (301, 200), (1, 1)])
def test_an_enlarging_network_returns_the_larger_frame(tmp_path, engine, scale, size):
    def enlarge(frame):
        return cv2.resize(recolour(frame), None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)

    engine.default = enlarge
    result = Enhancer(write_bundle(tmp_path / "b", enlarge, scale=scale))(scene(size))
    assert result.shape == (size[1] * scale, size[0] * scale, 3)
    assert size == (1, 1) or psnr(result, enlarge(scene(size))) > 42


@pytest.mark.parametrize("size", [SIZE, (640, 360)])
@pytest.mark.parametrize("level", [0, 6, 120, 255])
def test_a_featureless_frame_comes_back_as_it_is(tmp_path, engine, size, level):
    engine.default = stretch
    noise = np.random.default_rng(0).normal(level, 2, (*size[::-1], 3))
    frame = noise.clip(0, 255).astype(np.uint8)
    assert (Enhancer(write_bundle(tmp_path / "b", stretch))(frame) == frame).all()


def test_the_fade_has_no_jump(tmp_path, engine):
    engine.default = stretch
    enhancer = Enhancer(write_bundle(tmp_path / "b", stretch))
    frames = [(100 + gain * (scene() - 120.0)).astype(np.uint8) for gain in np.arange(0, 0.4, 0.01)]
    spread = [enhancer(frame).std() for frame in frames]
    assert spread[0] == 0 and spread[-1] > 45 and np.diff(spread).max() < 10


def test_several_threads_get_their_own_results(bundle, engine):
    inside = []

    def exclusive(frame):
        inside.append(frame)
        time.sleep(0.001)
        assert len(inside) == 1
        return recolour(inside.pop())

    engine.default = exclusive
    enhancer = Enhancer(bundle, threads=2, model="original")
    frames = [scene(size, seed) for seed in range(3) for size in (SIZE, (900, 700), (99, 77))]
    expected = [enhancer(frame) for frame in frames]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(enhancer, frames * 3))
    assert all(map(np.array_equal, results, expected * 3))


def test_a_pickled_copy_keeps_its_options_in_another_folder(bundle, monkeypatch):
    monkeypatch.chdir(bundle.parent)
    enhancer = Enhancer(bundle.name, color="rgb")
    pickled = pickle.dumps(enhancer)
    monkeypatch.chdir(bundle)
    assert (pickle.loads(pickled)(scene()) == enhancer(scene())).all()


def test_closing_releases_the_engine(bundle, engine):
    with Enhancer(bundle) as enhancer:
        assert engine.live == 1
    enhancer.close()
    assert engine.live == 0
    for frame in (scene(), scene((9, 9)), scene() * np.uint8(0)):
        with pytest.raises(UwedgeError, match="closed"):
            enhancer(frame)


def test_importing_switches_telemetry_off_and_loads_nothing_heavy():
    script = (
        "import os, sys; from uwedge import *;"
        "print(os.environ['OPENVINO_TELEMETRY_OPTOUT'], os.environ['ORT_DISABLE_TELEMETRY'],"
        "*{'torch', 'onnx', 'onnxruntime', 'openvino', 'uwedge.export'} & set(sys.modules))"
    )
    env = {**os.environ, "OPENVINO_TELEMETRY_OPTOUT": "0", "ORT_DISABLE_TELEMETRY": "0"}
    assert subprocess.check_output([sys.executable, "-c", script], env=env).split() == [b"1", b"1"]


def test_only_a_back_end_that_reads_the_files_is_accepted(bundle, tmp_path):
    with pytest.raises(UwedgeError, match=r"'openvino' cannot run .* runs on onnxruntime\."):
        Enhancer(bundle, backend="openvino")
    jetson = write_bundle(tmp_path / "jetson", engine="tensorrt")
    assert Enhancer(jetson, backend="onnxruntime").engine == "onnxruntime"


def test_a_wrong_device_is_not_blamed_on_the_models(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with pytest.raises(UwedgeError, match=r"^The onnxruntime back end runs on the device 'CPU'"):
        Enhancer(write_bundle(tmp_path / "bundle"), device="GPU")
