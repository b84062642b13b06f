import cv2
import numpy as np
import pytest

from tests.runtime.stand_ins import recolour, scene, write_bundle
from tests.support.set_measures import (
    contrast,
    crops,
    match_neighbours,
    overlap_error,
    seam_distances,
)
from tests.video.clips import error
from uwedge import Enhancer, UwedgeError, enhance_files, estimate_correction, read_frames
from uwedge.images import find_images
from uwedge.methods import METHODS
from uwedge.video import same_colour

SEABED = scene((480, 240)) // np.uint8([1, 1, 2])
SEABED += cv2.resize(np.random.default_rng(0).integers(0, 40, (60, 120), np.uint8), (480, 240))[
    ..., None
]


def save(folder, frames):
    folder.mkdir()
    for index, frame in enumerate(frames):
        cv2.imwrite(str(folder / f"{index:03}.png"), frame)
    return folder


def load(paths):
    return [cv2.imread(str(path)) for path in paths]


def lamp_lit(frame):
    y, x = np.indices(frame.shape[:2]) / np.reshape(frame.shape[:2], (2, 1, 1)) - 0.5
    return (frame * np.exp(-2 * (x - 0.1) ** 2 - y * y)[..., None]).astype(np.uint8)


@pytest.mark.parametrize("name", [None, *METHODS])
def test_the_lamps_are_evened_out_and_later_runs_match(tmp_path, name):
    enhancer, boxes = Enhancer.method(name) if name else Enhancer(), crops(SEABED, 4, 2)
    frames = [lamp_lit(SEABED[box]) for box in boxes]
    day1, saved = save(tmp_path / "day1", frames), tmp_path / "survey.json"
    results = load(enhance_files(day1, tmp_path / "a", enhancer, save_correction=saved).written)
    assert overlap_error(results, boxes) < overlap_error(frames, boxes) / 4
    assert len(enhance_files(day1, tmp_path / "a", enhancer, same_colour=True).skipped) == 8
    assert len(enhance_files(day1, tmp_path / "a", Enhancer.fixed(saved)).skipped) == 8
    day2 = enhance_files(save(tmp_path / "day2", frames[:1]), tmp_path / "b", Enhancer.fixed(saved))
    assert np.array_equal(load(day2.written)[0], results[0])


def test_it_is_what_a_bundle_does_on_average(engine, tmp_path):
    frames = [scene((96, 64), seed) for seed in range(3)]
    enhancer = Enhancer(write_bundle(tmp_path / "bundle"))
    correction = estimate_correction(save(tmp_path / "set", frames), enhancer)
    assert error(Enhancer.fixed(correction)(frames[0]), recolour(frames[0])) < 1.5
    assert np.array_equal(
        enhancer.apply(correction, frames[0]), Enhancer.fixed(correction)(frames[0])
    )


@pytest.mark.parametrize("grid", [(2, 1), (1, 3), (3, 2)])
def test_the_slope_of_daylight_is_not_taken_for_lamps(tmp_path, grid):
    photo = (SEABED * np.linspace(1.2, 0.4, 240)[:, None, None]).clip(0, 255).astype(np.uint8)
    boxes = crops(photo, *grid)
    folder = save(tmp_path / "crops", [photo[box] for box in boxes])
    result = enhance_files(folder, tmp_path / "out", Enhancer(), same_colour=True)
    assert overlap_error(load(result.written), boxes) < 1


def test_lamps_are_found_in_frames_that_do_not_overlap(tmp_path):
    frames = [lamp_lit(scene((96, 64), seed)) for seed in range(12)]
    correction = estimate_correction(save(tmp_path / "set", frames), Enhancer.method("gray-world"))
    wall = lamp_lit(np.full((64, 96, 3), 120, np.uint8))
    assert Enhancer.fixed(correction)(wall)[..., 1].std() < wall[..., 1].std() / 3


def test_a_change_of_white_balance_is_not_painted_over_the_frame(tmp_path):
    frames = [SEABED[box] for box in crops(SEABED, 2, 1)]
    frames[1] = (frames[1] * [0.6, 1, 1]).astype(np.uint8)
    correction = estimate_correction(save(tmp_path / "set", frames), Enhancer.method("gray-world"))
    wall = Enhancer.fixed(correction)(np.full((64, 96, 3), 100, np.uint8)).astype(float)
    assert np.ptp(wall[..., 0] / wall[..., 1]) < 0.1


def test_the_cost_does_not_grow_with_the_set(tmp_path, monkeypatch):
    folder, read = save(tmp_path / "set", [scene((32, 24), seed) for seed in range(200)]), []
    real = same_colour.read_stills
    monkeypatch.setattr(
        same_colour,
        "read_stills",
        lambda path, **options: read.append(path) or real(path, **options),
    )
    estimate_correction(folder, Enhancer.method("gray-world"))
    assert (len(set(read)), read[0].stem, read[-1].stem) == (same_colour.SAMPLE, "000", "199")


def test_videos_get_the_same_correction_and_damage_is_passed_over(ffmpeg, tmp_path):
    frame = SEABED[:64, :96]
    folder, saved = save(tmp_path / "set", [frame]), tmp_path / "a.json"
    ffmpeg.make("set/b.mp4", "-crf 5", [frame] * 5)
    (folder / "c.jpg").touch()
    enhancer = Enhancer.method("frs", strength=0.5)
    result = enhance_files(folder, tmp_path / "out", enhancer, save_correction=saved)
    assert (len(result.damaged), Enhancer.fixed(saved).strength) == (1, 0.5)
    expected = Enhancer.fixed(saved)(next(read_frames(folder / "b.mp4")))
    assert error(next(read_frames(result.written[1])), expected) < 4 < error(frame, expected)
    with pytest.raises(UwedgeError, match=r"no picture .*c\.jpg"):
        estimate_correction(folder / "c.jpg", enhancer)


def test_a_turned_video_shares_the_lamps_pattern_with_stills(ffmpeg, tmp_path):
    frames = [lamp_lit(scene((96, 64), seed)[:, ::-1])[:, ::-1] for seed in range(8)]
    enhancer = Enhancer.method("gray-world")
    ffmpeg.make("a.mp4", "-crf 5 -g 1", frames)
    ffmpeg("-i a.mp4 -c copy -metadata:s:v rotate=180 b.mp4")
    plain, turned = (estimate_correction(tmp_path / name, enhancer) for name in ("a.mp4", "b.mp4"))
    assert np.ptp(plain.grid[1, ..., 1]) > 0.2
    assert np.array_equal(plain.grid, turned.grid)
    first, second = (
        next(read_frames(*enhance_files(path, tmp_path / "out", Enhancer.fixed(plain)).written))
        for path in (tmp_path / "a.mp4", tmp_path / "b.mp4")
    )
    assert error(first, np.rot90(second, 2)) < 1


def test_a_second_day_does_not_replace_the_first_days_correction(tmp_path):
    options = {"enhancer": Enhancer.method("gray-world"), "save_correction": tmp_path / "a.json"}
    enhance_files(save(tmp_path / "day1", [SEABED]), tmp_path / "a", **options)
    with pytest.raises(UwedgeError, match="pass it as --correction"):
        enhance_files(save(tmp_path / "day2", [~SEABED]), tmp_path / "b", **options)
    assert not list(tmp_path.glob("b/*"))


@pytest.mark.slow
def test_a_real_surveys_seams_are_halved(shared):
    folder, enhancer = shared / "images/survey", Enhancer()
    raw = load(find_images(folder))
    same = list(map(Enhancer.fixed(estimate_correction(folder, enhancer)), raw))
    matches = match_neighbours(raw)
    before, each, after = (
        np.median(seam_distances(frames, matches)) for frames in (raw, map(enhancer, raw), same)
    )
    assert after <= each / 2
    assert after / contrast(same) <= before / contrast(raw)


def test_crops_of_real_daylight_photographs_agree(shared, tmp_path):
    enhancer = Enhancer()
    for path in find_images(shared / "images/lsui/raw")[::36]:
        [photo] = load([path])
        boxes = crops(photo, 2, 2)
        parts = [photo[box] for box in boxes]
        fixed = Enhancer.fixed(estimate_correction(save(tmp_path / path.stem, parts), enhancer))
        assert overlap_error(list(map(fixed, parts)), boxes) <= 3
