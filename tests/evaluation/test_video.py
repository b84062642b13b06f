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
