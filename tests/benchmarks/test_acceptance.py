import json
import subprocess
import sys

import numpy as np
import pytest

from benchmarks.acceptance import describe_default
from benchmarks.bundles import PEAK_MEMORY
from benchmarks.setup import ROOT
from benchmarks.vivid import describe_models, worst_local_error

GOOD = {"mean": 40, "worst": 31}
ROW = {
    **dict.fromkeys(("network", "target", "calibration"), ""),
    **dict.fromkeys(("int8_share", "compression", "seconds", "peak_bytes"), 1),
    "runs": "quantized",
    "fidelity": GOOD,
    "references_float": 20.0,
    "references_bundle": 19.8,
    "ms": {"float": 3, "bundle": 1},
}


def test_each_requirement_is_named_when_it_is_missed():
    def missed(**changes):
        return describe_default(ROW | changes)["Misses"]

    assert missed() == "none"
    assert missed(fidelity={"mean": 40, "worst": 29.9}) == "floor"
    assert missed(fidelity={"mean": 35.9, "worst": 31}) == "floor"
    assert missed(references_bundle=19.6) == "references"
    assert missed(ms={"float": 1, "bundle": 1.1}) == "slower"


def test_every_model_of_a_bundle_is_held_to_both_floors():
    def model(levels, **fidelity):
        sizes = {"precision": "int8", "int8_share": 1, "macs": 1}
        local = {"levels": levels, "where": ""}
        return sizes | {"fidelity": GOOD | {"frames": 1} | fidelity, "local": local}

    models = {"quantized": model(24.1), "slim": model(3, mean=35.9), "original": model(24)}
    lines = describe_models(ROW | {"models": models})
    assert [line["Misses"] for line in lines] == ["local", "floor", "none"]


def test_a_model_that_clips_one_colour_is_caught_by_the_whole_error():
    def clipping(frame):
        return np.where((frame == (0, 0, 255)).all(2, keepdims=True), np.uint8((0, 0, 200)), frame)

    frames = [np.full((64, 96, 3), 90, np.uint8)] * 2
    assert worst_local_error(clipping, np.copy, frames) == {"levels": 55, "where": "red on frame 1"}


def test_peak_memory_is_the_command_s_own():
    allocate = [sys.executable, "-c", "print(len(b'x' * 100_000_000))"]
    peak = int(subprocess.check_output([sys.executable, PEAK_MEMORY, *allocate]))
    assert 100e6 < peak < 150e6


@pytest.mark.slow
def test_a_run_exports_measures_and_saves_its_report(shared, tmp_path):
    command = [sys.executable, "-m", "benchmarks.acceptance", "--data", shared, "--cache", tmp_path]
    command += ["--networks", "physicalnn", "--targets", "cpu", "--only", "fp32"]
    printed = subprocess.check_output(command, cwd=ROOT, text=True)
    [row] = json.loads((tmp_path / "acceptance-2t.json").read_text())["fp32"]
    assert row["worst"] >= 50
    assert f"| physicalnn | {row['worst']:.1f} |" in printed
