"""Where the files of release 0.1.0 (commit 51e93ae) lie, and the options that made them."""

from pathlib import Path

import cv2

FILES = Path(__file__).with_name("files")
BOARDS = {"cpu": "x86-64", "intel": "nuc", "jetson": "orin", "raspberry-pi": "pi5"}
RUN = {
    "size": "32x32",
    "width": 8,
    "depth": 1,
    "epochs": 2,
    "perceptual_weight": 0,
    "device": "cpu",
}


def image(name):
    return cv2.imread(str(FILES / f"{name}.png"))


def backend_for(target):
    return "onnxruntime" if target == "jetson" else None
