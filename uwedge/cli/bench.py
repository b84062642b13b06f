"""`uwedge bench`."""

from pathlib import Path
from typing import Optional

import typer

from uwedge.cli.common import JSON, fields, progress, show
from uwedge.cli.text import rates_table
from uwedge.runtime import bench as benchmarking
from uwedge.sizes import format_size


def bench(
    bundle: Path = typer.Argument(..., help="A folder that `uwedge export` wrote."),
    frame: Optional[str] = typer.Option(
        None, metavar="WxH", help="The camera's size. Default: the one given at export."
    ),
    against: Optional[Path] = typer.Option(
        None, help="Another bundle to compare with. Default: this one's unaltered float network."
    ),
    seconds: float = typer.Option(2.0, help="The length of each of the four timings."),
    threads: Optional[int] = typer.Option(None, help="Default: the engine's choice."),
    backend: Optional[str] = typer.Option(None, help="onnxruntime previews a jetson bundle."),
    device: Optional[str] = typer.Option(None, help="Such as GPU, for an intel bundle."),
    model: Optional[str] = typer.Option(
        None, help="A role, such as quantized or original. Default: the self-test's choice."
    ),
    as_json: bool = JSON,
) -> None:
    """Measure a bundle's latency, memory, compression and speed-up on this machine."""
    with progress("Timing"):
        result = benchmarking.bench(
            bundle,
            frame=frame,
            against=against,
            seconds=seconds,
            threads=threads,
            backend=backend,
            device=device,
            model=model,
        )
    show(result, _text(result), as_json)


def _text(result: benchmarking.Benchmark) -> str:
    latency, machine, memory = result.latency, result.machine, result.peak_memory_mb
    reduced = ", float layers in 16 bits" if result.reduced else ""
    device = f" on {result.device}" if result.device else ""
    rows = [
        ("Bundle", str(result.bundle)),
        ("Model", f"{result.model} ({result.precision}{reduced})\n{result.fallback}".strip()),
        ("Frame", f"{format_size(result.frame)}, {latency.frames} timed"),
        (
            "Latency",
            f"p50 {latency.p50_ms:.2f} ms, p95 {latency.p95_ms:.2f} ms, "
            f"p99 {latency.p99_ms:.2f} ms, {latency.fps:.1f} FPS",
        ),
        (
            "Network",
            f"{result.network_ms:.2f} ms at {format_size(result.network_size)}, "
            f"{result.network_share:.0%} of a frame; speed-up alone {result.network_speed_up:.2f}x",
        ),
        ("Start-up", f"{result.startup_ms:.0f} ms to the first frame"),
        ("Peak memory", f"{memory:.0f} MB" if memory else "measured only on Linux"),
        ("Hardware", f"{machine.hardware}, {machine.cores} cores, {machine.system}"),
        (
            "Engine",
            f"{result.engine} {result.engine_version}{device}, threads: {result.threads or 'auto'}",
        ),
        ("Software", f"Python {machine.python}, numpy {machine.numpy}, OpenCV {machine.opencv}"),
    ]
    return f"{fields(rows)}\n\n{rates_table(result.rates)}"
