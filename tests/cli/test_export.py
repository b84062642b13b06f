import inspect
import json
import re
import shlex

import pytest
import torch

from tests.cli.running import run
from tests.export.exporting import Tiny
from uwedge import UwedgeError
from uwedge.core import workstation

TINY = (
    "tiny.pt --model net.py:Tiny --model-arg width=8 --input-range 0,1 --size 32x32 --frame 64x48"
)


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "net.py").write_text(
        "import torch\nfrom torch import nn\n" + inspect.getsource(Tiny)
    )
    torch.save(Tiny(width=8).state_dict(), "tiny.pt")


@pytest.mark.parametrize(("target", "out"), [("jetson", "dive 1; [red]"), ("intel", "-new")])
def test_the_summary_ends_with_a_command_that_works(capsys, target, out):
    status, text, _ = run(
        capsys, f"export {TINY} --target {target} --precision int8 --no-slim", f"--out={out}"
    )
    assert status == 0
    for fact in ("built-in", "fidelity", "In float", "sharpness", "Speed-up rate", "Table 2"):
        assert fact in text
    assert "ratio - 1" not in text
    assert ("a preview" in text) == (target == "jetson")
    program, *arguments = shlex.split(text.splitlines()[-1])
    assert program == "uwedge"
    status, text, _ = run(capsys, "", *arguments, "--seconds=0.01")
    assert status == 0
    for fact in (
        "p99",
        "FPS",
        "Start-up",
        "Peak memory",
        "Hardware",
        "Compression rate",
        "ratio - 1",
    ):
        assert fact in text


def test_what_is_wrong_with_the_picture_is_said_first_and_kept(capsys):
    weights = Tiny(width=8).state_dict()
    torch.save({**weights, "gain": -weights["gain"]}, "tiny.pt")
    status, text, _ = run(capsys, f"export {TINY} --target cpu --precision fp32 --json")
    assert status == 0 and "harms the picture in every kind" in json.loads(text)["cautions"][-1]
    for command in (f"export {TINY} --target cpu --precision fp32", "inspect tiny-cpu"):
        _, text, _ = run(capsys, command)
        assert text.startswith("CAUTION") and "local error" in text
        assert re.search("dark lamp-lit +harms", text)


def test_json_is_all_that_is_printed(capsys, tmp_path):
    with (tmp_path / "net.py").open("a") as file:
        file.write("print('a banner')\n")
    status, text, _ = run(capsys, f"export {TINY} --target cpu --precision fp32 --json")
    assert (status, json.loads(text)["bundle"]) == (0, "tiny-cpu")
    _, text, _ = run(capsys, "bench tiny-cpu --seconds 0.01 --frame 40x30 --json")
    assert json.loads(text)["frame"] == [40, 30]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("export absent.pt --target cpu", "absent.pt"),
        (f"export {TINY} --target cpu --model-arg width", "NAME=VALUE"),
        (f"export {TINY} --recipe absent.toml", "absent.toml"),
        ("bench .", "not a bundle"),
        ("inspect absent", "does not exist"),
    ],
)
def test_a_mistake_is_one_message(capsys, command, message):
    status, text, errors = run(capsys, command)
    assert (status, text) == (1, "")
    assert message in errors
    assert len(errors.splitlines()) == 1


def test_a_kill_inside_the_users_network_stops_the_export(capsys, tmp_path):
    with (tmp_path / "net.py").open("a") as file:
        file.write("import signal; signal.raise_signal(signal.SIGTERM)\n")
    assert run(capsys, f"export {TINY} --target cpu") == (143, "", "")


def test_a_missing_extra_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setattr(workstation, "find_spec", lambda name: None if name == "torch" else name)
    status, _, errors = run(capsys, "export tiny.pt --target cpu")
    assert status == 1
    assert "needs torch." in errors and 'pip install ".[all]"' in errors
    with pytest.raises(UwedgeError, match="export_bundle needs torch"):
        from uwedge import export_bundle  # noqa: F401
