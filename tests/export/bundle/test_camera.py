import math
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from tests.export.exporting import Tiny
from uwedge.calibration import load_calibration
from uwedge.calibration.fields import resize
from uwedge.export.bundle.camera import native_size, require_no_added_noise, run_natively
from uwedge.export.bundle.fidelity import FidelityError
from uwedge.export.options import LARGEST_SIZE
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.networks import NetworkOptions, load_network

IDENTITY = SimpleNamespace(run=lambda frame: frame)
CALIBRATION = load_calibration(None, (32, 32))


@pytest.mark.parametrize(
    ("frame", "kept"), [((641, 479), True), ((1920, 1080), True), ((15360, 8640), False)]
)
def test_the_native_run_shrinks_only_to_fit_in_memory(frame, kept):
    network = load_network(Tiny(width=64), NetworkOptions(input_range=(0, 1)))
    width, height = native_size(canonicalize(network.to_onnx((32, 32))), (32, 32), frame)
    assert ((width, height) == frame) is kept
    assert width / height == pytest.approx(frame[0] / frame[1], rel=0.01)
    assert 4 * (width * height * 64 * 4) < 3.5e9  # four tensors of 64 float channels


@pytest.fixture(scope="module")
def graph():
    return canonicalize(load_network(Tiny(), NetworkOptions(input_range=(0, 1))).to_onnx((32, 32)))


def test_a_result_at_half_contrast_has_half_the_sharpness(graph):
    native = run_natively(IDENTITY, graph, CALIBRATION, (96, 64), True)
    same = native.quality([frame for frame, _ in native.pairs])
    assert (same.psnr, same.sharpness, same.size, same.footage) == (100, 1, (96, 64), None)
    dull = native.quality([frame // 2 for frame, _ in native.pairs])
    assert dull.psnr < 30
    assert dull.sharpness == pytest.approx(0.5, abs=0.1)


def test_a_network_of_one_fixed_size_is_not_compared(graph):
    def run(frame):
        raise RuntimeError("shapes cannot be multiplied")

    assert run_natively(SimpleNamespace(run=run), graph, CALIBRATION, (96, 64), True) is None


@pytest.mark.parametrize(
    ("shot", "frame", "given", "size", "real"),
    [
        ((120, 90), (96, 64), False, (120, 90), True),
        ((120, 90), (80, 60), True, (80, 60), True),
        ((120, 90), (240, 180), True, (240, 180), False),
        ((32, 32), (96, 64), False, (96, 64), False),
    ],
)
def test_footage_is_compared_at_its_own_size(graph, tmp_path, shot, frame, given, size, real):
    [own] = CALIBRATION.camera(1, shot)
    cv2.imwrite(str(tmp_path / "dive.png"), own := 255 - own)
    native = run_natively(IDENTITY, graph, load_calibration(tmp_path, (32, 32)), frame, given)
    assert (native.size, native.footage) == (size, size if real else None)
    assert np.array_equal(native.pairs[0][0], resize(own, size)) == real


@pytest.mark.parametrize(
    ("shot", "network", "real"),
    [((640, 360), (640, 360), True), ((640, 360), (512, 512), True), ((640, 640),) * 2 + (False,)],
)
def test_a_cameras_footage_counts_however_large_the_network(graph, tmp_path, shot, network, real):
    cv2.imwrite(str(tmp_path / "dive.png"), resize(CALIBRATION.camera(1, (96, 64))[0], shot))
    native = run_natively(IDENTITY, graph, load_calibration(tmp_path, network), (96, 64), False)
    assert (native.size, native.footage) == ((shot, shot) if real else ((96, 64), None))


@pytest.mark.parametrize("frame", [(4000, 3000), (5568, 4872), (7680, 4320)])
def test_a_reduced_size_can_be_given_as_the_networks(graph, frame):
    assert math.prod(native_size(graph, (32, 32), frame)) <= math.prod(LARGEST_SIZE)


def test_noise_on_a_black_frame_is_refused():
    black = [np.zeros((32, 32, 3), np.uint8)]
    noise = np.random.default_rng(0).integers(0, 40, (32, 32, 3), np.uint8)
    require_no_added_noise(lambda frame: frame, IDENTITY, black)
    with pytest.raises(FidelityError, match="featureless frame into noise"):
        require_no_added_noise(lambda frame: noise, IDENTITY, black)
