"""Which models a bundle holds, for each `--precision`."""

import math
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import onnx

from uwedge.calibration import CalibrationSet
from uwedge.export.bundle.fidelity import FidelityError, Guard, shortfall
from uwedge.export.graph import cost
from uwedge.export.graph.editing import load
from uwedge.export.options import ExportOptions
from uwedge.export.search.compress import compress
from uwedge.export.search.plan import Candidate, Compression, Floor
from uwedge.export.targets.base import Target
from uwedge.networks import Network
from uwedge.runtime.backends import EngineError
from uwedge.runtime.manifest import LayerPlan, Model


def unaltered(graph: onnx.ModelProto, network: Network, target: Target) -> Candidate:
    """The whole network in float, with only the target's exact rewrites."""
    macs = sum(map(cost.multiply_adds, load(graph).graph))
    ready = target.rewritten(graph)
    time = cost.graph_cost(load(ready).graph, target.costs)
    return Candidate(ready, (), network.parameters, macs, 0.0, (), time)


def search(
    graph: onnx.ModelProto,
    original: Candidate,
    network: Network,
    calibration: CalibrationSet,
    guard: Guard,
    options: ExportOptions,
    progress: Callable[[str], None],
) -> Compression:
    """Look for models cheaper than `original`, as far as the precision asked for allows."""
    half = options.precision == "fp16"
    if options.precision == "fp32":
        return Compression(None, None, "fp32 was asked for")
    found = Compression(None, None, "")
    if options.slim or not half:
        try:
            found = compress(
                graph,
                calibration,
                options.target,
                partial(guard.measure, half=half),
                floor=options.floor,
                multiple=network.multiple,
                slim=options.slim,
                quantize=not half,
                require_int8=options.precision == "int8",
                progress=progress,
            )
        except EngineError as error:
            # The unaltered network has already run, so `auto` still has a right bundle to ship.
            if options.precision != "auto":
                raise
            found = Compression(None, None, f"the engine failed on a compressed model: {error}")
    if half:
        return Compression(None, found.slim or original, "fp16 was asked for", found.attempts)
    if options.precision == "int8" and found.quantized is None:
        raise FidelityError(
            f"There is no INT8 model: {found.note.rstrip('.')}. Nothing was written. "
            "Use --precision auto to ship the cheapest float model that holds the floor."
        )
    return found


def by_role(
    found: Compression, original: Candidate, graph: onnx.ModelProto
) -> dict[str, Candidate]:
    """The models that ship ahead of `original`, cheapest first. `graph` is the network's own."""
    # Export folds norms away and spells out absent biases, so a graph's count of weights differs a
    # little from the checkpoint's. A model that lost none has the checkpoint's.
    whole = cost.parameters(load(graph).graph)
    roles = {"quantized": found.quantized, "half" if found.slim is original else "slim": found.slim}
    return {
        role: replace(model, parameters=original.parameters) if model.parameters == whole else model
        for role, model in roles.items()
        if model
    }


def write_model(
    candidate: Candidate, role: str, folder: Path, guard: Guard, options: ExportOptions
) -> Model:
    """Lower `candidate` into the bundle's folder. The record lacks only measurements."""
    half = options.precision == "fp16" and role != "original"
    model = guard.write(candidate.graph, folder, role, half)
    return replace(
        model,
        precision="int8" if role == "quantized" else model.precision,
        parameters=int(candidate.parameters),
        macs=int(candidate.macs),
        int8_share=float(candidate.int8_share),
        layers=tuple(LayerPlan(**asdict(layer)) for layer in candidate.layers),
    )


def require_floor(model: Model, scores: tuple[float, ...], options: ExportOptions) -> None:
    """Raise `FidelityError`, with the ways out, unless `scores` hold the floor."""
    margin = options.floor.margin(scores)
    if margin >= 0:
        return
    name, ways = f"The {model.precision.upper()} model", []
    if model.role == "original":
        name = "Even the unaltered float model"
        if Floor().margin(scores) < 0:
            ways.append(
                "remove randomness, and `if` on pixel values, from the network: "
                "an exported model is one fixed computation"
            )
    else:
        if options.precision != "auto":
            ways.append("--precision auto ships the cheapest model that holds the floor")
        if model.precision == "int8" and options.calibration is None:
            ways.append("--calibration fits the ranges to footage of your own water")
        ways.append("--precision fp32 ships the unaltered network")
    if (reachable := math.floor(options.floor.mean + margin)) > 0:
        ways.append(f"--min-psnr {reachable} accepts a loss of this size")
    raise FidelityError(
        f"{name} {shortfall(scores, options.floor)}. Nothing was written. Ways out:"
        + "".join(f"\n  {way}" for way in ways)
    )
