import cv2
import numpy as np
import pytest

from tests.runtime.stand_ins import MIX, recolour, scene
from uwedge.metrics import psnr, sharpness
from uwedge.runtime.apply import Applier
from uwedge.runtime.correction import MAX_GAIN, Correction, estimate
from uwedge.runtime.kernel import downscale


def carry(network, frame, size=(128, 128)):
    small = downscale(frame, size)
    return Applier(1).apply(estimate(small, network(small)), frame)


def test_at_its_own_size_a_correction_gives_any_output_to_two_levels():
    small, enhanced = scene(seed=1), scene(seed=2)
    assert cv2.absdiff(Applier(1).apply(estimate(small, enhanced), small), enhanced).max() <= 2


def test_the_grain_of_a_quantized_model_is_not_magnified():
    frame = scene((512, 512))
    grain = np.random.default_rng(0).normal(0.5, 2, (128, 128, 3))  # 42 dB

    def grainy(image):
        return (recolour(image) + grain).clip(0, 255).astype(np.uint8)

    assert psnr(carry(grainy, frame), recolour(frame)) > 47


def test_the_matrix_mixes_channels_and_ignores_a_gradient_of_haze():
    small = scene((128, 128))
    hazy = cv2.add(recolour(small), np.indices(small.shape)[0].astype(np.uint8) // 4)
    assert estimate(small, hazy).matrix == pytest.approx(MIX[:, :3], abs=0.04)


def test_a_hard_edge_gets_no_halo():
    frame = np.full((720, 1280, 3), (150, 120, 30), np.uint8)
    cv2.circle(frame, (600, 350), 200, (40, 60, 50), cv2.FILLED)

    def curve(image):
        return (255 * (image / 255) ** (1.3, 0.9, 0.6)).round().astype(np.uint8)

    assert cv2.absdiff(carry(curve, frame), curve(frame)).max() <= 5


def test_sharpening_survives():
    def sharpen(image):
        return cv2.addWeighted(image, 3, cv2.GaussianBlur(image, (5, 5), 0), -2, 0)

    frame = cv2.resize(scene((128, 128)), (256, 256), interpolation=cv2.INTER_CUBIC)
    assert sharpness(carry(sharpen, frame)) > 1.5 * sharpness(frame)


def test_highlights_keep_their_detail_where_the_matrix_alone_would_clip():
    frame = scene((640, 480))
    frame[:, 320:] += 60

    def dodge(image):
        shade = np.interp(np.linspace(0, 1, image.shape[1]), (0.4, 0.6), (120, 240))[:, None]
        return (2.0 * image - shade).clip(0, 255).astype(np.uint8)

    assert psnr(carry(dodge, frame), dodge(frame)) > 40


@pytest.mark.parametrize("size", [(1280, 720), (1283, 719), (4000, 600), (70, 5000)])
@pytest.mark.parametrize("threads", [1, 3])
def test_strips_leave_no_seams(size, threads, monkeypatch):
    rng = np.random.default_rng(0)
    offsets = cv2.resize(rng.normal(0, 60, (12, 12, 3)), (64, 64), interpolation=cv2.INTER_CUBIC)
    correction = Correction(MIX[:, :3].astype(np.float32), offsets.astype(np.int16))
    frame = rng.integers(0, 256, (*size[::-1], 3), np.uint8)
    whole = frame @ correction.matrix.T + cv2.resize(correction.offsets.astype(np.float32), size)
    in_strips = Applier(threads).apply(correction, frame)
    assert abs(in_strips - whole.clip(0, 255)).mean() < 1
    monkeypatch.setattr("uwedge.runtime.apply._STRIP_PIXELS", frame.size)
    assert cv2.absdiff(in_strips, Applier(1).apply(correction, frame)).max() <= 1


def test_an_extreme_network_cannot_overflow():
    small = np.random.default_rng(0).integers(253, 256, (64, 64, 1), np.uint8).repeat(3, 2)
    correction = estimate(small, (small - 253) * np.uint8(127))
    assert abs(correction.matrix).max() == MAX_GAIN
    for level in (0, 255):
        result = Applier(1).apply(correction, np.full((64, 64, 3), level, np.uint8))
        exact = level * correction.matrix.sum(1) + correction.offsets
        assert abs(result - exact.clip(0, 255)).max() <= 1
