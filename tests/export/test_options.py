import dataclasses
import inspect
import sys
from pathlib import Path

import pytest

from tests.export.exporting import Tiny
from uwedge import UwedgeError, export_bundle
from uwedge.cli.distill import distill
from uwedge.cli.export import export
from uwedge.core.options import parse_options
from uwedge.export.options import EXPORT_PARSERS, resolve_options
from uwedge.networks import NetworkOptions


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"target": None}, "No target.*jetson, intel, raspberry-pi, cpu"),
        ({"target": "raspberrypi"}, "Did you mean 'raspberry-pi'"),
        ({"precision": "int4"}, "--precision is 'int4'.*auto, int8, fp16, fp32"),
        ({"size": "512"}, "--size is '512'.*WIDTHxHEIGHT"),
        ({"size": "7680x4320"}, "as --frame instead"),
        ({"frame": (0, 720)}, "--frame is"),
        ({"min_psnr": float("nan")}, "--min-psnr is nan"),
        ({"min_psnr": True}, "--min-psnr is True"),
        ({"slim": "no"}, "true or false"),
        ({"mean": "a,b,c"}, "--mean is 'a,b,c'"),
        ({"out": ""}, "--out is ''"),
        ({"calibration": "no such folder"}, "no such folder does not exist"),
        ({"calibraton": "frames"}, "Did you mean 'calibration'"),
    ],
)
def test_a_bad_option_is_named_before_the_checkpoint_is_read(given, message):
    with pytest.raises(UwedgeError, match=message):
        export_bundle("absent.pt", **{"target": "cpu", **given})


@pytest.mark.parametrize("source", [3, {"weight": 1}])
def test_the_source_is_a_path_or_a_module(source):
    with pytest.raises(UwedgeError, match="path of a checkpoint"):
        export_bundle(source, target="cpu")


@pytest.mark.parametrize(
    ("source", "out"),
    [
        (Path("weights/ganrs.pt"), "ganrs-jetson"),
        (Path("best.pth.tar"), "best-jetson"),
        (Path("net_v1.2.pth"), "net_v1.2-jetson"),
        (Tiny(), "tiny-jetson"),
    ],
)
def test_the_default_folder_is_named_after_the_source(source, out):
    assert resolve_options(source, {"target": "jetson"}).out == Path(out)


def test_a_target_without_its_package_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "uwedge.export.targets.raspberry_pi", None)
    with pytest.raises(UwedgeError, match=r"raspberry-pi target needs .* pip install"):
        resolve_options(Path("model.pt"), {"target": "raspberry-pi"})


def test_text_and_python_values_mean_the_same():
    typed = {"size": "320X240", "input_range": "-1, 1", "std": "0.5", "target": "Intel"}
    python = {"size": (320, 240), "input_range": [-1, 1], "std": 0.5, "target": "intel"}
    assert parse_options(typed, EXPORT_PARSERS) == parse_options(python, EXPORT_PARSERS)


def test_python_recipes_and_the_command_take_the_same_options():
    keys = set(EXPORT_PARSERS)
    assert parse_options(dict.fromkeys(keys), EXPORT_PARSERS) == {}
    assert set(inspect.signature(export).parameters) == keys | {"recipe", "as_json"}
    network = {field.name for field in dataclasses.fields(NetworkOptions)}
    assert network <= keys & set(inspect.signature(distill).parameters)
