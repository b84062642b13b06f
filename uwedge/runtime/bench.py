"""How fast a bundle runs on this machine, and how much it saves."""

from __future__ import annotations

import math
import os
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import cast

import cv2

from uwedge.errors import UwedgeError
from uwedge.metrics.rates import Footprint, Rates, rates
from uwedge.metrics.timing import Latency, time_in_turns
from uwedge.runtime.backends import engine_version
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.frames import Frame
from uwedge.runtime.machine import Machine, describe_machine, peak_memory_mb
from uwedge.runtime.manifest import read_manifest
from uwedge.runtime.probes import read_probes
from uwedge.sizes import Size, parse_size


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
    engine: str
    engine_version: str
    device: str | None
    threads: int | None
    machine: Machine


def bench(
    bundle: str | os.PathLike[str],
    *,
    frame: str | Size | None = None,
    against: str | os.PathLike[str] | None = None,
    seconds: float = 2.0,
    threads: int | None = None,
    backend: str | None = None,
    device: str | None = None,
    model: str | None = None,
) -> Benchmark:
    """Time `bundle` beside its own unaltered network in true f32, or beside the bundle `against`.

    `frame` defaults to the camera size given at export. Each of the four timings (both models, end
    to end and network alone) takes about `seconds`. The other options are `Enhancer`'s.

    Example:
        >>> bench("ganrs-intel", frame=(1920, 1080)).latency.p99_ms
    """
    if not 0 < seconds < math.inf:
        raise UwedgeError(f"--seconds is {seconds}. Give a positive number, such as 2.")
    manifest = read_manifest(Path(bundle))
    size = manifest.frame if frame is None else parse_size(frame, "--frame")
    open_alike = partial(Enhancer, threads=threads, backend=backend, device=device)
    if against is None:
        open_baseline = partial(open_alike, bundle, model="original")
    elif read_manifest(Path(against)).engine == manifest.engine:
        open_baseline = partial(open_alike, against)
    else:
        open_baseline = partial(Enhancer, against, threads=threads)
    # A real scene, because `Enhancer` takes another path on a featureless frame.
    scene = read_probes(Path(bundle), manifest.probes[:1])[0][0]
    picture = _resize(scene, size)

    start = time.perf_counter()
    with open_alike(bundle, model=model) as ours:
        ours(picture)
        startup_ms = (time.perf_counter() - start) * 1000
        time_in_turns([partial(ours, picture)], seconds / 10)
        memory = peak_memory_mb()
        with open_baseline() as baseline:
            baseline(picture)
            calls = [
                call
                for enhancer in (ours, baseline)
                for call in (
                    partial(enhancer, picture),
                    partial(enhancer.run_network, _resize(scene, enhancer.manifest.size)),
                )
            ]
            whole, network, their_whole, their_network = map(
                Latency.of, time_in_turns(calls, seconds)
            )
    named = against is not None
    return Benchmark(
        bundle=Path(bundle),
        model=ours.choice.role,
        precision=manifest.model(ours.choice.role).precision,
        reduced=ours.choice.reduced,
        fallback=ours.choice.fallback,
        frame=size,
        network_size=manifest.size,
        latency=whole,
        network_ms=network.p50_ms,
        network_share=min(network.p50_ms / whole.p50_ms, 1.0),
        startup_ms=startup_ms,
        peak_memory_mb=memory,
        rates=rates(_footprint(baseline, their_whole, named), _footprint(ours, whole, named)),
        network_speed_up=their_network.p50_ms / network.p50_ms,
        engine=ours.engine,
        engine_version=engine_version(ours.engine),
        device=device,
        threads=threads,
        machine=describe_machine(),
    )


def _resize(scene: Frame, size: Size) -> Frame:
    return cast(Frame, cv2.resize(scene, size))


def _footprint(enhancer: Enhancer, latency: Latency, named: bool) -> Footprint:
    model = enhancer.manifest.model(enhancer.choice.role)
    precision = model.precision + (", reduced" if enhancer.choice.reduced else "")
    name = f"{enhancer.bundle.name if named else model.role} ({precision})"
    return Footprint(name, model.parameters, model.bytes, latency.p50_ms)
