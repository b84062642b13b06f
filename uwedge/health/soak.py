"""Speed over time under full load: a board in a sealed hull heats up, and then slows down."""

from __future__ import annotations

import math
import time
from array import array
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from typing import Callable

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import Size
from uwedge.core.timing import Latency, time_once
from uwedge.health import sensors
from uwedge.runtime.contract import FrameEnhancer, for_bgr
from uwedge.runtime.machine import ROOT, Machine, describe_machine, megabytes
from uwedge.runtime.workload import workload

MOST_MINUTES = 7 * 24 * 60
_INTERVALS = 20
_LONGEST_INTERVAL = 60.0
"""Seconds. Only one interval's times are held, so memory does not grow with the frames."""


@dataclass(frozen=True)
class Interval:
    """One stretch of a run. The readings are from its end, and None where the board has none."""

    seconds: float
    """From the start of the run."""
    latency: Latency
    celsius: float | None
    clock_mhz: float | None
    memory_mb: float | None
    """Resident, of the whole process."""
    alarms: tuple[str, ...]
    """`under-voltage` and `throttled`, where the board reports them."""


@dataclass(frozen=True)
class Soak:
    """One enhancer, run without a pause."""

    name: str
    frame: Size
    intervals: tuple[Interval, ...]
    start_fps: float | None
    """The best interval of the first quarter; None with fewer than two intervals."""
    end_fps: float | None
    """The median interval of the last quarter."""
    interrupted: bool
    machine: Machine


def soak(
    enhancer: FrameEnhancer,
    minutes: float,
    *,
    frame: str | Size | None = None,
    measured: Callable[[Interval], None] = lambda interval: None,
    root: Path = ROOT,
) -> Soak:
    """Run `enhancer` for `minutes`, and hand each interval to `measured` as it ends.

    Ctrl-C ends the run early and still returns it. The sensors are read under `root`.

    Example:
        >>> with Enhancer("uwnet-pi", threads=3) as enhancer:
        ...     run = soak(enhancer, 20, frame=(1920, 1080))
        >>> run.end_fps / run.start_fps
    """
    check_minutes(minutes)
    scene = workload(enhancer, frame)
    call = partial(for_bgr(enhancer), scene)
    count = max(_INTERVALS, math.ceil(minutes * 60 / _LONGEST_INTERVAL))
    step = minutes * 60 / count
    intervals: list[Interval] = []
    times = array("d")
    throttles = sensors.throttle_count(root)

    def close_interval() -> None:
        nonlocal throttles
        seconds, latency = time.perf_counter() - start, Latency.of(times)
        del times[:]
        before, throttles = throttles, sensors.throttle_count(root)
        firmware = sensors.alarms(root)
        heat = (sensors.THROTTLED,) if throttles > before else ()
        interval = Interval(
            seconds=seconds,
            latency=latency,
            celsius=sensors.temperature(root),
            clock_mhz=sensors.clock_mhz(root),
            memory_mb=megabytes(root / "proc/self/status", "VmRSS"),
            alarms=firmware.now if firmware else heat,
        )
        intervals.append(interval)
        measured(interval)

    interrupted = False
    try:
        call()
        start, done = time.perf_counter(), 0
        while done < count:
            times.append(time_once(call))
            if (reached := int((time.perf_counter() - start) / step)) > done:
                done = reached
                close_interval()
    except KeyboardInterrupt:
        interrupted = True
        if times:
            close_interval()
    speeds = [interval.latency.fps for interval in intervals]
    quarter = math.ceil(len(speeds) / 4)
    return Soak(
        name=enhancer.name,
        frame=(scene.shape[1], scene.shape[0]),
        intervals=tuple(intervals),
        start_fps=max(speeds[:quarter]) if speeds[1:] else None,
        end_fps=median(speeds[-quarter:]) if speeds[1:] else None,
        interrupted=interrupted,
        machine=describe_machine(root),
    )


def check_minutes(minutes: float) -> None:
    """Refuse a length that makes no sense, before an engine is built for it."""
    if not 0 < minutes <= MOST_MINUTES:
        raise UwedgeError(
            f"--minutes is {minutes:g}. Give a number above 0 and up to {MOST_MINUTES}, such as 20."
        )
