from dataclasses import dataclass

import cv2
import numpy as np
import pytest
import torch
from torch import nn

from tests.export.exporting import export_tiny
from uwedge import Enhancer, export_bundle
from uwedge.calibration import load_calibration
from uwedge.export.bundle.camera import NativeRuns
from uwedge.export.bundle.sizing import Sizing, cheap_sizing
from uwedge.metrics.quality import sharpness

CAMERA = (512, 288)
FRAMES = load_calibration(None, CAMERA).camera(2, CAMERA)


@dataclass
class StandIn:
    run: object
    size: tuple = (96, 96)
    scale = 1
    output = "picture"


def sizing_of(run, resize=True):
    native = NativeRuns(tuple((frame, run(frame)) for frame in FRAMES), CAMERA, None)
    return cheap_sizing(StandIn(run), native, resize)


def unsharp(amount):
    return lambda f: cv2.addWeighted(f, 1 + amount, cv2.GaussianBlur(f, (3, 3), 0), -amount, 0)


def test_a_network_that_carries_over_is_left_alone():
    assert sizing_of(lambda frame: frame // 2 + 40) == Sizing((96, 96))


@pytest.mark.parametrize("amount", [1.1, -0.8])
def test_a_mild_change_of_sharpness_is_met_by_a_weight(amount):
    found = sizing_of(unsharp(amount))
    assert found.size == (96, 96) and np.sign(found.detail_weight - 1) == np.sign(amount)


def test_the_cameras_shape_is_taken_if_it_costs_little_more():
    def run(frame):
        return (
            cv2.add(frame, (0, 0, 30 * frame.shape[1] // len(frame), 0)) if wide(frame) else frame
        )

    def wide(frame):
        return frame.shape[1] > 1.5 * len(frame)

    width, height = sizing_of(run).size
    assert width > 1.5 * height and width * height <= 1.25 * 96 * 96
    assert sizing_of(run, resize=False) == Sizing((96, 96))


def test_a_size_that_multiplies_the_work_is_not_taken():
    assert sizing_of(lambda frame: cv2.GaussianBlur(frame, (0, 0), 2)) == Sizing((96, 96))


class Filter(nn.Module):
    """Adds `amount` times the finest detail."""

    def __init__(self, amount):
        super().__init__()
        self.filter = nn.Conv2d(3, 3, 3, padding=1, padding_mode="reflect", bias=False)
        kernel = -amount * torch.outer(*[torch.tensor([0.25, 0.5, 0.25])] * 2)
        kernel[1, 1] += 1 + amount
        self.filter.weight.data = torch.eye(3)[..., None, None] * kernel

    def forward(self, x):
        return self.filter(x)


def test_the_size_that_is_advised_closes_the_gap(tmp_path):
    options = {"precision": "fp32", "frame": (192, 128)}
    camera = export_tiny(tmp_path / "a", Filter(3), **options).manifest.camera
    assert not camera.close
    better = export_tiny(tmp_path / "b", Filter(3), size=camera.better_size, **options).manifest
    assert better.camera.close and better.camera.better_size is None


def test_a_bundle_applies_its_weight_only_to_larger_frames(tmp_path):
    options = {"target": "cpu", "precision": "fp32", "input_range": (0, 1)}
    manifest = export_bundle(Filter(1.1), out=tmp_path / "bundle", **options).manifest
    assert manifest.detail_weight > 1 and manifest.camera.close
    small, large = (cv2.resize(FRAMES[0], size) for size in (manifest.size, (1280, 720)))
    with Enhancer(tmp_path / "bundle") as enhancer:
        assert np.array_equal(enhancer(small), enhancer.run_network(small))
        assert sharpness(enhancer(large)) > 1.05 * sharpness(large)
