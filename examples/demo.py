"""The main job, start to end: export the built-in model, enhance frames, and report the rates.

python examples/demo.py                       # simulated frames
python examples/demo.py --images dive-frames  # your own, which also calibrate the export
"""

import argparse
import shlex
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np

from uwedge import Enhancer, UwedgeError
from uwedge.calibration.camera import GAMMA
from uwedge.calibration.fields import to_frame
from uwedge.calibration.scenes import generate_scene
from uwedge.calibration.settings import water_type
from uwedge.calibration.water import DiveConditions, submerge
from uwedge.core.frames import Frame
from uwedge.export.targets import TARGETS, get_target
from uwedge.images import ImageData, find_images, read_image, write_image

DIVES = (("IB", 10, 7), ("II", 8, 5), ("3C", 8, 2), ("5C", 8, 1.5))
"""Jerlov water type, depth and distance in metres: from open ocean to a green coast."""
SHOWN = len(DIVES)
TILE_HEIGHT = 270


def export(options: list[str]) -> str:
    """Run `uwedge export` as a user would, and return its summary."""
    print(f"$ uwedge export {shlex.join(options)}", flush=True)
    command = [sys.executable, "-m", "uwedge", "export", *options]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    print(done.stdout)
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def simulate(seed: int, water: str, depth: float, distance: float) -> Frame:
    """A generated seabed, seen through water."""
    rng = np.random.default_rng(seed)
    dive = DiveConditions(water_type(water), depth, distance, snow=0.05)
    return to_frame(submerge(generate_scene(rng, (640, 360)), dive, rng) ** (1 / GAMMA))


def pick_frames(images: Path | None) -> list[Frame]:
    """A few of the user's images, or else simulated frames."""
    if images is None:
        return [simulate(seed, *dive) for seed, dive in enumerate(DIVES)]
    paths = find_images(images)
    return [read_image(path).frame for path in paths[:: max(1, len(paths) // SHOWN)][:SHOWN]]


def strip(frames: list[Frame]) -> Frame:
    """Frames side by side, at one height."""
    sizes = [(max(1, TILE_HEIGHT * f.shape[1] // f.shape[0]), TILE_HEIGHT) for f in frames]
    tiles = zip(frames, sizes, strict=True)
    return np.hstack([cv2.resize(f, size, interpolation=cv2.INTER_AREA) for f, size in tiles])


def main() -> None:
    """Leave a bundle, before-after.png and rates.txt in the output folder."""
    parser = argparse.ArgumentParser(description="Export the built-in model and show what it does.")
    parser.add_argument("--images", type=Path, help="an image or a folder; default: simulated")
    parser.add_argument("--target", choices=TARGETS, default="intel")
    parser.add_argument("--size", default="256x256", metavar="WxH", help="the network's size")
    parser.add_argument("--frame", default="1280x720", metavar="WxH", help="the camera's size")
    parser.add_argument("--out", type=Path, default=Path("build/demo"))
    arguments = parser.parse_args()
    before = pick_frames(arguments.images)

    bundle = arguments.out / f"demo-{arguments.target}"
    options = ["--target", arguments.target, "--out", str(bundle)]
    options += ["--size", arguments.size, "--frame", arguments.frame]
    if arguments.images:
        options += ["--calibration", str(arguments.images)]
    summary = export(options)

    with Enhancer(bundle, backend=get_target(arguments.target).workstation_engine) as enhancer:
        after = [enhancer(frame) for frame in before]

    comparison, rates = arguments.out / "before-after.png", arguments.out / "rates.txt"
    write_image(comparison, ImageData(np.vstack([strip(before), strip(after)])))
    rates.write_text(summary, encoding="utf-8")
    print(f"Before (top) and after (bottom): {comparison}\nThe summary and its rates: {rates}")


if __name__ == "__main__":
    try:
        main()
    except UwedgeError as error:
        sys.exit(f"error: {error}")
