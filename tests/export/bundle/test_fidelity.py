"""The fidelity checks, against a search that is wrong on purpose."""

import re

import numpy as np
import onnx
import pytest

from tests.export.exporting import export_tiny, on_each_step
from uwedge import Enhancer
from uwedge.export import pipeline
from uwedge.export.bundle import fidelity, models
from uwedge.export.bundle.fidelity import FidelityError
from uwedge.export.search.candidate import Candidate, SearchResult
from uwedge.runtime.backends import EngineError
from uwedge.runtime.probes import picture_of


def tinted(graph, shift):
    """`graph` with `shift` added to the last layer's bias: the PSNR is about -20 log10(shift)."""
    changed = onnx.ModelProto()
    changed.CopyFrom(graph)
    name = [node for node in changed.graph.node if node.op_type == "Conv"][-1].input[2]
    [bias] = [tensor for tensor in changed.graph.initializer if tensor.name == name]
    values = onnx.numpy_helper.to_array(bias) + np.float32(shift)
    bias.CopyFrom(onnx.numpy_helper.from_array(values, name))
    return changed


@pytest.fixture
def search_returns(monkeypatch):
    """Replace the search by one that measures a model with one tint and returns another."""
    measured_scores = []

    def install(measured, returned, role="quantized"):
        def compress(graph, calibration, target, measure, **options):
            scores = measure(tinted(graph, measured))
            measured_scores[:] = scores.psnr
            found = Candidate(tinted(graph, returned), scores, 10, 10, 1.0, (), 0)
            if role == "quantized":
                return SearchResult({role: found})
            return SearchResult({role: found}, "it would not be faster")

        monkeypatch.setattr(models, "compress", compress)
        return measured_scores

    return install


def test_scores_of_another_model_are_not_trusted(tmp_path, search_returns):
    search_returns(measured=0.001, returned=0.05)
    with pytest.raises(FidelityError, match=r"INT8 model reaches 2\d\.\d dB"):
        export_tiny(tmp_path / "bundle")
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(("precision", "role"), [("int8", "quantized"), ("fp16", "slim")])
def test_a_missed_floor_gives_a_way_out_that_works(tmp_path, search_returns, precision, role):
    search_returns(0.03, 0.03, role)
    with pytest.raises(FidelityError, match=r"floor is 38 and 32 dB[\s\S]*precision auto") as error:
        export_tiny(tmp_path / "bundle", precision=precision)
    lower = int(re.search(r"--min-psnr (\d+)", str(error.value))[1])
    manifest = export_tiny(tmp_path / "bundle", precision=precision, min_psnr=lower).manifest
    assert (manifest.floor.mean, manifest.floor.worst) == (lower, lower - 6)
    assert manifest.models[0].precision == precision
    assert manifest.floor.local == pytest.approx(16 * 10 ** ((38 - lower) / 20))


def test_one_spoiled_patch_is_refused_though_the_psnr_holds(tmp_path, monkeypatch):
    def spoiled(*arguments):
        picture = picture_of(*arguments)
        side = round(picture.shape[1] / 16)
        picture[:side, :side, 0] = (
            np.where(picture[0, 0, 0] < 128, 30, -30) + picture[:side, :side, 0]
        )
        return picture

    monkeypatch.setattr(fidelity, "picture_of", spoiled)
    with pytest.raises(FidelityError, match=r"4\d\.\d dB mean.*local error of 30\.\d.*16 levels"):
        export_tiny(tmp_path / "bundle", precision="fp32")


def test_without_an_int8_model_auto_ships_float_and_int8_fails(tmp_path, search_returns):
    search_returns(0.001, 0.001, "slim")
    manifest = export_tiny(tmp_path / "bundle").manifest
    assert [model.role for model in manifest.models] == ["slim", "original"]
    assert manifest.int8_note == "it would not be faster"
    with pytest.raises(FidelityError, match="no INT8 model: it would not be faster"):
        export_tiny(tmp_path / "bundle", precision="int8")


def test_auto_ships_the_original_when_the_engine_rejects_a_candidate(tmp_path, monkeypatch):
    def compress(*arguments, **options):
        raise EngineError("no such kernel")

    monkeypatch.setattr(models, "compress", compress)
    manifest = export_tiny(tmp_path / "bundle").manifest
    assert [model.role for model in manifest.models] == ["original"]
    assert "no such kernel" in manifest.int8_note
    with pytest.raises(EngineError):
        export_tiny(tmp_path / "bundle", precision="int8")


def test_nothing_is_measured_twice_and_the_worst_frame_is_a_probe(
    tmp_path, search_returns, monkeypatch
):
    scores = search_returns(0.005, 0.005)
    comparisons, psnr = [], fidelity.psnr
    monkeypatch.setattr(fidelity, "psnr", lambda *pair: comparisons.append(1) or psnr(*pair))
    best = export_tiny(tmp_path / "bundle").manifest.models[0]
    assert len(scores) == 24
    assert len(comparisons) <= 24 + 3  # the original runs on the probes only
    assert best.fidelity.mean == pytest.approx(np.mean(scores))
    assert best.fidelity.worst == min(scores) == min(best.probe_psnr)
    assert 1 <= best.fidelity.local <= 2  # the tint is 1.3 levels


def test_a_graph_that_differs_from_pytorch_fails_before_the_search(tmp_path, monkeypatch):
    monkeypatch.setattr(pipeline, "to_bgr", lambda graph: graph)  # red and blue change places
    steps = []
    with pytest.raises(FidelityError, match="unaltered float model"):
        export_tiny(tmp_path / "bundle", progress=on_each_step(steps.append))
    assert steps[-1].startswith("checking the float model, ")


def test_the_finished_bundle_must_give_its_scores_through_enhancer(tmp_path, monkeypatch):
    monkeypatch.setattr(Enhancer, "finish", lambda self, correction, view, frame, out: frame)
    with pytest.raises(FidelityError, match="finished bundle, the original model"):
        export_tiny(tmp_path / "bundle", precision="fp32")
    assert not any(tmp_path.iterdir())
