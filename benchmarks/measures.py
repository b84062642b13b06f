"""The measures beside the code that the papers use, and `uwedge evaluate` end to end.

python -m benchmarks.measures --funie-gan ../FUnIE-GAN --shallow-uwnet ../Shallow-UWnet
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from skimage.metrics import peak_signal_noise_ratio, structural_similarity

from benchmarks.report import milliseconds, table
from benchmarks.subjects import CHECKPOINTS
from benchmarks.timing import time_interleaved
from tests.support.data import Data, load, spread
from uwedge import metrics
from uwedge.core.frames import Frame
from uwedge.core.sizes import format_size
from uwedge.evaluation import evaluate
from uwedge.images import find_images
from uwedge.runtime.machine import describe_machine

ROOT = Path(__file__).resolve().parents[1]
BUNDLE = "-intel-256x256-lsui-auto"
SIZES = ((256, 256), (1920, 1080))
Rival = tuple[str, str, Callable[[Frame, Frame], float], Callable[[Frame, Frame], float]]
"""The measure, whose code it is, ours and theirs; both take a frame and its reference."""


def load_uiqm(path: Path) -> Callable[[Frame], float]:
    """`getUIQM` from the user's copy. FUnIE-GAN's is Python 2, where `/` counted whole blocks."""
    source = path.read_text(encoding="utf-8").replace("]/window_size", "]//window_size")
    names: dict[str, Any] = {}
    exec(compile(source, path, "exec"), names)
    return names["getUIQM"]


def find_rivals(funie_gan: Path | None, shallow_uwnet: Path | None) -> Iterator[Rival]:
    """scikit-image, and each repository that the user has a copy of."""
    if funie_gan:
        on_rgb = load_uiqm(funie_gan / "Evaluation" / "uqim_utils.py")
        yield "UIQM", "FUnIE-GAN", lambda x, _: metrics.uiqm(x), lambda x, _: on_rgb(x[..., ::-1])
    if shallow_uwnet:
        on_bgr = load_uiqm(shallow_uwnet / "uiqm_utils.py")
        ours = partial(metrics.uiqm, convention="shallow-uwnet")
        yield "UIQM", "Shallow-UWnet", lambda x, _: ours(x), lambda x, _: on_bgr(x)
    yield "SSIM", "scikit-image", metrics.ssim, partial(structural_similarity, channel_axis=2)
    yield "PSNR", "scikit-image", metrics.psnr, peak_signal_noise_ratio


def agreement(data: Data, rivals: list[Rival], count: int) -> Iterator[dict[str, object]]:
    """The largest difference on real pairs: every other one is cropped to an odd size."""
    rng = np.random.default_rng(0)
    paths = spread(find_images(data.root / "images/euvp-dark/raw"), count // 4)
    pairs = [(path, path.parents[1] / "ref" / path.name) for path in paths]
    pairs += data.pairs(count - len(pairs))
    worst = [0.0] * len(rivals)
    for index, (raw, ref) in enumerate(pairs):
        frame = load(raw)
        reference = load(ref, frame.shape[1::-1])
        if index % 2:
            height, width = (rng.integers(11, side) | 1 for side in frame.shape[:2])
            frame, reference = frame[:height, :width], reference[:height, :width]
        errors = (abs(a(frame, reference) - b(frame, reference)) for _, _, a, b in rivals)
        worst = list(np.maximum(worst, list(errors)))
    for (measure, name, _, _), error in zip(rivals, worst, strict=True):
        yield {
            "Measure": measure,
            "Against": name,
            f"Largest difference in {len(pairs)}": f"{error:.1e}",
        }


def speed(data: Data, rivals: list[Rival], rounds: int) -> Iterator[dict[str, object]]:
    """On one thread, as the rivals have no more."""
    for size in SIZES:
        frame, reference = (cv2.resize(f, size) for f in data.clip(2))
        for measure, name, ours, theirs in rivals:
            if name == "Shallow-UWnet":
                continue  # The same code as FUnIE-GAN's, with smaller blocks.
            jobs = {
                "ours": partial(ours, frame, reference),
                name: partial(theirs, frame, reference),
            }
            ms = time_interleaved(jobs, rounds)
            yield {
                "Measure": measure,
                "Size": format_size(size),
                "uwedge, ms": milliseconds(ms["ours"]),
                "Against": name,
                "Its ms": milliseconds(ms[name]),
                "Ratio": f"{ms[name] / ms['ours']:.1f}x",
            }


def costs(data: Data) -> Iterator[dict[str, object]]:
    """The measures that have no rival here, on one thread."""
    [scene] = data.clip(1)
    others = "uciqe underwater_index sharpness entropy sift_points harris_corners canny_ratio"
    for size in SIZES:
        frame = cv2.resize(scene, size)
        jobs = {name: partial(getattr(metrics, name), frame) for name in others.split()}
        times = time_interleaved(jobs, 1)
        yield {"Time, ms": format_size(size), **{k: milliseconds(v) for k, v in times.items()}}


def run_evaluate(label: str, *arguments: object) -> dict[str, object]:
    """The wall time and peak memory of one command, with Python's start."""
    command = [sys.executable, "-m", "uwedge", "evaluate", *map(str, arguments)]
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "benchmarks.peak_memory", *command],
        capture_output=True,
        text=True,
        cwd=ROOT,
    )
    if done.returncode:
        sys.exit(done.stderr)
    seconds = time.perf_counter() - start
    return {"Input": label, "Seconds": f"{seconds:.2f}", "Peak MB": f"{int(done.stdout) / 1e6:.0f}"}


def end_to_end(data: Data, scratch: Path) -> Iterator[dict[str, object]]:
    """Small and large inputs as they are, with all measures and without the slow ones."""
    dark, clip = data.root / "images/euvp-dark", data.root / "video/reef-720p.mp4"
    yield run_evaluate("One 256x256 image", find_images(dark / "raw")[0])
    pairs = (dark / "raw", "--reference", dark / "ref")
    yield run_evaluate("400 pairs of 256x256", *pairs)
    yield run_evaluate("The same, `--measures psnr,ssim,uiqm`", *pairs, "--measures=psnr,ssim,uiqm")
    every = "--frames all --skip sift,matches"
    yield run_evaluate(f"273 frames of 720p, `{every}`", clip, *every.split())
    cv2.imwrite(str(scratch / "photo.jpg"), cv2.resize(data.clip(1)[0], (6000, 4000)))
    yield run_evaluate("One 24-megapixel JPEG", scratch / "photo.jpg")


def memory(data: Data, scratch: Path, counts: list[int]) -> Iterator[dict[str, object]]:
    """Ever more links to the same pairs, with a CSV and a report."""
    dark = data.root / "images/euvp-dark"
    names = [path.name for path in find_images(dark / "raw")]
    for count in counts:
        folder = scratch / str(count)
        for side in ("raw", "ref"):
            (folder / side).mkdir(parents=True)
            for index in range(count):
                (folder / side / f"{index}.jpg").symlink_to(dark / side / names[index % len(names)])
        yield run_evaluate(
            f"{count:,} pairs of 256x256",
            *(folder / "raw", "--reference", folder / "ref", "--method=gray-world", "--skip=sift"),
            *("--csv", folder / "all.csv", "--report", folder / "all.html"),
        )


def checkpoints(data: Data, folder: Path) -> Iterator[dict[str, object]]:
    """Each default `intel` bundle that the other benchmarks have left, beside its float network."""
    bundles = [path for name in CHECKPOINTS if (path := folder / f"{name}{BUNDLE}").is_dir()]
    if not bundles:
        sys.exit(f"{folder} holds no *{BUNDLE}. Run `make benchmark` first.")
    euvp = data.root / "images/euvp"
    result = evaluate(
        euvp / "raw",
        reference=euvp / "ref",
        bundles=bundles,
        score_float=True,
        measures="psnr,ssim,fidelity,uiqm,uciqe,u,time",
    )
    for score in result.scores:
        row: dict[str, object] = {"Network": score.name.replace(BUNDLE, "")}
        for measure in result.measures:
            found = score.measures.get(measure.key)
            row[measure.label] = found.text(measure.decimals) if found else "-"
        if score.milliseconds:
            row.update(Parameters=f"{score.parameters:,}", ms=milliseconds(score.milliseconds))
        if score.compression and score.speed_up:
            row["Compression"] = f"{score.compression.ratio:.1f}x"
            row["Speed-up"] = f"{score.speed_up.ratio:.1f}x"
        yield row


def main() -> None:
    """Print a Markdown table for each part."""
    parts = ("agreement", "speed", "costs", "evaluate", "memory", "checkpoints")
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--parts", nargs="+", choices=parts, default=parts[:4], help="default: the first four")
    add("--data", type=Path, default=ROOT.parent / "shared", help="test images")
    add("--bundles", type=Path, default=ROOT / "build/benchmarks/bundles")
    add("--funie-gan", type=Path, help="your clone of xahidbuffon/FUnIE-GAN")
    add("--shallow-uwnet", type=Path, help="your clone of mkartik/Shallow-UWnet")
    add("--pairs", type=int, default=40, help="pairs on which values are compared")
    add("--rounds", type=int, default=3)
    add("--counts", type=int, nargs="+", default=[100, 1000, 10000], help="pairs, for memory")
    arguments = parser.parse_args()
    data = Data(arguments.data.resolve())
    rivals = list(find_rivals(arguments.funie_gan, arguments.shallow_uwnet))
    machine = describe_machine()
    print(
        f"{machine.hardware}, {machine.cores} cores; numpy {machine.numpy}, OpenCV {machine.opencv}"
    )
    with tempfile.TemporaryDirectory() as scratch:
        rows = {
            "agreement": agreement(data, rivals, arguments.pairs),
            "speed": speed(data, rivals, arguments.rounds),
            "costs": costs(data),
            "evaluate": end_to_end(data, Path(scratch)),
            "memory": memory(data, Path(scratch), arguments.counts),
            "checkpoints": checkpoints(data, arguments.bundles),
        }
        for part in arguments.parts:
            cv2.setNumThreads(1 if part in ("speed", "costs") else machine.cores)
            print(f"\n{table(rows[part])}", flush=True)


if __name__ == "__main__":
    main()
