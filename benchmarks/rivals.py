"""Times the built-in model at 1080p beside what a user could run instead."""

import itertools
import sys
from collections.abc import Callable
from fractions import Fraction
from functools import partial

import av
import cv2
import numpy as np

from benchmarks.report import finish, milliseconds, table
from benchmarks.setup import Setup, make_parser, start
from benchmarks.timing import time_interleaved
from tests.support.data import resize
from uwedge import Enhancer
from uwedge.core.frames import Frame
from uwedge.networks import load_network
from uwedge.networks.network import to_image
from uwedge.runtime.backends.openvino import import_openvino

FULL_HD = (1920, 1080)
NETWORKS = ("other/dnnet.pth", "mobileie/uieb_best_slim.pkl")
LUT_SIDE = 33

Job = Callable[[], object]


def native(setup: Setup, checkpoint: str, frame: Frame) -> tuple[str, Job]:
    """A network at the frame's own size in OpenVINO, on inference alone."""
    network = load_network(setup.data.root / "checkpoints" / checkpoint)
    core = import_openvino().Core()
    model = core.read_model(network.to_onnx(FULL_HD).SerializeToString())
    compiled = core.compile_model(model, "CPU", {"INFERENCE_NUM_THREADS": setup.threads})
    return f"{network.name} in OpenVINO", partial(compiled, to_image(frame), share_outputs=True)


def clahe(frame: Frame) -> Job:
    """The usual recipe: equalise the lightness of CIELAB."""
    equaliser = cv2.createCLAHE(2.0, (8, 8))

    def job() -> Frame:
        lightness, *colour = cv2.split(cv2.cvtColor(frame, cv2.COLOR_BGR2LAB))
        return cv2.cvtColor(cv2.merge([equaliser.apply(lightness), *colour]), cv2.COLOR_LAB2BGR)

    return job


def ffmpeg(setup: Setup, frame: Frame, pixel_format: str, name: str, options: str = "") -> Job:
    """One filter on a frame that is already in a format that it takes."""
    given = av.VideoFrame.from_ndarray(frame, "bgr24").reformat(format=pixel_format)
    graph = av.filter.Graph()
    graph.threads = setup.threads
    source = graph.add_buffer(None, *FULL_HD, pixel_format, time_base=Fraction(1, 30))
    graph.link_nodes(source, graph.add(name, options), graph.add("buffersink")).configure()

    def job() -> av.VideoFrame:
        graph.vpush(given)
        return graph.vpull()

    return job


def write_lut(setup: Setup) -> str:
    """A .cube file of the usual size. Its values do not affect the time."""
    setup.cache.mkdir(parents=True, exist_ok=True)
    points = np.array([*itertools.product(np.linspace(0, 1, LUT_SIDE), repeat=3)])[:, ::-1]
    path = setup.cache / "rival.cube"
    np.savetxt(path, points**0.8, "%.5f", header=f"LUT_3D_SIZE {LUT_SIDE}", comments="")
    return str(path)


def to_nv12(frame: Frame) -> Frame:
    """As a camera or a hardware decoder gives it."""
    return av.VideoFrame.from_ndarray(frame, "bgr24").to_ndarray(format="nv12")


def main(argv: list[str] | None = None) -> int:
    """Print one table."""
    setup = start(make_parser(__doc__, ()).parse_args(argv))
    frame = resize(setup.data.clip(1)[0], FULL_HD)
    bgr, nv12 = (Enhancer(color=color, threads=setup.threads) for color in ("bgr", "nv12"))
    jobs = {
        "Built-in model, BGR": partial(bgr, frame),
        "Built-in model, NV12": partial(nv12, to_nv12(frame)),
        "FFmpeg `lut3d`": ffmpeg(setup, frame, "bgr24", "lut3d", write_lut(setup)),
        "OpenCV CLAHE": clahe(frame),
        "FFmpeg `grayworld`": ffmpeg(setup, frame, "gbrpf32le", "grayworld"),
        **dict(native(setup, checkpoint, frame) for checkpoint in NETWORKS),
    }
    ms = time_interleaved(jobs, setup.rounds)
    ours = ms["Built-in model, BGR"]
    rows = [
        {"At 1080p": name, "ms": milliseconds(each), "Over ours on BGR": f"{each / ours:.1f}x"}
        for name, each in ms.items()
    ]
    return finish(setup, "rivals", [table(rows)], {"rivals": rows})


if __name__ == "__main__":
    sys.exit(main())
