"""Temperature, clock speed and throttling, as Linux gives them to any user."""

from __future__ import annotations

import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from uwedge.runtime.machine import ROOT, find

UNDER_VOLTAGE, THROTTLED = "under-voltage", "throttled"

_PROCESSOR = re.compile(r"cpu|gpu|soc|tj-|x86_pkg|coretemp|k10temp", re.IGNORECASE)
"""Other sensors mislead: a Jetson's PMIC-Die is a constant, and a disk's is not the processor's."""
_PI_BITS = {UNDER_VOLTAGE: 0b0001, THROTTLED: 0b1110}
"""In the firmware's flags. The same bits, 16 places up, say what has happened since boot."""


@dataclass(frozen=True)
class Alarms:
    """Each of `UNDER_VOLTAGE` and `THROTTLED` that the board reports."""

    now: tuple[str, ...]
    since_boot: tuple[str, ...]


def temperature(root: Path = ROOT) -> float | None:
    """The hottest of the processor's and the GPU's sensors, in degrees Celsius."""
    zones, monitors = root / "sys/class/thermal", root / "sys/class/hwmon"
    files = [z / "temp" for z in zones.glob("thermal_zone*") if _PROCESSOR.search(find(z / "type"))]
    for monitor in monitors.glob("hwmon*"):
        if _PROCESSOR.search(find(monitor / "name")):
            files += monitor.glob("temp*_input")
    degrees = [value / 1000 for value in map(_number, files) if value is not None]
    # A sensor that is powered down reads -256.
    return max((value for value in degrees if -60 < value < 150), default=None)


def clock_mhz(root: Path = ROOT) -> float | None:
    """The fastest core's present clock, as the kernel knows it."""
    files = (root / "sys/devices/system/cpu").glob("cpu[0-9]*/cpufreq/scaling_cur_freq")
    return max((value / 1000 for value in map(_number, files) if value), default=None)


def throttle_count(root: Path = ROOT) -> int:
    """How often an Intel processor has slowed down for heat since boot."""
    folder = root / "sys/devices/system/cpu/cpu0/thermal_throttle"
    return sum(_number(file) or 0 for file in folder.glob("*_throttle_count"))


def alarms(root: Path = ROOT) -> Alarms | None:
    """What a Raspberry Pi's firmware reports; None on other boards."""
    flags = _pi_flags(root)
    if flags is None:
        return None
    now, since_boot = (
        tuple(name for name, bits in _PI_BITS.items() if part & bits)
        for part in (flags, flags | flags >> 16)
    )
    return Alarms(now, since_boot)


def _pi_flags(root: Path) -> int | None:
    if "Raspberry Pi" not in find(root / "proc/device-tree/model"):
        return None
    if program := shutil.which("vcgencmd"):
        try:
            answer = subprocess.run([program, "get_throttled"], capture_output=True, timeout=2)
        except (OSError, subprocess.TimeoutExpired):
            pass
        else:
            if match := re.search(rb"throttled=0x([0-9a-f]+)", answer.stdout):
                return int(match[1], 16)
    # vcgencmd is absent in containers, and refuses users outside the group `video`.
    for file in (root / "sys/devices/platform").glob("soc*/soc*firmware/get_throttled"):
        if digits := find(file, r"^([0-9a-f]+)$"):
            return int(digits, 16)
    for monitor in (root / "sys/class/hwmon").glob("hwmon*"):
        if find(monitor / "name") == "rpi_volt":
            return _number(monitor / "in0_lcrit_alarm")
    return None


def _number(path: Path) -> int | None:
    digits = find(path, r"^(-?\d+)$")
    return int(digits) if digits else None
