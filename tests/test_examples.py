import runpy
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from rosbags.typesys import Stores, get_typestore

from tests.video.clips import Ffmpeg, error, picture
from uwedge import Enhancer, UwedgeError
from uwedge.calibration import load_calibration
from uwedge.images import ImageData, read_image, write_image
from uwedge.networks import load_network
from uwedge.runtime import built_in
from uwedge.video import VideoEnhancer, enhance_files, estimate_correction, read_frames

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


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--background"]])
def test_the_firmware_loop_enhances_every_frame(demo, tmp_path, options):
    video, size = str(tmp_path / "dive.avi"), (160, 90)
    writer = cv2.VideoWriter(video, cv2.VideoWriter_fourcc(*"MJPG"), 10, size)
    for frame in load_calibration(None, size).camera(3, size):
        writer.write(frame)
    writer.release()
    done = run("firmware.py", demo / "demo-intel", video, *options)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("contrast") == 3


@pytest.fixture(scope="module")
def ros():
    """The node's names, and a function that sends an image's fields through serialization."""
    store = get_typestore(Stores.ROS2_HUMBLE)
    stamp = store.types["builtin_interfaces/msg/Time"](1700000000, 5)
    header = store.types["std_msgs/msg/Header"](stamp, "camera")

    def send(data, **fields):
        name = "sensor_msgs/msg/Image"
        fields = {"header": header, "is_bigendian": 0, **fields}
        message = store.types[name](data=np.frombuffer(data, np.uint8), **fields)
        return store.deserialize_cdr(store.serialize_cdr(message, name), name)

    return runpy.run_path(EXAMPLES / "ros2_node.py"), send


def encode(frame, encoding, ffmpeg):
    if encoding.startswith("bayer"):
        pattern = np.reshape(["bgr".index(letter) for letter in encoding[6:10]], (2, 2))
        return np.take_along_axis(frame, np.tile(pattern, (32, 48))[..., None], 2)
    packed = {"uyvy": "uyvy422", "yuv422": "uyvy422", "yuyv": "yuyv422", "yuv422_yuy2": "yuyv422"}
    if encoding in packed:
        return np.fromfile(ffmpeg.make("a.yuv", f"-pix_fmt {packed[encoding]}", [frame]), np.uint8)
    return frame[..., ["bgr".find(letter) for letter in encoding[:-1].replace("mono", "g")]]


def test_the_ros_node_reads_each_encoding_with_padded_rows(ros, program, tmp_path):
    node, send = ros
    for encoding in node["ENCODINGS"]:
        rows = encode(picture(), encoding, Ffmpeg(program, tmp_path)).reshape(64, -1)
        rows = np.pad(rows, ((0, 0), (0, 5)))
        message = send(rows.tobytes(), height=64, width=96, encoding=encoding, step=rows.shape[1])
        expected = picture()[..., [1, 1, 1]] if encoding == "mono8" else picture()
        assert error(node["to_frame"](message), expected) < 1.5, encoding


def test_the_ros_node_keeps_the_header_and_the_channel_order(ros):
    (node, send), method = ros, Enhancer.method("gray-world")
    frame = load_calibration(None, (32, 32)).camera(1, (96, 64))[0]
    message = send(frame[..., ::-1].tobytes(), height=64, width=96, encoding="rgb8", step=288)
    result = send(**node["enhance_message"](message, VideoEnhancer(method)))
    assert (result.header, result.encoding, result.step) == (message.header, "rgb8", 288)
    assert result.data.tobytes() == method(frame)[..., ::-1].tobytes() != message.data.tobytes()
    for wrong in ({"encoding": "16UC1", "step": 288}, {"encoding": "bgr8", "step": 300}):
        with pytest.raises(UwedgeError, match=r"16UC1|step of 300"):
            node["to_frame"](send(frame.tobytes(), height=64, width=96, **wrong))


def test_a_survey_on_a_local_ray_resumes_and_names_damage(demo, program, tmp_path):
    archive, out, bundle = tmp_path / "archive", tmp_path / "clear", demo / "demo-intel"
    frame = load_calibration(None, (32, 32)).camera(1, (96, 64))[0]
    for name in ("a.png", "day/b.png"):
        write_image(archive / name, ImageData(frame))
    with Enhancer(bundle) as enhancer:
        enhance_files(archive, out, enhancer)
        write_image(archive / "day/c.png", ImageData(frame))
        Ffmpeg(program, archive).make("d.avi", "", [frame] * 3)
        (archive / "e.mp4").write_bytes(b"")
        done = run("ray_survey.py", bundle, archive, out)
        assert "2 written, 2 already up to date, 1 damaged" in done.stdout, done.stderr
        assert (done.returncode, "e.mp4 cannot be read" in done.stderr) == (1, True)
        assert error(read_image(out / "day/c.png").frame, enhancer(frame)) < 1
    assert len(list(read_frames(out / "d.mp4"))) == 3


@pytest.mark.slow
def test_a_survey_on_ray_takes_a_saved_correction(tmp_path):
    archive, saved = tmp_path / "archive", tmp_path / "survey.json"
    frames = load_calibration(None, (32, 32)).camera(2, (96, 64))
    for index, frame in enumerate(frames):
        write_image(archive / f"{index}.png", ImageData(frame))
    estimate_correction(archive, Enhancer()).save(saved)
    done = run("ray_survey.py", saved, archive, tmp_path / "clear")
    assert "2 written" in done.stdout, done.stderr
    assert error(read_image(tmp_path / "clear/1.png").frame, Enhancer.fixed(saved)(frames[1])) == 0


@pytest.mark.slow
def test_the_built_in_model_s_recipe_makes_a_checkpoint_and_a_bundle_of_it(shared, tmp_path):
    data = shared / "images", shared / "checkpoints/mobileie/uieb_best_slim.pkl"
    options = "--steps", "4", "--lessons", "70", "--cache", tmp_path / "cache", "--targets", "cpu"
    done = run("train_default.py", *data, "--out", tmp_path, *options)
    assert done.returncode == 0, done.stderr
    network = load_network(tmp_path / "default.pt")
    assert network.parameters == load_network(built_in.CHECKPOINT).parameters
    assert Enhancer(tmp_path / "cpu").manifest.source_sha256 == network.sha256
