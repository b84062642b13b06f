import numpy as np
import pytest

from tests.cli.running import run
from uwedge.calibration import Simulator
from uwedge.images import ImageData, read_image, write_image

FRAME = np.full((48, 64, 3), 160, np.uint8)


@pytest.fixture(autouse=True)
def photo(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_image(tmp_path / "air.png", ImageData(FRAME))


def test_every_option_reaches_the_simulator(capsys, tmp_path):
    options = "--water IB --depth 12 --distance 3 --lamp 0.4 --snow 0.3 --seed 7"
    assert run(capsys, f"simulate air.png --out sea.png {options}")[0] == 0
    simulator = Simulator("IB", depth=12, distance=3, lamp=0.4, snow=0.3, seed=7)
    assert np.array_equal(read_image(tmp_path / "sea.png").frame, simulator(FRAME))


def test_an_unknown_water_type_lists_the_known(capsys):
    status, _, errors = run(capsys, "simulate air.png --out sea.png --water lake")
    assert status == 1
    assert "I, IA, IB, II, III, 1C, 3C, 5C, 7C, 9C" in errors
