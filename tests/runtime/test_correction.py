import pickle

import cv2
import numpy as np
import pytest

from tests.runtime.stand_ins import MIX, recolour, scene, stretch, write_bundle
from tests.support.open_water import with_discs
from uwedge import Correction, Enhancer, UwedgeError
from uwedge.metrics import psnr, sharpness
from uwedge.runtime.fitting import fit_exact
from uwedge.runtime.kernel import apply_maps, downscale, fit_guided
from uwedge.runtime.kernel.interface import MAX_MATRIX_GAIN
from uwedge.runtime.network_correction import NetworkCorrection
from uwedge.runtime.planes import Planes
from uwedge.runtime.view import FrameView


def carry(network, frame, size=(128, 128), smooth=False):
    view, small = FrameView(Planes.packed(frame)), downscale(frame, size)
    correction = NetworkCorrection(1.0, small, network(small), view.signature, 1)
    result = view.planes.empty()
    (correction.smooth if smooth else correction).write(view, result)
    return result.arrays[0]


def sharpen(image):
    return cv2.addWeighted(image, 3, cv2.GaussianBlur(image, (5, 5), 0), -2, 0)


@pytest.fixture
def enhancer(engine, tmp_path):
    engine.default = lambda frame: sharpen(stretch(frame) // 3 + 85)
    return Enhancer(write_bundle(tmp_path / "bundle", engine.default))


@pytest.mark.parametrize("gain", [0, 1, 100])
def test_at_its_own_size_a_correction_gives_any_output(gain):
    small, enhanced = Planes.packed(scene(seed=1)), scene(seed=2)
    apply_maps(fit_exact(gain * MIX[:, :3], small.arrays[0], enhanced), small, small)
    assert np.array_equal(small.arrays[0], enhanced)


@pytest.mark.parametrize("side", [256, 512])
def test_the_grain_of_a_quantized_model_is_not_magnified(side):
    frame = scene((side, side))
    grain = np.random.default_rng(0).normal(0.5, 2, (128, 128, 3))  # 42 dB

    def grainy(image):
        return (recolour(image) + grain).clip(0, 255).astype(np.uint8)

    assert psnr(carry(grainy, frame), recolour(frame)) > 47


def test_the_matrix_mixes_channels_and_ignores_a_gradient_of_haze():
    small = scene((128, 128))
    hazy = cv2.add(recolour(small), np.indices(small.shape)[0].astype(np.uint8) // 4)
    assert fit_guided(small, hazy).matrix[:, :3] == pytest.approx(MIX[:, :3], abs=0.04)


def test_a_hard_edge_gets_no_halo():
    frame = np.full((720, 1280, 3), (150, 120, 30), np.uint8)
    cv2.circle(frame, (600, 350), 200, (40, 60, 50), cv2.FILLED)

    def curve(image):
        return (255 * (image / 255) ** (1.3, 0.9, 0.6)).round().astype(np.uint8)

    assert cv2.absdiff(carry(curve, frame), curve(frame)).max() <= 5


def test_sharpening_survives():
    frame = cv2.resize(scene((128, 128)), (256, 256), interpolation=cv2.INTER_CUBIC)
    assert sharpness(carry(sharpen, frame)) > 1.5 * sharpness(frame)


def test_highlights_keep_their_detail_where_the_matrix_alone_would_clip():
    frame = scene((640, 480))
    frame[:, 320:] += 60

    def dodge(image):
        shade = np.interp(np.linspace(0, 1, image.shape[1]), (0.4, 0.6), (120, 240))[:, None]
        return (2.0 * image - shade).clip(0, 255).astype(np.uint8)

    assert psnr(carry(dodge, frame), dodge(frame)) > 40


def test_an_extreme_network_cannot_overflow():
    small = np.random.default_rng(0).integers(253, 256, (64, 64, 1), np.uint8).repeat(3, 2)
    matrix = fit_guided(small, (small - 253) * np.uint8(127)).matrix
    assert abs(matrix[:, :3]).sum(1) == pytest.approx([MAX_MATRIX_GAIN] * 3)
    frame = cv2.resize(small, (640, 640), interpolation=cv2.INTER_NEAREST)
    frame[5::40, 5::40] = 0
    assert not carry(lambda _: (small - 253) * np.uint8(127), frame, (64, 64))[5::40, 5::40].any()


def test_a_flat_object_gets_no_rim_from_a_network_that_sharpens():
    frame, discs = with_discs(cv2.GaussianBlur(scene((1920, 1080)), (0, 0), 2))

    def network(image):
        dimmed = image // 2 + 60
        return cv2.addWeighted(dimmed, 1.5, cv2.GaussianBlur(dimmed, (5, 5), 0), -0.5, 0)

    errors = cv2.absdiff(carry(network, frame, (256, 256)), network(frame))
    assert max(errors[disc].max() for disc in discs) <= 4


@pytest.mark.parametrize("smooth", [False, True])
def test_texture_gains_more_in_a_dark_corner_than_in_a_bright_centre(smooth):
    def beam(image):
        y, x = np.ogrid[-1 : 1 : 1j * len(image), -1 : 1 : 1j * image.shape[1]]
        return 1 / (1 + x * x + y * y)[..., None]

    clear = scene((1280, 960))
    result = carry(
        lambda f: (f / beam(f)).astype(np.uint8),
        (clear * beam(clear)).astype(np.uint8),
        smooth=smooth,
    )
    corner, centre = (
        sharpness(result[part]) / sharpness(clear[part])
        for part in (np.s_[:160, :160], np.s_[400:560, 560:720])
    )
    assert corner > 0.6 * centre  # One matrix would leave it at 0.4, as it is in the frame.


def test_the_smooth_part_holds_a_matrix_and_tone_curves():
    def network(image):
        return (255 * (recolour(image) / 255) ** (1.3, 0.9, 0.7)).round().astype(np.uint8)

    frame = scene((640, 480))
    assert psnr(carry(network, frame, smooth=True), network(frame)) > 46


def test_another_frame_gets_the_smooth_part_and_no_ghost(enhancer):
    left, right = np.full((2, 96, 128, 3), 90, np.uint8)
    left[30:60, 20:40] = right[30:60, 80:100] = 170
    correction = enhancer.estimate(left)
    other = enhancer.apply(correction, right)
    assert np.array_equal(other, enhancer.apply(correction.smooth, right))
    assert np.ptp(other[:, :60]) <= 4 < np.ptp(enhancer.apply(correction, left)[:, 41:60])


def test_an_average_gives_the_mean_picture_and_can_be_pickled(enhancer):
    frame = scene((128, 96))
    frames = [cv2.add(frame, (shift, 0, -shift, 0)) for shift in (-12, 0, 5, 20)]
    corrections = [enhancer.estimate(each).smooth for each in frames]
    mean = np.mean([enhancer.apply(each, frame) for each in corrections], axis=0)
    empty = enhancer.estimate(np.full_like(frame, 80))
    average = pickle.loads(pickle.dumps(Correction.average(iter([empty, *corrections, empty]))))
    assert abs(enhancer.apply(average, frame) - mean).max() <= 2


def test_a_blend_keeps_the_newer_frames_detail(enhancer):
    frame = scene((100, 75))
    newer = enhancer.estimate(frame)
    blend = enhancer.estimate(cv2.add(frame, 20)).blend(newer, 0.5)
    assert np.array_equal(enhancer.apply(blend.blend(newer, 1), frame), enhancer(frame))
    assert (enhancer(frame) - enhancer.apply(blend, frame).astype(float)).std((0, 1)).max() < 2
    assert (enhancer(frame) - enhancer.apply(blend.smooth, frame).astype(float)).std(
        (0, 1)
    ).min() > 4


def test_what_cannot_be_mixed_is_refused(enhancer):
    correction = enhancer.estimate(scene())
    with pytest.raises(UwedgeError, match="different kinds"):
        correction.blend(Enhancer.method("clahe").estimate(scene()), 0.5)
    with pytest.raises(UwedgeError, match="from 0 to 1"):
        correction.blend(correction, 1.5)
    with pytest.raises(UwedgeError, match="no corrections"):
        Correction.average([])
