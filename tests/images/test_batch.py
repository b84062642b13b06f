import cv2
import numpy as np
import pytest

from tests.runtime.conftest import engine as engine
from tests.runtime.stand_ins import recolour, scene, write_bundle
from uwedge import Enhancer
from uwedge.core.errors import UwedgeError
from uwedge.images import find_images, outputs, process_images, read_image

NAMES = ["a.JPG", "a.png", "a.tif", "day 2/a.png", "day 2/épave/b.jpeg"]


def invert(frame):
    return 255 - frame


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def put(path, level=0):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(cv2.imencode(path.suffix, np.full((8, 12, 3), level, np.uint8))[1])


@pytest.fixture
def photos(tmp_path):
    for index, name in enumerate(NAMES):
        put(tmp_path / "photos" / name, 10 * index)
    return tmp_path / "photos"


def test_strays_are_passed_over(photos):
    for name in (".DS_Store", "._a.jpg", "Thumbs.db", "notes.txt", "@eaDir/a.jpg", ".cache/a.png"):
        (photos / name).parent.mkdir(exist_ok=True)
        (photos / name).write_text("stray")
    assert find_images(photos) == [photos / name for name in NAMES]


def test_a_bundles_probes_are_not_images(photos):
    before, bundle = find_images(photos), photos / "net-intel"
    (bundle / "probes").mkdir(parents=True)
    (bundle / "probes" / "0-frame.png").touch()
    (bundle / "manifest.json").write_text('{"format": "a survey"}')
    assert len(find_images(photos)) == len(before) + 1
    (bundle / "manifest.json").write_text('{"format": "uwedge-bundle"}')
    assert find_images(photos) == before
    with pytest.raises(UwedgeError, match="is a bundle"):
        find_images(bundle)


def test_linked_folders_are_followed_but_not_in_circles(photos, tmp_path):
    put(tmp_path / "card" / "c.png")
    (photos / "linked").symlink_to(tmp_path / "card")
    (tmp_path / "card" / "back").symlink_to(photos)
    assert find_images(photos) == [photos / name for name in [*NAMES, "linked/c.png"]]


def test_nothing_to_read_is_an_error(tmp_path):
    with pytest.raises(UwedgeError, match="holds no images"):
        find_images(tmp_path)
    with pytest.raises(UwedgeError, match="does not exist"):
        find_images(tmp_path / "missing")


@pytest.mark.parametrize("out", ["clear", "photos/clear"])
def test_names_and_subfolders_are_kept_on_every_run(photos, tmp_path, out):
    for _ in range(2):
        result = process_images(photos, tmp_path / out, invert)
        assert result.written == tuple(tmp_path / out / name for name in NAMES)
        assert sorted(contents(tmp_path / out)) == NAMES
        assert [read_image(path).frame.max() for path in result.written] == [
            255,
            245,
            235,
            225,
            215,
        ]


@pytest.mark.parametrize(("out", "written"), [("b.bmp", "b.bmp"), ("clear", "clear/a.png")])
def test_one_image_goes_to_a_file_or_a_folder(photos, tmp_path, out, written):
    process_images(photos / "a.png", tmp_path / out, invert)
    assert read_image(tmp_path / written).frame.max() == 245


def test_a_pictures_name_does_not_become_a_folder(photos, tmp_path):
    with pytest.raises(UwedgeError, match="names one file"):
        process_images(photos, tmp_path / "clear.png", np.invert)
    with pytest.raises(UwedgeError, match=r"clear\.gif is not named as an image"):
        process_images(find_images(photos)[0], tmp_path / "clear.gif", np.invert)
    assert not list(tmp_path.glob("clear.*"))


def test_a_damaged_image_does_not_stop_the_rest(photos, tmp_path):
    (photos / "a.png").write_text("<html>")
    result = process_images(photos, tmp_path / "clear", invert)
    assert len(result.written) == len(contents(tmp_path / "clear")) == 4
    assert [str(photos / "a.png") in message for message in result.damaged] == [True]


@pytest.mark.parametrize(
    ("source", "out"),
    [
        ("photos", "photos"),
        ("photos", "link"),
        ("photos", "new/../photos"),
        ("photos", "photos/day 2"),
        ("photos/a.png", "photos"),
        ("photos/a.png", "link/a.png"),
    ],
)
def test_the_input_is_never_overwritten(photos, tmp_path, source, out):
    (tmp_path / "link").symlink_to(photos)
    before = contents(photos)
    with pytest.raises(UwedgeError, match="never overwritten"):
        process_images(tmp_path / source, tmp_path / out, invert, overwrite=True)
    assert contents(photos) == before


def test_swapped_arguments_do_not_destroy_the_originals(photos, tmp_path):
    process_images(photos, tmp_path / "clear", invert)
    before = contents(photos)
    with pytest.raises(UwedgeError, match="--overwrite"):
        process_images(tmp_path / "clear", photos, invert)
    assert contents(photos) == before
    process_images(tmp_path / "clear", photos, invert, overwrite=True)
    assert contents(photos) != before


def test_names_that_differ_in_case_collide_only_on_a_memory_card(photos, tmp_path, monkeypatch):
    put(photos / "a.jpg")
    if len(contents(photos)) == len(NAMES):
        pytest.skip("this file system ignores case")
    process_images(photos, tmp_path / "disk", invert)
    assert contents(tmp_path / "disk").keys() == contents(photos).keys()
    monkeypatch.setattr(outputs, "_ignores_case", lambda folder: True)
    with pytest.raises(UwedgeError, match="would both be written"):
        process_images(photos, tmp_path / "card", invert)


def test_a_failed_write_is_reported(photos, tmp_path):
    (tmp_path / "clear").mkdir()
    (tmp_path / "clear" / "day 2").write_text("a file where a folder is needed")
    with pytest.raises(UwedgeError, match="Cannot write"):
        process_images(photos, tmp_path / "clear", invert)


@pytest.mark.parametrize("color", ["bgr", "rgb", "gray", "nv12", "i420"])
def test_the_enhancer_s_color_makes_no_difference(engine, tmp_path, color):
    cv2.imwrite(str(tmp_path / "a.png"), scene())
    enhancer = Enhancer(write_bundle(tmp_path / "bundle"), color=color)
    [out] = process_images(tmp_path / "a.png", tmp_path / "b.png", enhancer).written
    assert np.array_equal(read_image(out).frame, recolour(scene()))


def test_a_transparent_surround_does_not_sway_the_estimate(tmp_path):
    frame, enhancer = scene((320, 240)) // np.uint8([1, 1, 3]), Enhancer.method("gray-world")
    alpha = cv2.ellipse(np.zeros((240, 320), np.uint8), (160, 120), (155, 115), 0, 0, 360, 255, -1)
    cv2.imwrite(
        str(tmp_path / "a.png"),
        np.dstack([np.where(alpha[..., None], frame, np.uint8([0, 0, 255])), alpha]),
    )
    [out] = process_images(tmp_path / "a.png", tmp_path / "b.png", enhancer).written
    found, middle = read_image(out).frame, np.s_[60:180, 80:240]
    assert cv2.PSNR(found[middle], enhancer(frame)[middle]) > 35
    assert not found[alpha == 0].any()
