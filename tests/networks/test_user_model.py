"""`--model path/to/file.py:Class`."""

import sys

import pytest
from torch import nn

from tests.networks.helpers import assert_computes, load, saved, seeded
from uwedge.core.errors import UwedgeError

DEFINITION = """
import argparse
from torch import nn
{imports}

argparse.ArgumentParser().parse_args()
print("building")

class Net(nn.Sequential):
    def __init__(self, width):
        super().__init__(nn.Conv2d(3, width, 1), Activation(), nn.Conv2d(width, 3, 1))
"""


def repository(folder, imports, activation="Tanh"):
    (folder / "net").mkdir(parents=True)
    (folder / "net/net.py").write_text(DEFINITION.format(imports=imports))
    for name in ("net/layers.py", "common.py"):
        (folder / name).write_text(f"from torch.nn import {activation} as Activation")
    return f"{folder}/net/net.py:Net"


def reference(activation):
    return seeded(lambda: nn.Sequential(nn.Conv2d(3, 5, 1), activation(), nn.Conv2d(5, 3, 1)))


@pytest.mark.parametrize("neighbour", ["layers", ".layers", "net.layers", "common", "..common"])
def test_neighbours_are_imported_from_each_files_own_repository(neighbour, tmp_path, capsys):
    path = list(sys.path)
    for activation in (nn.Tanh, nn.ReLU):
        name = activation.__name__
        model = repository(tmp_path / name, f"from {neighbour} import Activation", name)
        module = reference(activation)
        checkpoint = saved({"net": nn.DataParallel(module).state_dict()}, tmp_path)
        assert_computes(load(checkpoint, model=model, model_args={"width": 5}), module)
    assert sys.path == path
    assert not list(tmp_path.rglob("__pycache__"))
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("edit", "arguments", "message"),
    [
        ((":Net", ""), {}, r"Give path/to/file\.py:Class"),
        (("net.py", "none.py"), {}, "does not exist"),
        ((":Net", ":Other"), {}, "has no Other.*Net"),
        (("", ""), {}, r"Net\(width\) as --model-arg"),
        (("", ""), {"width": 4}, r"0\.weight is \[5, 3, 1, 1\], not \[4, 3, 1, 1\]"),
    ],
)
def test_mistakes_are_explained(edit, arguments, message, tmp_path):
    model = repository(tmp_path, "from layers import Activation").replace(*edit)
    with pytest.raises(UwedgeError, match=message):
        load(saved(reference(nn.Tanh).state_dict(), tmp_path), model=model, model_args=arguments)


def test_a_missing_package_is_named(tmp_path):
    model = repository(tmp_path, "import not_installed_here")
    with pytest.raises(UwedgeError, match=r"not_installed_here.*Install"):
        load(saved(reference(nn.Tanh).state_dict(), tmp_path), model=model)


def test_nothing_is_left_at_its_initial_value(tmp_path):
    model = repository(tmp_path, "from layers import Activation", "PReLU")
    with pytest.raises(UwedgeError, match=r"1\.weight is missing"):
        load(saved(reference(nn.Tanh).state_dict(), tmp_path), model=model, model_args={"width": 5})
