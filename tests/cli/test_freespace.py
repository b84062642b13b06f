import json
import subprocess
import sys

import av
import cv2
import numpy as np
import pytest

from tests.cli.running import run
from tests.methods.ica.scenes import frame_of, seabed
from uwedge.methods.ica.model import BUILT_IN
from uwedge.video import read_frames

FRAME = frame_of(seabed((320, 240)))


@pytest.fixture
def dive(tmp_path):
    folder = tmp_path / "dive"
    (folder / "night").mkdir(parents=True)
    cv2.imwrite(str(folder / "reef.png"), FRAME)
    cv2.imwrite(str(folder / "night" / "off.jpg"), 0 * FRAME)
    return folder


def test_a_folder_gives_overlays_masks_and_records(capsys, dive):
    out = dive / "route"
    for _ in range(2):  # The second run replaces the results, and does not take them for inputs.
        status, text, _ = run(capsys, "freespace --maps --json", dive, "--out", out)
        assert (status, len(json.loads(text)["files"])) == (0, 2)
    endings = ("", ".json", ".mask.png", ".maps.png")
    assert {path.name for path in out.glob("reef*")} == {f"reef.png{end}" for end in endings}
    record = json.loads((out / "reef.png.json").read_text())
    mask = cv2.imread(str(out / "reef.png.mask.png"), cv2.IMREAD_GRAYSCALE)
    assert (record["status"], record["size"]) == ("open", [320, 240])
    assert mask[record["centre"][1], record["centre"][0]] == 255
    assert record["safe_share"] == pytest.approx(np.mean(mask == 255), abs=1e-4)
    night = json.loads((out / "night" / "off.jpg.json").read_text())
    assert (night["status"], night["reason"], night["centre"]) == ("unknown", "dark", None)


def test_a_video_gives_a_line_for_each_frame(capsys, tmp_path):
    with av.open(str(tmp_path / "dive.mkv"), "w") as file:
        stream = file.add_stream("ffv1", rate=10, width=320, height=240, pix_fmt="yuv420p")
        for frame in (FRAME, FRAME, 0 * FRAME):
            file.mux(stream.encode(av.VideoFrame.from_ndarray(frame, format="bgr24")))
        file.mux(stream.encode())
    out = tmp_path / "route.mp4"
    for _ in range(2):
        status, text, _ = run(capsys, "freespace --maps", tmp_path / "dive.mkv", "--out", out)
        assert status == 0
    assert "3 frames: 2 open, 1 unknown" in text
    lines = map(json.loads, (tmp_path / "route.mp4.jsonl").read_text().splitlines())
    assert [(line["frame"], line["reason"]) for line in lines] == [
        (0, None),
        (1, None),
        (2, "dark"),
    ]
    assert [frame.shape for frame in read_frames(out)] == [FRAME.shape] * 3
    assert len(list(read_frames(tmp_path / "route.mp4.maps.mp4"))) == 3


def test_damaged_files_are_named_and_the_rest_is_done(capsys, dive, tmp_path):
    (dive / "cut.jpg").write_bytes(b"\xff\xd8")
    (dive / "cut.mp4").write_bytes(b"nothing")
    status, text, errors = run(capsys, "freespace", dive, "--out", tmp_path / "route")
    assert status == 1
    assert "reef.png: open" in text
    assert "cut.jpg" in errors
    assert "cut.mp4" in errors
    assert not [path for path in (tmp_path / "route").iterdir() if path.name[0] in "c."]


@pytest.mark.parametrize("name", ["reef.png", "reef.png.json", "reef.png.mask.png"])
def test_other_peoples_files_are_kept(capsys, dive, tmp_path, name):
    (tmp_path / name).write_text("mine")
    status, _, errors = run(capsys, "freespace", dive / "reef.png", "--out", tmp_path)
    assert (status, (tmp_path / name).read_text()) == (1, "mine")
    assert "--overwrite" in errors
    assert run(capsys, "freespace --overwrite", dive / "reef.png", "--out", tmp_path)[0] == 0


def test_inputs_are_never_overwritten(capsys, dive, tmp_path):
    before = (dive / "reef.png").read_bytes()
    for where in (("--out", dive), ("--out", tmp_path / "route", "--bases", dive / "reef.png")):
        status, _, errors = run(capsys, "freespace --overwrite", dive, *where)
        assert (status, (dive / "reef.png").read_bytes()) == (1, before)
        assert "never overwritten" in errors


def test_results_that_would_share_a_name_are_refused(capsys, dive, tmp_path):
    cv2.imwrite(str(dive / "reef.png.mask.png"), FRAME)
    status, _, errors = run(capsys, "freespace", dive, "--out", tmp_path / "route")
    assert status == 1
    assert "would both be written" in errors


def test_margin_ignore_and_model_are_used(capsys, dive, tmp_path):
    def safe_share(*options):
        text = run(capsys, "freespace --json", dive / "reef.png", "--out", tmp_path, *options)[1]
        return json.loads(text)["files"][0]["finding"]["safe_share"]

    cv2.imwrite(str(tmp_path / "arm.png"), np.array([[255, 0, 0, 0]], np.uint8))
    usual = safe_share("--model", BUILT_IN)
    assert safe_share("--margin", 0) > usual > safe_share("--margin", 0.2) > 0
    assert 0 < safe_share("--ignore", tmp_path / "arm.png") < 0.8 * usual


def test_bases_are_drawn_without_an_input(capsys, tmp_path):
    assert run(capsys, "freespace --bases", tmp_path / "bases.png")[0] == 0
    assert cv2.imread(str(tmp_path / "bases.png")).std() > 30


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "Give both"),
        ("reef.png", "Give both"),
        ("--fit", "--out FILE.npz"),
        ("--fit --out model.pt", "ending in .npz"),
        ("absent --out route", "does not exist"),
        ("absent --out route --margin 20", "share of the frame"),
    ],
)
def test_mistakes_get_one_message(capsys, words, message):
    status, _, errors = run(capsys, f"freespace {words}")
    assert status == 1
    assert message in errors


def test_detecting_needs_only_numpy_and_opencv():
    code = (
        "import sys, numpy; from uwedge.methods.ica import FreeSpaceDetector;"
        "FreeSpaceDetector()(numpy.zeros((128, 128, 3), 'uint8'));"
        "print(*sorted({'av', 'pywt', 'scipy', 'skimage', 'sklearn', 'torch'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""
