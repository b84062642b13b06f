"""Every Python name that the user docs of release 0.1.0 show, used as they show it.

These are users' programs: a rename in uwedge may not be followed here.
"""

import dataclasses
import logging
import pickle
import runpy
import shutil
from pathlib import Path

import av
import cv2
import numpy as np
import pytest

import uwedge
from tests.released.stored import FILES, image
from uwedge import Enhancer, metrics
from uwedge.calibration import Simulator, load_calibration
from uwedge.evaluation import evaluate
from uwedge.health.doctor import doctor
from uwedge.health.soak import soak
from uwedge.images import process_images, read_image
from uwedge.methods.ica import FreeSpaceDetector, find_free_space
from uwedge.report import write_evaluation_report
from uwedge.runtime.backends import EngineError
from uwedge.runtime.bench import bench, bench_method
from uwedge.runtime.contrast import is_featureless
from uwedge.runtime.correction import Correction
from uwedge.runtime.manifest import read_manifest
from uwedge.training.distill import distill
from uwedge.training.trainer import train
from uwedge.video import VideoEnhancer, enhance_files, process_video, read_frames
from uwedge.video.live import Stream, StreamOptions, StreamStats

BUNDLE = str(FILES / "bundles" / "cpu")
RAW, REFERENCE = str(FILES / "pairs" / "raw"), str(FILES / "pairs" / "ref")


@pytest.fixture
def frame():
    return cv2.resize(image("frame"), (96, 64), interpolation=cv2.INTER_CUBIC)


@pytest.fixture
def enhancer():
    with Enhancer(BUNDLE) as enhancer:
        yield enhancer


@pytest.fixture
def my_module():
    return runpy.run_path(str(FILES / "net.py"))["Net"](4)


@pytest.fixture
def dive(frame):
    """dives/dive.mp4, of 12 frames."""
    Path("dives").mkdir()
    with av.open("dives/dive.mp4", "w") as container:
        stream = container.add_stream("libx264", 30, width=96, height=64)
        for shift in range(12):
            moved = av.VideoFrame.from_ndarray(np.roll(frame, shift, 1), "bgr24")
            container.mux(stream.encode(moved))
        container.mux(stream.encode())
    return "dives/dive.mp4"


def fields(record, names):
    """The attributes with these space-separated names."""
    return [getattr(record, name) for name in names.split()]


def assert_enhanced(clear, frame):
    assert clear.shape == frame.shape and clear.dtype == np.uint8
    assert not np.array_equal(clear, frame)


def test_enhancer(frame):
    with Enhancer(BUNDLE, threads=2) as enhancer:
        clear = enhancer(frame)
        assert_enhanced(clear, frame)
        correction = enhancer.estimate(frame)
        assert isinstance(correction, Correction)
        assert np.array_equal(enhancer.apply(correction, frame), clear)
        choice = enhancer.choice
        assert choice.role in ("quantized", "original") and enhancer.engine == "onnxruntime"
        assert choice.trials and not choice.reduced and not choice.remembered
        assert bool(choice.fallback) == (choice.role != "quantized")
        with pickle.loads(pickle.dumps(enhancer)) as copy:
            assert copy.choice.remembered and np.array_equal(copy(frame), clear)
        with pytest.raises(uwedge.UwedgeError):
            enhancer(frame.astype(float))
    assert issubclass(EngineError, uwedge.UwedgeError)
    assert is_featureless(np.zeros_like(frame)) and not is_featureless(frame)


@pytest.mark.parametrize(
    ("bundle", "options"),
    [
        ((), {}),
        ((), {"backend": "litert", "color": "bgr"}),
        ((FILES / "bundles" / "jetson",), {"backend": "onnxruntime", "color": "rgb"}),
        ((FILES / "bundles" / "intel",), {"backend": "openvino", "device": "CPU"}),
        ((BUNDLE,), {"model": "original"}),
    ],
)
def test_enhancer_options(frame, bundle, options):
    with Enhancer(*bundle, **options) as enhancer:
        assert_enhanced(enhancer(frame), frame)


def test_methods(frame):
    with Enhancer.method("frs", threads=2, color="rgb") as enhancer:
        assert_enhanced(enhancer(frame), frame)
        older = enhancer.estimate(frame)
        assert 0 < older.k <= 0.02 and 0.01 <= older.R <= 1
        newer = enhancer.estimate(frame, older)
        assert_enhanced(enhancer.apply(older.blend(newer, 0.5), frame), frame)
    with Enhancer.method("frs", k=0.001, R=0.05) as fixed:
        assert fields(fixed.estimate(frame), "k R") == [0.001, 0.05]
    for name in ("homomorphic", "gray-world", "clahe"):
        with Enhancer.method(name) as enhancer:
            assert_enhanced(enhancer(frame), frame)


def test_manifest():
    manifest = read_manifest(Path(BUNDLE))
    assert dataclasses.is_dataclass(manifest)
    assert fields(manifest, "target engine precision") == ["cpu", "onnxruntime", "int8"]
    assert fields(manifest, "size scale frame") == [(48, 32), 1, (96, 64)]
    assert fields(manifest, "teacher int8_note") == [None, ""]
    assert all(fields(manifest, "uwedge_version network source_sha256 conventions calibration"))
    assert all(fields(manifest, "files extras"))
    assert fields(manifest.floor, "mean worst") == [40, 34]
    assert fields(manifest.vehicle, "board offline") == ["x86-64", ()]
    assert all(fields(manifest.probes[0], "frame expected"))
    assert all(fields(manifest.camera, "psnr sharpness size"))
    model = manifest.models[0]
    assert fields(model, "role precision") == ["quantized", "int8"]
    assert all(fields(model, "files bytes parameters macs int8_share probe_psnr"))
    assert model.fidelity.mean >= model.fidelity.worst > 34
    assert all(fields(model.layers[0], "name original_width width precision"))
    assert (model.layers[0].reason == "") == (model.layers[0].precision == "int8")


def test_images(enhancer):
    shutil.copytree(RAW, "photos")
    Path("photos/cut.png").write_bytes(b"")
    result = process_images("photos", "clear", enhancer)
    assert (len(result.written), len(result.damaged)) == (5, 1)
    assert np.array_equal(read_image(Path("clear/0.png")).frame, enhancer(image("pairs/raw/0")))


def test_video(enhancer, dive):
    enhance_files("dives", "clear", enhancer)
    process_video(dive, "negative.mp4", lambda frame: 255 - frame)
    frames = list(read_frames(dive))
    assert len(frames) == len(list(read_frames("clear/dive.mp4"))) == 12
    assert metrics.psnr(next(iter(read_frames("negative.mp4"))), 255 - frames[0]) > 25
    with VideoEnhancer(enhancer) as video:
        assert_enhanced(video(frames[0]), frames[0])
        video.reset()
        assert_enhanced(video(frames[1], 0.5), frames[1])
        assert fields(video, "estimates passed") == [2, 0]
    with VideoEnhancer(enhancer, every=3, background=True) as video:
        assert video(frames[0], time=0.0).shape == frames[0].shape


def test_live_video(enhancer, dive, caplog):
    caplog.set_level(logging.INFO, "uwedge.video.live")
    options = StreamOptions(record="both", loop=True)
    with Stream(dive, ["recordings"], enhancer, options=options) as live:
        pictures = live.pictures()
        picture = next(picture for picture in pictures if picture.state == "enhanced")
        assert_enhanced(picture.shown, picture.raw)
        live.raw = True
        picture = next(picture for picture in pictures if picture.state != "enhanced")
        assert (picture.shown == picture.raw).mean() > 0.5  # A label covers a part.
    assert isinstance(live.stats, StreamStats)
    assert any(record.name.startswith("uwedge.video.live") for record in caplog.records)


@pytest.mark.parametrize(
    ("given", "keywords"), [([np.invert], {}), ([], {"load": lambda: Enhancer(BUNDLE)})]
)
def test_live_video_with_a_function_or_a_loader(dive, given, keywords):
    with Stream(dive, ["recordings"], *given, **keywords) as live:
        live.wait()
    assert list(Path("recordings").glob("*.mkv"))


def test_metrics(frame):
    reference = cv2.blur(frame, (3, 3))
    assert 20 < metrics.psnr(frame, reference) < metrics.psnr(frame, reference, luma=True)
    assert 0 < metrics.ssim(frame, reference) < 1
    assert metrics.uiqm(frame) != metrics.uiqm(frame, convention="shallow-uwnet")
    assert all(fields(metrics.uiqm_parts(frame), "uicm uism uiconm"))
    assert metrics.underwater_index(frame) > 0
    assert all(fields(metrics.underwater_index_parts(frame), "d_o"))
    assert 0 < metrics.uciqe(frame) < 1 and 0 < metrics.entropy(frame) < 8
    assert metrics.sharpness(frame) > metrics.sharpness(reference)
    seabed = image("seabed")
    assert metrics.sift_points(seabed) and metrics.harris_corners(seabed)
    assert 0 < metrics.canny_ratio(seabed) < 1
    assert metrics.consistent_matches(seabed, np.roll(seabed, 4, 1)) > 0
    assert metrics.flicker([frame, frame // 2, frame]) > metrics.flicker([frame] * 3)


def test_evaluate():
    result = evaluate(RAW, reference=REFERENCE, bundles=[BUNDLE], methods=["frs"], score_float=True)
    uiqm = result.score("frs").measures["uiqm"]
    assert uiqm.minimum < uiqm.mean < uiqm.maximum and uiqm.std > 0 and uiqm.count == 5
    assert fields(result, "count total size uiqm_convention") == [5, 5, None, "funie-gan"]
    assert not any(fields(result, "unmatched_images unmatched_references damaged"))
    assert all(isinstance(note, str) for note in result.notes)
    assert all(fields(result.measures[0], "key label higher_is_better"))
    rows = {row.kind: row for row in result.scores}
    assert set(rows) == {"input", "float", "bundle", "method"}
    assert all(fields(rows["bundle"], "name milliseconds parameters precision baseline"))
    for rate in fields(rows["bundle"], "compression speed_up"):
        assert rate.minus_one == pytest.approx(rate.ratio - 1)
    write_evaluation_report("dive.html", result)
    assert "frs" in Path("dive.html").read_text(encoding="utf-8")


def test_evaluate_options(dive):
    with Enhancer.method("frs", k=0.001) as frs:
        result = evaluate(
            dive,
            bundles=[BUNDLE],
            methods=[frs],
            against="frs",
            measures="quality",
            skip="uciqe",
            uiqm="shallow-uwnet",
            size="48x32",
            frames=4,
            smoothing=0,
            csv="dive.csv",
            report="dive.html",
            overwrite=True,
            backend="onnxruntime",
            device=None,
            threads=1,
        )
    assert fields(result, "count total size") == [4, 12, (48, 32)]
    assert Path("dive.csv").exists() and Path("dive.html").exists()
    assert evaluate(RAW, reference=REFERENCE, resize=True, measures="psnr").count == 5


def test_bench_soak_and_doctor(enhancer):
    assert bench(BUNDLE, frame=(192, 108), seconds=0.05).frame == (192, 108)
    assert bench_method("frs", frame=(96, 64), seconds=0.05).method == "frs"
    assert soak(enhancer, 0.005).intervals
    diagnosis = doctor(BUNDLE)
    assert diagnosis.ready and diagnosis.findings
    for finding in diagnosis.findings:
        assert finding.topic and finding.text and isinstance(finding.fix, str)
        assert finding.level in ("ok", "note", "warning")


def test_free_space():
    seabed = image("seabed")
    found = FreeSpaceDetector(margin=0.03)(seabed)
    assert fields(found, "status reason") == ["open", None]
    x, y = found.centre
    assert found.safe[y, x] and found.water[y, x] and not found.unknown[y, x]
    assert found.clearance > 0 and 0 < found.safe_share < 1 and len(found.activations) == 3
    ignore = np.ones(seabed.shape[:2], np.uint8)
    detector = FreeSpaceDetector(model=FILES / "ica.npz", ignore=ignore, color="rgb")
    assert detector(seabed).reason == "ignored"
    assert find_free_space(FILES / "seabed.png", "route")
    assert Path("route/seabed.png.json").exists()


def test_calibration(frame):
    frames = load_calibration(None, (32, 32)).held_back(24, (32, 32))
    assert [each.shape for each in frames] == [(32, 32, 3)] * 24
    assert_enhanced(Simulator("5C", depth=8)(frame), frame)


def test_export(my_module):
    small = {"size": "32x32", "frame": "64x48", "precision": "fp32"}
    result = uwedge.export_bundle(
        my_module, target="intel", input_range=(0, 1), out="mine-intel", **small
    )
    assert result.manifest.models[0].fidelity.mean > 50 and result.rates.speed_up.ratio > 0


def test_export_options():
    result = uwedge.export_bundle(
        FILES / "net.pt",
        recipe=FILES / "recipe.toml",
        board="pi5",
        offline=False,
        python="3.11",
        calibration=RAW,
        precision="fp32",
        min_psnr=41,
        slim=False,
        model=f"{FILES / 'net.py'}:Net",
        model_args={"width": 12},
        weights_key="generator",
        input_range=(0, 1),
        output_range=(-1, 1),
        mean=[0.5],
        std=[0.5],
        channel_order="bgr",
        output=0,
        norm_stats=None,
    )
    assert fields(result.manifest, "target precision") == ["raspberry-pi", "fp32"]
    assert result.manifest.floor.mean == 41


def test_train():
    small = {"size": "32x32", "epochs": 1, "width": 4, "depth": 1}
    trained = train("gan-rs", RAW, "ganrs.pt", **small)
    assert trained.raw.underwater_index > 0 and trained.result.underwater_index > 0


@pytest.mark.slow
def test_distill(my_module):
    options = {"input_range": (0, 1), "size": "32x32"}
    result = distill(my_module, calibration=RAW, out="student.pt", minutes=0.25, **options)
    assert result.teacher.mean_psnr >= result.teacher.worst_psnr > 10
