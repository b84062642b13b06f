"""The wheel alone must do the main job: nothing may depend on a file of the checkout."""

import io
import json
import os
import subprocess
import sys
import zipfile
from filecmp import dircmp
from pathlib import Path

import pytest

from uwedge.calibration import load_calibration
from uwedge.export.bundle.vehicle.wheel import vehicle_wheel
from uwedge.images import ImageData, read_image, write_image
from uwedge.metrics import psnr
from uwedge.networks import load_network
from uwedge.runtime.built_in import CHECKPOINT
from uwedge.runtime.kernel.interface import FOLDER

ROOT = Path(__file__).resolve().parents[1]


@pytest.mark.slow
def test_the_wheel_does_the_main_job_outside_the_checkout(tmp_path):
    site = tmp_path / "site"
    environment = {**os.environ, "PYTHONPATH": str(site), "XDG_CACHE_HOME": str(tmp_path / "cache")}

    def run(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    pip, offline = (sys.executable, "-m", "pip"), ("--no-deps", "--no-index")
    run(*pip, "wheel", *offline, "--no-build-isolation", "--wheel-dir", "dist", ROOT)
    run(*pip, "install", *offline, "--target", site, *tmp_path.glob("dist/uwedge-*.whl"))
    assert str(site) in run(sys.executable, "-c", "import uwedge; print(uwedge.__file__)")
    assert (site / "uwedge" / "py.typed").exists()
    assert not dircmp(FOLDER, site / FOLDER.relative_to(ROOT)).left_only

    uwedge, size = site / "bin" / "uwedge", (64, 64)
    [frame] = load_calibration(None, size).camera(1, size)
    write_image(tmp_path / "photos" / "reef.png", ImageData(frame))
    run(
        uwedge,
        "export",
        "--target",
        "cpu",
        "--out",
        "demo-cpu",
        "--size",
        "64x64",
        "--frame",
        "128x72",
    )
    run(uwedge, "enhance", "photos", "--out", "clear", "--bundle", "demo-cpu")
    clear = read_image(tmp_path / "clear" / "reef.png").frame
    assert psnr(clear, load_network(CHECKPOINT).run(frame)) > 32
    assert json.loads(run(uwedge, "inspect", "demo-cpu", "--json"))

    # With no checkout at hand, it packs the same vehicle half.
    name, packed = vehicle_wheel()
    assert package_in(tmp_path / "demo-cpu" / name) == package_in(io.BytesIO(packed))
    assert (tmp_path / "demo-cpu" / "installer" / "__main__.py").exists()


def package_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {
            entry.filename: entry.CRC
            for entry in archive.filelist
            if entry.filename[:7] == "uwedge/"
        }
