import dataclasses
import hashlib
import itertools

import cv2
import numpy as np
import onnx
import pytest
import torch

from tests.export.exporting import Tiny, contents, export_tiny, on_each_step
from uwedge import Enhancer, UwedgeError, export_bundle
from uwedge.calibration import load_calibration
from uwedge.export import options, pipeline
from uwedge.export.targets import TARGETS, get_target
from uwedge.export.targets.base import Unsupported
from uwedge.metrics import psnr
from uwedge.runtime.manifest import read_manifest

FRAME = load_calibration(None, (32, 32)).camera(1, (32, 32))[0]


def in_pytorch(frame):
    image = torch.from_numpy(frame[..., ::-1].copy()).permute(2, 0, 1)[None] / 255
    with torch.no_grad():
        result = (Tiny()(image).clamp(0, 1) * 255).round().byte()
    return result[0].permute(1, 2, 0).numpy()[..., ::-1].copy()


@pytest.fixture(
    scope="module", params=[*itertools.product(TARGETS, ["int8", "fp16"])], ids="-".join
)
def exported(request, tmp_path_factory):
    """An export's options and its result. Slimming is the slow step, so few exports take it."""
    target, precision = request.param
    slim = request.param in [("raspberry-pi", "int8"), ("intel", "fp16")]
    given = {"target": target, "precision": precision, "slim": slim}
    return given, export_tiny(tmp_path_factory.mktemp("export") / "bundle", **given)


def test_every_model_of_a_bundle_gives_pytorchs_picture(exported):
    given, result = exported
    manifest = read_manifest(result.bundle)
    assert manifest == result.manifest
    assert manifest.models[0].precision == given["precision"]
    assert manifest.models[-1].role == "original"
    assert set(contents(result.bundle)) == {*manifest.files, *manifest.extras, "manifest.json"}
    for model in manifest.models:
        assert model.fidelity.mean >= 38 and model.fidelity.worst >= 32
        with Enhancer(result.bundle, backend=result.engine, model=model.role) as enhancer:
            least = 55 if model.role == "original" else 32
            assert psnr(enhancer(FRAME), in_pytorch(FRAME)) >= least
    with Enhancer(result.bundle, backend=result.engine) as enhancer:
        assert not enhancer.choice.trials[0].problem


def test_the_report_has_the_manifests_figures_and_the_candidates(exported):
    given, result = exported
    page = (result.bundle / "report.html").read_text(encoding="utf-8")
    found = result.manifest.models[0].fidelity
    assert f"{found.mean:.1f} dB on average and {found.worst:.1f} dB on the worst of 24" in page
    assert ("Not run on TensorRT" in page) == (given["target"] == "jetson")
    assert all(f"</i>{model.role}</th>" in page for model in result.manifest.models)
    assert "report.html" not in result.manifest.files


class Faint(torch.nn.Module):
    """Takes the difference of two constants that FP16 rounds to the same number."""

    def forward(self, x):
        return torch.relu(x + 2000.4) - 2000


@pytest.mark.parametrize(
    ("network", "target", "precisions"),
    [
        (torch.nn.Tanh, "jetson", {"half": "fp16", "original": "fp32"}),
        (Faint, "jetson", {"original": "fp32"}),
        (torch.nn.Tanh, "cpu", {"original": "fp32"}),
    ],
)
def test_a_jetson_gets_an_fp16_form_of_a_float_network(network, target, precisions, tmp_path):
    result = export_tiny(tmp_path / "bundle", network(), target=target, precision="auto")
    assert {model.role: model.precision for model in result.manifest.models} == precisions
    graph = onnx.load(result.bundle / result.manifest.models[0].files[0]).graph
    types = {value.type.tensor_type.elem_type for value in graph.value_info}
    assert (onnx.TensorProto.FLOAT16 in types) == ("half" in precisions)


def test_footage_with_black_bars_is_verified_as_pytorch_saw_it(tmp_path):
    (footage := tmp_path / "footage").mkdir()
    for index, frame in enumerate(load_calibration(None, (96, 96)).camera(8, (96, 96))):
        barred = np.maximum(frame, 60)
        barred[:, :12] = barred[:, -12:] = 0
        cv2.imwrite(str(footage / f"{index}.png"), barred)
    settings = {"calibration": footage, "size": (96, 96), "precision": "fp32"}
    [model] = export_tiny(tmp_path / "bundle", **settings).manifest.models
    assert min(model.probe_psnr) > 50


def test_fp32_ships_only_the_unaltered_network(tmp_path):
    result = export_tiny(tmp_path / "bundle", precision="fp32")
    [model] = result.manifest.models
    assert (model.role, model.precision) == ("original", "fp32")
    assert model.parameters == sum(p.numel() for p in Tiny().parameters())
    assert model.macs == 32 * 32 * 9 * (3 * 16 + 16 * 16 + 16 * 3)
    assert result.rates.compression_by_parameters.ratio == 1
    assert result.manifest.camera.psnr > 20


def test_channels_are_removed_unless_slimming_is_off(exported):
    given, result = exported
    layers = result.manifest.models[0].layers
    assert any(layer.width < layer.original_width for layer in layers) == given["slim"]


def test_only_a_slimmed_model_is_called_slim(exported):
    given, result = exported
    assert ("slim" in [model.role for model in result.manifest.models]) == given["slim"]


def test_a_model_that_lost_no_channel_has_the_networks_parameters(tmp_path):
    result = export_tiny(tmp_path / "bundle", precision="int8", slim=False)
    assert result.rates.compression_by_parameters.ratio == 1


@pytest.mark.slow
def test_the_same_inputs_give_the_same_model_files(exported, tmp_path):
    given, first = exported
    assert export_tiny(tmp_path / "again", **given).manifest.files == first.manifest.files


@pytest.mark.slow
def test_a_real_checkpoint_exports_under_its_own_name(shared, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = shared / "checkpoints" / "shallow-uwnet"
    result = export_bundle(folder / "model.ckpt", target="intel", precision="fp32", frame="320x180")
    assert result.bundle.resolve() == tmp_path / "model-intel"
    digest = hashlib.sha256((folder / "model.ckpt").read_bytes()).hexdigest()
    assert result.manifest.source_sha256 == digest
    with Enhancer("model-intel") as enhancer:
        ours = enhancer(cv2.imread(str(shared / "checkpoints" / "inputs" / "reef.png")))
    assert psnr(ours, cv2.imread(str(folder / "expected" / "reef.png"))) >= 50


def test_an_unsupported_layer_is_named_before_calibration(tmp_path, monkeypatch):
    def picky(name):
        refuse = [Unsupported("body", "no such operator")] if name in ("cpu", "jetson") else []
        return dataclasses.replace(get_target(name), unsupported=lambda graph: refuse)

    monkeypatch.setattr(options, "get_target", picky)
    monkeypatch.setattr(pipeline, "get_target", picky)
    steps = []
    with pytest.raises(UwedgeError, match=r"body: no such operator\n.*: intel, raspberry-pi\."):
        export_tiny(tmp_path / "bundle", progress=on_each_step(steps.append))
    assert steps == ["reading the network"]


def test_a_bad_destination_fails_before_any_work(tmp_path):
    (tmp_path / "photo.jpg").write_bytes(b"mine")
    steps = []
    with pytest.raises(UwedgeError, match="not a bundle"):
        export_tiny(tmp_path, progress=on_each_step(steps.append))
    assert steps == []


def test_an_interrupted_export_leaves_the_old_bundle(tmp_path):
    export_tiny(tmp_path / "bundle", precision="fp32")
    before = contents(tmp_path)

    def interrupt(step):
        if "camera" in step:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export_tiny(
            tmp_path / "bundle", target="intel", precision="fp32", progress=on_each_step(interrupt)
        )
    assert contents(tmp_path) == before


def test_a_damaged_calibration_image_is_reported_and_the_rest_are_used(tmp_path):
    (tmp_path / "dive").mkdir()
    cv2.imwrite(str(tmp_path / "dive" / "good.png"), np.repeat(FRAME, 2, axis=1))
    (tmp_path / "dive" / "cut.jpg").write_bytes(b"\xff\xd8\xff")
    result = export_tiny(tmp_path / "bundle", calibration=tmp_path / "dive", precision="fp32")
    [problem] = result.damaged
    assert "cut.jpg" in problem
    assert "dive" in result.manifest.calibration
