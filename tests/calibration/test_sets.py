import cv2
import numpy as np
import pytest

from uwedge.calibration import footage, load_calibration
from uwedge.core.errors import UwedgeError
from uwedge.images import ImageData, find_images, read_image, write_image
from uwedge.runtime.contrast import is_featureless

SIZE = (64, 48)


def scene(seed, size=(128, 96)):
    cells = np.random.default_rng(seed).integers(40, 200, (size[1] // 4, size[0] // 4, 3), np.uint8)
    return cv2.resize(cells, size)


def folder(path, frames):
    for index, frame in enumerate(frames):
        write_image(path / f"dive {index // 20}" / f"{index:03}.png", ImageData(frame))
    return path


def video(path, frames):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 30, (128, 96))
    for frame in frames:
        writer.write(frame)
    writer.release()
    return path


def samples(calibration):
    return [*calibration.fitting_samples, *calibration.held_back_samples]


def looks(frames):
    """Per frame: the mean and deviation of each channel, and the share of fine detail."""
    return np.array(
        [
            [*np.ravel(cv2.meanStdDev(frame)), cv2.Laplacian(frame, cv2.CV_32F).std() / frame.std()]
            for frame in frames
            if not is_featureless(frame)
        ]
    )


@pytest.fixture(scope="module")
def survey(tmp_path_factory):
    return folder(tmp_path_factory.mktemp("survey"), map(scene, range(60)))


@pytest.fixture(params=["built-in", "folder"])
def source(request, survey):
    return survey if request.param == "folder" else None


@pytest.mark.parametrize("size", [(16, 16), (67, 41), (16, 200)])
@pytest.mark.parametrize("part", ["fitting", "held_back", "camera"])
def test_frames_are_repeatable_at_any_size_and_count(source, part, size):
    many, few = (getattr(load_calibration(source, SIZE), part)(count, size) for count in (18, 5))
    assert np.shape(many) == (18, size[1], size[0], 3)
    assert all(frame.dtype == np.uint8 and frame.flags.c_contiguous for frame in many)
    assert np.array_equal(many[:5], few)


def test_no_frame_is_repeated_within_or_between_the_sets(source):
    calibration = load_calibration(source, SIZE)
    frames = calibration.fitting(60, SIZE) + calibration.held_back(30, SIZE)
    frames = [frame.tobytes() for frame in frames if not is_featureless(frame)]
    assert len(set(frames)) == len(frames) > 75


@pytest.mark.parametrize("part", ["fitting", "held_back"])
def test_both_sets_hold_the_extremes_of_a_dive(source, part):
    lamp, silt, empty, black = getattr(load_calibration(source, SIZE), part)(16, (128, 128))[3::4]
    assert np.quantile(lamp, 0.99) > 3 * np.quantile(lamp, 0.1)
    assert silt.std(axis=(0, 1)).max() < 40
    assert is_featureless(empty)
    assert empty.mean() > 20 > black.max()


@pytest.mark.slow
@pytest.mark.parametrize("source", [None, "images/lsui/raw"])
def test_fitting_frames_span_real_water(shared, source):
    size = (96, 96)
    calibration = load_calibration(source and shared / source, size)
    fitted = looks(calibration.fitting(200, size))
    paths = [
        p for name in ("euvp", "ufo120") for p in find_images(shared / "images" / name / "raw")
    ]
    real = looks(cv2.resize(read_image(p).frame, size, interpolation=cv2.INTER_AREA) for p in paths)
    assert (fitted.min(axis=0) < np.quantile(real, 0.05, axis=0)).all()
    assert (fitted.max(axis=0) > np.quantile(real, 0.95, axis=0)).all()


@pytest.mark.parametrize("part", ["fitting", "held_back"])
def test_both_sets_hold_vivid_objects_that_fill_a_patch(source, part):
    frames = getattr(load_calibration(source, (128, 128)), part)(32, (128, 128))
    patches = np.concatenate([cv2.blur(frame, (5, 5)).reshape(-1, 3) for frame in frames])
    for colour in ((255, 255, 255), (0, 255, 255), (0, 128, 255), (0, 0, 255)):
        assert np.abs(patches - np.int16(colour)).max(1).min() < 45


def test_one_scene_is_described_in_the_singular(tmp_path):
    assert "(1 distinct scene;" in load_calibration(folder(tmp_path, [scene(0)]), SIZE).description


def test_the_description_says_which_set_was_used(survey):
    built_in, own = load_calibration(None, SIZE), load_calibration(survey, SIZE)
    assert not built_in.fitting_samples
    assert own.fitting_samples
    assert built_in.description.startswith("the built-in set")
    assert own.description.startswith(f"60 images in {survey.name} (60 distinct scenes;")
    assert (len(own.fitting_samples), len(own.held_back_samples)) == (45, 15)
    assert "topped up" not in own.description


def test_a_panned_or_darker_copy_is_not_another_scene(tmp_path):
    wide = [scene(seed, (144, 96)) for seed in range(8)]
    copies = [[frame[:, :128], frame[:, 16:], frame[:, 5:133] // 2] for frame in wide]
    calibration = load_calibration(folder(tmp_path, np.concatenate(copies)), SIZE)
    assert (len(calibration.fitting_samples), len(calibration.held_back_samples)) == (6, 2)


@pytest.mark.parametrize(
    "frames", [[scene(0)], [scene(0)] * 30, [np.full((96, 128, 3), 90, np.uint8)] * 5]
)
def test_a_poor_set_is_topped_up(tmp_path, frames):
    poor, built_in = (load_calibration(path, SIZE) for path in (folder(tmp_path, frames), None))
    assert "topped up" in poor.description
    for part in ("fitting", "held_back"):
        own, simulated = (np.array(getattr(each, part)(24, SIZE)) for each in (poor, built_in))
        assert (own == simulated).all(axis=(1, 2, 3)).sum() >= 23


def test_camera_frames_are_never_enlarged_footage(survey):
    calibration = load_calibration(survey, SIZE)
    larger = (256, 192)
    assert np.array_equal(
        calibration.camera(1, larger), load_calibration(None, SIZE).camera(1, larger)
    )


def test_a_large_folder_is_sampled_from_end_to_end(survey, monkeypatch):
    monkeypatch.setattr(footage, "MAX_IMAGES", 3)
    read = [sample.read() for sample in footage.sample_footage(survey, SIZE).samples]
    assert np.array_equal(read, [scene(10), scene(30), scene(50)])


@pytest.mark.parametrize(("most", "positions"), [(2, [65, 195]), (5, [26, 78, 130, 182, 234])])
def test_a_video_is_sampled_from_end_to_end(tmp_path, monkeypatch, most, positions):
    monkeypatch.setattr(footage, "MAX_VIDEO_FRAMES", most)
    sampled = footage.sample_footage(video(tmp_path / "récif 1.avi", map(scene, range(260))), SIZE)
    for sample, position in zip(sampled.samples, positions, strict=True):
        assert cv2.PSNR(sample.read(), scene(position)) > 22
        assert cv2.PSNR(sample.small, cv2.resize(scene(position), SIZE)) > 22


def test_a_damaged_image_is_named_and_the_rest_are_used(tmp_path):
    (folder(tmp_path, map(scene, range(4))) / "bad.jpg").write_text("<html>")
    calibration = load_calibration(tmp_path, SIZE)
    assert ["bad.jpg" in message for message in calibration.damaged] == [True]
    assert len(samples(calibration)) == 4


@pytest.mark.parametrize(
    ("file", "source", "message"),
    [
        ("notes.txt", ".", "holds no images"),
        ("notes.txt", "missing", "does not exist"),
        ("bad.jpg", ".", "No image in"),
        ("bad.mp4", "bad.mp4", "not a video"),
    ],
)
def test_nothing_usable_is_an_error(tmp_path, file, source, message):
    (tmp_path / file).write_text("<html>")
    with pytest.raises(UwedgeError, match=message):
        load_calibration(tmp_path / source, SIZE)


def test_both_sets_hold_bright_water_with_no_red_and_reefs_before_open_water():
    calibration = load_calibration(None, (64, 64))
    for frames in (calibration.fitting(24, (64, 64)), calibration.held_back(24, (64, 64))):
        for frame in frames[2::8]:
            blue, green, red = frame.mean((0, 1))
            assert max(blue, green) > 80 and red < 0.25 * max(blue, green)
        # Close by there is red, which the distance absorbs.
        near, far = ([f[rows, :, 2].mean() for f in frames[1::4]] for rows in (-8, 8))
        assert np.mean(near) > 1.5 * np.mean(far)
