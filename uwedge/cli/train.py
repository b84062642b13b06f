"""`uwedge train`: GAN-RS or Shallow-UWnet, from a folder of images."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Optional

import typer

from uwedge.cli.common import JSON, argument, fields, progress, show, table
from uwedge.core.sizes import format_size
from uwedge.core.workstation import require_workstation

if TYPE_CHECKING:
    from uwedge.training.trainer import TrainingResult

_NAMED = 5  # Images that were left out. --json lists them all.


def train(
    network: str = typer.Argument(help="gan-rs or shallow-uwnet."),
    data: Path = typer.Argument(help="A data set's folder, or a folder of images."),
    out: Path = typer.Option(..., help="The checkpoint to write. The same command resumes it."),
    reference: Optional[Path] = typer.Option(None, help="The references, named as DATA's files."),
    layout: Optional[str] = typer.Option(
        None,
        help="pairs, side-by-side, reference-left, raw (targets are made with FRS) or clear (put "
        "under simulated water). Default: found from DATA.",
    ),
    start: Optional[Path] = typer.Option(None, "--from", help="A checkpoint to fine-tune."),
    epochs: Optional[int] = typer.Option(None, help="Default: 65 (gan-rs), 50 (shallow-uwnet)."),
    size: Optional[str] = typer.Option(
        None, metavar="WxH", help="Default: 512x512 (gan-rs), 256x256 (shallow-uwnet)."
    ),
    width: Optional[int] = typer.Option(None, help="Channels of the first layer. Default: 64."),
    depth: Optional[int] = typer.Option(
        None, help="Blocks. Default: 9 (gan-rs), 3 (shallow-uwnet)."
    ),
    batch: Optional[int] = typer.Option(None, help="Images per step and process. Default: 1."),
    learning_rate: Optional[float] = typer.Option(None, help="Default: 0.0002."),
    held_out: Optional[float] = typer.Option(
        None, help="The share of the images kept for scoring. Default: 0.1."
    ),
    vgg: Optional[str] = typer.Option(
        None, help="shallow-uwnet: VGG-19 as a file or hub name. Default: timm/vgg19.tv_in1k."
    ),
    perceptual_weight: Optional[float] = typer.Option(
        None, help="shallow-uwnet: 0 trains without VGG-19. Default: 1."
    ),
    adversarial_weight: Optional[float] = typer.Option(None, help="gan-rs. Default: 1."),
    dark_channel_weight: Optional[float] = typer.Option(None, help="gan-rs. Default: 30."),
    critic_weight: Optional[float] = typer.Option(
        None, help="gan-rs: 0 trains without the critic branch. Default: 10."
    ),
    warm_up: Optional[float] = typer.Option(
        None, help="gan-rs: the share of the run in which all channels have a loss. Default: 0.3."
    ),
    critic_from: Optional[float] = typer.Option(
        None, help="gan-rs: the share of the run before the critic counts. Default: 0.46."
    ),
    decay_from: Optional[float] = typer.Option(
        None, help="gan-rs: the share of the run before the learning rate falls. Default: 0.77."
    ),
    device: Optional[str] = typer.Option(
        None, help="cpu, cuda, cuda:N or mps. Default: cuda if there is one."
    ),
    precision: Optional[str] = typer.Option(
        None, help="auto, bf16, fp16 or fp32. Default: mixed on a CUDA GPU."
    ),
    seed: Optional[int] = typer.Option(None, help="Default: 0."),
    overwrite: bool = typer.Option(
        False, "--overwrite", help="Replace a checkpoint or a different run at --out."
    ),
    as_json: bool = JSON,
) -> None:
    """Train or fine-tune GAN-RS or Shallow-UWnet, with the paper's settings as defaults."""
    arguments = dict(locals())
    del arguments["as_json"]
    require_workstation("uwedge train")
    require_workstation("uwedge train", packages=("matplotlib",))
    from uwedge.training import trainer

    result = trainer.train(**arguments, progress=progress)
    if os.environ.get("RANK", "0") == "0" or result.processes == 1:  # Once under torchrun.
        show(result, _describe(result), as_json)


def _describe(result: "TrainingResult") -> str:
    settings = result.settings
    run = f"{settings.epochs} epochs ({result.steps:,} steps) at {format_size(settings.size)}"
    run += f" on {result.device} in {result.precision}"
    if result.processes > 1:
        run += f", {result.processes} processes"
    if result.resumed_at == result.steps:
        run += "; already finished"
    else:
        run += f"; resumed at step {result.resumed_at:,}" if result.resumed_at else ""
        run += f"; took {result.seconds / 60:.1f} min"
    scores = [
        (name, f"{row.psnr:.2f} dB", f"{row.ssim:.3f}", f"{row.underwater_index:.3f}")
        for name, row in (("raw", result.raw), (result.network, result.result))
    ]
    scores.append(("targets", "", "", f"{result.target_index:.3f}"))
    rows = [
        ("Data", f"{result.data}\n{result.training:,} trained on, {result.held_out:,} held out"),
        ("Run", run),
        ("Losses", ", ".join(f"{name} {value:.3g}" for name, value in result.losses.items())),
        (
            "Held out" if result.held_out else "Trained on",
            table([("", "PSNR", "SSIM", "Underwater index"), *scores]),
        ),
    ]
    if result.left_out:
        more = len(result.left_out) - _NAMED
        named = [*result.left_out[:_NAMED], *([f"and {more:,} more"] if more > 0 else [])]
        rows.append(("Left out", "\n".join(named)))
    if result.result.psnr < result.raw.psnr:
        doubt = "The output is further from the targets than the raw frames are."
        rows.append(("Warning", f"{doubt} Look at the samples, and train for longer."))
    # A state dict does not record its size, and the scores above hold only at that size.
    export = f"uwedge export {argument(result.out)} --size {format_size(settings.size)}"
    return fields(
        [
            *rows,
            ("Weights", str(result.out)),
            ("Look at", f"{result.folder / 'curves.png'}\n{result.folder / 'samples'}"),
            ("Next", f"{export} --target cpu"),
        ]
    )
