import json

import pytest

from tests.runtime.stand_ins import write_bundle
from uwedge.runtime.manifest import (
    BundleError,
    CameraQuality,
    Fidelity,
    LayerPlan,
    is_bundle,
    read_manifest,
    write_manifest,
)

# Bundles in the field look like this. Never edit it to suit the code.
FORMAT_1 = """{
"format": "uwedge-bundle", "format_version": 1, "uwedge_version": "0.1.0", "target": "cpu",
"engine": "onnxruntime", "network": "MobileIE", "source_sha256": "ab", "size": [256, 128],
"conventions": {"input_range": [0, 1]}, "scale": 1, "frame": [1920, 1080], "precision": "auto",
"calibration": "built-in", "floor": {"mean": 38, "worst": 32.0}, "int8_note": "It is slower.",
"models": [{"role": "original", "files": ["m"], "precision": "fp32", "parameters": 9, "macs": 90,
  "int8_share": 0.0, "bytes": 0, "fidelity": {"mean": 70.0, "worst": 60.0}, "probe_psnr": [65.0],
  "layers": [{"name": "c", "original_width": 8, "width": 4, "precision": "fp32", "reason": "r"}]}],
"files": {"m": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"},
"probes": [{"frame": "m", "expected": "m"}],
"camera": {"psnr": 36.0, "sharpness": 0.97, "size": [1280, 720]}
}"""


@pytest.fixture
def bundle(tmp_path):
    return write_bundle(tmp_path / "bundle")


def edit(bundle, change):
    document = json.loads((bundle / "manifest.json").read_text())
    change(document)
    (bundle / "manifest.json").write_text(json.dumps(document))


def test_format_1_opens_and_is_written_back_unchanged(tmp_path):
    (tmp_path / "m").touch()
    (tmp_path / "manifest.json").write_text(FORMAT_1)
    manifest = read_manifest(tmp_path)
    assert (manifest.size, manifest.floor) == ((256, 128), Fidelity(38, 32))
    assert manifest.model("original").layers == (LayerPlan("c", 8, 4, "fp32", "r"),)
    assert manifest.camera == CameraQuality(36, 0.97, (1280, 720))
    write_manifest(tmp_path, manifest)
    assert json.loads((tmp_path / "manifest.json").read_text()) == json.loads(FORMAT_1)


def test_fields_from_a_later_version_are_passed_over(bundle):
    before = read_manifest(bundle)
    edit(bundle, lambda d: (d.update(board="pi5"), d["models"][0].update(watts=3)))
    assert read_manifest(bundle) == before


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda d: d.update(format_version=3, models="new"), "format 3.*Upgrade"),
        (lambda d: d.update(format_version=2), "format 2 does not go with the output 'picture'"),
        (lambda d: d.update(output="curves"), "format 1 does not go with the output 'curves'"),
        (lambda d: d.update(output="depth"), "cannot return 'depth'"),
        (lambda d: d.pop("format_version"), "format version is None"),
        (lambda d: d.pop("size"), "size is missing"),
        (lambda d: d.update(size=[1, 2, 3]), "size cannot be"),
        (lambda d: d.update(scale=True), "scale cannot be"),
        (lambda d: d.update(scale=0), "not positive"),
        (lambda d: d.update(models=[]), "no model"),
        (lambda d: d["floor"].update(mean=float("nan")), "floor.mean cannot be"),
        (lambda d: d["models"][0].update(probe_psnr=[]), "probe's PSNR"),
        (lambda d: d["files"].pop("original"), "no hash"),
        (lambda d: d["models"][0].update(files=["../x"]), "leaves the bundle"),
        (lambda d: d["files"].update({"/x": ""}), "leaves the bundle"),
        (lambda d: d["probes"][0].update(frame="..\\x"), "leaves the bundle"),
    ],
)
def test_a_bad_manifest_is_explained(bundle, change, message):
    edit(bundle, change)
    with pytest.raises(BundleError, match=message):
        read_manifest(bundle)
    assert is_bundle(bundle)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda b: (b / "original").write_text("origina"), "original does not match"),
        (lambda b: (b / "probes/1-frame.png").unlink(), "1-frame.png is missing"),
        (lambda b: (b / "manifest.json").write_text('{"form'), "not JSON"),
        (lambda b: (b / "manifest.json").write_text("[]"), "not uwedge's"),
        (lambda b: (b / "manifest.json").unlink(), "not a bundle"),
        (lambda b: (b / "original").symlink_to((b / "original").rename(b.parent / "x")), "leaves"),
    ],
)
def test_a_damaged_bundle_is_explained(bundle, damage, message):
    damage(bundle)
    with pytest.raises(BundleError, match=message):
        read_manifest(bundle)


def test_a_link_to_a_bundle_opens(bundle, tmp_path):
    (tmp_path / "current").symlink_to(bundle)
    assert read_manifest(tmp_path / "current") == read_manifest(bundle)


def test_other_folders_are_not_bundles(tmp_path):
    assert not is_bundle(tmp_path)
    (tmp_path / "manifest.json").write_text('{"name": "a web app"}')
    assert not is_bundle(tmp_path)
    assert not is_bundle(tmp_path / "manifest.json")


def test_the_path_may_be_a_string(bundle):
    assert read_manifest(str(bundle)) == read_manifest(bundle)
