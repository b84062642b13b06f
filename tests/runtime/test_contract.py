"""What bundles and methods alike do with formats, buffers, strength and borders."""

import pickle

import cv2
import numpy as np
import pytest

from tests.runtime.stand_ins import SIZE, recolour, scene, write_bundle
from tests.support.open_water import BORDERS, border_error
from uwedge import Enhancer, UwedgeError
from uwedge.images import ImageData, process_images, read_image, write_image
from uwedge.methods import METHODS
from uwedge.metrics import psnr
from uwedge.runtime.planes import LUMA_WEIGHTS, yuv_matrix
from uwedge.video import VideoEnhancer

FRAME = cv2.add(cv2.GaussianBlur(scene((320, 240)), (0, 0), 1.5) // 2, (60, 70, 10, 0))


@pytest.fixture(params=["bundle", *METHODS])
def make(request, engine, tmp_path):
    if request.param == "bundle":
        bundle = write_bundle(tmp_path / "bundle")
        return lambda **options: Enhancer(bundle, **options)
    return lambda **options: Enhancer.method(request.param, **options)


def encode(frame, color, matrix="bt601", full_range=False):
    if color in ("bgr", "rgb", "gray"):
        code = {"rgb": cv2.COLOR_BGR2RGB, "gray": cv2.COLOR_BGR2GRAY}.get(color)
        return frame.copy() if code is None else cv2.cvtColor(frame, code)
    yuv = cv2.transform(frame.astype(np.float32), yuv_matrix(LUMA_WEIGHTS[matrix], full_range))
    chroma = cv2.resize(yuv, None, fx=0.5, fy=0.5)[..., 1:]
    chroma = chroma if color == "nv12" else chroma.transpose(2, 0, 1)
    return np.vstack([yuv[..., 0], chroma.reshape(-1, frame.shape[1])]).round().astype(np.uint8)


@pytest.mark.parametrize("color", ["nv12", "i420"])
@pytest.mark.parametrize("tags", [{}, {"matrix": "bt709", "full_range": True}])
def test_yuv_gives_the_picture_that_bgr_does(make, color, tags):
    result = make(color=color, **tags)(encode(FRAME, color, **tags))
    assert cv2.PSNR(result, encode(make()(FRAME), color, **tags)) > 38


def test_gray_gives_the_luma_of_a_grey_frames_result(make):
    gray = encode(FRAME, "gray")
    expected = encode(make()(cv2.cvtColor(gray, cv2.COLOR_GRAY2BGR)), "gray")
    assert cv2.absdiff(make(color="gray")(gray), expected).max() <= 1


@pytest.mark.parametrize("color", ["bgr", "rgb", "gray", "nv12", "i420"])
def test_sixteen_bits_keep_what_eight_would_lose(make, color):
    enhancer, frame = make(color=color), encode(FRAME, color)
    unit = 256 if color in ("nv12", "i420") else 257
    deep = frame.astype(np.uint16) * unit
    correction = enhancer.estimate(deep).smooth
    result = enhancer.apply(correction, deep)
    assert result.dtype == np.uint16
    assert np.abs(result / unit - enhancer.apply(enhancer.estimate(frame).smooth, frame)).mean() < 1
    brighter = deep.copy()
    brighter[: len(FRAME)] += 32  # An eighth of a level.
    assert np.median((enhancer.apply(correction, brighter) - result.astype(int))[: len(FRAME)]) > 16


@pytest.mark.parametrize("color", ["bgr", "gray", "nv12", "i420"])
def test_any_buffer_gets_the_same_result(make, color):
    enhancer, frame = make(color=color), encode(FRAME, color)
    expected, rest = enhancer(frame), frame.shape[2:]
    padded = np.zeros((len(frame), frame.shape[1] + 9, *rest), np.uint8)
    for out in (np.empty_like(frame), padded[:, 3:-6], np.empty_like(frame, order="F")):
        assert enhancer(frame, out=out) is out and np.array_equal(out, expected)
        out[...] = frame
        assert np.array_equal(enhancer(out, out=out), expected)
    assert not padded[:, :3].any() and not padded[:, -6:].any()
    shared = np.concatenate([frame, frame[:6]])
    assert np.array_equal(enhancer(shared[:-6], out=shared[6:]), expected)


@pytest.mark.parametrize(
    ("out", "words"),
    [
        ([], "a list"),
        (FRAME[1:].copy(), "shape"),
        (FRAME.astype(np.uint16), "uint16"),
        (np.broadcast_to(FRAME, FRAME.shape), "read-only"),
    ],
)
def test_a_wrong_buffer_is_refused(make, out, words):
    with pytest.raises(UwedgeError, match=f"out is .*{words}"):
        make()(FRAME, out=out)


@pytest.mark.parametrize(
    "frame", [None, FRAME, FRAME[:200, :, 0], FRAME[:, 1:, 0], FRAME[..., 0] / 2]
)
def test_what_is_not_yuv_is_explained(make, frame):
    with pytest.raises(UwedgeError, match=r"height \* 3 // 2"):
        make(color="nv12")(frame)


@pytest.mark.parametrize("color", ["bgr", "nv12"])
@pytest.mark.parametrize("size", [SIZE, (320, 240)])
def test_strength_scales_the_effect_and_may_change_between_frames(make, color, size):
    enhancer, frame = make(color=color, strength=0), encode(cv2.resize(FRAME, size), color)
    assert np.array_equal(enhancer(frame), frame)
    marks = {enhancer.fingerprint}
    enhancer.strength = 1
    full = enhancer(frame)
    enhancer.strength = 0.3
    assert np.abs(enhancer(frame) - (0.7 * frame + 0.3 * full)).max() <= 1
    assert enhancer.fingerprint not in marks
    assert pickle.loads(pickle.dumps(enhancer)).strength == 0.3


@pytest.mark.parametrize("value", [-0.1, 70, float("nan"), "1", None])
def test_a_bad_strength_is_refused(make, value):
    with pytest.raises(UwedgeError, match="strength is"):
        make(strength=value)


@pytest.mark.parametrize("kind", BORDERS)
def test_a_border_is_left_alone_and_does_not_sway_the_scene(make, kind):
    decibels, change = border_error(make(), FRAME, kind)
    # CLAHE's tiles follow what is mirrored into them.
    assert change == 0 and decibels > (35 if make().name != "clahe" or kind == "bars" else 30)


@pytest.mark.parametrize("color", ["nv12", "i420", "gray"])
@pytest.mark.parametrize("kind", BORDERS)
def test_a_border_stays_in_place_in_any_format(engine, tmp_path, color, kind):
    engine.default = lambda frame: recolour(frame) // 2 + 60  # It lifts black and dims white.
    enhancer = Enhancer(write_bundle(tmp_path / "b", engine.default), color=color)
    framed, border, _ = BORDERS[kind](FRAME)
    frame = encode(framed, color)
    changed = cv2.absdiff(enhancer(frame.copy(), out=frame.copy()), frame)[: len(framed)]
    inner = cv2.erode(border.view(np.uint8), np.ones((3, 3), np.uint8)) > 0
    assert not changed[inner].any() and changed[~border].mean() > 3


@pytest.mark.parametrize("color", ["rgb", "nv12"])
@pytest.mark.parametrize("wrap", [lambda enhancer: enhancer, VideoEnhancer])
def test_files_get_the_right_colours_whatever_the_enhancer_takes(make, tmp_path, color, wrap):
    write_image(tmp_path / "in.png", ImageData(FRAME))
    process_images(tmp_path / "in.png", tmp_path / "out.png", wrap(make(color=color)))
    assert psnr(read_image(tmp_path / "out.png").frame, make()(FRAME)) == 100
