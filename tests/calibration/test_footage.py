import subprocess
import sys

import av
import cv2
import numpy as np
import pytest

from uwedge.calibration import footage
from uwedge.calibration.footage import sample_footage
from uwedge.video import read_frames
from uwedge.video.colours import Colours
from uwedge.video.pixels import to_video_frame
from uwedge.video.reading import VideoReader

SIZE = (64, 48)


def write_video(path, codec):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*codec), 10, SIZE)
    for frame in np.random.default_rng(0).integers(0, 256, (40, *SIZE[::-1], 3), np.uint8):
        writer.write(frame)
    writer.release()
    return path.read_bytes()


def encode(path, frames, codec="libx264", colours=None):
    """At 30 frames a second, with B-frames and a keyframe every 50 frames."""
    colours = colours or Colours()
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, 30, {"g": "50", "bf": "2"})
        stream.codec_context.width, stream.codec_context.height = SIZE
        colours.tag(stream.codec_context)
        for number, frame in enumerate(frames):
            video_frame = to_video_frame(frame, colours)
            video_frame.pts = number
            container.mux(stream.encode(video_frame))
        container.mux(stream.encode())
    return path


def panning(count):
    """Saturated frames, all different."""
    cells = np.random.default_rng(0).integers(0, 256, (3, count // 16 + 5, 3), np.uint8)
    wide = cv2.resize(cells, None, fx=16, fy=16)
    return [wide[:, left : left + SIZE[0]].copy() for left in range(count)]


@pytest.mark.parametrize(
    "colours", [Colours(), Colours(6, True), Colours(9, False, 9, 18)], ids=["709", "601", "HLG"]
)
def test_calibration_sees_the_colours_that_enhance_sees(tmp_path, colours):
    path = encode(tmp_path / "dive.mp4", panning(5), colours=colours)
    samples, decoded = sample_footage(path, SIZE).samples, list(read_frames(path))
    assert np.array_equal([sample.small for sample in samples], decoded)
    assert np.array_equal([sample.read() for sample in samples], decoded)


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        *((f"dive.{container}", "libx264") for container in ("mp4", "mkv", "ts", "avi")),
        ("dive.ts", "mpeg2video"),
    ],
)
def test_a_long_video_is_sampled_without_decoding_it_all(tmp_path, monkeypatch, name, codec):
    path = encode(tmp_path / name, panning(1200), codec)
    wanted, counts = list(read_frames(path))[200::400], []
    close = VideoReader.__exit__

    def count_and_close(reader, *exception):
        counts.append(reader.count)
        close(reader, *exception)

    monkeypatch.setattr(VideoReader, "__exit__", count_and_close)
    monkeypatch.setattr(footage, "MAX_VIDEO_FRAMES", 3)
    samples = sample_footage(path, SIZE).samples
    assert 3 <= sum(counts) < 400  # Without seeking, 1,000.
    assert np.array_equal([sample.small for sample in samples], wanted)
    assert np.array_equal([sample.read() for sample in samples], wanted)


def test_a_raw_stream_is_sampled_from_its_start(tmp_path):
    path = encode(tmp_path / "dive.h264", panning(100))
    sampled = sample_footage(path, SIZE)
    assert sampled.description == "3 frames of dive.h264"
    wanted = list(read_frames(path))[15::30]
    assert np.array_equal([sample.read() for sample in sampled.samples], wanted)


def test_seeking_stops_where_a_long_video_breaks_off(tmp_path, monkeypatch):
    path = encode(tmp_path / "dive.mkv", panning(1200))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    monkeypatch.setattr(footage, "MAX_VIDEO_FRAMES", 4)
    assert "only the first 50% decodes" in sample_footage(path, SIZE).description


@pytest.mark.parametrize("kept", [1, 0.5])
def test_a_video_that_breaks_off_is_described_so(tmp_path, kept):
    path = tmp_path / "dive.avi"
    whole = write_video(path, "MJPG")
    path.write_bytes(whole[: int(len(whole) * kept)])
    assert ("only the first" in sample_footage(path, SIZE).description) == (kept < 1)


def test_an_unreadable_video_gets_our_message_and_none_of_the_decoders(tmp_path):
    """In a new process, because FFmpeg takes its log level when it is first used."""
    path = tmp_path / "dive.mp4"
    path.write_bytes(write_video(path, "mp4v")[:2000])
    script = (
        "import pathlib, sys; from uwedge.calibration import load_calibration;"
        "sys.excepthook = lambda kind, error, trace: print(error);"
        "load_calibration(pathlib.Path(sys.argv[1]), (64, 48))"
    )
    done = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    assert "not a video that can be decoded" in done.stdout
    assert done.stderr == ""
