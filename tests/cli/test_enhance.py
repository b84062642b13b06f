import json

import numpy as np
import pytest

from tests.cli.running import run
from tests.export.exporting import export_tiny
from tests.video.clips import Ffmpeg
from uwedge import Enhancer
from uwedge.calibration import load_calibration
from uwedge.images import ImageData, read_image, write_image

(FRAME,) = load_calibration(None, (32, 32)).camera(1, (80, 60))


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    return export_tiny(tmp_path_factory.mktemp("enhance") / "tiny", precision="fp32").bundle


@pytest.fixture(autouse=True)
def photos(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_image(tmp_path / "photos" / "day 1" / "a.PNG", ImageData(FRAME))


def test_writes_what_the_enhancer_returns(capsys, bundle, tmp_path):
    status, output, _ = run(capsys, "enhance photos --out clear --bundle", bundle)
    assert (status, output) == (0, "Wrote 1 image to clear.\n")
    with Enhancer(bundle) as enhancer:
        assert np.array_equal(read_image(tmp_path / "clear/day 1/a.PNG").frame, enhancer(FRAME))


def test_strength_is_applied_and_counts_as_a_change(capsys, tmp_path):
    for strength in (0, 0.5):
        output = run(capsys, "enhance photos --out clear --method clahe --strength", strength)[1]
        assert output == "Wrote 1 image to clear.\n"
        expected = Enhancer.method("clahe", strength=strength)(FRAME) if strength else FRAME
        assert np.array_equal(read_image(tmp_path / "clear/day 1/a.PNG").frame, expected)


def test_a_damaged_image_is_named_and_fails_the_run(capsys, bundle, tmp_path):
    (tmp_path / "photos" / "[bad].jpg").write_bytes(b"\xff\xd8\xff")
    status, output, errors = run(capsys, "enhance photos --out clear --json --bundle", bundle)
    assert status == 1
    assert "[bad].jpg" in errors
    assert json.loads(output)["written"] == ["clear/day 1/a.PNG"]


def test_refuses_to_write_over_the_input(capsys, bundle):
    status, _, errors = run(capsys, "enhance photos --out photos --overwrite --bundle", bundle)
    assert status == 1
    assert "never overwritten" in errors


def test_a_method_on_videos_and_images_then_resumes(capsys, program, tmp_path):
    Ffmpeg(program, tmp_path).make("photos/b.mkv", "-c:v ffv1", [FRAME[:59]] * 4)
    command = "enhance photos --out clear --method gray-world --every 2"
    status, output, errors = run(capsys, command)
    assert status == 0
    assert output.startswith("clear/b.mkv: 4 frames at ")
    assert output.endswith("Wrote 1 image and 1 video to clear.\n")
    assert errors.startswith("note: clear/b.mkv: an odd width or height")
    assert run(capsys, command)[1] == "Wrote nothing to clear; 2 already up to date.\n"
    [video] = json.loads(run(capsys, f"{command} --crf 30 --json")[1])["videos"]
    assert (video["frames"], video["estimates"]) == (4, 2)


@pytest.mark.parametrize(
    "option", ["--codec vp9", "--crf 99", "--preset quick", "--bundle b", "--strength 1.5"]
)
def test_a_wrong_option_is_named(capsys, option):
    status, _, errors = run(capsys, f"enhance photos --out clear --method clahe {option}")
    assert status == 1
    assert option.split()[0][2:] in errors


def test_a_correction_is_saved_and_used_again(capsys, tmp_path):
    options = "--method gray-world --strength 0.5 --save-correction a.json --lut a.cube"
    assert run(capsys, f"enhance photos --out day1 {options}")[0] == 0
    assert run(capsys, "enhance photos --out day2 --correction a.json --lut b.cube")[0] == 0
    first, second = (read_image(tmp_path / f"day{n}/day 1/a.PNG").frame for n in (1, 2))
    assert np.array_equal(first, second)
    assert np.array_equal(first, Enhancer.fixed("a.json", strength=0.5)(FRAME))
    assert (tmp_path / "a.cube").read_text() == (tmp_path / "b.cube").read_text()
    for wrong, word in [("--correction a.json --method frs", "--method"), ("--lut a.png", ".cube")]:
        status, _, errors = run(capsys, f"enhance photos --out day3 {wrong}")
        assert (status, word in errors) == (1, True)


def test_what_is_left_out_is_counted_and_named(capsys, tmp_path):
    run(capsys, "enhance photos --out photos/clear --method clahe")
    (tmp_path / "photos/b.gpr").touch()
    status, output, errors = run(capsys, "enhance photos --out again --method clahe --bits 12")
    assert (status, errors) == (0, "note: photos/b.gpr was left out: uwedge reads no .gpr files.\n")
    assert output == (
        "Wrote 1 image to again; 1 in other formats left out; 1 from earlier runs passed over.\n"
    )
