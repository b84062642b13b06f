"""Files that release 0.1.0 wrote still open, and give the results that they gave then."""

import json
import shutil
from dataclasses import asdict

import numpy as np
import pytest
import torch

from tests.released.stored import BOARDS, FILES, RUN, backend_for, image
from uwedge import Enhancer, export_bundle
from uwedge.methods.ica import FreeSpaceDetector
from uwedge.metrics import psnr
from uwedge.runtime.manifest import read_manifest
from uwedge.training.trainer import train


def enhance(bundle, **options):
    """The stored frame has the networks' size, so the result is the model's own output."""
    with Enhancer(bundle, **options) as enhancer:
        return enhancer(image("frame"))


def largest_difference(frame, other):
    return np.abs(frame.astype(int) - other).max()


def stored_json(name):
    return json.loads((FILES / name).read_text())


def assert_holds(found, stored):
    """Every stored value is found. Keys may have been added since."""
    if isinstance(stored, dict):
        for key in stored:
            assert_holds(found[key], stored[key])
    elif isinstance(stored, list):
        for pair in zip(found, stored, strict=True):
            assert_holds(*pair)
    else:
        assert found == stored


@pytest.mark.parametrize("target", BOARDS)
def test_a_manifest_is_read_whole(target):
    stored = stored_json(f"bundles/{target}/manifest.json")
    del stored["format"], stored["format_version"]
    assert_holds(asdict(read_manifest(FILES / "bundles" / target)), stored)


@pytest.mark.parametrize("target", BOARDS)
def test_each_model_of_a_bundle_gives_the_same_frame(target):
    bundle, backend = FILES / "bundles" / target, backend_for(target)
    original = enhance(bundle, backend=backend, model="original")
    assert largest_difference(original, image(f"expected/{target}-original")) <= 1
    # Integer kernels round differently from one instruction set to the next.
    quantized = enhance(bundle, backend=backend, model="quantized")
    assert psnr(quantized, image(f"expected/{target}-quantized")) > 44


@pytest.mark.parametrize("target", BOARDS)
def test_a_bundle_passes_its_self_test(target):
    chosen = enhance(FILES / "bundles" / target, backend=backend_for(target))
    assert psnr(chosen, image(f"expected/{target}-original")) > 40


def test_a_recipe_exports_the_same_network_with_the_same_options():
    result = export_bundle(recipe=FILES / "recipe.toml", out="again")
    now, then = result.manifest, read_manifest(FILES / "bundles" / "cpu")
    for key in ("target", "vehicle", "source_sha256", "size", "frame", "precision"):
        assert getattr(now, key) == getattr(then, key)
    assert (now.floor.mean, now.floor.worst) == (then.floor.mean, then.floor.worst)
    assert now.floor.local == pytest.approx(16 * 10 ** ((38 - then.floor.mean) / 20))
    assert_holds(json.loads(json.dumps(now.conventions)), then.conventions)
    assert [model.precision for model in now.models] == ["int8", "fp32"]
    expected = image("expected/cpu-original")
    assert largest_difference(enhance("again", model="original"), expected) <= 1
    assert psnr(enhance("again", model="quantized"), expected) > 40


def test_a_student_keeps_its_size_its_teacher_and_its_output():
    result = export_bundle(FILES / "student.pt", target="cpu", precision="fp32", frame="48x32")
    assert result.manifest.size == (48, 32)
    assert_holds(asdict(result.manifest.teacher), stored_json("expected/teacher.json"))
    assert largest_difference(enhance(result.bundle), image("expected/student")) <= 1


def test_an_ica_model_finds_the_same_water():
    found = FreeSpaceDetector(model=FILES / "ica.npz")(image("seabed"))
    with np.load(FILES / "expected" / "ica.npz") as expected:
        assert found.status == "open"
        assert (found.safe != expected["safe"]).mean() < 0.01
        error = np.abs(found.activations - expected["activations"]).mean(axis=(1, 2))
        assert (error < 0.01 * expected["activations"].mean(axis=(1, 2))).all()


def weights(path):
    return torch.cat([each.flatten() for each in torch.load(path, weights_only=True).values()])


def test_a_half_done_run_resumes_and_ends_with_the_same_weights(tmp_path):
    network = "shallow-uwnet"
    out = shutil.copytree(FILES / "runs", tmp_path / "runs") / f"{network}.pt"
    halfway, expected = weights(out), weights(FILES / "expected" / out.name)
    trained = train(network, FILES / "pairs", out, **RUN)
    assert (trained.resumed_at, trained.steps) == (4, 8)
    assert (weights(out) - expected).norm() < 0.05 * (halfway - expected).norm()
    assert trained.losses == pytest.approx(stored_json(f"expected/{network}.json"), rel=0.02)
    assert len((trained.folder / "scores.csv").read_text().splitlines()) == 3
