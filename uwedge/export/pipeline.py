"""The steps of an export, in order. Whatever can fail quickly comes first."""

import tempfile
import time
from dataclasses import replace
from pathlib import Path

import onnx

from uwedge.calibration import load_calibration
from uwedge.calibration.references import FEWEST_FRAMES, FRAMES, collect_references
from uwedge.core.errors import UwedgeError
from uwedge.core.progress import Advance
from uwedge.export.bundle.camera import camera_quality, native_size, require_no_added_noise
from uwedge.export.bundle.fidelity import FidelityChecker, require_floor, verify_bundle
from uwedge.export.bundle.models import (
    build_manifest,
    cheaper_models,
    measure_models,
    unaltered,
    write_model,
)
from uwedge.export.bundle.publishing import check_destination, publish
from uwedge.export.bundle.reporting import compared_frames, measure_rates, model_summaries
from uwedge.export.bundle.vehicle import write_install_files
from uwedge.export.bundle.vehicle.download import download_wheels
from uwedge.export.options import ExportOptions
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.passes.colour import to_bgr
from uwedge.export.result import ExportResult
from uwedge.export.search.candidate import Floor
from uwedge.export.targets import TARGETS, Target, get_target
from uwedge.networks import load_network
from uwedge.report.export import REPORT, write_export_report
from uwedge.report.page import require_jinja
from uwedge.report.record import ExportRecord
from uwedge.runtime.backends import engine_version
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.manifest import Fidelity, write_manifest


def run_export(options: ExportOptions, advance: Advance) -> ExportResult:
    """Build a bundle in a temporary folder and publish it, naming each step to `advance`."""
    check_destination(options.out, options.source if isinstance(options.source, Path) else None)
    engine_version(options.target.workstation_engine)  # raises if the engine is not installed
    require_jinja()
    with tempfile.TemporaryDirectory(prefix="uwedge-") as scratch:
        folder = Path(scratch)
        download_wheels(options, folder / "wheels", advance)
        result = _build_bundle(folder, options, advance)
        publish(folder, options.out)
    return result


def _build_bundle(folder: Path, options: ExportOptions, advance: Advance) -> ExportResult:
    start = time.perf_counter()
    target, engine = options.target, options.target.workstation_engine

    advance("reading the network")
    network = load_network(options.source, options.network)
    size = options.size or network.size
    graph = to_bgr(canonicalize(network.to_onnx(size)))
    _require_supported(graph, target)

    advance("choosing frames")
    calibration = load_calibration(options.calibration, size)

    advance("running PyTorch on the held-back frames")
    count = FEWEST_FRAMES if options.precision == "fp32" else FRAMES
    references = collect_references(network, calibration, size, count)
    checker = FidelityChecker(target, references.pairs, network.input_size(size))

    advance("checking the float model")
    original = unaltered(graph, network, target)
    files = {"original": write_model(folder, "original", original, options)}
    require_floor("original", checker.score_files(files["original"], range(2)), options)

    found = cheaper_models(graph, original, network, calibration, checker, options, advance)

    advance("verifying the written models")
    for role, candidate in found.models.items():
        files[role] = write_model(folder, role, candidate, options)
    shipped = {**found.models, "original": original}
    models, probes = measure_models(shipped, files, checker, options)
    manifest = build_manifest(
        folder, network, size, calibration, models, probes, found.int8_note, options
    )
    write_manifest(folder, manifest)
    verify_bundle(folder, manifest, engine)

    best = models[0]
    scores = checker.score_files(files[best.role])
    with Enhancer(folder, backend=engine, model=best.role) as enhancer:
        require_no_added_noise(enhancer, network, references.featureless)
        rates = measure_rates(enhancer, best, network, references)
        samples, worst = compared_frames(enhancer, references, scores)
        advance("comparing with a native run at the camera's size")
        camera_size = native_size(graph, size, options.frame)
        camera = camera_quality(enhancer, network, calibration, camera_size)
    manifest = replace(manifest, camera=camera)

    advance("writing the report")
    record = ExportRecord(
        name=options.out.resolve().name,
        manifest=manifest,
        rates=rates,
        engine=engine,
        scores=scores,
        samples=samples,
        worst=worst,
        summaries=model_summaries(models, shipped, found.measured),
        default_floor=Fidelity(Floor.mean, Floor.worst),
        own_footage=bool(calibration.held_back_samples),
        damaged=calibration.damaged,
    )
    write_export_report(folder / REPORT, record)
    manifest = write_install_files(folder, manifest, options)
    write_manifest(folder, manifest)  # now with the camera's figures and the other files' hashes
    return ExportResult(
        bundle=options.out,
        manifest=manifest,
        verified_frames=len(references.pairs),
        rates=rates,
        engine=engine,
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
