"""Choosing a bundle's models for each `--precision`, writing them, and recording them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path

import onnx

from uwedge.calibration import CalibrationSet
from uwedge.core.progress import Advance
from uwedge.core.sizes import Size
from uwedge.export.bundle.fidelity import FidelityChecker, FidelityError, require_floor
from uwedge.export.graph import cost
from uwedge.export.graph.editing import load
from uwedge.export.options import ExportOptions
from uwedge.export.search.candidate import Candidate, Scores, SearchResult
from uwedge.export.search.compress import compress
from uwedge.export.targets.base import Target
from uwedge.networks import Network
from uwedge.runtime.backends import EngineError
from uwedge.runtime.manifest import PICTURE, Manifest, Model, hash_files
from uwedge.runtime.probes import ProbePairs, write_probes

_PROBES = 3


def original_candidate(graph: onnx.ModelProto, network: Network, target: Target) -> Candidate:
    """The whole network in float, with only the target's exact rewrites."""
    macs = sum(map(cost.multiply_adds, load(graph).graph))
    rewritten = target.rewritten(graph)
    time = cost.graph_cost(load(rewritten).graph, target.costs)
    return Candidate(rewritten, Scores(), network.parameters, macs, 0.0, (), time)


def prune_and_quantize(
    graph: onnx.ModelProto,
    original: Candidate,
    network: Network,
    calibration: CalibrationSet,
    checker: FidelityChecker,
    options: ExportOptions,
    advance: Advance,
) -> SearchResult:
    """The models that ship ahead of `original`, as far as the precision asked for allows."""
    half = options.precision == "fp16"
    if options.precision == "fp32":
        return SearchResult({}, "fp32 was asked for")
    found = SearchResult({})
    # Slimming tunes toward a picture, and a student of curves has little left to cut.
    slim = options.slim and network.output == PICTURE
    if slim or not half:
        try:
            found = compress(
                graph,
                calibration,
                options.target,
                partial(checker.score_graph, half=half),
                floor=options.floor,
                multiple=network.multiple,
                slim=slim,
                quantize=not half,
                require_int8=options.precision == "int8",
                advance=advance,
            )
        except EngineError as error:
            # The unaltered network has already run, so `auto` still has a correct bundle to ship.
            if options.precision != "auto":
                raise
            found = SearchResult({}, f"the engine failed on a compressed model: {error}")
    if half:
        found = SearchResult(
            found.models or {"half": original}, "fp16 was asked for", found.measured
        )
    elif options.precision == "auto" and options.target.fast_half:
        found = _with_half(found, original, checker, options)
    if options.precision == "int8" and "quantized" not in found.models:
        raise FidelityError(
            f"There is no INT8 model: {found.int8_note.rstrip('.')}. Nothing was written. "
            "Use --precision auto to ship the cheapest float model that holds the floor."
        )
    # Export folds norms away and spells out absent biases, so a graph's count of weights differs a
    # little from the checkpoint's. A model that lost none has the checkpoint's.
    unpruned = cost.parameters(load(graph).graph)
    models = {
        role: replace(each, parameters=original.parameters) if each.parameters == unpruned else each
        for role, each in found.models.items()
    }
    return replace(found, models=models)


def _with_half(
    found: SearchResult, original: Candidate, checker: FidelityChecker, options: ExportOptions
) -> SearchResult:
    """Ship the cheapest float model in FP16, if it holds the floor so.

    TensorRT 11 computes in the precision of the file, and has no switch that lowers it.
    """
    role = "slim" if "slim" in found.models else "half"
    candidate = found.models.get(role, original)
    try:
        scores = checker.score_graph(candidate.graph, half=True)
    except EngineError:  # it overflows
        return found
    if options.floor.margin(scores) < 0:
        return found
    halved = replace(candidate, scores=scores, half=True)
    return replace(found, models={**found.models, role: halved})


def lower_model(
    folder: Path, role: str, candidate: Candidate, options: ExportOptions
) -> list[Path]:
    """Lower `candidate` into the bundle's `folder`. Returns its files, the one to load first."""
    half = options.precision_of(role, candidate.half) == "fp16"
    return options.target.lower(candidate.graph, folder / role, half)


def measure_models(
    candidates: Mapping[str, Candidate],
    files: Mapping[str, Sequence[Path]],
    checker: FidelityChecker,
    options: ExportOptions,
) -> tuple[tuple[Model, ...], ProbePairs]:
    """Hold each written model to the floor. `candidates` are by role, with the original last.

    Returns the manifest's records, and the held-back frames that become the self-test's probes:
    each model's worst frames, by PSNR and by local error, then the first ones.
    """
    # Behind a cheaper model, the original is slow and differs from PyTorch only by rounding: the
    # probes are enough for it.
    roles = list(candidates)
    on_all = {role: checker.score_files(files[role]) for role in roles[:-1] or roles}
    worst = [
        index
        for scores in on_all.values()
        for index in (scores.psnr.index(min(scores.psnr)), scores.local.index(max(scores.local)))
    ]
    probes = list(dict.fromkeys([*worst, *range(len(checker.pairs))]))[:_PROBES]
    models = []
    for role, candidate in candidates.items():
        on_probes = checker.score_files(files[role], probes)
        scores = on_all.get(role, on_probes)
        require_floor(role, scores, options)
        models.append(
            Model(
                role=role,
                files=tuple(path.name for path in files[role]),
                precision=options.precision_of(role, candidate.half),
                parameters=int(candidate.parameters),
                macs=int(candidate.macs),
                int8_share=float(candidate.int8_share),
                bytes=sum(path.stat().st_size for path in files[role]),
                fidelity=scores.fidelity,
                layers=candidate.layers,
                probe_psnr=on_probes.psnr,
            )
        )
    return tuple(models), [checker.pairs[index] for index in probes]


def build_manifest(
    folder: Path,
    options: ExportOptions,
    *,
    network: Network,
    size: Size,
    calibration: CalibrationSet,
    models: tuple[Model, ...],
    probe_pairs: ProbePairs,
    int8_note: str,
) -> Manifest:
    """Store the probes in `folder`, and describe the bundle as far as `Enhancer` needs it."""
    probes = write_probes(folder, probe_pairs)
    names = [name for model in models for name in model.files]
    names += [name for probe in probes for name in (probe.frame, probe.expected)]
    return Manifest(
        uwedge_version=version("uwedge"),
        target=options.target.name,
        engine=options.target.engine,
        network=network.name,
        source_sha256=network.sha256,
        conventions=dict(network.conventions),
        size=network.input_size(size),
        scale=network.scale,
        frame=options.frame,
        precision=options.precision,
        calibration=calibration.description,
        floor=options.floor.fidelity,
        models=models,
        files=hash_files(folder, names),
        int8_note=int8_note,
        probes=probes,
        teacher=network.teacher,
        output=network.output,
    )
