"""A run of `uwedge bench --minutes` as the command prints it."""

from typing import Callable, Optional

import typer

from uwedge.cli.common import fields
from uwedge.core.sizes import format_size
from uwedge.health.soak import Interval, Soak

_HEADINGS = ("Time", "FPS", "p50 ms", "p99 ms", "Temp C", "MHz", "Memory MB")
_BAR = 16
"""Characters for the speed of the first interval."""
_HELD = 0.9
"""The share of the starting speed from which a run counts as steady."""


def interval_printer(err: bool) -> Callable[[Interval], None]:
    """Prints each interval as it ends, so that a board that resets still leaves its rows."""
    first = 0.0

    def print_row(interval: Interval) -> None:
        nonlocal first
        latency = interval.latency
        if not first:
            first = latency.fps
            typer.echo(_columns(*_HEADINGS), err=err)
        readings = (interval.celsius, interval.clock_mhz, interval.memory_mb)
        row = _columns(
            _clock(interval.seconds),
            f"{latency.fps:.1f}",
            f"{latency.p50_ms:.2f}",
            f"{latency.p99_ms:.2f}",
            *("-" if value is None else f"{value:.0f}" for value in readings),
        )
        bar = "#" * min(round(_BAR * latency.fps / first), _BAR + 4)
        typer.echo(f"{row}  {bar} {', '.join(interval.alarms)}".rstrip(), err=err)

    return print_row


def soak_summary(run: Soak) -> str:
    """How speed, temperature and memory changed over the run."""
    if not run.intervals:
        return "Stopped before the first frame was timed."
    first, last = run.intervals[0], run.intervals[-1]
    frames = sum(interval.latency.frames for interval in run.intervals)
    stopped = ", stopped early" if run.interrupted else ""
    degrees = [each.celsius for each in run.intervals if each.celsius is not None]
    alarms = sorted({alarm for interval in run.intervals for alarm in interval.alarms})
    rows = [
        ("Ran", f"{run.name} at {format_size(run.frame)}"),
        ("Frames", f"{frames:,} in {_clock(last.seconds)}{stopped}"),
        ("Speed", _speed(run.start_fps, run.end_fps)),
        (
            "Temperature",
            f"{degrees[0]:.0f} C at first, {degrees[-1]:.0f} C at the end, peak {max(degrees):.0f}"
            if degrees
            else "this machine gives none",
        ),
    ]
    if alarms:
        rows.append(("Alarms", f"{', '.join(alarms)}; uwedge doctor says what to do"))
    if first.memory_mb and last.memory_mb:
        rows.append(
            ("Memory", f"{first.memory_mb:.0f} MB at first, {last.memory_mb:.0f} MB at the end")
        )
    rows.append(("Hardware", f"{run.machine.hardware}, {run.machine.cores} cores"))
    return f"\n{fields(rows)}"


def _speed(start: Optional[float], end: Optional[float]) -> str:
    if start is None or end is None:
        return "too short a run to show a trend"
    change = f"{start:.1f} FPS at first, {end:.1f} FPS at the end"
    if end >= _HELD * start:
        return f"held: {change}"
    return f"fell by {1 - end / start:.0%}: {change}\nPlan for the lower figure, or cool the board."


def _columns(*cells: str) -> str:
    return " ".join(cell.rjust(max(len(name), 7)) for cell, name in zip(cells, _HEADINGS))


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
