"""Checks of the hardware: processor, memory, temperature, power and device access."""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path
from typing import Iterator

from uwedge.health import sensors
from uwedge.health.finding import Finding
from uwedge.runtime.machine import describe_machine, find, megabytes, read

_HOT = 75
"""Degrees Celsius at rest that leave no room for load: a Raspberry Pi slows down from 80."""
_LEAST_MEMORY_MB = 300
_DOT_PRODUCTS = {
    "amx_int8": "AMX",
    "avx512_vnni": "AVX-512 VNNI",
    "avx_vnni": "AVX-VNNI",
    "asimddp": "dot products",
}
_COOLING = (
    "Conduct the heat to the hull or an end cap, then run uwedge bench --minutes 20 with the "
    "hull closed."
)


def is_jetson(root: Path) -> bool:
    """Whether this is an NVIDIA Jetson."""
    return "nvidia,tegra" in read(root / "proc/device-tree/compatible") or bool(_release(root))


def check_board(root: Path, engine: str | None) -> Iterator[Finding]:
    """Findings on the board whose files are under `root`, for a bundle that runs on `engine`."""
    machine = describe_machine(root)
    system = find(root / "etc/os-release", r'^PRETTY_NAME="?([^"\n]+)')
    parts = [machine.hardware, f"{machine.cores} cores", system, _release(root), machine.system]
    yield Finding("Board", "ok", ", ".join(filter(None, parts)))
    if engine != "tensorrt":
        yield from _processor(root)
    if engine not in (None, "tensorrt") and is_jetson(root):
        text = f"this bundle runs on {engine}, which leaves the Jetson's GPU idle"
        yield Finding("GPU", "note", text, "Export with --target jetson.")
    for check in (_memory, _temperature, _throttling, _power_mode, _governor, _devices):
        yield from check(root)


def _release(root: Path) -> str:
    match = re.match(r"# R(\d+) .*?REVISION: ([\d.]+)", read(root / "etc/nv_tegra_release"))
    return f"Jetson Linux {match[1]}.{match[2]}" if match else ""


def _processor(root: Path) -> Iterator[Finding]:
    cpuinfo = root / "proc/cpuinfo"
    x86, arm = (find(cpuinfo, rf"^{key}\s*:(.+)").split() for key in ("flags", "Features"))
    smaller = "If uwedge bench is too slow, export with a smaller --size."
    if arm and sys.maxsize < 2**32:
        text = "Python is 32-bit, where tflite-runtime has only its slow kernels"
        yield Finding("Processor", "note", text, "Use a 64-bit system if the vehicle allows it.")
    elif found := [name for flag, name in _DOT_PRODUCTS.items() if flag in x86 + arm]:
        yield Finding("Processor", "ok", f"fast INT8, with {found[0]}")
    elif arm:
        text = "no dot-product instructions, so INT8 gains less here"
        yield Finding("Processor", "note", text, smaller)
    elif x86:
        lacks = "VNNI" if "avx2" in x86 else "VNNI or AVX2"
        text = f"no {lacks}, so INT8 gains less here; the self-test checks that it is still right"
        yield Finding("Processor", "note", text, smaller)


def _memory(root: Path) -> Iterator[Finding]:
    total, free = (megabytes(root / "proc/meminfo", key) for key in ("MemTotal", "MemAvailable"))
    if total is None or free is None:
        return
    text = f"{free:,.0f} MB available of {total:,.0f}"
    if free < _LEAST_MEMORY_MB:
        fix = f"Stop other programs, such as a desktop, until {_LEAST_MEMORY_MB} MB is available."
        yield Finding("Memory", "warning", text, fix)
    else:
        yield Finding("Memory", "ok", text)


def _temperature(root: Path) -> Iterator[Finding]:
    degrees = sensors.temperature(root)
    if degrees is None:
        yield Finding("Temperature", "ok", "this machine gives none")
    elif degrees >= _HOT:
        yield Finding("Temperature", "warning", f"{degrees:.0f} C before any load", _COOLING)
    else:
        yield Finding("Temperature", "ok", f"{degrees:.0f} C")


def _throttling(root: Path) -> Iterator[Finding]:
    if count := sensors.throttle_count(root):
        text = f"the processor has slowed down for heat since boot (count: {count:,})"
        yield Finding("Throttling", "warning", text, _COOLING)
    alarms = sensors.alarms(root)
    if alarms is None:
        return

    def when(alarm: str) -> str:
        return "now" if alarm in alarms.now else "since boot"

    if sensors.UNDER_VOLTAGE in alarms.since_boot:
        yield Finding(
            "Power",
            "warning",
            f"under-voltage {when(sensors.UNDER_VOLTAGE)}: the board slows down, and may reset",
            "Give it a 5.1 V regulator of its own (3 A for a Pi 4, 5 A for a Pi 5) on short, "
            "thick wires, and check again with the thrusters and lamps on.",
        )
        return  # low voltage sets the throttling flags too
    yield Finding("Power", "ok", "no under-voltage")
    if sensors.THROTTLED in alarms.since_boot:
        yield Finding(
            "Throttling", "warning", f"slowed for heat {when(sensors.THROTTLED)}", _COOLING
        )


def _power_mode(root: Path) -> Iterator[Finding]:
    number = find(root / "var/lib/nvpmodel/status", r"pmode:(\d+)")
    listed = re.findall(
        r"^<\s*POWER_MODEL\s+ID=(\d+)\s+NAME=([^\s>]+)", read(root / "etc/nvpmodel.conf"), re.M
    )
    modes = {int(key): name for key, name in listed}
    if not number or int(number) not in modes:
        return

    def watts(mode: int) -> float:
        figure = re.search(r"(\d+)W", modes[mode])
        return float("inf") if "MAXN" in modes[mode] else int(figure[1]) if figure else 0

    mode, most = int(number), max(modes, key=watts)
    if watts(mode) == watts(most):
        yield Finding("Power mode", "ok", modes[mode])
    else:
        yield Finding(
            "Power mode",
            "note",
            f"{modes[mode]}, which is slower than {modes[most]}",
            f"If the supply and the hull can take it: sudo nvpmodel -m {most}",
        )


def _governor(root: Path) -> Iterator[Finding]:
    folder = root / "sys/devices/system/cpu/cpu0/cpufreq"
    # Under these drivers `powersave` is the default, and follows the load.
    follows_load = find(folder / "scaling_driver") in ("intel_pstate", "amd-pstate-epp")
    if find(folder / "scaling_governor") == "powersave" and not follows_load:
        yield Finding(
            "Clock",
            "warning",
            "the powersave governor holds the processor at its lowest speed",
            "echo schedutil | sudo tee /sys/devices/system/cpu/cpu*/cpufreq/scaling_governor",
        )


def _devices(root: Path) -> Iterator[Finding]:
    nodes = sorted(node for name in ("nvmap", "video[0-9]*") for node in (root / "dev").glob(name))
    if denied := [node for node in nodes if not os.access(node, os.R_OK | os.W_OK)]:
        what = "the GPU" if denied[0].name == "nvmap" else "a camera"
        yield Finding(
            "Access",
            "warning",
            f"this user may not open {what} (/dev/{denied[0].name})",
            'sudo usermod -aG video "$USER", then log in again.',
        )
