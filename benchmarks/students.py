"""Distils each network, and measures the students and the built-in model."""

import statistics
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import asdict
from functools import partial

import cv2
import numpy as np
import torch

from benchmarks.bundles import calibration_folder, export
from benchmarks.cache import Row, cached_row
from benchmarks.report import decibels, finish, milliseconds, table
from benchmarks.setup import Setup, make_parser, start
from benchmarks.stock.models import STOCK, convert
from benchmarks.subjects import Subject
from benchmarks.timing import time_interleaved
from tests.support import pilot
from tests.support.data import load, resize
from uwedge import Enhancer
from uwedge.core.frames import Frame
from uwedge.images import find_images
from uwedge.metrics import psnr
from uwedge.networks import load_network
from uwedge.networks.architectures.student_record import SIZE
from uwedge.training.distill import distill
from uwedge.training.distill.labelling import fastest_labeller, mean_label

NETWORKS = ("gan-rs", "mobileie", "usuir", "shallow-uwnet")
TARGETS = ("intel", "raspberry-pi")
PAPER_SIZE, FULL_HD = (512, 512), (1920, 1080)
ALL = 1000
TEACHERS = ("mobileie/uieb_best_slim.pkl", "fgdpa/model_best_slim.pkl", "other/dnnet.pth")
SETS = ("lsui/raw", "lsui-more/raw", "euvp/raw", "ufo120/raw", "euvp-dark/raw", "u45", "ruie")
LAMP_SETS = ("lamp-lit", "survey")


def student_of(setup: Setup, teacher: Subject, minutes: float) -> tuple[Subject, Row]:
    """The cached student of `teacher`, distilled first if need be, and that run's figures."""
    name = f"{teacher.name}-student"
    out = setup.cache / "students" / f"{name}.pt"

    def run() -> Row:
        print(f"Distilling {teacher.name}", file=sys.stderr)
        options = {"calibration": calibration_folder(setup), "minutes": minutes, "overwrite": True}
        done = asdict(distill(teacher.checkpoint, out=out, device="cpu", **options))
        return {key: done[key] for key in ("teacher", "labelled_frames", "steps", "seconds")} | {
            "threads": torch.get_num_threads()
        }

    inputs = [teacher.network.sha256, minutes]
    record = cached_row(out.with_suffix(".json"), run, inputs=inputs, redo=not out.exists())
    return Subject(name, out, setup.cache), record


def against_references(
    pairs: list[tuple[Frame, Frame]], enhance: Callable[[Frame], Frame]
) -> float:
    """Mean PSNR in dB."""
    return statistics.fmean(psnr(enhance(raw), reference) for raw, reference in pairs)


def measure_student(setup: Setup, teacher: Subject, minutes: float) -> Row:
    """Fidelity to the teacher on unseen water, and both against references."""
    student, run = student_of(setup, teacher, minutes)
    pairs = [(load(raw, SIZE), load(ref, SIZE)) for raw, ref in setup.data.pairs(ALL)]
    scores = (against_references(pairs, each) for each in (teacher.reference, student.network.run))
    held_back = {"mean": run["teacher"]["mean_psnr"], "worst": run["teacher"]["worst_psnr"]}
    return {
        "Teacher": teacher.name,
        "Run": f"{run['seconds'] / 60:.1f} min, threads: {run['threads']}",
        "Frames, steps": f"{run['labelled_frames']:,}, {run['steps']:,}",
        "Held back, dB": decibels(held_back),
        "Unseen water, dB": decibels(teacher.fidelity(student.network.run, setup.unseen(SIZE))),
        "References, teacher → student": " → ".join(f"{score:.2f}" for score in scores),
    }


def measure_speed(setup: Setup, teacher: Subject, minutes: float) -> list[Row]:
    """The student's bundles beside the teacher in stock INT8, at the paper's size and at 1080p."""
    student, _ = student_of(setup, teacher, minutes)
    [scene] = setup.data.clip(1)
    folder = convert(setup, teacher, PAPER_SIZE, "openvino")
    rivals = [stock for stock in STOCK if stock.file == "int8.xml"]
    jobs = {
        stock.name: stock.open(folder / stock.file, setup.threads).job(resize(scene, PAPER_SIZE))
        for stock in rivals
    }
    with ExitStack() as stack:
        ours = {
            target: stack.enter_context(export(setup, student, target).open(setup.threads))
            for target in TARGETS
        }
        for target, enhancer in ours.items():
            for size in (PAPER_SIZE, FULL_HD):
                jobs[f"{target}{size}"] = partial(enhancer, resize(scene, size))
        ms = time_interleaved(jobs, setup.rounds)
        stock_ms = min(ms[stock.name] for stock in rivals)
        return [
            {
                "Target": target,
                "From the teacher at 256x256, dB": decibels(
                    teacher.fidelity(enhancer, setup.unseen(SIZE))
                ),
                "At 512x512, dB": decibels(teacher.fidelity(enhancer, setup.unseen(PAPER_SIZE))),
                "512x512, ms": milliseconds(ms[f"{target}{PAPER_SIZE}"]),
                "Stock INT8 teacher, ms": milliseconds(stock_ms),
                "Ratio": f"{stock_ms / ms[f'{target}{PAPER_SIZE}']:.0f}x",
                "1080p, FPS": f"{1000 / ms[f'{target}{FULL_HD}']:.0f}",
            }
            for target, enhancer in ours.items()
        ]


def measure_daylight(setup: Setup, built_in: Enhancer) -> list[Row]:
    """Against references and the teachers' mean, at 256x256, on frames kept out of training."""
    unseen = setup.unseen(SIZE)
    networks = [load_network(setup.data.root / "checkpoints" / name) for name in TEACHERS]
    teachers = {n.name: fastest_labeller(n, torch.device("cpu"), unseen[:3]) for n in networks}
    sets = {
        name: [[resize(each, SIZE) for each in pair] for pair in setup.data.kept_out_pairs(name)]
        for name in ("lsui", "lsui-more", "euvp", "ufo120", "euvp-dark")
    }
    sets["u45, ruie"] = [[frame] for frame in unseen]
    sets["reef clip"] = [[resize(frame, SIZE)] for frame in setup.data.clip(10)]
    rows = []
    for name, pairs in sets.items():
        scores = []
        for raw, *references in pairs:
            labels = {teacher: label(raw) for teacher, label in teachers.items()}
            mean, ours = mean_label(list(labels.values()), SIZE), built_in(raw)
            pictures = {"Raw": raw, **labels, "Their mean": mean, "Built-in": ours}
            score = {k: psnr(v, wanted) for wanted in references for k, v in pictures.items()}
            scores.append({**score, "From their mean": psnr(ours, mean)})
        means = {k: f"{statistics.fmean(each[k] for each in scores):.2f}" for k in scores[0]}
        rows.append({"Set": name, "Frames": len(pairs), **means})
    return rows


def frames_of(setup: Setup, name: str) -> Iterator[Frame]:
    """Every image of a set, or eight frames of each clip that matches `name`."""
    if not name.endswith(".mp4"):
        yield from map(load, find_images(setup.data.root / "images" / name))
    for path in sorted((setup.data.root / "video").glob(name)):
        capture = cv2.VideoCapture(str(path))
        for index in range(8):
            capture.set(cv2.CAP_PROP_POS_FRAMES, index * capture.get(cv2.CAP_PROP_FRAME_COUNT) // 8)
            yield capture.read()[1]
        capture.release()


def measure_paint(setup: Setup, built_in: Enhancer) -> list[Row]:
    """A disc of each paint at a random place in every frame."""
    errors: dict[str, list[float]] = {paint: [] for paint in pilot.PAINTS}
    rng = np.random.default_rng(0)
    for name in (*SETS, *LAMP_SETS, "*.mp4"):
        for frame in frames_of(setup, name):
            for paint, found in errors.items():
                found.append(pilot.paint_error(built_in, frame, paint, rng.uniform(0.08, 0.92, 2)))
    return [
        {
            "Paint": paint,
            "Frames": len(found),
            "Recoloured": sum(error > pilot.most_error(paint) for error in found),
            "Chroma or degrees, median / worst": f"{np.median(found):.1f} / {max(found):.1f}",
        }
        for paint, found in errors.items()
    ]


def measure_lamps(setup: Setup, built_in: Enhancer) -> list[Row]:
    """How even, blown out and noisy lamp-lit frames become."""
    rows = []
    for name in (*LAMP_SETS, "rov-*.mp4"):
        pairs = [(frame, built_in(frame)) for frame in frames_of(setup, name)]
        evened = np.median([pilot.evenness(b) / pilot.evenness(a) for a, b in pairs])
        blown = np.mean([[pilot.blown_out(each) for each in pair] for pair in pairs], 0)
        noise = [gain for pair in pairs if (gain := pilot.dark_noise_gain(*pair))]
        row = {"Set": name, "Frames": len(pairs), "Evenness, median": f"{evened:.2f}x"}
        row["Blown out"] = " → ".join(f"{share:.2%}" for share in blown)
        if noise:
            row["Dark noise, median / worst"] = f"{np.median(noise):.2f}x / {max(noise):.2f}x"
        rows.append(row)
    return rows


def measure_casts(setup: Setup, built_in: Enhancer) -> list[Row]:
    """Yellow and brown water over kept-out references."""
    scenes = [clear for _, clear in setup.data.kept_out_pairs("lsui")]
    rows = []
    for water in pilot.WARM_WATERS:
        gone = [pilot.cast_removed(built_in, pilot.in_warm_water(each, water)) for each in scenes]
        shares = f"{np.median(gone):.0%} / {min(gone):.0%}"
        rows.append({"Water": water, "Cast removed, median / least": shares})
    return rows


def measure_air(setup: Setup, built_in: Enhancer) -> list[Row]:
    """How much clear photographs change."""
    rows = []
    for name in pilot.IN_AIR:
        result = built_in(photo := pilot.photograph(name))
        shift = np.linalg.norm(pilot.cast(result) - pilot.cast(photo))
        change = {"Mean colour moves": f"{shift:.1f}", "PSNR": f"{psnr(result, photo):.1f}"}
        rows.append({"Photograph": name, **change})
    return rows


BUILT_IN = (measure_daylight, measure_paint, measure_lamps, measure_casts, measure_air)


def main(argv: list[str] | None = None) -> int:
    """Returns 1 if a row is missing."""
    parser = make_parser(__doc__, NETWORKS)
    parser.add_argument("--minutes", type=float, default=10.0, help="for each distillation")
    parts = ("students", "speed", "built-in")
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args(argv)
    setup = start(arguments)
    rows: dict[str, list[Row]] = {"students": [], "speed": []}
    for subject in setup.subjects:
        if "students" in arguments.parts:
            rows["students"] += setup.collect(measure_student, [(subject, arguments.minutes)])
        if "speed" in arguments.parts and subject.name == "gan-rs":
            rows["speed"] = measure_speed(setup, subject, arguments.minutes)
    if "built-in" in arguments.parts:
        with Enhancer(threads=setup.threads) as built_in:
            for measure in BUILT_IN:
                rows[measure.__name__.removeprefix("measure_")] = measure(setup, built_in)
    return finish(setup, "students", [table(part) for part in rows.values()], rows)


if __name__ == "__main__":
    sys.exit(main())
