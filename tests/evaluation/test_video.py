import csv
import subprocess

import numpy as np
import pytest

from tests.runtime.stand_ins import scene, stretch, write_bundle
from uwedge import UwedgeError, metrics
from uwedge.evaluation import evaluate
from uwedge.video import read_frames

WIDE = stretch(scene((200, 96)))
PAN = [WIDE[:, left : left + 128] for left in range(0, 24, 2)]


@pytest.fixture
def film(tmp_path, program):
    def write(name, frames):
        command = "-v error -f rawvideo -pix_fmt bgr24 -s 128x96 -r 25 -i - -c:v ffv1"
        pixels = np.stack(frames).tobytes()
        subprocess.run(
            [program("ffmpeg"), *command.split(), tmp_path / name], input=pixels, check=True
        )
        return tmp_path / name

    return write


def test_neighbouring_frames_are_compared(film, tmp_path):
    clip = film("a.mkv", PAN)
    result = evaluate(clip, reference=film("b.mkv", PAN), csv=tmp_path / "a.csv")
    frames = list(read_frames(clip))
    measures = result.score("input").measures
    assert (result.video, result.count, measures["matches"].count) == (True, 12, 11)
    assert measures["psnr"].minimum == 100
    assert measures["flicker"].mean == pytest.approx(metrics.flicker(frames))
    matches = list(map(metrics.consistent_matches, frames, frames[1:]))
    assert measures["matches"].mean == pytest.approx(np.mean(matches)) and min(matches) > 8
    with (tmp_path / "a.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["frame"] for row in rows] == [str(number) for number in range(12)]
    assert [row["matches"] for row in rows] == ["", *map(str, matches)]


def test_smoothing_is_scored_unless_turned_off(film, tmp_path, engine):
    engine.default = lambda frame: frame + np.uint8(frame.sum() % 7)
    bundle = write_bundle(tmp_path / "net", engine.default)
    clip = film("a.mkv", [frame // 2 for frame in PAN])
    steady, restless = (
        evaluate(clip, bundles=bundle, measures="flicker", smoothing=seconds).score("net")
        for seconds in (None, 0)
    )
    assert steady.measures["flicker"].mean < restless.measures["flicker"].mean / 2


@pytest.mark.parametrize("lengths", [(5, 12), (12, 5)])
def test_videos_of_unequal_length_are_not_paired(film, lengths):
    first, second = (film(f"{length}.mkv", PAN[:length]) for length in lengths)
    with pytest.raises(UwedgeError, match=r"5.mkv ends after 5 frames"):
        evaluate(first, reference=second, measures="psnr")


def test_a_cut_off_video_is_scored_and_named(film):
    clip = film("a.mkv", PAN * 4)
    clip.write_bytes(clip.read_bytes()[: clip.stat().st_size // 2])
    result = evaluate(clip, measures="entropy")
    assert 10 < result.count < 30
    assert "a.mkv is damaged" in result.damaged[0]


def test_a_video_needs_a_video_as_its_reference(film, tmp_path):
    with pytest.raises(UwedgeError, match="Give a video"):
        evaluate(film("a.mkv", PAN[:1]), reference=tmp_path)


def read_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {(row["frame"], row["contender"]): row for row in csv.DictReader(file)}


@pytest.mark.parametrize("name", ["a.mkv", "a.mov", "a.avi"])
def test_sampled_frames_score_as_they_do_among_all(film, tmp_path, name):
    clip, reference = film(name, PAN * 5), film("b.mkv", PAN[::-1] * 5)
    options = {"reference": reference, "measures": "psnr,flicker"}
    whole = evaluate(clip, frames="all", csv=tmp_path / "all.csv", **options)
    some = evaluate(clip, frames="12", csv=tmp_path / "some.csv", **options)
    assert (whole.extent, whole.notes) == ("60 frames", ())
    assert some.extent == "12 of 60 frames" and "--frames all" in some.notes[0]
    every, rows = read_rows(tmp_path / "all.csv"), read_rows(tmp_path / "some.csv")
    numbers = [int(number) for number, _ in rows]
    assert [number // 10 for number in numbers] == sorted([*range(6)] * 2)
    for number, (key, row) in zip(numbers, rows.items(), strict=True):
        # Flicker across a gap would count the change of scene.
        assert row == (every[key] if number - 1 in numbers else {**every[key], "flicker": ""})
        assert float(row["seconds"]) == pytest.approx(number / 25)


def test_a_long_video_is_sampled_unasked(film):
    result = evaluate(film("a.mkv", PAN * 12), measures="entropy")
    assert (result.count, result.total) == (120, 144)


def test_smoothing_has_settled_by_a_sampled_frame(film, tmp_path, engine):
    engine.default = lambda frame: frame + np.uint8(frame.sum() % 23)
    bundle = write_bundle(tmp_path / "net", engine.default)
    clip = film("a.mkv", [frame // 2 for frame in (PAN + PAN[::-1]) * 6])
    for frames in ("all", 6):
        sheet = tmp_path / f"{frames}.csv"
        evaluate(clip, bundles=bundle, reference=clip, measures="psnr", frames=frames, csv=sheet)
    every, rows = read_rows(tmp_path / "all.csv"), read_rows(tmp_path / "6.csv")
    assert len(rows) == 12
    for key, row in rows.items():
        ours, theirs = (255 / 10 ** (float(each["psnr"]) / 20) for each in (row, every[key]))
        # One estimate is up to 11 grey levels from their mean, and two time constants leave 14%.
        assert ours == pytest.approx(theirs, abs=1.5)


def test_the_worst_frames_are_of_different_moments(film, tmp_path):
    frames = [PAN[0] // 2] * 90
    shifts = {10: 90, 11: 100, 12: 95, 50: 70, 85: 80}
    reference = film("b.mkv", [f + np.uint8(shifts.get(i, 0)) for i, f in enumerate(frames)])
    options = {"methods": "gray-world", "measures": "psnr", "report": tmp_path / "r.html"}
    result = evaluate(film("a.mkv", frames), reference=reference, **options)
    names = ["frame 11, at 0:00.4", "frame 85, at 0:03.4", "frame 50, at 0:02.0"]
    assert [worst.name for worst in result.worst] == names
