import inspect
from pathlib import Path

import pytest
import torch

from tests.export.exporting import Tiny
from uwedge import UwedgeError, export_bundle
from uwedge.export.options import resolve_options
from uwedge.export.recipe import read_recipe

SHIPPED = sorted((Path(__file__).parents[2] / "export").glob("*.toml"))


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_a_shipped_recipe_is_complete_and_named_for_its_target(path):
    options = resolve_options(Path("model.pt"), read_recipe(path))
    assert path.stem.endswith(options.target.name)


def test_a_recipe_alone_drives_an_export_and_arguments_win(tmp_path):
    (tmp_path / "net.py").write_text(
        "import torch\nfrom torch import nn\n" + inspect.getsource(Tiny)
    )
    torch.save(Tiny(width=4).state_dict(), tmp_path / "tiny.pt")
    (tmp_path / "fleet.toml").write_text(
        'checkpoint = "tiny.pt"\ntarget = "intel"\nprecision = "fp32"\nout = "bundle"\n'
        'size = [32, 24]\nframe = "64x48"\nmodel = "net.py:Tiny"\ninput-range = [0, 1]\n'
        "[model_args]\nwidth = 4\n"
    )
    result = export_bundle(recipe=tmp_path / "fleet.toml", target="cpu", size=None)
    assert result.bundle == tmp_path / "bundle"
    assert (result.manifest.target, result.manifest.size) == ("cpu", (32, 24))


def test_a_recipe_saved_on_windows_reads_the_same(tmp_path):
    text = "target = 'cpu'\r\ncalibration = 'plongées\\récif'\r\n"
    (tmp_path / "a.toml").write_bytes(text.encode("utf-8-sig"))
    expected = {"target": "cpu", "calibration": tmp_path / "plongées" / "récif"}
    assert read_recipe(tmp_path / "a.toml") == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'tagret = "cpu"', "'tagret' is not an option. Did you mean 'target'"),
        (b'min_psnr = "40"', "'min_psnr' is '40'. Give a number"),
        (b"size = 512", "'size' is 512. Give WIDTHxHEIGHT"),
        (b'[export]\ntarget = "cpu"', "'export' is not an option"),
        (b"min_psnr = 40\nmin-psnr = 30", "both - and _"),
        (b"target = cpu", "not valid TOML.*line 1"),
        (b'out = "fleet\\new"', "Write / instead"),
        ('target = "cpu"'.encode("utf-16"), "Save it as UTF-8"),
    ],
)
def test_a_mistake_is_named_with_its_fix(tmp_path, content, message):
    (tmp_path / "fleet.toml").write_bytes(content)
    with pytest.raises(UwedgeError, match=f"fleet.toml.*{message}"):
        read_recipe(tmp_path / "fleet.toml")
