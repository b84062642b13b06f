import subprocess
import sys

import cv2
import numpy as np
import pytest

from uwedge.calibration.footage import sample_footage

SIZE = (64, 48)


def write_video(path, codec):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*codec), 10, SIZE)
    for frame in np.random.default_rng(0).integers(0, 256, (40, *SIZE[::-1], 3), np.uint8):
        writer.write(frame)
    writer.release()
    return path.read_bytes()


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
