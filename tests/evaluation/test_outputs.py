import csv

import pytest

from tests.evaluation.folders import save, write_pairs
from tests.runtime.stand_ins import scene, write_bundle
from uwedge import UwedgeError, metrics
from uwedge.evaluation import evaluate
from uwedge.evaluation.csv_file import as_text


@pytest.mark.parametrize(
    "name",
    ["=1+1.png", "+a.png", "-a.png", "@a.png", "\t=a.png", " =a.png", "'a.png", "#N/A", "007",
     "1e5", "2024-01-05", "12:30", "5 pm", "Mar-1", "sept2", "TRUE", "50%"],
)  # fmt: skip
def test_what_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["001.png", "2024-01-05.jpg", "marlin-1", "a=b.png", "礁.png", ""])
def test_other_names_are_left_alone(name):
    assert as_text(name) == name


def test_the_csv_has_a_row_for_each_image_and_contender(tmp_path, engine):
    names = ["=SUM(1,2).png", 'a "b";\nc.png', "récif 礁.png"]
    for seed, name in enumerate(names):
        save(tmp_path / "raw" / name, scene(seed=seed))
    sheet = tmp_path / "new/all.csv"
    evaluate(tmp_path / "raw", bundles=write_bundle(tmp_path / "007"), measures="uiqm", csv=sheet)
    assert sheet.read_bytes().startswith(b"\xef\xbb\xbf")
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["file"] for row in rows[::2]] == ["'=SUM(1,2).png", *names[1:]]
    assert [row["contender"] for row in rows] == ["input", "'007"] * 3
    assert float(rows[4]["uiqm"]) == pytest.approx(metrics.uiqm(scene(seed=2)), abs=1e-6)


@pytest.mark.parametrize("output", ["csv", "report"])
def test_only_earlier_outputs_are_replaced(tmp_path, output):
    raw, ref = write_pairs(tmp_path, 1)
    path = tmp_path / "mine"
    path.write_text("file,frame,seconds,reference,contender,my notes")
    with pytest.raises(UwedgeError, match="--overwrite"):
        evaluate(raw, **{output: path})
    assert path.read_text().endswith("my notes")
    evaluate(raw, overwrite=True, **{output: path})
    first = path.read_bytes()
    evaluate(raw, reference=ref, **{output: path})
    assert b"ssim" in path.read_bytes().lower() and path.read_bytes() != first


@pytest.mark.parametrize("output", ["csv", "report"])
@pytest.mark.parametrize(
    "name", ["raw/0.png", "new/../ref/0.png", "link", "net/manifest.json", "raw", "raw/0.png/a"]
)
def test_inputs_are_never_overwritten(tmp_path, output, name):
    raw, ref = write_pairs(tmp_path, 1)
    write_bundle(tmp_path / "net")
    (tmp_path / "link").hardlink_to(ref / "0.png")

    def contents():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    before = contents()
    with pytest.raises(UwedgeError):
        evaluate(raw, reference=ref, overwrite=True, **{output: tmp_path / name})
    assert contents() == before


def test_another_uiqm_cannot_pass_for_the_usual_one(tmp_path):
    raw, _ = write_pairs(tmp_path, 1)
    result = evaluate(raw, measures="uiqm,uciqe", uiqm="shallow-uwnet", csv=tmp_path / "a.csv")
    assert result.uiqm_convention == "shallow-uwnet"
    assert b'"contender","uiqm_shallow_uwnet","uciqe"\r\n' in (tmp_path / "a.csv").read_bytes()


def test_a_failed_run_keeps_the_last_csv(tmp_path):
    raw, ref = write_pairs(tmp_path)
    sheet = tmp_path / "a.csv"
    evaluate(raw, reference=ref, csv=sheet)
    before = sheet.read_bytes()
    save(ref / "2.png", scene((20, 20)))
    with pytest.raises(UwedgeError, match="20x20"):
        evaluate(raw, reference=ref, csv=sheet)
    assert sheet.read_bytes() == before
    with pytest.raises(UwedgeError, match="its own file"):
        evaluate(raw, csv=tmp_path / "b", report=tmp_path / "b")
