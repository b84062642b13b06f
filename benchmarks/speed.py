"""Times default exports beside the stock toolchains: same frames, size and threads, in one run."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import product

from benchmarks.bundles import Bundle, export
from benchmarks.cache import Row
from benchmarks.goals import GOALS, TOOLCHAINS, describe_goals, goals_of, is_rival
from benchmarks.report import decibels, finish, milliseconds, table
from benchmarks.setup import Setup, make_parser, start
from benchmarks.stock.engines import open_pytorch
from benchmarks.stock.models import Stock, contenders, open_stock
from benchmarks.subjects import CHECKPOINTS, Subject
from benchmarks.timing import time_interleaved
from benchmarks.vivid import worst_local_error
from uwedge.core.sizes import Size, format_size, parse_size


def measure(setup: Setup, subject: Subject, size: Size, targets: list[str], brief: bool) -> Row:
    """Every contender's time and fidelity, for one network at one size."""
    bundles = [export(setup, subject, target, size=size) for target in targets]
    goals = [goal for goal in goals_of(subject.name) if goal.target in targets]
    stocks = [
        stock
        for stock in contenders(setup)
        if not brief or any(is_rival(goal, vars(stock)) for goal in goals)
    ]
    pytorch = not brief and not setup.avx2
    floats = [
        bundle
        for bundle in bundles
        if not brief or any(is_rival(goal, {"float_of": bundle.manifest.target}) for goal in goals)
    ]
    return setup.row(
        f"speed-{subject.name}-{format_size(size)}",
        lambda: _race(setup, subject, size, bundles, floats, stocks, pytorch),
        [bundle.export for bundle in bundles],
        brief,
    )


def _race(
    setup: Setup,
    subject: Subject,
    size: Size,
    bundles: list[Bundle],
    floats: list[Bundle],
    stocks: list[Stock],
    pytorch: bool,
) -> Row:
    frames = setup.unseen(size)
    jobs: dict[str, Callable[[], object]] = {}
    entries, absent = [], []
    with ExitStack() as stack:
        for bundle in bundles:
            enhancer = stack.enter_context(bundle.open(setup.threads))
            target = bundle.manifest.target
            name, fidelity = f"uwedge {target}", subject.fidelity(enhancer, frames)
            runs = enhancer.choice.role + " (reduced)" * enhancer.choice.reduced
            local = worst_local_error(enhancer, subject.reference, frames)["levels"]
            kind = {"target": target, "runs": runs, "local": local}
            entries.append({"name": name, **kind, "fidelity": fidelity})
            jobs[name] = partial(enhancer, frames[0])
        for bundle in floats:
            enhancer = stack.enter_context(bundle.open(setup.threads, "original"))
            target = bundle.manifest.target
            name, fidelity = f"uwedge {target} f32", subject.fidelity(enhancer, frames[:1])
            entries.append({"name": name, "float_of": target, "fidelity": fidelity})
            jobs[name] = partial(enhancer, frames[0])
        for stock in stocks:
            if not (opened := open_stock(setup, subject, size, stock)):
                absent.append(stock.name)
                continue
            kind = {"toolchain": stock.toolchain, "precision": stock.precision}
            entries.append({"name": stock.name, **kind, "fidelity": opened[1]})
            jobs[stock.name] = opened[0].job(frames[0])
        if pytorch:
            runner = open_pytorch(subject.network)
            fidelity = subject.fidelity(runner, frames[:1])
            kind = {"toolchain": "torch", "precision": "f32"}
            entries.append({"name": "PyTorch", **kind, "fidelity": fidelity})
            jobs["PyTorch"] = runner.job(frames[0])
        times = time_interleaved(jobs, setup.rounds)
    entries = [{**entry, "ms": times[entry["name"]]} for entry in entries]
    return {
        "network": subject.name,
        "size": format_size(size),
        "entries": entries,
        "absent": absent,
    }


def describe_all(rows: list[Row]) -> list[dict[str, str]]:
    """One line for each contender, with a column for each row's network."""
    lines: dict[str, dict[str, str]] = {}
    for row in rows:
        cells = {
            entry["name"]: f"{milliseconds(entry['ms'])} ({decibels(entry['fidelity'])})"
            for entry in row["entries"]
        }
        for name, cell in (cells | dict.fromkeys(row["absent"], "does not convert")).items():
            lines.setdefault(name, {f"{row['size']}: ms (dB)": name})[row["network"]] = cell
    return list(lines.values())


def main(argv: list[str] | None = None) -> int:
    """Returns 1 if a row is missing."""
    parser = make_parser(__doc__, [name for name in CHECKPOINTS if name in GOALS])
    parser.add_argument("--sizes", nargs="+", default=["256x256", "512x512"], metavar="WxH")
    targets = [*TOOLCHAINS, "cpu"]
    parser.add_argument("--targets", nargs="+", choices=targets, default=list(TOOLCHAINS))
    parser.add_argument("--brief", action="store_true", help="time only what the goals compare")
    arguments = parser.parse_args(argv)
    setup = start(arguments)
    sizes = [parse_size(size, "--sizes") for size in arguments.sizes]
    # Only OpenVINO can be held to AVX2.
    targets = ["intel"] if setup.avx2 else arguments.targets
    rows = setup.collect(
        partial(measure, targets=targets, brief=arguments.brief), product(setup.subjects, sizes)
    )
    tables = [table(line for row in rows for line in describe_goals(row))]
    for size in map(format_size, sizes):
        tables.append(table(describe_all([row for row in rows if row["size"] == size])))
    return finish(setup, "speed", tables, {"rows": rows})


if __name__ == "__main__":
    sys.exit(main())
