import numpy as np
import pytest

from tests.runtime.stand_ins import scene, write_bundle
from tests.video.clips import error
from uwedge import Enhancer
from uwedge.video import Encoding, VideoEnhancer, halving, process_video, read_frames


@pytest.mark.parametrize("options", ["", "-pix_fmt yuvj420p -colorspace bt709"])
@pytest.mark.parametrize("degrees", [0, 90])
def test_the_half_size_path_gives_the_full_size_picture(
    engine, ffmpeg, tmp_path, monkeypatch, options, degrees
):
    monkeypatch.setattr(halving, "_STRIP_PIXELS", 1)
    ffmpeg.make("a.mp4", f"{options} -crf 1", [scene((300, 202))] * 2)
    ffmpeg(f"-i a.mp4 -c copy -metadata:s:v rotate={degrees} b.mp4")
    source, enhancer = tmp_path / "b.mp4", Enhancer(write_bundle(tmp_path / "bundle"))
    apply, sizes = enhancer.apply, []
    enhancer.apply = lambda correction, f: sizes.append(max(f.shape)) or apply(correction, f)
    result = process_video(
        source, tmp_path / "c.mp4", VideoEnhancer(enhancer), encoding=Encoding(crf=1)
    )
    assert sizes == [300 if result.notes else 150] * 2
    expected, found = enhancer(next(read_frames(source))), next(read_frames(result.path))
    assert error(found, expected) < 1.2
    assert np.abs(found - expected.astype(int)).max() < 12
    assert np.diff(found.astype(int), axis=1).std() == pytest.approx(
        np.diff(expected.astype(int), axis=1).std(), rel=0.05
    )


def test_a_network_is_never_given_less_than_its_size(engine, ffmpeg, tmp_path):
    enhancer, sizes = Enhancer(write_bundle(tmp_path / "bundle")), []
    enhancer.apply = lambda _, frame: sizes.append(frame.shape) or frame
    source = ffmpeg.make("a.mp4", "", [scene((200, 94))])
    process_video(source, tmp_path / "b.mp4", VideoEnhancer(enhancer))
    assert sizes == [(94, 200, 3)]
