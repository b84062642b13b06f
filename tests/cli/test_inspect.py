import json
import subprocess
import sys

import pytest

from tests.cli.running import run
from tests.export.exporting import export_tiny


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    return export_tiny(tmp_path_factory.mktemp("inspect") / "bundle", precision="int8", slim=False)


def test_a_bundle_is_described_without_torch_or_an_engine(exported):
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['torch', 'onnx', 'onnxruntime']));"
        "from uwedge.cli import main; main()"
    )
    command = [sys.executable, "-c", script, "inspect", exported.bundle]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert exported.manifest.source_sha256 in text
    layers = exported.manifest.models[0].layers
    assert layers
    assert all(layer.name in text and layer.reason in text for layer in layers)


def test_the_manifest_stands_for_its_bundle(exported, capsys):
    _, text, _ = run(capsys, "inspect --json", exported.bundle / "manifest.json")
    assert json.loads(text)["files"] == exported.manifest.files


def test_a_recognised_checkpoint_is_named(shared, capsys):
    status, text, _ = run(capsys, "inspect", shared / "checkpoints/shallow-uwnet/model.ckpt")
    assert status == 0
    assert "Shallow-UWnet" in text


def test_an_unrecognised_checkpoint_lists_its_tensors(shared, capsys):
    path = shared / "checkpoints/deep-wavenet/uieb_netG_295.pt"
    tensors = json.loads(run(capsys, "inspect --json", path)[1])["tensors"]
    status, text, _ = run(capsys, "inspect", path)
    assert status == 0
    assert tensors
    assert all(tensor["name"] in text for tensor in tensors)
