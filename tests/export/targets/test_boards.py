import inspect
import re
import shutil
import tomllib
from pathlib import Path

import numpy as np
import pytest
from packaging.requirements import Requirement

from tests.export.targets.quantized import concatenating, random_frame, run_lowered
from uwedge import UwedgeError, export_bundle
from uwedge.cli.export import export
from uwedge.export.options import resolve_options
from uwedge.export.recipe import read_recipe
from uwedge.export.targets import TARGETS, boards, get_target
from uwedge.export.targets.boards import read_boards, read_setups, read_text

ROOT = Path(__file__).resolve().parents[3]


def requirements(target, setup):
    lines = read_text(f"{target}/{setup.requirements}").splitlines()
    return [Requirement(line) for line in lines if not line.startswith("#")]


@pytest.mark.parametrize("board", read_boards().values(), ids=lambda board: board.name)
def test_a_board_implies_its_target_and_is_documented(board):
    options = resolve_options(Path("net.pt"), {"board": board.name, "offline": True})
    assert (options.target.name, options.out) == (board.target, Path(f"net-{board.name}"))
    assert options.offline == board.systems and board.bits in read_setups(board.target)
    assert board.name in inspect.signature(export).parameters["board"].default.help
    assert f"`{board.name}`" in (ROOT / "docs/install.md").read_text()


@pytest.mark.parametrize("target", TARGETS)
def test_requirements_keep_step_with_the_projects_and_shadow_nothing(target):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    for bits, setup in read_setups(target).items():
        listed = requirements(target, setup)
        assert not {each.name for each in listed} & set(setup.from_system)
        optional = [*extras["methods"], *extras["report"]] if bits == "64" else []
        for need in map(Requirement, [*project["dependencies"], *extras["video"], *optional]):
            same = [each for each in listed if each.name == need.name]
            assert same or need.name in setup.from_system, need
            assert all(set(need.specifier) <= set(each.specifier) for each in same), need


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"board": "pi5", "target": "jetson"}, "raspberry-pi target, not jetson.*xavier, orin"),
        ({"board": "pi 5"}, "Did you mean 'pi5'"),
        ({"target": "intel", "offline": True}, "--board with one of: nuc, i5-avx2"),
        ({"board": "pi5", "python": "3.11"}, "Add --offline"),
        ({"board": "pi5", "offline": True, "python": "3.9"}, r"3.11 \(Bookworm\), 3.13"),
        ({"board": "orin", "offline": True, "python": 3.10}, "in quotes"),
        ({"board": "pi5", "offline": True}, "absent.pt does not exist"),
    ],
)
def test_a_mistake_is_named_before_any_download(given, message, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    with pytest.raises(UwedgeError, match=message):
        export_bundle("absent.pt", **given)


def test_a_recipe_can_name_the_board(tmp_path):
    (tmp_path / "fleet.toml").write_text('board = "Orin"\noffline = true\npython = "3.10"\n')
    values = read_recipe(tmp_path / "fleet.toml")
    assert [system.title for system in resolve_options(Path("net.pt"), values).offline] == [
        "JetPack 6"
    ]
    assert resolve_options(Path("net.pt"), {**values, "offline": False}).offline == ()


@pytest.mark.parametrize(("board", "wide"), [("pi4", "pi5"), ("i5-avx2", "nuc")])
def test_a_board_with_8_lanes_packs_fewer_pixels_for_the_same_picture(board, wide, tmp_path):
    pictures, sizes = [], []
    for name, lanes in ((board, 8), (wide, 16)):
        target = resolve_options(Path("net.pt"), {"board": name}).target
        assert target.costs.output_lanes == lanes
        assert target.costs.input_lanes in (4, 8) and target.rules == get_target(target.name).rules
        (folder := tmp_path / name).mkdir()
        pictures.append(run_lowered(target, concatenating(target.rules), random_frame(), folder))
        sizes.append(sum(path.stat().st_size for path in folder.iterdir()))
    np.testing.assert_array_equal(*pictures)
    assert sizes[0] < sizes[1]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"aarch64"', "aarch64", r"not valid TOML.*line \d+"),
        ('"aarch64"', '"arm"', "boards.pi4: 'machine' is 'arm'.*x86_64, aarch64, armv7l"),
        ('machine = "aarch64"', "", "boards.pi4 has no 'machine'"),
        ("title =", "titel =", "Did you mean 'title'"),
        ('"bullseye"', '"buster"', "'systems' is 'buster'.*bullseye"),
        ('["bookworm"]', '"bookworm"', "a list of systems"),
        ("[boards.pi5]", "[board.pi5]", "Did you mean 'boards'"),
        ("[boards.pi5]", "[boards.orin]", "no other board has"),
        ("[boards.pi5]", "[boards.Pi5]", "lower-case"),
        ("[setups.32]", "[setups.armhf]", "setups.64 or setups.32"),
        ('"requirements.txt"', '"absent.txt"', "the name of a file in"),
        ('numpy = "numpy"', "numpy = 1", "'numpy' is 1. Give text"),
        ("output_lanes = 8", "output_lanes = 0", "above 0"),
        ("output_lanes = 8", "output_lanes = 8.5", "a whole number"),
        ("element = 30", "element = nan", "above 0"),
        ("element = 30", "elements = 30", "Did you mean 'element'"),
        ("Raspberry", "Framboisé", "not UTF-8"),
    ],
)
def test_a_mistake_in_a_boards_file_is_named(old, new, message, monkeypatch, tmp_path):
    monkeypatch.setattr(boards, "FOLDER", shutil.copytree(boards.FOLDER, tmp_path / "targets"))
    path = boards.FOLDER / "raspberry-pi" / "boards.toml"
    path.write_text(path.read_text().replace(old, new, 1), encoding="latin-1")
    with pytest.raises(UwedgeError, match=f"{re.escape(str(path))}.*{message}"):
        read_boards()
