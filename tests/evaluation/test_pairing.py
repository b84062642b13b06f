from pathlib import Path

import pytest

from uwedge import UwedgeError
from uwedge.evaluation.pairing import Listing, pair


def paired(images, references):
    return pair(Listing(Path("raw"), images.split()), Listing(Path("ref"), references.split()))


@pytest.mark.parametrize(
    ("images", "references", "expected"),
    [
        ("a.jpg B.PNG c.png", "0.png A.tif b.png", {"a.jpg": "A.tif", "B.PNG": "b.png"}),
        ("a.1.jpg a.2.jpg", "a.2.png a.png", {"a.2.jpg": "a.2.png"}),
        ("caf\u00e9.jpg", "CAFE\u0301.png", {"caf\u00e9.jpg": "CAFE\u0301.png"}),
        ("x/1.jpg y/1.jpg", "X/1.png y/1.png", {"x/1.jpg": "X/1.png", "y/1.jpg": "y/1.png"}),
        ("x/1.jpg y/2.jpg", "1.png 2.png", {"x/1.jpg": "1.png", "y/2.jpg": "2.png"}),
        ("1.jpg 2.jpg", "x/1.png y/2.png", {"1.jpg": "x/1.png", "2.jpg": "y/2.png"}),
        ("in/1.jpg", "gt/1.png", {"in/1.jpg": "gt/1.png"}),
        ("a.jpg a.png", "a.jpg a.png", {"a.jpg": "a.jpg", "a.png": "a.png"}),
        ("a.jpg A.jpg", "a.jpg A.jpg", {"a.jpg": "a.jpg", "A.jpg": "A.jpg"}),
        ("a.jpg a.png", "a.tif", {"a.jpg": "a.tif", "a.png": "a.tif"}),
        # One dive's frame never gets another dive's reference.
        ("x/1.jpg y/1.jpg", "x/1.png", {"x/1.jpg": "x/1.png"}),
        ("x/1.jpg y/2.jpg", "x/1.png x/2.png", {"x/1.jpg": "x/1.png"}),
        ("x/1.jpg x/2.jpg", "x/1.png y/2.png", {"x/1.jpg": "x/1.png"}),
    ],
)
def test_references_pair_by_stem(images, references, expected):
    assert paired(images, references) == expected


@pytest.mark.parametrize(
    ("images", "references", "message"),
    [
        ("a.jpg", "a.png a.tif", "2 possible references.*a.png and a.tif"),
        ("1.jpg", "x/1.jpg y/1.png", "2 possible references"),
        ("x/1.jpg y/1.jpg", "1.png", "reference of x/1.jpg or of y/1.jpg"),
        ("1_img.jpg", "1_gt.jpg", "No image.*1_img.jpg and 1_gt.jpg"),
    ],
)
def test_nothing_is_guessed(images, references, message):
    with pytest.raises(UwedgeError, match=message):
        paired(images, references)


def test_references_inside_the_folder_are_not_images(tmp_path):
    (tmp_path / "ref").mkdir()
    for name in ("a.png", "reference.png", "ref/a.png"):
        (tmp_path / name).touch()
    assert Listing.of(tmp_path, tmp_path / "ref").names == ["a.png", "reference.png"]
    assert Listing.of(tmp_path / "ref", tmp_path).names == ["a.png"]
    assert Listing.of(tmp_path / "ref", tmp_path / "ref").names == ["a.png"]
