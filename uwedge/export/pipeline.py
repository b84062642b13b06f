"""From a checkpoint to a published bundle. Whatever can fail quickly comes first."""

import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import onnx

from uwedge.calibration import load_calibration
from uwedge.calibration.fields import resize
from uwedge.calibration.references import FEWEST_FRAMES, FRAMES, References, collect_references
from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import Size
from uwedge.core.timing import Latency, time_in_turns
from uwedge.export.bundle.camera import camera_quality, native_size, require_calm
from uwedge.export.bundle.fidelity import Guard
from uwedge.export.bundle.models import by_role, require_floor, search, unaltered, write_model
from uwedge.export.bundle.packaging import check_destination, publish
from uwedge.export.bundle.reporting import shown_frames, tried_models
from uwedge.export.bundle.vehicle import equip
from uwedge.export.options import ExportOptions
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.passes.colour import to_bgr
from uwedge.export.result import ExportResult
from uwedge.export.search.plan import Floor
from uwedge.export.targets import TARGETS, Target, get_target
from uwedge.metrics.rates import Footprint, Rates, rates
from uwedge.networks import Network, load_network
from uwedge.report.export import REPORT, write_export_report
from uwedge.report.page import require_jinja
from uwedge.report.record import ExportRecord
from uwedge.runtime.backends import engine_version
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.manifest import Fidelity, Manifest, Model, hash_files, write_manifest
from uwedge.runtime.probes import write_probes

_PROBES = 3
_TIMING_SECONDS = 0.3


def run(options: ExportOptions, progress: Callable[[str], None]) -> ExportResult:
    """Export as `options` say, telling `progress` the name of each step."""
    start = time.perf_counter()
    source, target = options.source, options.target
    check_destination(options.out, source if isinstance(source, Path) else None)
    engine_version(target.workstation_engine)  # raises if the engine is not installed
    require_jinja()

    progress("reading the network")
    network = load_network(source, options.network)
    size = options.size or network.size
    graph = to_bgr(canonicalize(network.to_onnx(size)))
    _require_supported(graph, target)

    progress("choosing frames")
    calibration = load_calibration(options.calibration, size)
    progress("running PyTorch on the held-back frames")
    most = FEWEST_FRAMES if options.precision == "fp32" else FRAMES
    references = collect_references(network, calibration, size, most)
    manifest = _describe(network, size, calibration.description, options)
    guard = Guard(target, manifest, references)

    with tempfile.TemporaryDirectory(prefix="uwedge-") as scratch:
        folder = Path(scratch)
        progress("checking the float model")
        whole = unaltered(graph, network, target)
        original = write_model(whole, "original", folder, guard, options)
        require_floor(original, guard.scores(folder, original, range(2)), options)

        found = search(graph, whole, network, calibration, guard, options, progress)

        progress("verifying the written models")
        roles = by_role(found, whole, graph)
        cheaper = [write_model(each, role, folder, guard, options) for role, each in roles.items()]
        manifest = _verify(manifest, [*cheaper, original], folder, guard, options)
        best = manifest.models[0]
        scores = guard.scores(folder, best)
        with guard.open(folder, best) as enhancer:
            require_calm(enhancer, network, references.featureless)
            saved = _rates(enhancer, best, network, references)
            samples, worst = shown_frames(enhancer, references, scores)
            progress("comparing with a native run at the camera's size")
            camera = camera_quality(
                enhancer, network, calibration, native_size(graph, size, options.frame)
            )
        manifest = replace(manifest, camera=camera, int8_note=found.note)

        progress("writing the report")
        record = ExportRecord(
            name=options.out.resolve().name,
            manifest=manifest,
            rates=saved,
            engine=target.workstation_engine,
            scores=scores,
            samples=samples,
            worst=worst,
            tried=tried_models(found.attempts, {**roles, "original": whole}, manifest),
            default_floor=Fidelity(Floor.mean, Floor.worst),
            own_footage=bool(calibration.held_back_samples),
            damaged=calibration.damaged,
        )
        write_export_report(folder / REPORT, record)
        manifest = equip(folder, manifest, options)
        write_manifest(folder, manifest)
        publish(folder, options.out)

    return ExportResult(
        bundle=options.out,
        manifest=manifest,
        verified_frames=len(references.pairs),
        rates=record.rates,
        engine=record.engine,
        seconds=time.perf_counter() - start,
        damaged=calibration.damaged,
    )


def _require_supported(graph: onnx.ModelProto, target: Target) -> None:
    if not (layers := target.unsupported(graph)):
        return
    lines = [f"  {layer.layer}: {layer.reason}" for layer in layers[:5]]
    if len(layers) > len(lines):
        lines.append(f"  and {len(layers) - len(lines)} more")
    able = [name for name in TARGETS if _can_run(name, graph)]
    advice = f"These targets can run it: {', '.join(able)}." if able else "No other target can."
    raise UwedgeError(
        "\n".join([f"The {target.name} target cannot run these layers of the network:", *lines])
        + f"\n{advice}"
    )


def _can_run(name: str, graph: onnx.ModelProto) -> bool:
    try:
        return not get_target(name).unsupported(graph)
    except (ImportError, UwedgeError):  # its engine is not installed, so it cannot be asked
        return False


def _describe(network: Network, size: Size, calibration: str, options: ExportOptions) -> Manifest:
    return Manifest(
        uwedge_version=version("uwedge"),
        target=options.target.name,
        engine=options.target.engine,
        network=network.name,
        source_sha256=network.sha256,
        conventions=dict(network.conventions),
        size=size,
        scale=network.scale,
        frame=options.frame,
        precision=options.precision,
        calibration=calibration,
        floor=Fidelity(options.floor.mean, options.floor.worst),
        models=(),
        teacher=network.teacher,
    )


def _rates(enhancer: Enhancer, best: Model, network: Network, references: References) -> Rates:
    """`best` against PyTorch; for a student, against its teacher at the size that was timed."""
    frame = references.pairs[0][0]
    name, parameters, milliseconds = "PyTorch", network.parameters, references.milliseconds
    if teacher := network.teacher:
        name, parameters, milliseconds = "teacher", teacher.parameters, teacher.milliseconds
        frame = resize(frame, teacher.size)
    [times] = time_in_turns([lambda: enhancer(frame)], _TIMING_SECONDS)
    return rates(
        Footprint(name, parameters, 4 * parameters, milliseconds),
        Footprint(best.role, best.parameters, best.bytes, Latency.of(times).p50_ms),
    )


def _verify(
    manifest: Manifest, models: Sequence[Model], folder: Path, guard: Guard, options: ExportOptions
) -> Manifest:
    """Hold each written model to the floor, and store the probes for the device's self-test."""
    pairs = guard.references.pairs
    # Behind a cheaper model, the original is slow and differs from PyTorch only by rounding: the
    # probes are enough for it.
    full = {model.role: guard.scores(folder, model) for model in models[:-1] or models}
    worst = [scores.index(min(scores)) for scores in full.values()]
    chosen = list(dict.fromkeys([*worst, *range(len(pairs))]))[:_PROBES]
    measured = []
    for model in models:
        probe_psnr = guard.scores(folder, model, chosen)
        scores = full.get(model.role, probe_psnr)
        require_floor(model, scores, options)
        measured.append(replace(model, fidelity=Fidelity.of(scores), probe_psnr=probe_psnr))
    probes = write_probes(folder, [pairs[index] for index in chosen])
    names = [name for model in models for name in model.files]
    names += [name for probe in probes for name in (probe.frame, probe.expected)]
    return replace(manifest, models=tuple(measured), probes=probes, files=hash_files(folder, names))
