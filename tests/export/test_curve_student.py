"""A student that returns curves, from its checkpoint to a running bundle."""

import json
import pickle

import cv2
import numpy as np
import pytest
import torch

from tests.networks.helpers import make_frame, saved, seeded
from uwedge import Enhancer, export_bundle
from uwedge.core.errors import UwedgeError
from uwedge.export.targets import TARGETS, get_target
from uwedge.networks import NetworkOptions, load_network
from uwedge.networks.architectures.curve_student import CurveStudent
from uwedge.networks.architectures.student_record import StudentRecord
from uwedge.runtime import curves
from uwedge.runtime.bench import bench
from uwedge.runtime.manifest import read_manifest
from uwedge.runtime.network_correction import CurveCorrection
from uwedge.runtime.teacher import Member, Teacher

MEMBERS = (Member("A", 4000, "0" * 64), Member("B", 5000, "1" * 64))
TEACHER = Teacher("A + B", 9000, (96, 64), 7.5, 30.0, 25.0, MEMBERS)
FRAME = make_frame((322, 180))


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    module = seeded(CurveStudent)
    for layer in (module.local_curves, module.global_curves):
        torch.nn.init.normal_(layer.weight, std=0.15)
    module.record = StudentRecord((96, 64), TEACHER).to_tensor()
    return saved(module.state_dict(), tmp_path_factory.mktemp("student"))


@pytest.fixture(scope="module")
def bundle(checkpoint, tmp_path_factory):
    out = tmp_path_factory.mktemp("curves") / "bundle"
    return export_bundle(checkpoint, target="cpu", frame=(160, 90), out=out).bundle


@pytest.mark.parametrize(("precision", "least"), [("fp32", 50), ("fp16", 45), ("int8", 36)])
@pytest.mark.parametrize("target", TARGETS)
def test_every_target_draws_pytorchs_picture(checkpoint, target, precision, least, tmp_path):
    out, expected = tmp_path / "bundle", load_network(checkpoint).run(FRAME)
    result = export_bundle(checkpoint, target=target, precision=precision, frame=(160, 90), out=out)
    best, engine = result.manifest.models[0], get_target(target).workstation_engine
    assert best.precision == precision
    assert min(best.fidelity.mean, result.manifest.camera.psnr) >= least
    assert cv2.PSNR(FRAME, expected) < 30
    for model in (best.role, None):
        with Enhancer(out, backend=engine, model=model) as enhancer:
            assert cv2.PSNR(enhancer(FRAME), expected) >= least


def test_the_correction_is_the_models_own_numbers(bundle):
    with Enhancer(bundle) as enhancer:
        correction = enhancer.estimate(FRAME)
        raw = enhancer.run_network(enhancer.view(FRAME).thumbnail())
        np.testing.assert_array_equal(pickle.loads(pickle.dumps(enhancer))(FRAME), enhancer(FRAME))
    assert (raw.shape, raw.dtype, type(correction)) == (curves.SHAPE, np.float32, CurveCorrection)
    assert raw.min() < 0
    np.testing.assert_array_equal(correction.coarse, curves.to_correction(raw).coarse)


def test_a_featureless_frame_is_left_alone(bundle):
    flat = np.full_like(FRAME, (90, 70, 20))
    np.testing.assert_array_equal(Enhancer(bundle)(flat), flat)


def test_readers_of_format_1_are_turned_away(bundle):
    document = json.loads((bundle / "manifest.json").read_text())
    assert (document["format_version"], document["output"]) == (2, "curves")
    assert document["size"] == [64, 64]


def test_every_teacher_is_recorded(bundle):
    assert read_manifest(bundle).teacher == TEACHER
    assert bench(bundle, seconds=0.01).teacher == TEACHER


def test_the_self_test_compares_pictures(bundle, monkeypatch):
    monkeypatch.setattr("uwedge.runtime.enhancer.cache_folder", lambda manifest: None)
    monkeypatch.setattr("uwedge.runtime.probes.to_correction", lambda x: curves.to_correction(-x))
    with pytest.raises(UwedgeError, match="dB on a probe frame"):
        Enhancer(bundle)


def test_size_is_that_of_the_verified_frames(checkpoint, tmp_path):
    out = tmp_path / "bundle"
    options = {"target": "cpu", "precision": "fp32", "frame": (160, 90)}
    manifest = export_bundle(checkpoint, size=(120, 70), out=out, **options).manifest
    assert manifest.size == (64, 64)
    assert cv2.imread(str(out / manifest.probes[0].frame)).shape == (70, 120, 3)
    assert "At 120x70 the" in (out / "report.html").read_text()


def test_other_pixel_conventions_are_refused(checkpoint):
    with pytest.raises(UwedgeError, match=r"takes RGB in 0\.\.1"):
        load_network(checkpoint, NetworkOptions(channel_order="bgr"))
    assert load_network(checkpoint, NetworkOptions(input_range=(0, 1))).size == (96, 64)
