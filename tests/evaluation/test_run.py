import tracemalloc
from dataclasses import astuple

import cv2
import numpy as np
import pytest

from tests.evaluation.folders import save, write_pairs
from tests.runtime.stand_ins import recolour, scene, write_bundle
from tests.video.clips import Ffmpeg
from uwedge import Enhancer, UwedgeError, metrics
from uwedge.evaluation import evaluate

MODELS = {"quantized": 10, "original": 100}


def means(result, name):
    return {key: value.mean for key, value in result.score(name).measures.items()}


@pytest.mark.parametrize("threads", [1, 3])
def test_statistics_are_those_of_the_measures(tmp_path, engine, threads):
    raw, ref = write_pairs(tmp_path, 5)
    result = evaluate(raw, reference=ref, methods="clahe", threads=threads, skip="time")
    with Enhancer.method("clahe") as clahe:
        pairs = [(clahe(scene(seed=i)), recolour(scene(seed=i))) for i in range(5)]
    index = metrics.underwater_index_parts
    expected = {
        "psnr": metrics.psnr,
        "psnr_luma": lambda a, b: metrics.psnr(a, b, luma=True),
        "ssim": metrics.ssim,
        **{
            key: lambda a, _, key=key: getattr(metrics.uiqm_parts(a), key)
            for key in ("uiqm", "uicm", "uism", "uiconm")
        },
        "uciqe": lambda a, _: metrics.uciqe(a),
        "u": lambda a, _: metrics.underwater_index(a),
        "d_o": lambda a, _: index(a).d_o,
        "d_a_d_b": lambda a, _: index(a).d_a * index(a).d_b,
        "laplace": lambda a, _: metrics.sharpness(a),
        "entropy": lambda a, _: metrics.entropy(a),
        "sift": lambda a, _: metrics.sift_points(a),
        "harris": lambda a, _: metrics.harris_corners(a),
        "canny": lambda a, _: metrics.canny_ratio(a),
    }
    assert [measure.key for measure in result.measures] == list(expected)
    for key, measure in expected.items():
        values = np.array([measure(*pair) for pair in pairs])
        summary = (values.mean(), values.std(), values.min(), values.max(), 5)
        assert astuple(result.score("clahe").measures[key]) == pytest.approx(summary), key


def test_a_bundle_is_compared_with_its_float_network(tmp_path, engine):
    raw, ref = write_pairs(tmp_path)
    engine.networks["quantized"] = lambda frame: recolour(frame) ^ 1
    bundle = write_bundle(tmp_path / "net", engine.networks["quantized"], MODELS)
    result = evaluate(raw, reference=ref, bundles=[bundle], score_float=True)
    assert [(s.name, s.kind, s.precision) for s in result.scores] == [
        ("input", "input", None),
        ("net float", "float", "fp32"),
        ("net", "bundle", "int8"),
    ]
    assert means(result, "net float")["psnr"] == 100
    assert means(result, "net")["fidelity"] == pytest.approx(48.13, abs=0.01)
    ours, theirs = result.score("net"), result.score("net float")
    assert (ours.baseline, ours.parameters, ours.compression.ratio) == ("net float", 9, 1)
    assert ours.speed_up.ratio == theirs.milliseconds / ours.milliseconds
    assert engine.live == 0


def test_rates_come_without_scoring_the_float_network(tmp_path, engine):
    raw, _ = write_pairs(tmp_path, 1)
    bundle = write_bundle(tmp_path / "net", macs=MODELS)
    result = evaluate(raw, bundles=bundle, measures="time")
    assert [score.name for score in result.scores] == ["input", "net"]
    assert result.score("net").speed_up.ratio > 0
    engine.opened.clear()
    assert evaluate(raw, bundles=bundle, measures="uiqm").score("net").milliseconds is None
    assert ("original", False) not in engine.opened


def test_rates_can_be_against_any_contender(tmp_path, engine):
    raw, _ = write_pairs(tmp_path, 1)
    bundle = write_bundle(tmp_path / "net")
    options = {"bundles": bundle, "methods": "clahe", "measures": "time"}
    _, net, clahe = evaluate(raw, against=str(bundle), **options).scores
    assert (clahe.baseline, clahe.compression, net.speed_up.ratio) == ("net", None, 1)
    assert clahe.speed_up.ratio == net.milliseconds / clahe.milliseconds
    with pytest.raises(UwedgeError, match=r"'frs'.*'net', 'clahe'"):
        evaluate(raw, against="frs", **options)
    assert engine.live == 0


def test_every_contender_has_its_own_name(tmp_path, engine):
    raw, _ = write_pairs(tmp_path, 1)
    names = ["old/net", "new/net", "new/input", "new/clahe", "new/other"]
    for name in ("old", "new"):
        (tmp_path / name).mkdir()
    bundles = [write_bundle(tmp_path / name) for name in names]
    result = evaluate(raw, bundles=bundles * 2, methods=["clahe"] * 2, measures="entropy")
    assert [score.name for score in result.scores] == ["input", *names[:4], "other", "clahe"]


def test_unmatched_and_damaged_files_are_named_and_the_rest_scored(tmp_path):
    raw, ref = write_pairs(tmp_path, 4)
    (ref / "0.png").rename(ref / "extra.png")
    (raw / "1.png").write_bytes((raw / "1.png").read_bytes()[:200])
    (ref / "2.png").write_bytes(b"")
    save(raw / "icon.png", scene((4, 4)))
    result = evaluate(raw, reference=ref)
    assert result.unmatched_images == ("0.png", "icon.png")
    assert result.unmatched_references == ("extra.png",)
    starts = (str(raw / "1.png"), str(ref / "2.png"), "icon.png is 4x4")
    assert [m[: len(start)] for m, start in zip(result.damaged, starts, strict=True)] == [*starts]
    measures = result.score("input").measures
    assert result.extent == "3 of 5 images"
    assert (result.count, measures["uiqm"].count, measures["psnr"].count) == (3, 3, 1)
    assert measures["psnr"].mean == metrics.psnr(scene(seed=3), recolour(scene(seed=3)))
    assert "cover 1 of the 3 images" in result.notes[0]


def test_nothing_readable_is_an_error(tmp_path):
    (tmp_path / "a.png").write_text("no")
    with pytest.raises(UwedgeError, match=r"No image could be scored.*a.png"):
        evaluate(tmp_path, csv=tmp_path / "a.csv")
    assert [path.name for path in tmp_path.iterdir()] == ["a.png"]


def test_sizes_must_agree_unless_resizing_is_asked_for(tmp_path):
    image = save(tmp_path / "a.png", scene())
    large = save(tmp_path / "b.png", scene().repeat(2, 0).repeat(2, 1))
    with pytest.raises(UwedgeError, match=r"a.png is 64x48.*b.png is 128x96.*--resize"):
        evaluate(image, reference=large)
    assert means(evaluate(image, reference=large, resize=True), "input")["psnr"] == 100
    small = means(evaluate(image, reference=large, size="32x24"), "input")
    assert small["psnr"] > 50
    assert small["uiqm"] == metrics.uiqm(
        cv2.resize(scene(), (32, 24), interpolation=cv2.INTER_AREA)
    )


def test_an_enlarging_network_meets_its_reference_at_full_size(tmp_path, engine):
    engine.default = lambda frame: frame.repeat(2, 0).repeat(2, 1)
    bundle = write_bundle(tmp_path / "net", engine.default, scale=2)
    image = save(tmp_path / "a.png", scene())
    large = save(tmp_path / "b.png", engine.default(scene()))
    result = evaluate(
        image, reference=large, bundles=bundle, resize=True, report=tmp_path / "r.html"
    )
    assert means(result, "net")["psnr"] == means(result, "input")["psnr"] == 100
    assert {frame.shape for frame in result.samples[0].frames.values()} == {(96, 128, 3)}
    with pytest.raises(UwedgeError, match=r"net's result for a.png is 128x96"):
        evaluate(image, reference=image, bundles=bundle)


def test_featureless_frames_do_not_move_u_fidelity_or_the_pictures(tmp_path, engine):
    raw, _ = write_pairs(tmp_path, 2)
    save(raw / "0 black.png", scene() * 0)
    bundle = write_bundle(tmp_path / "net")
    result = evaluate(raw, bundles=bundle, report=tmp_path / "r.html")
    counts = {key: value.count for key, value in result.score("net").measures.items()}
    assert (counts["u"], counts["fidelity"], counts["uiqm"]) == (2, 2, 3)
    assert {picture.name for picture in result.samples + result.worst} == {"0.png", "1.png"}
    assert "featureless: 1 of the 3" in result.notes[0]
    alone = evaluate(raw / "0 black.png", bundles=bundle, report=tmp_path / "r.html")
    assert "u" not in [measure.key for measure in alone.measures]


def test_a_report_gets_spread_samples_and_the_worst_frames(tmp_path, engine):
    raw, ref = write_pairs(tmp_path, 12)
    for name, shift in (("3", 20), ("7", 40), ("10", 10), ("5", 5)):
        save(ref / f"{name}.png", recolour(scene(seed=int(name))) + shift)
    options = {"bundles": write_bundle(tmp_path / "net"), "measures": "psnr", "score_float": False}
    result = evaluate(raw, reference=ref, report=tmp_path / "r.html", **options)
    assert [sample.name for sample in result.samples] == [f"{n}.png" for n in (0, 10, 2, 4, 6, 8)]
    assert [worst.name for worst in result.worst] == ["7.png", "3.png", "10.png"]
    assert all(metrics.psnr(worst.output, worst.target) == worst.value for worst in result.worst)
    assert "7.png" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_the_callers_opencv_keeps_its_threads(tmp_path):
    before = cv2.getNumThreads()
    cv2.setNumThreads(3)
    try:
        evaluate(write_pairs(tmp_path, 1)[0], measures="entropy", threads=1)
        assert cv2.getNumThreads() == 3
    finally:
        cv2.setNumThreads(before)


def test_measures_are_chosen_by_name_or_group(tmp_path):
    raw, _ = write_pairs(tmp_path, 1)
    result = evaluate(raw, measures=["UIQM, features"], skip="sift", uiqm="shallow-uwnet")
    assert list(means(result, "input")) == ["uiqm", "harris", "canny"]
    assert means(result, "input")["uiqm"] == metrics.uiqm(scene(), "shallow-uwnet")
    assert result.measures[0].label == "UIQM (shallow-uwnet)"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"measures": "niqe"}, "no measure 'niqe'.*uiqm"),
        ({"measures": "uiqm,ssim"}, "ssim needs --reference"),
        ({"measures": "flicker"}, "needs a video"),
        ({"measures": "fidelity"}, "needs --bundle and --float"),
        ({"measures": "u", "skip": "index"}, "nothing to measure"),
        ({"methods": "retinex"}, "no method"),
        ({"uiqm": "matlab"}, "convention"),
        ({"size": "big"}, "WIDTHxHEIGHT"),
        ({"frames": 10}, "--frames is for a video"),
        ({"frames": 0}, "from 1, or all"),
        ({"frames": "1.5"}, "from 1, or all"),
        ({"resize": True}, "--reference"),
        ({"score_float": True}, "--bundle"),
        ({"reference": "nowhere"}, "does not exist"),
        ({"reference": "clear.mp4"}, "is a video"),
    ],
)
def test_mistakes_get_one_message(tmp_path, options, message):
    with pytest.raises(UwedgeError, match=message):
        evaluate(write_pairs(tmp_path, 1)[0], **options)


def test_memory_does_not_grow_with_the_frames(tmp_path):
    peaks = []
    for count in (10, 10, 150):
        raw, ref = write_pairs(tmp_path / str(count), count)
        tracemalloc.start()
        evaluate(raw, reference=ref, measures="psnr,entropy", csv=tmp_path / "a.csv")
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] - peaks[1] < 140 * scene().nbytes / 3


def test_videos_in_a_folder_are_not_passed_over_in_silence(tmp_path):
    (tmp_path / "dive.MP4").touch()
    with pytest.raises(UwedgeError, match=r"one of its videos.*dive.MP4"):
        evaluate(tmp_path)
    save(tmp_path / "a.png", scene())
    assert "dive.MP4" in evaluate(tmp_path, measures="entropy").notes[0]


def test_time_is_not_taken_on_a_frame_that_bypasses_the_network(tmp_path, monkeypatch):
    monkeypatch.setattr("uwedge.evaluation.evaluator._TIMED_BYTES", 1)
    save(tmp_path / "a.png", scene((80, 80)) * 0)
    save(tmp_path / "b.png", scene())
    assert "1 of the 2 images (64x48)" in evaluate(tmp_path, methods="clahe").notes[-1]


@pytest.mark.parametrize("color", ["rgb", "nv12"])
@pytest.mark.parametrize("video", [False, True])
def test_a_method_s_color_makes_no_difference(tmp_path, program, color, video):
    source = Ffmpeg(program, tmp_path).make("a.mp4") if video else write_pairs(tmp_path, 2)[0]
    methods = [Enhancer.method("clahe", color=name) for name in ("bgr", color)]
    result = evaluate(source, methods=methods)
    assert means(result, "clahe") == means(result, "clahe 2") != {}
