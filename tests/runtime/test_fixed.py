import json
import pickle
import subprocess

import cv2
import numpy as np
import pytest

from tests.runtime.stand_ins import scene
from uwedge import Enhancer, FixedCorrection, UwedgeError

FRAME = scene((96, 64))
# Format 1, which later releases must still read: red is half as strong again, and the right of the
# frame gets 20 levels more than the left.
STORED = {
    "uwedge_correction": 1,
    "share": 1.0,
    "strength": 1.0,
    "matrix": [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1.5, 0]],
    "curves": [[127.5] * 3, [1] * 3, [0] * 3, [0] * 3],
    "grid": [[[[117.5] * 3, [137.5] * 3]], [[[1] * 3] * 2], [[[0] * 3] * 2], [[[0] * 3] * 2]],
}


@pytest.fixture
def saved(tmp_path):
    (tmp_path / "survey.json").write_text(json.dumps(STORED))
    return tmp_path / "survey.json"


def test_format_1_means_what_it_did(saved):
    grey, correction = np.full((64, 256, 3), 100, np.uint8), FixedCorrection.load(saved)
    assert Enhancer.fixed(saved)(grey)[0, [0, -1]].tolist() == [[90, 90, 140], [110, 110, 160]]
    assert (Enhancer.fixed(correction.colour_only)(grey) == (100, 100, 150)).all()


def test_it_survives_its_file_and_a_pickle_and_suits_any_layout(saved, tmp_path):
    enhancer = Enhancer.fixed(saved, strength=0.5)
    enhancer.correction.save(tmp_path / "copy.json")
    copies = (
        Enhancer.fixed(tmp_path / "copy.json", strength=0.5),
        pickle.loads(pickle.dumps(enhancer)),
    )
    for copy in copies:
        assert np.array_equal(copy(FRAME), enhancer(FRAME))
        assert copy.fingerprint == enhancer.fingerprint
    others = Enhancer.fixed(saved), Enhancer.fixed(enhancer.correction.colour_only, strength=0.5)
    assert enhancer.fingerprint not in [other.fingerprint for other in others]
    rgb = Enhancer.fixed(saved, color="rgb", strength=0.5)(FRAME[..., ::-1])
    assert np.array_equal(rgb[..., ::-1], enhancer(FRAME))


def test_another_correction_is_not_saved_over(saved):
    before, other = saved.read_text(), FixedCorrection.load(saved).colour_only
    with pytest.raises(UwedgeError, match="exists"):
        other.save(saved)
    assert saved.read_text() == before
    other.save(saved, overwrite=True)
    other.save(saved)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_windows_has_saved_is_read(saved, encoding):
    expected = Enhancer.fixed(saved).fingerprint
    saved.write_text(json.dumps(STORED, indent=1), encoding, newline="\r\n")
    assert Enhancer.fixed(saved).fingerprint == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a saved correction"),
        ("[]", "not a saved correction"),
        ("LUT_3D_SIZE 33", "not a saved correction"),
        *(
            (json.dumps({**STORED, key: value}), "damaged")
            for key, value in [
                ("matrix", [[9, 0, 0, 0]] * 3),
                ("matrix", [[float("nan")] * 4] * 3),
                ("grid", [[[[0] * 3] * 65]] * 4),
                ("grid", [[[]]] * 4),
                ("strength", 2),
            ]
        ),
        (json.dumps({**STORED, "uwedge_correction": 2}), "format 2"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_file_gets_one_message(saved, text, message):
    saved.write_text(text)
    with pytest.raises(UwedgeError, match=message):
        Enhancer.fixed(saved)


@pytest.mark.parametrize("strength", [1.0, 0.6])
def test_ffmpeg_makes_the_same_picture_of_the_lut(program, saved, tmp_path, strength):
    curves = [[120, 127.5, 140], [1.2, 1.4, 1.1], [20, -10, 30], [15, 25, 0]]
    matrix = [[1.2, -0.2, 0, 0], [-0.1, 1.1, 0, 0], [-0.3, 0.4, 0.9, 5]]
    saved.write_text(
        json.dumps({**STORED, "curves": curves, "matrix": matrix, "strength": strength})
    )
    correction = FixedCorrection.load(saved)
    (tmp_path / "a.cube").write_text(correction.to_cube())
    frame = np.random.default_rng(0).integers(0, 256, (64, 96, 3), np.uint8)
    cv2.imwrite(str(tmp_path / "a.png"), frame)
    words = ["-v", "error", "-i", "a.png", "-vf", "lut3d=a.cube", "b.png"]
    subprocess.run([program("ffmpeg"), *words], cwd=tmp_path, check=True)
    ours = Enhancer.fixed(correction.colour_only)(frame)
    assert cv2.PSNR(cv2.imread(str(tmp_path / "b.png")), ours) > 45
