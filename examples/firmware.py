"""A vehicle's loop: read frames from a camera or a video file, enhance each, and pass it on.

python examples/firmware.py BUNDLE dive.mp4
"""

import argparse

import cv2

from uwedge import Enhancer

parser = argparse.ArgumentParser(description="Enhance every frame of a video.")
parser.add_argument("bundle")
parser.add_argument("source", help="a video file, or a camera such as /dev/video0")
arguments = parser.parse_args()

camera = cv2.VideoCapture(arguments.source)
if not camera.isOpened():
    parser.error(f"cannot open {arguments.source}")

# Two threads leave the other cores to the autopilot.
with Enhancer(arguments.bundle, threads=2) as enhancer:
    while (frame := camera.read()[1]) is not None:
        clear = enhancer(frame)  # A new BGR array, for the detector or the video link.
        print(
            f"contrast {frame.std(axis=(0, 1)).mean():.1f} -> {clear.std(axis=(0, 1)).mean():.1f}"
        )
camera.release()
