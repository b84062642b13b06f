import base64
import csv
import email
import hashlib
import io
import zipfile
from pathlib import Path

import pytest

import uwedge
from uwedge.export.bundle.vehicle.wheel import WORKSTATION, vehicle_wheel
from uwedge.runtime.kernel.interface import FOLDER


@pytest.fixture(scope="module")
def files():
    with zipfile.ZipFile(io.BytesIO(vehicle_wheel()[1])) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def info(files, name):
    return next(data for path, data in files.items() if path.endswith(f".dist-info/{name}"))


def test_it_holds_the_vehicle_half_with_its_data_and_nothing_else(files):
    packages = {Path(name).parts[1] for name in files if name.startswith("uwedge/")}
    assert {"runtime", "video", "methods", "report", "health", "cli", "py.typed"} <= packages
    assert not packages & {*WORKSTATION, "__pycache__"}
    assert {".html", ".npz"} <= {Path(name).suffix for name in files}
    assert not any(name.endswith((".pyc", ".whl")) for name in files)


def test_it_holds_the_compiled_kernels_without_their_source(files):
    libraries = {f"uwedge/runtime/kernel/compiled/{path.name}" for path in FOLDER.iterdir()}
    assert libraries and libraries <= files.keys()
    assert not any("kernel/source" in name for name in files)
    assert b"halide" not in info(files, "METADATA")


def test_its_record_is_true(files):
    rows = list(csv.reader(info(files, "RECORD").decode().splitlines()))
    assert [row[0] for row in rows] == list(files)
    for name, digest, size in rows[:-1]:
        found = base64.urlsafe_b64decode(digest.removeprefix("sha256=") + "=")
        assert (found, int(size)) == (hashlib.sha256(files[name]).digest(), len(files[name]))


def test_it_asks_for_no_workstation_package(files):
    metadata = email.message_from_bytes(info(files, "METADATA"))
    needs = " ".join(metadata.get_all("Requires-Dist"))
    assert "numpy" in needs and "ai-edge-litert" in needs and "torch" not in needs
    assert metadata["Requires-Python"] == ">=3.8"
    assert b"uwedge.cli:main" in info(files, "entry_points.txt")


def test_the_same_files_give_the_same_bytes_wherever_they_lie(files, tmp_path, monkeypatch):
    for name, data in reversed(files.items()):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    for litter in (".DS_Store", "errors.py~", "runtime/.frames.py.swp"):
        (tmp_path / "uwedge" / litter).touch()
    monkeypatch.setattr(uwedge, "__file__", str(tmp_path / "uwedge/__init__.py"))
    assert vehicle_wheel.__wrapped__() == vehicle_wheel()
