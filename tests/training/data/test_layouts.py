import shutil
from types import SimpleNamespace

import numpy as np
import pytest

from tests.training.helpers import clear_frame, murky, stop_after, write, write_pairs
from uwedge import UwedgeError
from uwedge.training.data.dataset import build_cache
from uwedge.training.data.layouts import Layout, find_data


def dataset_of(source, folder, layout=None, held_out=0.0):
    return build_cache(find_data(source, None, layout), (48, 40), held_out, folder, stop_after(0))


def first_pair(source, folder, layout=None, seed=0):
    return dataset_of(source, folder, layout).pair(0, np.random.default_rng(seed))


@pytest.mark.parametrize(
    ("raw", "reference"),
    [
        ("raw", "reference"),
        ("input", "GT"),
        ("raw-890", "reference-890"),
        ("raw-890/raw-890", "reference-890/reference-890"),
        ("Paired/underwater_dark/trainA", "Paired/underwater_dark/trainB"),
        ("A/train", "B/train"),
        ("test_samples/Inp", "test_samples/GTr"),
    ],
)
def test_paired_folders(raw, reference, tmp_path):
    data = write_pairs(tmp_path / "data", 3, raw, reference)
    write(data / "challenging-60" / "00.png", clear_frame(9))
    assert dataset_of(data, tmp_path / "run").training == [0, 1, 2]
    clear = clear_frame(0)
    assert np.array_equal(first_pair(data, tmp_path / "run"), [murky(clear), clear])


def test_euvp_trains_on_its_paired_sets_and_holds_out_its_test_samples(tmp_path):
    for name in ("dark", "scenes"):
        write_pairs(tmp_path / "Paired" / f"underwater_{name}", 2, "trainA", "trainB")
        write(tmp_path / "Paired" / f"underwater_{name}" / "validation" / "v.png", clear_frame(9))
    write_pairs(tmp_path / "Unpaired", 2, "trainA", "trainB")
    write_pairs(tmp_path / "test_samples", 1, "Inp", "GTr")
    samples = find_data(tmp_path, None, None).samples
    found = [(s.path.relative_to(tmp_path).parts[0], s.held_out) for s in samples]
    assert found == [("Paired", False)] * 4 + [("test_samples", True)]


def test_a_reference_may_differ_in_type_and_size_or_be_missing(tmp_path):
    for seed in range(3):
        write(tmp_path / "dive" / f"{seed}.png", murky(clear_frame(seed)))
    for seed in range(2):
        write(tmp_path / "dive" / "graded" / f"{seed}.JPG", clear_frame(seed, (96, 80)))
    data = find_data(tmp_path / "dive", tmp_path / "dive" / "graded", None)
    assert [sample.reference.name for sample in data.samples] == ["0.JPG", "1.JPG"]
    assert data.left_out == (f"{tmp_path / 'dive' / '2.png'} has no reference.",)


def test_references_of_other_scenes_are_refused(tmp_path):
    for seed in range(3):
        write(tmp_path / "trainA" / f"{seed}.png", murky(clear_frame(seed)))
        write(tmp_path / "trainB" / f"{seed}.png", clear_frame(seed + 1))
    with pytest.raises(UwedgeError, match="different scenes"):
        find_data(tmp_path, None, None)
    assert len(find_data(tmp_path, None, "pairs").samples) == 3


def test_side_by_side_pictures_are_recognised_and_split(tmp_path):
    data, run = tmp_path / "data", tmp_path / "run"
    for seed, split in enumerate(["train", "train", "val"]):
        clear = clear_frame(seed)
        write(data / split / f"{seed}.png", np.hstack([murky(clear), clear]))
    clear = clear_frame(0)
    assert dataset_of(data, run).held_out == [2]
    assert np.array_equal(first_pair(data, run), [murky(clear), clear])
    assert np.array_equal(first_pair(data, run, "reference-left"), [clear, murky(clear)])


def test_a_wide_frame_with_a_horizon_is_not_two_pictures(tmp_path):
    for seed in range(3):
        frame = clear_frame(seed, (96, 48)) // 8
        frame[:24] += 200
        write(tmp_path / f"{seed}.png", frame)
    assert find_data(tmp_path, None, None).layout is Layout.RAW


def test_a_clear_picture_is_the_target_of_ever_new_water(tmp_path):
    clear = clear_frame(0)
    write(tmp_path / "data" / "0.png", clear)
    first, second = (first_pair(tmp_path / "data", tmp_path / "run", "clear", s) for s in (0, 1))
    assert np.array_equal(first[1], clear)
    assert not np.array_equal(first[0], clear)
    assert not np.array_equal(first[0], second[0])


def test_held_out_pictures_lie_in_stretches_and_are_not_trained_on(tmp_path):
    dataset = dataset_of(write_pairs(tmp_path / "data", 40), tmp_path / "run", held_out=0.25)
    assert dataset.held_out == [3, 4, 11, 12, 19, 20, 27, 28, 35, 36]
    assert sorted(dataset.training + dataset.held_out) == list(range(40))


def test_references_in_a_folder_of_unknown_name_are_not_taken_for_raw_frames(tmp_path):
    with pytest.raises(UwedgeError, match="the other as --reference"):
        find_data(write_pairs(tmp_path, 3, "before", "after"), None, None)


@pytest.mark.parametrize(("layout", "folder"), [("raw", "raw"), ("clear", "ref")])
def test_an_unpaired_layout_takes_one_side_of_a_paired_set(layout, folder, tmp_path):
    samples = find_data(write_pairs(tmp_path, 2), None, layout).samples
    assert [sample.path.parent.name for sample in samples] == [folder] * 2


def test_pictures_that_do_not_fit_the_disk_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1000))
    with pytest.raises(UwedgeError, match="larger disk"):
        dataset_of(write_pairs(tmp_path / "data", 1), tmp_path / "run")
