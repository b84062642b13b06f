"""The names that `uwedge/__init__.py` offers."""

import ast
import importlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

import uwedge
from uwedge.core import workstation


@pytest.mark.parametrize(("name", "home"), uwedge._LAZY.items())
def test_a_lazy_name_is_the_object_in_its_module(name, home):
    assert getattr(uwedge, name) is getattr(importlib.import_module(home), name)


def test_type_checkers_see_the_same_names():
    tree = ast.parse(Path(uwedge.__file__).read_text())
    [block] = [node for node in tree.body if isinstance(node, ast.If)]
    typed = {alias.asname: line.module for line in block.body for alias in line.names}
    assert typed == uwedge._LAZY


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(uwedge, "enhancer")


@pytest.mark.parametrize("name", ["export_bundle", "train", "distill", "Simulator"])
def test_a_workstation_name_says_what_a_vehicle_lacks(monkeypatch, name):
    monkeypatch.setattr(workstation, "find_spec", lambda package: None)
    with pytest.raises(uwedge.UwedgeError, match=f"{name} needs .*pip install"):
        getattr(uwedge, name)


def test_importing_all_loads_no_extra_and_switches_telemetry_off():
    switches = ["OPENVINO_TELEMETRY_OPTOUT", "ORT_DISABLE_TELEMETRY"]
    script = (
        "from uwedge import *; import os, sys; Enhancer, UwedgeError;"
        f"print(*map(os.environ.get, {switches}), *sys.modules)"
    )
    environment = {**os.environ, **dict.fromkeys(switches, "0")}
    words = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert words.split()[:2] == ["1", "1"]
    extras = {"torch", "onnx", "av", "scipy", "pywt", "jinja2", "onnxruntime", "openvino"}
    assert not extras & set(words.split())
