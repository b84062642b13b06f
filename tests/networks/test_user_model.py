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


@pytest.mark.parametrize(
    "imports",
    [
        "from not_installed_here.layers import Activation",
        "from not_installed_here import *\nclass Activation(Layer): pass",
        "import not_installed_here\nclass Activation(not_installed_here.Layer): pass",
        "from not_installed_here import SMOOTH\nActivation = nn.Tanh if SMOOTH else nn.ReLU",
    ],
)
def test_a_missing_package_is_named(imports, tmp_path):
    model = repository(tmp_path, imports)
    with pytest.raises(UwedgeError, match=r"not_installed_here.*Install"):
        load(saved(reference(nn.Tanh).state_dict(), tmp_path), model=model, model_args={"width": 5})


def test_nothing_is_left_at_its_initial_value(tmp_path):
    model = repository(tmp_path, "from layers import Activation", "PReLU")
    with pytest.raises(UwedgeError, match=r"1\.weight is missing"):
        load(saved(reference(nn.Tanh).state_dict(), tmp_path), model=model, model_args={"width": 5})


def test_a_missing_package_that_is_never_used_does_no_harm(tmp_path):
    imports = """
import not_installed_here.plots as plots
from nor_this import Dict
class Settings(Dict): pass
try:
    from optional_here import Activation
except ImportError:
    from layers import Activation
"""
    model, module = repository(tmp_path, imports), reference(nn.Tanh)
    checkpoint = saved(module.state_dict(), tmp_path)
    assert_computes(load(checkpoint, model=model, model_args={"width": 5}), module)
    with pytest.raises(ImportError):
        __import__("nor_this")


@pytest.mark.parametrize("package", ["net", "."])
def test_a_file_that_its_package_imports_runs_once(package, tmp_path):
    once = "assert not REGISTRY, 'already registered'\nREGISTRY.append('Net')"
    model = repository(tmp_path, f"from {package} import REGISTRY, Activation\n{once}")
    (tmp_path / "net/__init__.py").write_text(
        "REGISTRY = []\nfrom .layers import Activation\nfrom .net import Net"
    )
    module = reference(nn.Tanh)
    checkpoint = saved(module.state_dict(), tmp_path)
    assert_computes(load(checkpoint, model=model, model_args={"width": 5}), module)


def test_a_definition_may_move_its_layers_to_a_gpu(tmp_path):
    imports = (
        "import torch\ntorch.cuda.set_device(0)\nActivation = lambda: nn.PReLU().cuda().to('cuda')"
    )
    model, module = repository(tmp_path, imports), reference(nn.PReLU)
    checkpoint = saved(module.state_dict(), tmp_path)
    assert_computes(load(checkpoint, model=model, model_args={"width": 5}), module)


def test_the_wrapper_that_is_shown_for_extra_arguments_works(tmp_path):
    model, module = repository(tmp_path, "from layers import Activation"), reference(nn.Tanh)
    with (tmp_path / "net/net.py").open("a") as file:
        file.write("    def forward(self, x, depth, *, gain, mode=0):\n")
        file.write("        return super().forward(x * depth) * gain\n")
    checkpoint = saved(module.state_dict(), tmp_path)
    with pytest.raises(UwedgeError, match="takes depth, gain as well") as error:
        load(checkpoint, model=model, model_args={"width": 5})
    wrapper = str(error.value).partition("\n\n")[2]
    assert len(wrapper.splitlines()) == 5
    (tmp_path / "net/wrapper.py").write_text(wrapper.replace("...", "image.mean(), 2"))
    network = load(checkpoint, model=f"{tmp_path}/net/wrapper.py:Wrapper", model_args={"width": 5})
    assert_computes(network, lambda x: module(x * x.mean()) * 2)
