"""Exports real checkpoints with default options, and measures what users get from the bundles."""

import statistics
import sys
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks.bundles import Bundle, export
from benchmarks.cache import Row
from benchmarks.report import decibels, finish, milliseconds, misses, table
from benchmarks.setup import Setup, make_parser, positive, start
from benchmarks.subjects import CHECKPOINTS, Subject, holds_floor
from benchmarks.timing import time_interleaved
from benchmarks.vivid import describe_models, score_models
from tests.support.data import load
from uwedge import UwedgeError
from uwedge.core.frames import Frame
from uwedge.core.sizes import Size, parse_size
from uwedge.export.targets import TARGETS, get_target
from uwedge.metrics import psnr
from uwedge.runtime.manifest import read_manifest

CALIBRATIONS = ("lsui", "built-in")
EXPECTED_SIZE = (256, 256)
EXPECTED_DB = 50
MAX_REFERENCE_LOSS_DB = 0.3
TABLES = ("floors", "default", "fp32")


def measure_floors(
    setup: Setup, subject: Subject, target: str, calibration: str, size: Size | None
) -> Row:
    """Each model of one default export, against both floors."""
    bundle = export(setup, subject, target, size=size, calibration=calibration)
    return _floors(setup, subject, bundle) | {"calibration": calibration}


def measure_given(setup: Setup, path: Path) -> Row:
    """The same for a bundle that was exported elsewhere, from one of the run's networks."""
    bundle = Bundle(path, read_manifest(path), {})
    for subject in setup.subjects:
        if subject.network.sha256 == bundle.manifest.source_sha256:
            return _floors(setup, subject, bundle) | {"calibration": f"of {path.name}"}
    raise UwedgeError(f"{path} was exported from none of the checkpoints of --networks.")


def _floors(setup: Setup, subject: Subject, bundle: Bundle) -> Row:
    measure = partial(score_models, setup, subject, bundle)
    models = setup.row(f"floors-{bundle.path.name}", measure, bundle.manifest.files)
    return {"network": subject.name, "target": bundle.manifest.target, "models": models}


def measure_default(
    setup: Setup, subject: Subject, target: str, calibration: str, pairs: int
) -> Row:
    """The figures of one default export."""
    bundle = export(setup, subject, target, calibration=calibration)
    measure = partial(_measure_bundle, setup, subject, bundle, pairs)
    figures = setup.row(f"acceptance-{bundle.path.name}", measure, bundle.export, pairs)
    return {"network": subject.name, "target": target, "calibration": calibration, **figures}


def _measure_bundle(setup: Setup, subject: Subject, bundle: Bundle, pairs: int) -> Row:
    size, shipped = bundle.manifest.size, bundle.manifest.models[0]
    frames = setup.unseen(size)
    target = get_target(bundle.manifest.target)
    # A stand-in engine's times say nothing about the device, so its self-test must not choose.
    preview = target.workstation_engine != target.engine
    scored = [(load(raw, size), load(ref, size)) for raw, ref in setup.data.pairs(pairs)]

    def against_references(enhance: Callable[[Frame], Frame]) -> float:
        return statistics.fmean(psnr(enhance(raw), reference) for raw, reference in scored)

    with bundle.open(setup.threads, shipped.role if preview else None) as enhancer:
        row = {
            **bundle.export,
            "size": size,
            "shipped": shipped.precision,
            "int8_share": shipped.int8_share,
            "compression": subject.network.parameters / shipped.parameters,
            "runs": enhancer.choice.role + " (reduced)" * enhancer.choice.reduced,
            "fidelity": subject.fidelity(enhancer, frames),
            "references_float": against_references(subject.reference),
            "references_bundle": against_references(enhancer),
        }
        if not preview:
            with bundle.open(setup.threads, "original") as original:
                jobs = {"bundle": enhancer, "float": original}
                row["ms"] = time_interleaved(
                    {name: partial(run, frames[0]) for name, run in jobs.items()}, setup.rounds
                )
    return row


def measure_fp32(setup: Setup, subject: Subject, target: str) -> Row:
    """The worst PSNR of a `--precision fp32` bundle against the authors' own outputs."""
    bundle = export(setup, subject, target, size=EXPECTED_SIZE, precision="fp32")
    inputs = setup.data.root / "checkpoints" / "inputs"
    with bundle.open(setup.threads) as enhancer:
        worst = min(
            psnr(enhancer(load(inputs / path.name)), load(path))
            for path in subject.expected.glob("*.png")
        )
    return {"network": subject.name, "target": target, "worst": worst}


def describe_default(row: Row) -> dict[str, str]:
    """One line of the main table."""
    ms = row.get("ms")
    loss = row["references_float"] - row["references_bundle"]
    checks = {
        "floor": holds_floor(row["fidelity"]),
        "references": loss <= MAX_REFERENCE_LOSS_DB,
        # A bundle that runs the float model itself differs from it only by noise.
        "slower": not ms or row["runs"] == "original" or ms["bundle"] <= ms["float"],
    }
    return {
        "Network": row["network"],
        "Target": row["target"],
        "Calibration": row["calibration"],
        "Runs": row["runs"],
        "Unseen water, dB": decibels(row["fidelity"]),
        "INT8 share": f"{row['int8_share']:.0%}",
        "Compression": f"{row['compression']:.1f}x",
        "References, dB": f"{row['references_float']:.2f} → {row['references_bundle']:.2f}",
        "Float → bundle, ms": f"{milliseconds(ms['float'])} → {milliseconds(ms['bundle'])}"
        if ms
        else "-",
        "Speed-up": f"{ms['float'] / ms['bundle']:.1f}x" if ms else "-",
        "Export": f"{row['seconds']:.0f} s, {row['peak_bytes'] / 1e9:.1f} GB",
        "Misses": misses(checks),
    }


def describe_fp32(rows: list[Row]) -> list[dict[str, str]]:
    """One line for each network, with a column for each target."""
    lines: dict[str, dict[str, str]] = {}
    for row in rows:
        line = lines.setdefault(row["network"], {"fp32 against expected, dB": row["network"]})
        line[row["target"]] = f"{row['worst']:.1f}" + " (miss)" * (row["worst"] < EXPECTED_DB)
    return list(lines.values())


def main(argv: list[str] | None = None) -> int:
    """Returns 1 if a row is missing or misses a requirement."""
    parser = make_parser(__doc__, [name for name in CHECKPOINTS if "pickled" not in name])
    parser.add_argument("--targets", nargs="+", choices=TARGETS, default=TARGETS)
    parser.add_argument("--calibrations", nargs="+", choices=CALIBRATIONS, default=CALIBRATIONS)
    parser.add_argument("--pairs", type=positive, default=40, help="frames that have references")
    parser.add_argument("--only", choices=TABLES, help="one of the tables")
    parser.add_argument("--size", help="WxH for the floors table, in place of each network's own")
    parser.add_argument("--bundles", nargs="+", type=Path, help="only score these on the floors")
    arguments = parser.parse_args(argv)
    setup = start(arguments)
    wanted = () if arguments.bundles else (arguments.only,) if arguments.only else TABLES
    cases = list(product(setup.subjects, arguments.targets, arguments.calibrations))
    floors = setup.collect(measure_given, product(arguments.bundles or ()))
    default, fp32 = [], []
    if "floors" in wanted:
        size = arguments.size and parse_size(arguments.size, "--size")
        floors = setup.collect(partial(measure_floors, size=size), cases)
    if "default" in wanted:
        default = setup.collect(partial(measure_default, pairs=arguments.pairs), cases)
    if "fp32" in wanted:
        # The expected images beside the pickled checkpoint belong to other weights.
        subjects = [subject for subject in setup.subjects if "pickled" not in subject.name]
        fp32 = setup.collect(measure_fp32, product(subjects, arguments.targets))
    lines = [describe_default(row) for row in default]
    models = [line for row in floors for line in describe_models(row)]
    tables = [table(models), table(lines), table(describe_fp32(fp32))]
    rows = {"floors": floors, "default": default, "fp32": fp32}
    status = finish(setup, "acceptance", tables, rows)
    missed = any(line["Misses"] != "none" for line in models + lines)
    return int(status or missed or any(row["worst"] < EXPECTED_DB for row in fp32))


if __name__ == "__main__":
    sys.exit(main())
