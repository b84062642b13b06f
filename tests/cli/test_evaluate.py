import json
import os

import numpy as np
import pytest

from tests.cli.running import run
from tests.evaluation.folders import save, write_pairs
from tests.runtime.conftest import engine  # noqa: F401
from tests.runtime.stand_ins import recolour, scene, write_bundle
from uwedge.metrics import psnr


@pytest.mark.usefixtures("engine")
@pytest.mark.parametrize("width", [60, 80, 200])
def test_the_tables_fit_and_lose_no_column(tmp_path, capsys, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    monkeypatch.chdir(tmp_path)
    write_pairs(tmp_path)
    write_bundle(tmp_path / "net")
    status, out, _ = run(capsys, "evaluate raw --reference ref --bundle net --method clahe --float")
    assert status == 0
    assert max(map(len, out.splitlines())) <= width
    values = [psnr(scene(seed=i), recolour(scene(seed=i))) for i in range(3)]
    assert f"{np.mean(values):.2f} ± {np.std(values):.2f} " in out
    assert "100.00 ± 0.00*" in out
    headings = "PSNR SSIM Fidelity UIConM UCIQE d_a*d_b Entropy Canny Parameters FPS Speed-up"
    assert [heading for heading in headings.split() if heading not in out] == []


def test_json_holds_the_figures_and_no_pixels(tmp_path, capsys):
    raw, ref = write_pairs(tmp_path, 1)
    arguments = (raw, "--reference", ref, "--report", tmp_path / "r.html")
    status, out, _ = run(capsys, "evaluate --json --method clahe", *arguments)
    result = json.loads(out)
    assert (status, result["count"], result["total"]) == (0, 1, 1)
    assert not {"samples", "worst"} & result.keys()
    assert result["scores"][0]["measures"]["psnr"]["mean"] == psnr(scene(), recolour(scene()))


def test_every_odd_file_is_named_as_plain_text(tmp_path, capsys):
    raw, ref = write_pairs(tmp_path, 2)
    save(raw / "\x1b[2J.png", scene())
    save(raw / os.fsdecode(b"r\xe9cif.png"), scene())
    save(ref / "spare.png", scene())
    arguments = (raw, "--reference", ref, "--csv", tmp_path / "a.csv")
    status, out, _ = run(capsys, "evaluate", *arguments)
    assert status == 0
    assert "reference (2):\n  \\x1b[2J.png, r\\udce9cif.png" in out
    assert "image (1):\n  spare.png" in out
    (raw / "1.png").write_text("")
    status, out, errors = run(capsys, "evaluate", *arguments)
    assert (status, "UIQM" in out, "1.png cannot be read" in errors) == (1, True, True)
