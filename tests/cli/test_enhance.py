import json

import numpy as np
import pytest

from tests.cli.running import run
from tests.export.exporting import export_tiny
from uwedge import Enhancer
from uwedge.calibration import load_calibration
from uwedge.images import Still, read_image, write_image

(FRAME,) = load_calibration(None, (32, 32)).camera(1, (80, 60))


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    return export_tiny(tmp_path_factory.mktemp("enhance") / "tiny", precision="fp32").bundle


@pytest.fixture(autouse=True)
def photos(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_image(tmp_path / "photos" / "day 1" / "a.PNG", Still(FRAME))


def test_writes_what_the_enhancer_returns(capsys, bundle, tmp_path):
    status, output, _ = run(capsys, "enhance photos --out clear --bundle", bundle)
    assert (status, output) == (0, "Wrote 1 image to clear.\n")
    with Enhancer(bundle) as enhancer:
        assert np.array_equal(read_image(tmp_path / "clear/day 1/a.PNG").frame, enhancer(FRAME))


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
