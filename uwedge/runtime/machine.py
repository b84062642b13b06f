"""The hardware and software that a measurement was made on."""

from __future__ import annotations

import os
import platform
import re
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

ROOT = Path("/")


@dataclass(frozen=True)
class Machine:
    """This computer."""

    hardware: str
    """The board's name where it has one (Jetson, Raspberry Pi), or else the processor's."""
    cores: int
    """Those that this process may use."""
    system: str
    python: str
    numpy: str
    opencv: str


def describe_machine(root: Path = ROOT) -> Machine:
    """Describe this computer, whose /proc is under `root`."""
    hardware = (
        find(root / "proc/device-tree/model", r"([^\0]+)")
        or find(root / "proc/cpuinfo", r"model name\s*: (.+)")
        or platform.processor()
        or platform.machine()
    )
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    system = f"{platform.system()} {platform.machine()}"
    return Machine(
        hardware, cores or 1, system, platform.python_version(), np.__version__, cv2.__version__
    )


def peak_memory_mb() -> float | None:
    """This process's highest resident memory so far, in MB; None outside Linux."""
    # Not getrusage: its figure includes the peak of the process that started this one.
    return megabytes(ROOT / "proc/self/status", "VmHWM")


def megabytes(path: Path, key: str) -> float | None:
    """One line of a memory table in /proc, in MB; None if there is no such line."""
    kibibytes = find(path, rf"^{key}:\s*(\d+)")
    return int(kibibytes) * 1024 / 1e6 if kibibytes else None


def find(path: Path, pattern: str = r"(.+)") -> str:
    """The group of `pattern` at its first match in a system file; empty if there is none."""
    match = re.search(pattern, read(path), re.MULTILINE)
    return match[1].strip() if match else ""


def read(path: Path) -> str:
    """A system file's text; empty if it is absent, or its sensor is asleep."""
    try:
        # Unbuffered: a buffered read of a sensor that answers EAGAIN fails with a TypeError.
        with path.open("rb", buffering=0) as file:
            return (file.readall() or b"").decode(errors="replace")
    except OSError:
        return ""
