"""The hardware and software that a measurement was made on."""

from __future__ import annotations

import os
import platform
import re
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np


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


def describe_machine() -> Machine:
    """Describe this computer."""
    hardware = (
        _find("/proc/device-tree/model", r"([^\0]+)")
        or _find("/proc/cpuinfo", r"model name\s*: (.+)")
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
    kibibytes = _find("/proc/self/status", r"VmHWM:\s*(\d+)")
    return int(kibibytes) * 1024 / 1e6 if kibibytes else None


def _find(path: str, pattern: str) -> str:
    try:
        match = re.search(pattern, Path(path).read_text(encoding="utf-8", errors="replace"))
    except OSError:
        return ""
    return match[1].strip() if match else ""
