"""Prints Markdown tables, and saves them beside the same figures as JSON."""

import json
import os
import platform
import re
from collections.abc import Iterable, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

from benchmarks.cache import Row, write
from benchmarks.setup import Setup

PACKAGES = ("uwedge", "torch", "openvino", "ai-edge-litert", "onnxruntime")


def table(rows: Iterable[Mapping[str, object]]) -> str:
    """A Markdown table with a column for each key. A missing cell is a dash."""
    rows = list(rows)
    columns = list(dict.fromkeys(column for row in rows for column in row))
    lines = [columns, ["---"] * len(columns)]
    lines += [[str(row.get(column, "-")) for column in columns] for row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines) if rows else ""


def decibels(fidelity: Row) -> str:
    """A fidelity as `mean / worst`."""
    return f"{fidelity['mean']:.1f} / {fidelity['worst']:.1f}"


def milliseconds(value: float) -> str:
    """A time to about three figures."""
    return f"{value:.3g}" if value < 100 else f"{value:.0f}"


def misses(checks: Mapping[str, bool]) -> str:
    """The names of the failed checks, or `none`."""
    return ", ".join(name for name, passed in checks.items() if not passed) or "none"


def machine(setup: Setup) -> str:
    """The hardware and software behind the figures."""
    cpuinfo = Path("/proc/cpuinfo")
    name = re.search(r"model name\s*: (.+)", cpuinfo.read_text() if cpuinfo.exists() else "")
    kernels = ", OpenVINO held to AVX2" if setup.avx2 else ""
    return (
        f"{name[1] if name else platform.machine()} ({os.cpu_count()} cores), "
        f"threads: {setup.threads}{kernels}; "
        + ", ".join(f"{package} {version(package)}" for package in PACKAGES)
    )


def finish(setup: Setup, name: str, tables: Sequence[str], rows: Mapping[str, list[Row]]) -> int:
    """Print and save a report. Returns the exit status: 1 if a row could not be measured."""
    notes = [f"Not measured: {failure}" for failure in setup.failures]
    text = "\n\n".join(filter(None, [machine(setup), *tables, *notes]))
    stem = setup.cache / f"{name}-{setup.variant}"
    document = {"machine": machine(setup), **rows, "failures": setup.failures}
    write(stem.with_suffix(".json"), json.dumps(document, indent=1).encode())
    write(stem.with_suffix(".md"), f"{text}\n".encode())
    print(f"{text}\n\nSaved as {stem}.md and .json")
    return 1 if setup.failures else 0
