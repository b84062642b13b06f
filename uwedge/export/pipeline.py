"""The steps of an export, in order. Whatever can fail quickly comes first.

A bundle holds up to three models, each under a role: `quantized`, `slim` (or `half`), and
`original`, the network with no pruning or quantization. Each must hold the floor: the least mean
and worst-frame PSNR against PyTorch, on frames held back from calibration.
"""

import tempfile
import time
from dataclasses import replace
from pathlib import Path

import onnx

from uwedge.calibration import load_calibration
from uwedge.calibration.references import FEWEST_FRAMES, FRAMES, collect_references
from uwedge.core.errors import UwedgeError
from uwedge.core.progress import Advance
from uwedge.core.sizes import Size
from uwedge.export.bundle.benefit import judge_waters
from uwedge.export.bundle.camera import require_no_added_noise, run_natively
from uwedge.export.bundle.fidelity import FidelityChecker, require_floor, verify_bundle
from uwedge.export.bundle.models import (
    build_manifest,
    lower_model,
    measure_models,
    original_candidate,
    prune_and_quantize,
)
from uwedge.export.bundle.publishing import check_destination, publish
from uwedge.export.bundle.reporting import compared_frames, measure_rates, model_summaries
from uwedge.export.bundle.sizing import Sizing, cheap_sizing, measure_camera
from uwedge.export.bundle.vehicle import write_install_files
from uwedge.export.bundle.vehicle.download import download_wheels
from uwedge.export.graph.cost import multiply_adds
from uwedge.export.graph.editing import load
from uwedge.export.options import ExportOptions
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.passes.colour import to_bgr
from uwedge.export.result import ExportResult
from uwedge.export.search.candidate import Floor
from uwedge.export.targets import TARGETS, Target, get_target
from uwedge.export.time_left import TimeLeft
from uwedge.networks import Network, load_network
from uwedge.report.export import REPORT, write_export_report
from uwedge.report.findings import warnings_of
from uwedge.report.page import require_jinja
from uwedge.report.record import ExportRecord
from uwedge.runtime.backends import engine_version
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.manifest import PICTURE, write_manifest

_QUICK_CHECK_FRAMES = range(2)
"""The held-back frames on which the float model is tried, to fail before the long search."""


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
    graph = _graph_at(network, size)
    _require_supported(graph, target)

    advance("choosing frames")
    calibration = load_calibration(options.calibration, size)

    macs = sum(map(multiply_adds, load(graph).graph))
    advance = TimeLeft(advance, macs, size, _search_parts(options, network))
    advance("running PyTorch on the held-back frames")
    count = FEWEST_FRAMES if options.precision == "fp32" else FRAMES
    references = collect_references(network, calibration, size, count)
    fast = references.network  # the same function, on faster kernels

    # The size is settled here, because the search is for one size and is by far the longest step.
    advance("running PyTorch at the camera's size")
    native = run_natively(fast, graph, calibration, options.frame, options.frame_given)
    sizing = Sizing(size)
    if native and not options.size:
        sizing = cheap_sizing(fast, native, resize=options.precision != "fp32")
    if sizing.size != size:
        size = sizing.size
        graph, calibration = _graph_at(network, size), load_calibration(options.calibration, size)
        references = collect_references(network, calibration, size, count)
    network = references.network
    checker = FidelityChecker(target, references.pairs, network.input_size(size))

    advance("checking the float model")
    original = original_candidate(graph, network, target)
    files_by_role = {"original": lower_model(folder, "original", original, options)}
    quick_scores = checker.score_files(files_by_role["original"], _QUICK_CHECK_FRAMES)
    require_floor("original", quick_scores, options)

    # Prune and quantize. The search is in search/compress.py, and names its own steps.
    search = prune_and_quantize(graph, original, network, calibration, checker, options, advance)

    # Lower each graph to the engine's files, and hold those to the floor.
    advance("verifying the written models")
    for role, candidate in search.models.items():
        files_by_role[role] = lower_model(folder, role, candidate, options)
    candidates_by_role = {**search.models, "original": original}
    # Probes are a few frames with PyTorch's output, which ship for the self-test on the device.
    manifest_models, probes = measure_models(candidates_by_role, files_by_role, checker, options)
    manifest = build_manifest(
        folder,
        options,
        network=network,
        size=size,
        calibration=calibration,
        models=manifest_models,
        probe_pairs=probes,
        int8_note=search.int8_note,
    )
    manifest = replace(manifest, detail_weight=sizing.detail_weight)
    write_manifest(folder, manifest)
    verify_bundle(folder, manifest, engine)

    # The remaining checks and the report are about the cheapest model, which is listed first.
    cheapest = manifest_models[0]
    scores = checker.score_files(files_by_role[cheapest.role])
    with Enhancer(folder, backend=engine, model=cheapest.role) as enhancer:
        # Networks that normalise per image turn a featureless frame (open water) into noise.
        require_no_added_noise(enhancer, network, references.featureless)
        rates = measure_rates(enhancer, cheapest, network, references)
        samples, worst = compared_frames(enhancer, references, scores)
        advance("comparing with the run at the camera's size")
        camera, camera_frame = measure_camera(enhancer, network, native) if native else (None, None)
        advance("judging whether the network helps")
        benefit = judge_waters(enhancer, calibration, cheapest.macs)
    manifest = replace(manifest, camera=camera, waters=benefit.waters)

    advance("writing the report")
    record = ExportRecord(
        name=options.out.resolve().name,
        manifest=manifest,
        rates=rates,
        engine=engine,
        scores=scores.psnr,
        local_errors=scores.local,
        samples=samples,
        worst=worst,
        summaries=model_summaries(manifest_models, candidates_by_role, search.measured),
        default_floor=Floor().fidelity,
        own_footage=bool(calibration.held_back_samples),
        examples=benefit.examples,
        harmed=benefit.harmed,
        camera_frame=camera_frame,
        damaged=calibration.damaged,
    )
    write_export_report(folder / REPORT, record)
    manifest = write_install_files(folder, manifest, options)
    write_manifest(folder, manifest)  # now with those findings and the other files' hashes
    return ExportResult(
        bundle=options.out,
        manifest=manifest,
        verified_frames=len(references.pairs),
        rates=rates,
        engine=engine,
        seconds=time.perf_counter() - start,
        damaged=calibration.damaged,
        cautions=tuple(warning.text for warning in warnings_of(manifest)),
    )


def _graph_at(network: Network, size: Size) -> onnx.ModelProto:
    return to_bgr(canonicalize(network.to_onnx(size)))


def _search_parts(options: ExportOptions, network: Network) -> set[str]:
    parts = {
        "slim": options.slim and options.precision != "fp32" and network.output == PICTURE,
        "quantize": options.precision in ("auto", "int8"),
    }
    return {part for part, taken in parts.items() if taken}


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
