from dataclasses import replace
from pathlib import Path

import pytest

from tests.report.records import INDEX, PSNR, UIQM, evaluation, export_record, timed, waters
from uwedge.calibration.waters import WATERS
from uwedge.metrics.scores import Statistic
from uwedge.report.ranking import rank
from uwedge.report.verdict import verdict_of
from uwedge.runtime.findings import CameraQuality
from uwedge.runtime.manifest import Fidelity


def cautions(verdict):
    return [note.title for note in verdict.notes if note.caution]


def test_a_good_export_says_so_with_its_figures():
    verdict = verdict_of(export_record())
    assert (verdict.labels, verdict.caution, cautions(verdict)) == (("Verified",), False, [])
    assert (verdict.warnings, verdict.benefit) == ((), "The network helps in every kind of water.")
    assert verdict.sentence == (
        "At 64x48 the INT8 model keeps PyTorch's picture, at 40.0 dB on average and 34.0 dB on the "
        "worst of 6 held-back frames, and runs 8.0\N{MULTIPLICATION SIGN} as fast on the "
        "workstation."
    )
    assert "Not run on the vehicle" in [note.title for note in verdict.notes]


@pytest.mark.parametrize(("ratio", "words"), [(0.5, "takes 2.0"), (1.04, "about the same speed")])
def test_a_model_that_is_no_faster_is_not_called_faster(ratio, words):
    sentence = verdict_of(export_record(rates=timed(ratio))).sentence
    assert words in sentence and "fast" not in sentence


def test_a_preview_claims_no_speed():
    verdict = verdict_of(export_record(manifest={"engine": "tensorrt"}, engine="onnxruntime"))
    assert (*verdict.labels, *cautions(verdict)) == ("Verified in preview", "Not run on TensorRT")
    assert "fast" not in verdict.sentence


def test_float_is_a_fallback_only_if_it_was_not_asked_for():
    verdict = verdict_of(
        export_record(precision="fp32", manifest={"int8_note": "it would be slower"})
    )
    assert verdict.labels == ("Verified, in float",) and "slimmed FP32" in verdict.sentence
    assert "because it would be slower" in verdict.notes[0].text
    assert not verdict_of(export_record(precision="fp16", manifest={"precision": "fp16"})).caution
    assert not verdict_of(export_record(precision="fp32", manifest={"output": "curves"})).caution


@pytest.mark.parametrize(
    ("camera", "output", "label"),
    [
        (None, "picture", "Verified at 64x48 only"),
        (CameraQuality(60, 1, (320, 180)), "picture", "Verified at 320x180 only"),
        (CameraQuality(60, 1, (1280, 720), (4000, 3000)), "picture", "Verified at 1280x720 only"),
        (CameraQuality(60, 1, (1024, 576)), "picture", "Verified"),
        (CameraQuality(60, 1, (320, 180)), "curves", "Verified"),
    ],
)
def test_only_a_comparison_near_the_cameras_size_is_green(camera, output, label):
    verdict = verdict_of(export_record(manifest={"camera": camera, "output": output}))
    assert verdict.labels == (label,)
    assert cautions(verdict) == ["Not checked at the camera's size"] * verdict.caution


def test_a_local_error_over_the_default_floor_is_not_verified():
    verdict = verdict_of(export_record(local_errors=(17, 3, 4, 2, 1, 1)))
    assert verdict.labels == ("Under the default floor",)


@pytest.mark.parametrize(
    ("psnr", "sharpness", "fault"),
    [
        (24.3, 1, "is 24.3 dB from it"),
        (40, 0.7, "has 70% of its sharpness"),
        (31.4, 2.11, "is 31.4 dB from it and has 211% of its sharpness"),
    ],
)
def test_a_gap_at_the_cameras_size_is_said_first_with_the_size_that_closes_it(
    psnr, sharpness, fault
):
    camera = CameraQuality(psnr, sharpness, better_size=(128, 72))
    verdict = verdict_of(export_record(manifest={"camera": camera, "waters": waters(0)}))
    assert verdict.labels == ("Differs at the camera's size", "Does not help") and verdict.caution
    assert verdict.warnings[0] == (
        f"At 1280x720 the picture is not the network's own: it {fault}. "
        "--size 128x72 would do, at 3 times the network's work."
    )


@pytest.mark.parametrize(
    ("harmed", "label", "where"),
    [
        (["dark lamp-lit"], "Harms dark lamp-lit frames", "dark lamp-lit frames"),
        (["blue", "green", "pale"], "Harms the picture", "blue, green and pale frames"),
        (WATERS, "Harms the picture", "the picture in every kind of water"),
    ],
)
def test_harm_is_named_by_its_water(harmed, label, where):
    verdict = verdict_of(export_record(manifest={"waters": waters(harmed=harmed)}))
    assert verdict.labels == (label,) and verdict.caution
    how = f"it adds a colour cast ({8 * len(harmed)} of {8 * len(harmed)} were worse)"
    assert verdict.warnings == (f"The network harms {where}: {how}.",)
    assert ("helps" in verdict.benefit) == (harmed != WATERS)


@pytest.mark.parametrize(
    ("scores", "under"), [((36, 37), True), ((31, 50), True), ((33, 50), False)]
)
def test_a_lowered_floor_does_not_make_a_poor_model_good(scores, under):
    verdict = verdict_of(export_record(manifest={"floor": Fidelity(25, 19)}, scores=scores))
    assert ("departs from" in verdict.sentence) == verdict.caution == under


@pytest.mark.parametrize(
    ("changes", "title"),
    [
        ({"own_footage": False}, "Not checked on your water"),
        ({"damaged": ("cut.jpg",)}, "Some footage was left out"),
        ({"manifest": {"camera": None}}, "Not checked at the camera's size"),
    ],
)
def test_what_was_not_checked_is_said(changes, title):
    assert cautions(verdict_of(export_record(**changes))) == [title]


@pytest.mark.parametrize(
    ("means", "measure", "words"),
    [
        ({"input": 2}, UIQM, "as it is has a mean UIQM of 2.00"),
        ({"input": 2, "a": 3}, UIQM, "a improves the mean UIQM: 3.00, against 2.00"),
        ({"input": 2, "a": 2.001}, UIQM, "a does not improve"),
        ({"input": 2, "a": 1, "b": 1.5}, UIQM, "no enhancer improves the mean UIQM: 1.50 at best"),
        ({"input": 2, "a": 3, "b": 4}, UIQM, "b has the best"),
        ({"input": 2, "a": 3.001, "b": 3}, UIQM, "a and b share the best"),
        ({"input": 5, "a": 3, "b": 4}, INDEX, "a has the best mean U: 3.00"),
    ],
)
def test_an_evaluation_is_ranked_as_its_table_reads(means, measure, words):
    assert words in rank(evaluation(means, measure)).sentence


@pytest.mark.parametrize(("second", "close"), [(2.97, True), (2.9, False)])
def test_a_narrow_win_is_called_close(second, close):
    ranking = rank(evaluation({"input": 2, "a": 3, "b": second}))
    assert cautions(ranking) == ["A close result"] * close


def test_the_verdict_is_on_the_bundle_and_not_on_its_float_network():
    found = evaluation({"input": 2, "a float": 3.02, "a": 3})
    raw, original, bundle = found.scores
    ranking = rank(replace(found, scores=(raw, replace(original, kind="float"), bundle)))
    assert (ranking.leader, cautions(ranking)) == (bundle, [])
    assert ", a improves the mean UIQM: 3.00" in ranking.sentence


def test_notes_say_what_was_sampled_and_mention_no_time_that_was_not_taken():
    found = evaluation({"input": 2, "a": 3}, video=True, total=9000)
    untimed = tuple(replace(score, milliseconds=None) for score in found.scores)
    notes = rank(replace(found, scores=untimed)).notes
    assert [note.title for note in notes] == ["Not every frame", "No references"]
    assert "6 of 9,000 frames" in notes[0].text


def test_references_decide_and_are_counted():
    found = evaluation({"input": 2, "a": 3, "b": 4}, reference=Path("ref"), measures=(UIQM, PSNR))
    scores = tuple(
        replace(score, measures={**score.measures, "psnr": Statistic(mean, 1, 0, 99, 4)})
        for score, mean in zip(found.scores, (18, 25, 21), strict=True)
    )
    ranking = rank(replace(found, scores=scores, unmatched_images=("x", "y")))
    assert ranking.sentence.startswith("On 4 images with a reference, a has the best mean PSNR")
    assert ranking.sentence.endswith("25.00 dB, against 18.00 dB as shot.")
    assert cautions(ranking) == ["Some images have no reference"]
