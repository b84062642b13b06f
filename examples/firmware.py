"""A vehicle's loop: read frames from a camera or a video file, enhance each, and pass it on.

python examples/firmware.py BUNDLE dive.mp4
python examples/firmware.py BUNDLE /dev/video0 --background
"""

import argparse
import time
from pathlib import Path

import cv2

from uwedge import Enhancer
from uwedge.video import VideoEnhancer

parser = argparse.ArgumentParser(description="Enhance every frame of a video.")
parser.add_argument("bundle")
parser.add_argument("source", help="a video file, or a camera such as /dev/video0")
parser.add_argument("--background", action="store_true", help="never wait for a slow network")
arguments = parser.parse_args()

camera = cv2.VideoCapture(arguments.source)
if not camera.isOpened():
    parser.error(f"cannot open {arguments.source}")
recorded = Path(arguments.source).is_file()

# Two threads leave the other cores to the autopilot.
enhancer = Enhancer(arguments.bundle, threads=2)
with enhancer, VideoEnhancer(enhancer, background=arguments.background) as video:
    while (frame := camera.read()[1]) is not None:
        taken = camera.get(cv2.CAP_PROP_POS_MSEC) / 1000 if recorded else time.monotonic()
        clear = video(frame, taken)  # A new BGR array, for the detector or the video link.
        print(
            f"contrast {frame.std(axis=(0, 1)).mean():.1f} -> {clear.std(axis=(0, 1)).mean():.1f}"
        )
camera.release()
