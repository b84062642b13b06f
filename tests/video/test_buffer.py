"""Video that goes through an enhancer without leaving YUV."""

import av
import cv2
import numpy as np
import pytest

from tests.runtime.stand_ins import recolour, scene, write_bundle
from tests.video.clips import error, picture
from uwedge import Enhancer
from uwedge.video import Encoding, VideoEnhancer, pixels, process_video, read_frames
from uwedge.video.buffer import FrameBuffer
from uwedge.video.colours import Colours
from uwedge.video.reading import VideoReader
from uwedge.video.writing import VideoWriter

BT709 = "-vf scale=out_color_matrix=bt709 -colorspace bt709"
LOSSLESS = Encoding(crf=0)


@pytest.fixture
def enhancer(engine, tmp_path):
    return Enhancer(write_bundle(tmp_path / "bundle"))


@pytest.fixture
def no_bgr(monkeypatch):
    """Call it, and any conversion of a whole frame fails until `monkeypatch.undo()`."""
    return lambda: [monkeypatch.delattr(pixels, name) for name in ("read_yuv", "write_yuv")]


def samples(path):
    with av.open(str(path)) as container:
        return [pixels.yuv_planes(each, Colours.of(each)) for each in container.decode(video=0)]


@pytest.mark.parametrize("options", ["", BT709, f"{BT709} -pix_fmt yuvj420p"])
@pytest.mark.parametrize("degrees", [0, 90, 180])
def test_yuv_gives_the_picture_that_bgr_does(
    enhancer, ffmpeg, tmp_path, monkeypatch, no_bgr, options, degrees
):
    ffmpeg.make("a.mp4", f"{options} -crf 1", [scene((300, 202))] * 2)
    ffmpeg(f"-i a.mp4 -c copy -metadata:s:v rotate={degrees} b.mp4")
    source, out = tmp_path / "b.mp4", tmp_path / "c.mp4"
    expected = enhancer(next(read_frames(source)))
    no_bgr()
    process_video(source, out, VideoEnhancer(enhancer), encoding=Encoding(crf=1))
    monkeypatch.undo()
    found = next(read_frames(out))
    assert error(found, expected) < 1.2
    assert np.abs(found - expected.astype(int)).max() < 12
    assert np.diff(found.astype(int), axis=1).std() == pytest.approx(
        np.diff(expected.astype(int), axis=1).std(), rel=0.05
    )


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_the_network_sees_it_upright(engine, enhancer, ffmpeg, tmp_path, degrees):
    seen = []
    enhancer.run_network = lambda frame: seen.append(frame.copy()) or frame
    ffmpeg.make("a.mp4", "", [picture()])
    ffmpeg(f"-i a.mp4 -c copy -metadata:s:v rotate={degrees} b.mp4")
    process_video(tmp_path / "b.mp4", tmp_path / "c.mp4", enhancer)
    assert error(seen[0], cv2.resize(np.rot90(picture(), degrees // 90), (64, 48))) < 3


@pytest.mark.parametrize(
    "layout, size, kind, peak",
    [
        ("yuv422p", (96, 64), "i420", 255),
        ("yuv444p", (96, 64), "i420", 255),
        ("yuv411p", (96, 64), "i420", 255),
        ("yuv422p10le", (96, 64), "i420", 1023),
        ("yuv444p12le", (96, 64), "i420", 1023),
        ("yuv420p", (97, 65), "packed", 255),
        ("yuv420p10le", (97, 64), "packed", 65535),
        ("bgr0", (96, 64), "packed", 255),
        ("gbrp12le", (96, 64), "packed", 65535),
        ("gray", (96, 64), "packed", 255),
        ("gray16le", (96, 64), "packed", 65535),
        ("yuv420p10le -color_trc smpte2084", (96, 64), "packed", 65535),
    ],
)
@pytest.mark.parametrize("codec", ["h264", "hevc"])
def test_every_source_is_enhanced_at_its_depth(
    enhancer, ffmpeg, tmp_path, layout, size, kind, peak, codec
):
    frames = [cv2.GaussianBlur(scene(size), (0, 0), 3)] * 3
    source = ffmpeg.make("a.mkv", f"-c:v ffv1 -pix_fmt {layout}", frames)
    with VideoReader(source) as reader:
        planes = reader.buffer(next(reader.video_frames())).planes
    assert (planes.layout, planes.peak, planes.size) == (kind, peak, size)
    out = process_video(source, tmp_path / "b.mkv", enhancer, encoding=Encoding(codec, 1)).path
    assert error(next(read_frames(out)), enhancer(next(read_frames(source)))) < 1.5


@pytest.mark.parametrize("color", ["rgb", "gray", "nv12", "i420"])
@pytest.mark.parametrize("wrap", [VideoEnhancer, lambda enhancer: enhancer])
@pytest.mark.parametrize("layout", ["yuv420p", "bgr0"])
def test_the_enhancer_s_color_makes_no_difference(enhancer, ffmpeg, tmp_path, color, wrap, layout):
    frames = [cv2.GaussianBlur(scene((96, 64)), (0, 0), 3)] * 2
    source = ffmpeg.make("a.mkv", f"-c:v ffv1 -pix_fmt {layout}", frames)
    found, expected = (
        list(read_frames(process_video(source, tmp_path / "b.mp4", wrap(each)).path))
        for each in (Enhancer(enhancer.bundle, color=color), enhancer)
    )
    assert np.array_equal(found, expected)
    assert error(found[0], recolour(next(read_frames(source)))) < 4


def test_no_strength_gives_the_decoder_s_own_samples(enhancer, ffmpeg, tmp_path):
    source = ffmpeg.make("a.mp4", "", [np.roll(scene((96, 64)), n, 1) for n in range(8)])
    enhancer.strength = 0
    out = process_video(source, tmp_path / "b.mp4", VideoEnhancer(enhancer), encoding=LOSSLESS).path
    for old, new in zip(samples(source), samples(out), strict=True):
        assert all(map(np.array_equal, old, new))


def test_the_decoder_s_frames_are_not_written_to(enhancer, ffmpeg, tmp_path):
    source = ffmpeg.make("a.mp4", "-bf 0", [scene((96, 64))] * 20)
    out = process_video(source, tmp_path / "b.mp4", enhancer, threads=1, encoding=LOSSLESS).path
    assert error(list(read_frames(out))[-1], enhancer(list(read_frames(source))[-1])) < 1.2


def test_ten_bits_reach_a_ten_bit_encoder(enhancer, ffmpeg, tmp_path, monkeypatch):
    source = ffmpeg.make("a.mkv", "-c:v ffv1 -vf gblur -pix_fmt yuv420p10le", [scene((96, 64))])
    encode, given = VideoWriter._encode, []
    monkeypatch.setattr(
        VideoWriter, "_encode", lambda *both: given.append(both[1]) or encode(*both)
    )
    enhancer.strength = 0
    process_video(source, tmp_path / "b.mkv", enhancer, encoding=Encoding("hevc"))
    [stored] = samples(source)
    assert all(map(np.array_equal, pixels.yuv_planes(given[0], Colours()), stored))
    assert (stored[0] % 4).any()


@pytest.mark.parametrize("full_range", [False, True])
@pytest.mark.parametrize("code", range(600, 604))
def test_ten_bits_are_dithered_for_an_eight_bit_encoder(full_range, code):
    colours = Colours(full_range=full_range)
    video_frame, planes = pixels.new_video_frame((16, 16), colours, "yuv420p10le")
    for plane in planes:
        plane[:] = code
    narrow = pixels.yuv_planes(FrameBuffer.decoded(video_frame, colours).to_video_frame(), colours)
    expected = colours.to_yuv() @ [*colours.to_bgr(10) @ [code, code, code, 1], 1]
    assert [plane.mean() for plane in narrow] == pytest.approx(expected, abs=0.04)


@pytest.mark.parametrize("size", [(96, 64), (97, 65)])
def test_a_network_may_enlarge(engine, ffmpeg, tmp_path, size):
    def double(frame):
        return cv2.resize(recolour(frame), None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)

    engine.default = double
    enhancer = Enhancer(write_bundle(tmp_path / "bundle", double, scale=2))
    source = ffmpeg.make("a.mkv", "-c:v ffv1", [cv2.GaussianBlur(scene(size), (0, 0), 2)] * 2)
    out = process_video(source, tmp_path / "b.mp4", VideoEnhancer(enhancer), encoding=LOSSLESS).path
    assert error(next(read_frames(out)), double(next(read_frames(source)))) < 2


def test_frames_unlike_the_first_are_brought_to_its_format(enhancer, ffmpeg, tmp_path):
    frame = picture() // 2 + 64
    parts = [
        ffmpeg.make(f"{n}.h264", options, [cv2.resize(frame, (width, 64))] * 2).read_bytes()
        for n, (width, options) in enumerate(
            [(96, ""), (48, ""), (96, f"{BT709} -pix_fmt yuvj420p"), (96, "-pix_fmt yuv420p10le")]
        )
    ]
    (source := tmp_path / "a.h264").write_bytes(b"".join(parts))
    out = process_video(source, tmp_path / "b.mp4", enhancer, encoding=LOSSLESS).path
    pairs = zip(read_frames(out), map(enhancer, read_frames(source)), strict=True)
    assert [error(*pair) for pair in pairs] == pytest.approx([0] * 8, abs=2)
