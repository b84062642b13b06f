import json
import os
import re
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.cli.running import run
from tests.export.exporting import contents, export_tiny
from uwedge import Enhancer, UwedgeError
from uwedge.export.bundle.publishing import check_destination
from uwedge.runtime.manifest import BundleError, Vehicle, changed_extras, read_manifest

DOCS = Path(__file__).resolve().parents[4] / "docs"


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    out = tmp_path_factory.mktemp("pi") / "bundle"
    return export_tiny(out, target=None, board="pi4-32bit", precision="fp32").bundle


@pytest.fixture
def bundle(exported, tmp_path):
    return shutil.copytree(exported, tmp_path / "bundle")


def test_a_bundle_lists_its_install_files(exported):
    manifest = read_manifest(exported)
    assert manifest.vehicle == Vehicle("pi4-32bit")
    assert set(contents(exported)) == {"manifest.json", *manifest.files, *manifest.extras}
    expected = {"install.sh", "uwedge.service", "example.py", "README.md", "requirements.txt"}
    assert expected <= set(manifest.extras) and changed_extras(exported, manifest.extras) == []
    assert os.access(exported / "install.sh", os.X_OK)
    assert "tflite-runtime" in (exported / "requirements.txt").read_text()
    assert "python3-opencv" in (exported / "README.md").read_text()


def test_loading_needs_none_of_them_and_inspect_names_the_missing(bundle, capsys):
    for name in read_manifest(bundle).extras:
        (bundle / name).unlink()
    Enhancer(bundle).close()
    status, text, _ = run(capsys, "inspect", bundle)
    assert status == 0 and "changed or missing: README.md" in text and "pi4-32bit" in text


def test_an_edited_script_is_the_users_but_a_damaged_wheel_is_not(bundle):
    next(bundle.glob("*.whl")).write_bytes(b"")
    (bundle / "__pycache__").mkdir()
    (bundle / "__pycache__/example.cpython-311.pyc").touch()
    check_destination(bundle)
    (bundle / "example.py").write_text("print('mine')")
    with pytest.raises(UwedgeError, match=r"edited since.*example\.py"):
        check_destination(bundle)


def test_an_extra_may_not_leave_the_bundle(bundle):
    document = json.loads((bundle / "manifest.json").read_text())
    (bundle / "manifest.json").write_text(json.dumps({**document, "extras": {"../x": ""}}))
    with pytest.raises(BundleError, match="leaves the bundle"):
        read_manifest(bundle)


@pytest.mark.filterwarnings("ignore:.*CUDAExecutionProvider")
def test_the_documented_way_to_jetpack_4_gives_the_picture(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bundle = export_tiny(tmp_path / "model-jetson", target="jetson", precision="fp32").bundle
    probe = read_manifest(bundle).probes[0]
    names = {"frame": cv2.imread(str(bundle / probe.frame))}
    section = (DOCS / "install.md").read_text().split("### JetPack 4")[1].split("\n## ")[0]
    for code in re.findall(r"```python\n(.*?)```", section, re.DOTALL):
        exec(code, names)
    assert names["model"].opset_import[0].version == 13
    assert np.max(cv2.absdiff(names["clear"], cv2.imread(str(bundle / probe.expected)))) <= 1
