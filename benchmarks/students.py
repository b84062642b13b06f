"""Distils each network, and measures the students and the built-in model."""

import statistics
import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict
from functools import partial

import torch

from benchmarks.bundles import calibration_folder, export
from benchmarks.cache import Row, cached_row
from benchmarks.report import decibels, finish, milliseconds, table
from benchmarks.setup import Setup, make_parser, start
from benchmarks.stock.models import STOCK, convert
from benchmarks.subjects import Subject
from benchmarks.timing import time_interleaved
from tests.support.data import load, resize
from uwedge import Enhancer
from uwedge.core.frames import Frame
from uwedge.metrics import psnr
from uwedge.networks.architectures.student import SIZE
from uwedge.training.distill import distill

NETWORKS = ("gan-rs", "mobileie", "usuir", "shallow-uwnet")
TARGETS = ("intel", "raspberry-pi")
PAPER_SIZE, FULL_HD = (512, 512), (1920, 1080)
ALL = 1000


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


def measure_built_in(setup: Setup, mobileie: Subject) -> list[Row]:
    """The built-in model beside MobileIE, on pairs kept out of its training, at their own size."""
    rows = []
    with Enhancer(threads=setup.threads) as built_in:
        for name in ("lsui", "euvp", "ufo120", "euvp-dark"):
            pairs = setup.data.kept_out_pairs(name)
            contenders = {
                "Raw": lambda raw: raw,
                "MobileIE": mobileie.reference,
                "Built-in": built_in,
            }
            scores = {k: f"{against_references(pairs, f):.2f}" for k, f in contenders.items()}
            rows.append({"Set": name, "Pairs": len(pairs), **scores})
    return rows


def main(argv: list[str] | None = None) -> int:
    """Returns 1 if a row is missing."""
    parser = make_parser(__doc__, NETWORKS)
    parser.add_argument("--minutes", type=float, default=10.0, help="for each distillation")
    parts = ("students", "speed", "built-in")
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args(argv)
    setup = start(arguments)
    rows: dict[str, list[Row]] = {part: [] for part in parts}
    for subject in setup.subjects:
        if "students" in arguments.parts:
            rows["students"] += setup.collect(measure_student, [(subject, arguments.minutes)])
        if "speed" in arguments.parts and subject.name == "gan-rs":
            rows["speed"] = measure_speed(setup, subject, arguments.minutes)
        if "built-in" in arguments.parts and subject.name == "mobileie":
            rows["built-in"] = measure_built_in(setup, subject)
    return finish(setup, "students", [table(part) for part in rows.values()], rows)


if __name__ == "__main__":
    sys.exit(main())
