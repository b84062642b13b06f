"""`train`: from a folder of images to a checkpoint that exports with no options."""

import hashlib
import os
import time
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
from torch import nn

from uwedge.core.errors import UwedgeError
from uwedge.core.progress import Progress, no_progress
from uwedge.core.sizes import format_size
from uwedge.training.algorithms.base import Algorithm
from uwedge.training.algorithms.gan_rs import GanRsAlgorithm
from uwedge.training.algorithms.generators import make_generator
from uwedge.training.algorithms.shallow_uwnet import ShallowAlgorithm
from uwedge.training.algorithms.vgg import DEFAULT_VGG, load_vgg
from uwedge.training.data.dataset import build_cache, delete_cache
from uwedge.training.data.layouts import DatasetIndex, Layout, find_data
from uwedge.training.device import ComputeContext, choose_device, choose_precision, deterministic
from uwedge.training.distributed import init_distributed
from uwedge.training.loop import TrainingLoop
from uwedge.training.run_folder import RunFolder, State, file_digest, folder_of
from uwedge.training.settings import (
    GanRsSettings,
    Settings,
    ShallowSettings,
    flag,
    resolve_settings,
)
from uwedge.training.validation import Scores, baselines

PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class TrainingResult:
    """A finished run.

    Attributes:
        folder: holds the curves, the sample images and the state.
        data: how the images were read, in words.
        training, held_out: numbers of images. With none held out, the scores are of a few
            training images.
        left_out: a message for each image that was not used.
        resumed_at: the step that this call began at; `steps` if the run was already finished.
        raw, result: the scores of the raw frames, and of the network's output.
        target_index: the mean underwater index of the targets.
        losses: each term's last mean, before its weight.
    """

    network: str
    out: Path
    folder: Path
    settings: Settings
    data: str
    training: int
    held_out: int
    left_out: tuple[str, ...]
    device: str
    precision: str
    processes: int
    steps: int
    resumed_at: int
    seconds: float
    raw: Scores
    result: Scores
    target_index: float
    losses: dict[str, float]


def train(
    network: str,
    data: PathLike,
    out: PathLike,
    *,
    reference: PathLike | None = None,
    layout: str | None = None,
    start: PathLike | None = None,
    vgg: PathLike | None = None,
    device: str | None = None,
    overwrite: bool = False,
    progress: Progress = no_progress,
    **options: Any,
) -> TrainingResult:
    """Train "gan-rs" or "shallow-uwnet" on the images in `data`, and save a state dict as `out`.

    The same call again resumes a run that was stopped. `start` is a checkpoint to fine-tune, and
    `options` are the fields of `GanRsSettings` or `ShallowSettings`.

    Example:
        >>> trained = train("shallow-uwnet", "UIEB", "uwnet.pt", epochs=10)
        >>> export_bundle(trained.out, target="raspberry-pi")
    """
    began = time.monotonic()
    settings, out = resolve_settings(network, options), Path(out).expanduser()
    reference, start = (None if p is None else Path(p).expanduser() for p in (reference, start))
    chosen = choose_device(device)
    precision = choose_precision(settings.precision, chosen)
    _check_out(out, [start, vgg])
    found = find_data(Path(data).expanduser(), reference, layout)
    if found.layout is Layout.RAW and layout is None and isinstance(settings, ShallowSettings):
        raise UwedgeError(
            f"{data} holds no references, which shallow-uwnet needs. Give a folder with raw/ and "
            "reference/ in it, or add --reference FOLDER. If these are clear images to put "
            "under simulated water, add --layout clear; to imitate FRS on them, --layout raw."
        )
    with init_distributed(chosen) as distributed, deterministic(chosen):
        compute = ComputeContext(chosen, distributed, precision)
        torch.default_generator.manual_seed(settings.seed)
        generator = make_generator(settings, start)
        features = _features(settings, vgg)
        identity = _identity(network, settings, found, start, features, distributed.world_size)
        if any(other != identity for other in distributed.all_gather(lambda: identity)):
            raise UwedgeError(
                "The processes were given different images, weights or settings. Run the same "
                "command on the same files on every machine."
            )
        with closing(RunFolder(out, identity)) as folder:
            state = distributed.on_rank_zero(lambda: folder.open(overwrite))
            resumed_at = state["step"] if state else 0
            if state and state["step"] == state["steps"]:
                distributed.on_rank_zero(
                    lambda: folder.save(state, state["learners"]["generator"]["weights"])
                )
            else:
                algorithm: Algorithm = (
                    GanRsAlgorithm(generator, settings, compute)
                    if isinstance(settings, GanRsSettings)
                    else ShallowAlgorithm(generator, features, settings, compute)
                )
                bar = progress if distributed.rank == 0 else no_progress
                state = _run(algorithm, found, settings, compute, folder, state, bar)
            delete_cache(folder.path)
    last = {name: dict(state["record"][name][-1]) for name in ("losses", "scores")}
    for row in last.values():
        del row["epoch"]
    return TrainingResult(
        network,
        out,
        folder.path,
        settings,
        **state["facts"] | {"raw": Scores(**state["facts"]["raw"])},
        processes=distributed.world_size,
        steps=state["steps"],
        resumed_at=resumed_at,
        seconds=time.monotonic() - began,
        result=Scores(**last["scores"]),
        losses=last["losses"],
    )


def _run(
    algorithm: Algorithm,
    data: DatasetIndex,
    settings: Settings,
    compute: ComputeContext,
    folder: RunFolder,
    state: State | None,
    progress: Progress,
) -> State:
    dataset = build_cache(data, settings.size, settings.held_out, folder.path, progress)
    metadata = {
        "data": data.description,
        "training": len(dataset.training),
        "held_out": len(dataset.held_out),
        "left_out": data.left_out + dataset.damaged,
        "device": str(compute.device),
        "precision": compute.precision,
        **compute.distributed.on_rank_zero(lambda: baselines(dataset)),
    }
    loop = TrainingLoop(algorithm, dataset, settings, compute, folder, metadata)
    if state:
        loop.restore(state)
    loop.run(progress)
    summary: State = compute.distributed.on_rank_zero(loop.summary)
    return summary


def _check_out(out: Path, inputs: list[PathLike | None]) -> None:
    if out.is_dir():
        raise UwedgeError(f"The output {out} is a folder. Give a file, such as {out / 'model.pt'}.")
    if out.suffix.lower() not in (".pt", ".pth", ".ckpt"):
        raise UwedgeError(f"--out is {out}. Give a file name that ends in .pt, .pth or .ckpt.")
    for path in (Path(name).expanduser() for name in inputs if name is not None):
        inside = folder_of(out).resolve() in path.resolve().parents
        if path.exists() and (inside or (out.exists() and out.samefile(path))):
            raise UwedgeError(
                f"Training {out} would replace {path}, and inputs are never overwritten. "
                "Choose another --out."
            )


def _features(settings: Settings, vgg: PathLike | None) -> nn.Module | None:
    if isinstance(settings, ShallowSettings) and settings.perceptual_weight:
        return load_vgg(DEFAULT_VGG if vgg is None else os.fspath(vgg))
    if vgg is not None:
        raise UwedgeError("--vgg was given, but this run has no perceptual loss. Leave it out.")
    return None


def _identity(
    network: str,
    settings: Settings,
    data: DatasetIndex,
    start: Path | None,
    features: nn.Module | None,
    processes: int,
) -> dict[str, Any]:
    """Files are identified by their content, so that a run resumes after they have moved."""
    values = asdict(settings) | {"size": format_size(settings.size)}
    vgg = hashlib.sha256()
    for tensor in features.state_dict().values() if features else ():
        vgg.update(tensor.numpy().tobytes())
    return {
        "network": network,
        **{flag(name): "not given" if value is None else value for name, value in values.items()},
        "--from": f"sha256 {file_digest(start)[:16]}" if start else "not given",
        "--vgg": f"sha256 {vgg.hexdigest()[:16]}" if features else "not used",
        "the data": f"{len(data.samples)} pictures ({data.layout}, sha256 {data.digest[:16]})",
        "the number of processes": processes,
    }
