"""How fast a bundle or a method runs on this machine, and how much a bundle saves."""

from __future__ import annotations

import math
import os
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Callable

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size, parse_size
from uwedge.core.timing import Latency, time_in_turns, time_once
from uwedge.metrics.rates import Footprint, Rates, rates
from uwedge.runtime.backends import engine_version
from uwedge.runtime.contract import FrameEnhancer
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.machine import Machine, describe_machine, peak_memory_mb
from uwedge.runtime.manifest import read_manifest
from uwedge.runtime.teacher import Teacher
from uwedge.runtime.workload import workload

SECONDS = 2.0
"""The default length of each timing."""


@dataclass(frozen=True)
class Benchmark:
    """One bundle on one machine. Sizes are (width, height)."""

    bundle: Path
    model: str
    """The role of the model that ran."""
    precision: str
    reduced: bool
    """Its float layers ran in bf16 or fp16."""
    fallback: str
    """Why that is not the bundle's cheapest model; otherwise empty."""
    frame: Size
    network_size: Size
    latency: Latency
    """End to end: a uint8 frame in, a uint8 frame out."""
    network_ms: float
    network_share: float
    """The network's part of the median latency, 0 to 1."""
    startup_ms: float
    """From opening the bundle to its first result."""
    peak_memory_mb: float | None
    """Of the whole process, before the baseline is loaded. None outside Linux."""
    rates: Rates
    """Against the baseline, by end-to-end time."""
    network_speed_up: float
    """The same by the networks' time alone."""
    teacher: Teacher | None
    """What a student imitates. It is not in the bundle, so it cannot be timed here."""
    engine: str
    engine_version: str
    device: str | None
    threads: int | None
    machine: Machine


@dataclass(frozen=True)
class MethodBenchmark:
    """One of the methods that need no network, on one machine."""

    method: str
    frame: Size
    latency: Latency
    """End to end, with each frame treated as a new scene."""
    same_scene: Latency
    """The same when what is slow to find is kept from the frame before, as it is in video."""
    startup_ms: float
    peak_memory_mb: float | None
    threads: int | None
    machine: Machine


def bench(
    bundle: str | os.PathLike[str] | None = None,
    *,
    frame: str | Size | None = None,
    against: str | os.PathLike[str] | None = None,
    seconds: float = SECONDS,
    threads: int | None = None,
    backend: str | None = None,
    device: str | None = None,
    model: str | None = None,
) -> Benchmark:
    """Time `bundle` beside its own unaltered network in true f32, or beside the bundle `against`.

    With no bundle it times the built-in model. `frame` defaults to the camera size given at export.
    Each of the four timings (both models, end to end and network alone) takes about `seconds`.
    The other options are `Enhancer`'s.

    Example:
        >>> bench("ganrs-intel", frame=(1920, 1080)).latency.p99_ms
    """
    _check(seconds, frame)
    other = None if against is None else read_manifest(Path(against).expanduser())
    open_alike = partial(Enhancer, threads=threads, backend=backend, device=device)
    start = time.perf_counter()
    with open_alike(bundle, model=model) as ours:
        scene, startup_ms, memory = _warm_up(ours, start, frame, seconds)
        manifest = ours.manifest
        if other is None:
            baseline = open_alike(ours.bundle, model=manifest.models[-1].role)
        elif other.engine == manifest.engine:
            baseline = open_alike(against)
        else:
            baseline = Enhancer(against, threads=threads)
        with baseline:
            baseline(scene)
            calls = [
                call
                for enhancer in (ours, baseline)
                for call in (
                    partial(enhancer, scene),
                    partial(enhancer.run_network, workload(ours, enhancer.manifest.size)),
                )
            ]
            whole, network, their_whole, their_network = map(
                Latency.of, time_in_turns(calls, seconds)
            )
    named = against is not None
    if not named and not ours.choice.reduced and ours.choice.role == baseline.choice.role:
        their_whole, their_network = whole, network  # One model: any difference is noise.
    return Benchmark(
        bundle=ours.bundle if bundle is None else Path(bundle),
        model=ours.choice.role,
        precision=manifest.model(ours.choice.role).precision,
        reduced=ours.choice.reduced,
        fallback=ours.choice.fallback,
        frame=size_of(scene),
        network_size=manifest.size,
        latency=whole,
        network_ms=network.p50_ms,
        network_share=min(network.p50_ms / whole.p50_ms, 1.0),
        startup_ms=startup_ms,
        peak_memory_mb=memory,
        rates=rates(_footprint(baseline, their_whole, named), _footprint(ours, whole, named)),
        network_speed_up=their_network.p50_ms / network.p50_ms,
        teacher=manifest.teacher,
        engine=ours.engine,
        engine_version=engine_version(ours.engine),
        device=device,
        threads=threads,
        machine=describe_machine(),
    )


def bench_method(
    name: str,
    *,
    frame: str | Size | None = None,
    seconds: float = SECONDS,
    threads: int | None = None,
) -> MethodBenchmark:
    """Time a method for about `seconds` on stills, and again as in video. `frame` is 1280x720.

    Example:
        >>> bench_method("frs", frame=(512, 512)).same_scene.fps
    """
    _check(seconds, frame)
    start = time.perf_counter()
    with Enhancer.method(name, threads=threads) as method:
        scene, startup_ms, memory = _warm_up(method, start, frame, seconds)
        previous = method.estimate(scene)
        calls: list[Callable[[], object]] = [
            partial(method, scene),
            lambda: method.apply(method.estimate(scene, previous), scene),
        ]
        still, video = map(Latency.of, time_in_turns(calls, seconds))
    return MethodBenchmark(
        name, size_of(scene), still, video, startup_ms, memory, threads, describe_machine()
    )


def _check(seconds: float, frame: str | Size | None) -> None:
    """Refuse bad options before an engine is built, which can take minutes."""
    if not 0 < seconds < math.inf:
        raise UwedgeError(f"--seconds is {seconds}. Give a positive number, such as 2.")
    if frame is not None:
        parse_size(frame, "--frame")


def _warm_up(
    enhancer: FrameEnhancer, opened_at: float, frame: str | Size | None, seconds: float
) -> tuple[Frame, float, float | None]:
    """The frame to time, the ms from `opened_at` to the first result, and the peak memory in MB."""
    opening_ms = (time.perf_counter() - opened_at) * 1000
    scene = workload(enhancer, frame)
    startup_ms = opening_ms + time_once(partial(enhancer, scene))
    time_in_turns([partial(enhancer, scene)], seconds / 10)
    return scene, startup_ms, peak_memory_mb()


def _footprint(enhancer: Enhancer, latency: Latency, named: bool) -> Footprint:
    model = enhancer.manifest.model(enhancer.choice.role)
    precision = model.precision + (", reduced" if enhancer.choice.reduced else "")
    name = f"{enhancer.bundle.name if named else model.role} ({precision})"
    return Footprint(name, model.parameters, model.bytes, latency.p50_ms)
