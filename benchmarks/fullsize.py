"""Measures `Enhancer` on camera-size frames: closeness to a native-size run, and what it costs."""

import statistics
import sys
from functools import partial
from itertools import product

import cv2
import numpy as np

from benchmarks.bundles import Bundle, export
from benchmarks.cache import Row
from benchmarks.report import finish, milliseconds, misses, table
from benchmarks.setup import Setup, make_parser, positive, start
from benchmarks.stock.models import STOCK, contenders, convert
from benchmarks.subjects import Subject
from benchmarks.timing import time_interleaved
from tests.support.data import Data, load, resize, spread
from tests.support.open_water import with_discs
from uwedge import Enhancer
from uwedge.core.frames import Frame, size_of
from uwedge.metrics import psnr, sharpness

TARGET = "intel"
NATIVE_DB = {"mobileie": 34, "usuir": 34, "gan-rs": 0}
"""How close each network's default output must be to a native-size run."""
CLOSER_THAN_RESIZING_DB = 4
MIN_SHARPNESS = 0.9
LSUI_MIN_WIDTH = 640
CAMERAS = {"360p": (640, 360), "1080p": (1920, 1080), "4K": (3840, 2160), "8K": (7680, 4320)}


def camera_frames(data: Data, source: str, count: int) -> list[Frame]:
    """Frames at their own size: from the clip, or the large LSUI frames that are kept out."""
    if source == "720p clip":
        return data.clip(count)
    frames = map(load, data.kept_out())
    return spread([frame for frame in frames if frame.shape[1] >= LSUI_MIN_WIDTH], count)


def measure_quality(setup: Setup, subject: Subject, source: str, count: int) -> Row:
    """The default output and a plain resize of it, against PyTorch run at the frame's size."""
    bundle = export(setup, subject, TARGET)

    def measure() -> Row:
        scores = []
        with bundle.open(setup.threads) as enhancer:
            for frame in camera_frames(setup.data, source, count):
                native, ours = subject.reference(frame), enhancer(frame)
                small = enhancer(resize(frame, bundle.manifest.size))
                resized = max(
                    psnr(cv2.resize(small, size_of(frame), interpolation=method), native)
                    for method in (cv2.INTER_LINEAR, cv2.INTER_CUBIC)
                )
                scores.append((psnr(ours, native), resized, sharpness(ours) / sharpness(native)))
        means = map(statistics.fmean, zip(*scores, strict=True))
        return dict(zip(("psnr", "resized_psnr", "sharpness"), means, strict=True))

    figures = setup.row(f"native-{subject.name}-{source}", measure, bundle.export, count)
    return {"network": subject.name, "source": source, **figures}


def measure_objects(setup: Setup, subject: Subject) -> Row:
    """Grey levels from a native run on flat vivid discs at 1080p: each disc's worst, averaged."""
    bundle = export(setup, subject, TARGET)

    def measure() -> Row:
        errors = []
        with bundle.open(setup.threads) as enhancer:
            for source in ("720p clip", "LSUI"):
                frame, discs = with_discs(
                    resize(camera_frames(setup.data, source, 1)[0], CAMERAS["1080p"])
                )
                error = cv2.absdiff(enhancer(frame), subject.reference(frame))
                errors += [int(error[disc].max()) for disc in discs]
        return {"levels": statistics.fmean(errors)}

    return {"network": subject.name, **setup.row(f"objects-{subject.name}", measure, bundle.export)}


def measure_cost(setup: Setup, subject: Subject) -> Row:
    """Times in ms: the network alone, each camera size, a copy of its frame, and native 1080p."""
    bundle = export(setup, subject, TARGET)
    return setup.row(f"cost-{subject.name}", lambda: _race(setup, subject, bundle), bundle.export)


def _race(setup: Setup, subject: Subject, bundle: Bundle) -> Row:
    [scene] = setup.data.clip(1)
    folder = convert(setup, subject, CAMERAS["1080p"], "openvino")
    with bundle.open(setup.threads) as enhancer:
        jobs = {"network": partial(enhancer, resize(scene, bundle.manifest.size))}
        for name, size in CAMERAS.items():
            frame = resize(scene, size)
            jobs[name] = partial(enhancer, frame)
            jobs[f"{name} copy"] = partial(np.copyto, np.empty_like(frame), frame)
        yuv = Enhancer(bundle.path, threads=setup.threads, color="i420")
        jobs["I420"] = partial(
            yuv, cv2.cvtColor(resize(scene, CAMERAS["1080p"]), cv2.COLOR_BGR2YUV_I420)
        )
        for stock in contenders(setup):
            if stock.file == "float.xml":
                runner = stock.open(folder / stock.file, setup.threads)
                jobs[stock.name] = runner.job(resize(scene, CAMERAS["1080p"]))
        return time_interleaved(jobs, setup.rounds)


def describe_quality(row: Row) -> dict[str, str]:
    """One line of the quality table."""
    checks = {
        "native": row["psnr"] >= NATIVE_DB.get(row["network"], 0),
        "resizing": row["psnr"] - row["resized_psnr"] >= CLOSER_THAN_RESIZING_DB,
        "sharpness": row["sharpness"] >= MIN_SHARPNESS,
    }
    return {
        "Network": row["network"],
        "Frames": row["source"],
        "From a native run, dB": f"{row['psnr']:.1f}",
        "Resized output, dB": f"{row['resized_psnr']:.1f}",
        "Sharpness kept": f"{row['sharpness']:.0%}",
        "Misses": misses(checks),
    }


def describe_cost(ms: Row) -> list[str]:
    """The table of the full-size path's cost, and the comparison with a native run."""
    sizes = []
    for name, (width, height) in CAMERAS.items():
        path = ms[name] - ms["network"]
        sizes.append(
            {
                "Frame": name,
                "MobileIE end to end, ms": milliseconds(ms[name]),
                "Full-size path, ms": milliseconds(path),
                "Per megapixel, ms": milliseconds(path / (width * height / 1e6)),
                "A frame copy, ms": milliseconds(ms[f"{name} copy"]),
                "Frame copies": f"{path / ms[f'{name} copy']:.1f}",
            }
        )
    path = milliseconds(ms["I420"] - ms["network"])
    yuv = {"1080p I420, end to end, ms": milliseconds(ms["I420"]), "Full-size path, ms": path}
    native = [
        {
            "MobileIE at native 1080p": stock.name,
            "ms": milliseconds(ms[stock.name]),
            "uwedge is faster by": f"{ms[stock.name] / ms['1080p']:.1f}x",
        }
        for stock in STOCK
        if stock.name in ms
    ]
    return [table(sizes), table([yuv]), table(native)]


def main(argv: list[str] | None = None) -> int:
    """Returns 1 if a row is missing."""
    parser = make_parser(__doc__, list(NATIVE_DB))
    parser.add_argument("--native-frames", type=positive, default=6, help="from each source")
    arguments = parser.parse_args(argv)
    setup = start(arguments)
    quality = setup.collect(
        partial(measure_quality, count=arguments.native_frames),
        product(setup.subjects, ("720p clip", "LSUI")),
    )
    # The path's cost is a difference of two times, which a slower network's noise would drown.
    cost = setup.collect(measure_cost, [(s,) for s in setup.subjects if s.name == "mobileie"])
    objects = setup.collect(measure_objects, [(s,) for s in setup.subjects if s.name != "gan-rs"])
    tables = [table(map(describe_quality, quality))]
    tables += [
        table(
            {"Network": r["network"], "On vivid discs, levels": f"{r['levels']:.0f}"}
            for r in objects
        )
    ]
    tables += [text for row in cost for text in describe_cost(row)]
    return finish(setup, "fullsize", tables, {"quality": quality, "objects": objects, "cost": cost})


if __name__ == "__main__":
    sys.exit(main())
