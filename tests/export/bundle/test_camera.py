from types import SimpleNamespace

import numpy as np
import pytest

from tests.export.exporting import Tiny
from uwedge.calibration import load_calibration
from uwedge.export.bundle.camera import camera_quality, native_size, require_no_added_noise
from uwedge.export.bundle.fidelity import FidelityError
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


def test_a_result_at_half_contrast_has_half_the_sharpness():
    same = camera_quality(lambda frame: frame, IDENTITY, CALIBRATION, (96, 64))
    assert (same.psnr, same.sharpness, same.size) == (100, 1, (96, 64))
    dull = camera_quality(lambda frame: frame // 2, IDENTITY, CALIBRATION, (96, 64))
    assert dull.psnr < 30
    assert dull.sharpness == pytest.approx(0.5, abs=0.1)


def test_a_network_of_one_fixed_size_is_not_compared():
    def run(frame):
        raise RuntimeError("shapes cannot be multiplied")

    network = SimpleNamespace(run=run)
    assert camera_quality(lambda frame: frame, network, CALIBRATION, (96, 64)) is None


def test_noise_on_a_black_frame_is_refused():
    black = [np.zeros((32, 32, 3), np.uint8)]
    noise = np.random.default_rng(0).integers(0, 40, (32, 32, 3), np.uint8)
    require_no_added_noise(lambda frame: frame, IDENTITY, black)
    with pytest.raises(FidelityError, match="featureless frame into noise"):
        require_no_added_noise(lambda frame: noise, IDENTITY, black)
