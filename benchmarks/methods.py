"""Measures the enhancers that need no network: speed, synthetic scenes and real pictures."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import pywt
import scipy.fft

from benchmarks.report import milliseconds, misses, table
from benchmarks.setup import ROOT, positive
from benchmarks.timing import time_interleaved
from tests.support import method_scenes as scenes
from tests.support.data import Data, load, resize, spread
from tests.support.method_measures import MEASURES, shortfall
from uwedge.core.frames import Frame
from uwedge.images import find_images
from uwedge.methods import METHODS, MethodEnhancer
from uwedge.methods.shrinkage import WAVELET, levels

SIZE = (512, 512)
SIZES = {"512x512": SIZE, "1080p": (1920, 1080), "4K": (3840, 2160)}
FIXED = "frs, fixed k and R"
MAX_RATIO = 2
Table = list[dict[str, str]]


def bare_transforms(frame: Frame, threads: int) -> dict[str, Callable[[], object]]:
    """Each method's own transforms, there and back, on float32 that is converted beforehand."""
    colours, luma = frame.astype(np.float32), scenes.luma(frame)
    options = {"axes": (0, 1), "overwrite_x": True, "workers": threads}
    depth = levels(luma.shape)
    return {
        FIXED: lambda: scipy.fft.idctn(scipy.fft.dctn(colours, **options), **options),
        "homomorphic": lambda: pywt.waverec2(pywt.wavedec2(luma, WAVELET, level=depth), WAVELET),
    }


def speed(data: Data, threads: int) -> list[Table]:
    """Whole calls, from uint8 frame to uint8 frame."""
    [scene] = data.clip(1)
    enhancers = {name: MethodEnhancer(name, threads=threads) for name in METHODS}
    enhancers[FIXED] = MethodEnhancer("frs", threads=threads, k=1e-3, R=0.05)
    frames = {label: resize(scene, size) for label, size in SIZES.items()}
    bare = bare_transforms(frames["512x512"], threads)
    jobs = {f"{n} {s}": partial(e, f) for s, f in frames.items() for n, e in enhancers.items()}
    ms = time_interleaved(bare | jobs, rounds=5)
    times = [
        {"Method": name} | {f"{s}, ms": milliseconds(ms[f"{name} {s}"]) for s in SIZES}
        for name in enhancers
    ]
    ratios = [
        {
            "Method at 512x512": name,
            "Bare transforms, ms": milliseconds(ms[name]),
            "Ratio": f"{(ratio := ms[f'{name} 512x512'] / ms[name]):.2f}x",
            "Misses": misses({"speed": ratio <= MAX_RATIO}),
        }
        for name in bare
    ]
    return [times, ratios]


def blur(threads: int) -> Table:
    """FRS on a scene with known blur and noise."""
    scene, enhancer, rows = scenes.pebbles(SIZE), MethodEnhancer("frs", threads=threads), []
    for k, noise in (5e-4, 1), (1e-3, 1), (3e-3, 1), (1e-3, 5), (3e-3, 5):
        frame = scenes.capture(scenes.turbulence(scene, k), noise)
        R = noise**2 / scene.var()
        found = enhancer.estimate(frame)
        told = MethodEnhancer("frs", threads=threads, k=k, R=R)(frame)
        before, known, after = (scenes.likeness(f, scene) for f in (frame, told, enhancer(frame)))
        rows.append(
            {
                "True k, R": f"{k:g}, {R:.2g}",
                "Found k, R": f"{found.k:.2g}, {found.R:.2g}",
                "Blurred, dB": f"{before:.1f}",
                "With the true, dB": f"{known:.1f}",
                "With the found, dB": f"{after:.1f}",
                "Below the grid's best": f"{max(shortfall(frame), 0):.4f}",
            }
        )
    return rows


def lamps(threads: int) -> Table:
    """The homomorphic filter on scenes under a lamp, with noise of 3 grey levels."""
    enhancer, rows = MethodEnhancer("homomorphic", threads=threads), []
    for label in ("512x512", "1080p"):
        size = SIZES[label]
        water = scenes.capture(scenes.lamp(size) * scenes.WATER, 3)
        seabed = scenes.capture(scenes.lamp(size) * scenes.pebbles(size), 3)
        figures = {
            "Seabed: rim over centre": map(scenes.evenness, (seabed, enhancer(seabed))),
            "Water: rim over centre": map(scenes.evenness, (water, enhancer(water))),
            "Water: luma noise": (scenes.grain(scenes.luma(f)) for f in (water, enhancer(water))),
        }
        rows.append({"Frame": label} | {n: f"{a:.2f} to {b:.2f}" for n, (a, b) in figures.items()})
    return rows


def pictures(data: Data, count: int, threads: int) -> list[Table]:
    """Mean scores on real frames, and how often FRS improves each."""
    means, counts = [], []
    for folder in ("u45", "ruie"):
        raw = [load(path) for path in spread(find_images(data.root / "images" / folder), count)]
        scores = {}
        for name in ("raw", *METHODS):
            frames = raw if name == "raw" else map(MethodEnhancer(name, threads=threads), raw)
            scores[name] = np.array([[of(frame) for of in MEASURES.values()] for frame in frames])
            cells = (f"{v:.2f}" if v < 100 else f"{v:.0f}" for v in scores[name].mean(0))
            means.append({"Set": folder, "Method": name} | dict(zip(MEASURES, cells, strict=True)))
        better = ((scores["frs"] - scores["raw"]) * (1, 1, 1, -1) > 0).sum(0)
        counts.append(
            {"Frames that FRS improves": f"{folder}, of {len(raw)}"}
            | dict(zip(MEASURES, map(str, better), strict=True))
            | {"Most below the grid's best": f"{max(map(shortfall, raw)):.4f}"}
        )
    return [means, counts]


def main(argv: list[str] | None = None) -> int:
    """Print the tables."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared")
    parser.add_argument("--threads", type=positive, default=2)
    parser.add_argument("--frames", type=positive, default=300, help="the most from each set")
    parser.add_argument("--only", choices=("speed", "synthetic", "pictures"))
    arguments = parser.parse_args(argv)
    data, threads = Data(arguments.data), arguments.threads
    cv2.setNumThreads(threads)
    parts = {
        "speed": lambda: speed(data, threads),
        "synthetic": lambda: [blur(threads), lamps(threads)],
        "pictures": lambda: pictures(data, arguments.frames, threads),
    }
    for name in [arguments.only] if arguments.only else parts:
        for rows in parts[name]():
            print(table(rows), end="\n\n", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
