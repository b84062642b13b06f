"""`uwedge bench`."""

import signal
from contextlib import closing
from pathlib import Path
from typing import Dict, Optional, Union

import typer

from uwedge.cli.common import JSON, fields, progress, show
from uwedge.cli.enhancer_options import BACKEND, DEVICE, METHOD, THREADS
from uwedge.cli.soak_text import interval_printer, soak_summary
from uwedge.cli.text import Rows, rates_table, teacher_text
from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import format_size, parse_size
from uwedge.core.timing import Latency
from uwedge.health.soak import check_minutes, soak
from uwedge.runtime import bench as benchmarking
from uwedge.runtime.bench import Benchmark, MethodBenchmark
from uwedge.runtime.enhancer import Enhancer


def bench(
    bundle: Optional[Path] = typer.Argument(None, help="Default: the built-in model."),
    method: Optional[str] = METHOD,
    frame: Optional[str] = typer.Option(
        None, metavar="WxH", help="The camera's size. Default: the one given at export."
    ),
    minutes: Optional[float] = typer.Option(
        None, help="Run without a pause for this long, and show speed and temperature over time."
    ),
    against: Optional[Path] = typer.Option(
        None, help="Another bundle to compare with. Default: this one's unaltered float network."
    ),
    seconds: Optional[float] = typer.Option(None, help="The length of each timing. Default: 2."),
    threads: Optional[int] = THREADS,
    backend: Optional[str] = BACKEND,
    device: Optional[str] = DEVICE,
    model: Optional[str] = typer.Option(
        None, help="A role, such as quantized or original. Default: the self-test's choice."
    ),
    as_json: bool = JSON,
) -> None:
    """Measure the latency, memory and speed-up of a bundle or a method on this machine."""
    if method is not None:
        unused = {"--against": against, "--backend": backend, "--device": device, "--model": model}
        _refuse("--method runs no network", {"bundle": bundle, **unused})
    length = benchmarking.SECONDS if seconds is None else seconds
    if minutes is not None:
        _refuse("--minutes runs one model", {"--against": against, "--seconds": seconds})
        check_minutes(minutes)
        size = None if frame is None else parse_size(frame, "--frame")
        enhancer = (
            Enhancer(bundle, threads=threads, backend=backend, device=device, model=model)
            if method is None
            else Enhancer.method(method, threads=threads)
        )
        with closing(enhancer):
            run = soak(enhancer, minutes, frame=size, measured=interval_printer(err=as_json))
        show(run, soak_summary(run), as_json)
        if run.interrupted:
            raise typer.Exit(128 + signal.SIGINT)
    elif method is not None:
        with progress("Timing"):
            timed = benchmarking.bench_method(method, frame=frame, seconds=length, threads=threads)
        show(timed, _method_text(timed), as_json)
    else:
        with progress("Timing"):
            result = benchmarking.bench(
                bundle,
                frame=frame,
                against=against,
                seconds=length,
                threads=threads,
                backend=backend,
                device=device,
                model=model,
            )
        show(result, _text(result), as_json)


def _refuse(reason: str, options: Dict[str, object]) -> None:
    for name, value in options.items():
        if value is not None:
            raise UwedgeError(f"{reason}, so it takes no {name}. Leave one out.")


def _text(result: Benchmark) -> str:
    reduced = ", float layers in 16 bits" if result.reduced else ""
    device = f" on {result.device}" if result.device else ""
    rows = [
        ("Bundle", str(result.bundle)),
        ("Model", f"{result.model} ({result.precision}{reduced})\n{result.fallback}".strip()),
        ("Frame", f"{format_size(result.frame)}, {result.latency.frames} timed"),
        ("Latency", _latency(result.latency)),
        (
            "Network",
            f"{result.network_ms:.2f} ms at {format_size(result.network_size)}, "
            f"{result.network_share:.0%} of a frame; speed-up alone {result.network_speed_up:.2f}x",
        ),
        *_setting(result, f"{result.engine} {result.engine_version}{device}"),
    ]
    if result.teacher:
        rows.insert(
            1, ("Teacher", teacher_text(result.teacher, result.rates.compressed.parameters))
        )
    return f"{fields(rows)}\n\n{rates_table(result.rates)}"


def _method_text(result: MethodBenchmark) -> str:
    return fields(
        [
            ("Method", result.method),
            ("Frame", f"{format_size(result.frame)}, {result.latency.frames} timed"),
            ("Latency", _latency(result.latency)),
            ("Same scene", _latency(result.same_scene)),
            *_setting(result, "none"),
        ]
    )


def _latency(latency: Latency) -> str:
    return (
        f"p50 {latency.p50_ms:.2f} ms, p95 {latency.p95_ms:.2f} ms, "
        f"p99 {latency.p99_ms:.2f} ms, {latency.fps:.1f} FPS"
    )


def _setting(result: Union[Benchmark, MethodBenchmark], engine: str) -> Rows:
    machine, memory = result.machine, result.peak_memory_mb
    return [
        ("Start-up", f"{result.startup_ms:.0f} ms to the first frame"),
        ("Peak memory", f"{memory:.0f} MB" if memory else "measured only on Linux"),
        ("Hardware", f"{machine.hardware}, {machine.cores} cores, {machine.system}"),
        ("Engine", f"{engine}, threads: {result.threads or 'auto'}"),
        ("Software", f"Python {machine.python}, numpy {machine.numpy}, OpenCV {machine.opencv}"),
    ]
