import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest

from uwedge.calibration import load_calibration
from uwedge.images import find_images, read_image
from uwedge.metrics import psnr
from uwedge.networks import load_network

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"


def run(script, *arguments):
    command = [sys.executable, EXAMPLES / script, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    out = tmp_path_factory.mktemp("demo out")
    done = run("demo.py", "--out", out, "--size", "64x64", "--frame", "160x90")
    assert done.returncode == 0, done.stderr
    return out


def test_the_demo_leaves_the_rates_and_a_picture_with_less_colour_cast(demo):
    assert "speed-up" in (demo / "rates.txt").read_text().lower()
    before, after = np.split(read_image(demo / "before-after.png").frame, 2)

    def cast(strip):
        return np.mean([np.ptp(tile.mean(axis=(0, 1))) for tile in np.hsplit(strip, 4)])

    assert cast(after) < cast(before) / 2


def test_the_demo_names_a_folder_without_images(tmp_path):
    done = run("demo.py", "--images", tmp_path, "--out", tmp_path / "out")
    assert done.returncode == 1
    assert "holds no images" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_firmware_loop_enhances_every_frame(demo, tmp_path):
    video, size = str(tmp_path / "dive.avi"), (160, 90)
    writer = cv2.VideoWriter(video, cv2.VideoWriter_fourcc(*"MJPG"), 10, size)
    for frame in load_calibration(None, size).camera(3, size):
        writer.write(frame)
    writer.release()
    done = run("firmware.py", demo / "demo-intel", video)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("contrast") == 3


def test_the_demo_network_improves_pairs_that_it_was_not_trained_on(shared):
    network, gains = load_network(EXAMPLES / "demo.pt"), []
    for path in find_images(shared / "images/euvp-dark/raw")[::20]:
        raw, reference = (
            cv2.resize(read_image(file).frame, (96, 96), interpolation=cv2.INTER_AREA)
            for file in (path, path.parents[1] / "ref" / path.name)
        )
        gains.append(psnr(network.run(raw), reference) - psnr(raw, reference))
    assert np.mean(gains) > 1


def test_training_writes_a_checkpoint_of_the_demo_s_layout(shared, tmp_path):
    out = tmp_path / "trained.pt"
    done = run("train_demo.py", shared / "images", "--out", out, "--steps", "4", "--simulated", "2")
    assert done.returncode == 0, done.stderr
    assert load_network(out).parameters == load_network(EXAMPLES / "demo.pt").parameters
