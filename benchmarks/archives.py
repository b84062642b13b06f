"""Measures sets of stills: seams in a survey, overlapping crops, and speed at 24 megapixels."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np

from benchmarks.cache import Row
from benchmarks.report import finish, table
from benchmarks.setup import Setup, make_parser, positive, start
from tests.support import set_measures as measures
from tests.support.data import load, spread
from uwedge import Enhancer, enhance_files, estimate_correction
from uwedge.images import find_images
from uwedge.runtime.contract import FrameEnhancer

PARTS = ("survey", "overlap", "lut", "speed", "memory")
STILL = (6000, 4000)
JPEG = (cv2.IMWRITE_JPEG_QUALITY, 95)


def measure_survey(setup: Setup, enhancer: FrameEnhancer) -> list[Row]:
    """The CIELAB distance between matched points of neighbouring stills."""
    folder = setup.data.root / "images" / "survey"
    raw = [load(path) for path in find_images(folder)]
    same = Enhancer.fixed(estimate_correction(folder, enhancer))
    matches, rows = measures.match_neighbours(raw), []
    for name, function in (("Raw", np.copy), ("One by one", enhancer), ("Same colour", same)):
        frames = list(map(function, raw))
        distances = measures.seam_distances(frames, matches)
        scaled = np.median(distances) * measures.contrast(raw) / measures.contrast(frames)
        rows.append(
            {
                "Frames": name,
                "Median": f"{np.median(distances):.2f}",
                "95th percentile": f"{np.percentile(distances, 95):.1f}",
                "Median at the raw contrast": f"{scaled:.2f}",
            }
        )
    return rows


def measure_overlap(setup: Setup, enhancer: FrameEnhancer) -> list[Row]:
    """How far two crops of a photograph differ in their overlap's mean colour, in levels."""
    rows, photos = [], list(map(load, spread(setup.data.kept_out(), 12)))
    for grid in ((2, 1), (3, 2)):
        errors = []
        for photo in photos:
            boxes = measures.crops(photo, *grid)
            with tempfile.TemporaryDirectory() as folder:
                for index, box in enumerate(boxes):
                    cv2.imwrite(f"{folder}/{index}.png", photo[box])
                same = Enhancer.fixed(estimate_correction(folder, enhancer))
            results = ([function(photo[box]) for box in boxes] for function in (enhancer, same))
            errors.append([measures.overlap_error(each, boxes) for each in results])
        each, same_colour = (f"{np.median(e):.1f} / {max(e):.1f}" for e in np.transpose(errors))
        name = "{} x {}".format(*grid)
        rows.append({"Crops": name, "One by one, median / worst": each, "Same colour": same_colour})
    return rows


def measure_lut(setup: Setup, enhancer: FrameEnhancer) -> list[Row]:
    """FFmpeg's `lut3d` against the colour-only correction, on the survey."""
    paths = find_images(setup.data.root / "images" / "survey")
    correction, frame = estimate_correction(paths[0].parent, enhancer), load(paths[0])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.cube").write_text(correction.to_cube())
        cv2.imwrite(f"{folder}/a.bmp", frame)
        words = ["ffmpeg", "-v", "error", "-i", "a.bmp", "-vf", "lut3d=a.cube", "b.bmp"]
        subprocess.run(words, cwd=folder, check=True)
        theirs = cv2.imread(f"{folder}/b.bmp")
    return [{"LUT, dB": f"{cv2.PSNR(theirs, Enhancer.fixed(correction.colour_only)(frame)):.1f}"}]


def stills(setup: Setup, count: int) -> Path:
    """A folder of 24-megapixel JPEGs, tiled from the survey so that their detail is real."""
    folder = setup.cache / f"stills-{count}"
    if not folder.exists():
        folder.mkdir(parents=True)
        frame = load(find_images(setup.data.root / "images" / "survey")[3])
        large = cv2.resize(np.tile(frame, (2, 2, 1)), STILL, interpolation=cv2.INTER_CUBIC)
        cv2.imwrite(str(folder / "0.jpg"), large, JPEG)
        for index in range(1, count):
            os.link(folder / "0.jpg", folder / f"{index}.jpg")
    return folder


def measure_speed(setup: Setup, enhancer: FrameEnhancer, count: int) -> list[Row]:
    """Stills a second, beside OpenCV only decoding and encoding them on as many threads."""
    folder, out = stills(setup, count), setup.cache / "stills-out"

    def copy(path: Path) -> None:
        cv2.imwrite(str(out / path.name), cv2.imread(str(path)), JPEG)

    def codecs() -> None:
        with ThreadPoolExecutor(setup.threads) as pool:
            list(pool.map(copy, find_images(folder)))

    same = Enhancer.fixed(estimate_correction(folder / "0.jpg", enhancer))
    runs: dict[str, Callable[[], object]] = {
        "Decoding and encoding alone": codecs,
        "enhance": lambda: enhance_files(folder, out, enhancer),
        "enhance --correction": lambda: enhance_files(folder, out, same),
    }
    seconds: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(setup.rounds):
        for name, run in runs.items():
            out.mkdir()
            began = time.perf_counter()
            run()
            seconds[name].append(time.perf_counter() - began)
            shutil.rmtree(out)
    rates = {name: count / np.median(times) for name, times in seconds.items()}
    alone = next(iter(rates.values()))
    return [
        {"Run": name, "Stills a second": f"{rate:.2f}", "Share": f"{rate / alone:.0%}"}
        for name, rate in rates.items()
    ]


def measure_memory(setup: Setup, count: int) -> list[Row]:
    """The command's peak memory, on a folder and on one three times as large."""
    rows = []
    for each in (count, 3 * count):
        with tempfile.TemporaryDirectory() as out:
            command = [sys.executable, "-m", "uwedge", "enhance", stills(setup, each), "--out", out]
            measured = [sys.executable, Path(__file__).with_name("peak_memory.py"), *command]
            peak = subprocess.run(measured, capture_output=True, check=True).stdout
        rows.append({"Stills": each, "Peak memory, MB": round(int(peak) / 1e6)})
    return rows


def main(argv: Sequence[str] | None = None) -> int:
    """Measure the chosen parts and print a table for each."""
    parser = make_parser(__doc__, [])
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--stills", type=positive, default=12, help="for speed and memory")
    parser.add_argument("--bundle", type=Path, help="default: the built-in model")
    parser.set_defaults(rounds=3)
    arguments = parser.parse_args(argv)
    setup = start(arguments)
    enhancer = Enhancer(arguments.bundle, threads=setup.threads)
    parts = {
        "survey": lambda: measure_survey(setup, enhancer),
        "overlap": lambda: measure_overlap(setup, enhancer),
        "lut": lambda: measure_lut(setup, enhancer),
        "speed": lambda: measure_speed(setup, enhancer, arguments.stills),
        "memory": lambda: measure_memory(setup, arguments.stills),
    }
    rows = {name: parts[name]() for name in arguments.parts}
    return finish(setup, "archives", list(map(table, rows.values())), rows)


if __name__ == "__main__":
    sys.exit(main())
