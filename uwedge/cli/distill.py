"""`uwedge distill`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any, List, Optional

import typer

from uwedge.cli.common import JSON, argument, fields, progress, show
from uwedge.cli.network_options import network_keywords, option, with_network_flags
from uwedge.core.sizes import format_size
from uwedge.core.workstation import require_workstation

if TYPE_CHECKING:
    from uwedge.training.distill import DistillationResult

_CLOSE_DB = 30
"""Below this, a student's picture differs visibly from its teacher's."""


@with_network_flags
def distill(
    checkpoints: List[Path] = typer.Argument(
        ..., help="The teacher: weights, TorchScript or ONNX. Of several, the mean is imitated."
    ),
    out: Path = typer.Option(..., help="The student's checkpoint, such as student.pt."),
    calibration: Optional[Path] = typer.Option(
        None, help="A folder of your frames, or a video. Default: simulated frames only."
    ),
    minutes: float = typer.Option(10.0, help="How long the whole run may take."),
    size: Optional[str] = option("WxH", "The size at which the teacher runs. Default: 256x256."),
    device: Optional[str] = option("NAME", "cpu, cuda or cuda:N. Default: cuda if present."),
    seed: int = typer.Option(0, help="Of the first weights and the order of the frames."),
    overwrite: bool = typer.Option(False, "--overwrite", help="Replace the file at --out."),
    as_json: bool = JSON,
    **network: Any,
) -> None:
    """Train a tiny network to imitate one checkpoint or several, from unlabelled footage."""
    require_workstation("uwedge distill")
    from uwedge.training import distill as distillation

    # A network's own file may print, which must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        result = distillation.distill(
            checkpoints,
            out=out,
            calibration=calibration,
            minutes=minutes,
            size=size,
            device=device,
            seed=seed,
            overwrite=overwrite,
            progress=progress,
            **network_keywords(network),
        )
    for problem in result.damaged:
        typer.echo(f"error: left out of the footage: {problem}", err=True)
    show(result, _summary(result), as_json)
    if result.damaged:
        raise typer.Exit(1)


def _summary(result: "DistillationResult") -> str:
    teacher = result.teacher
    rows = [
        ("Teacher", f"{teacher.name}, {teacher.parameters:,} parameters"),
        (
            "Student",
            f"{result.parameters:,} parameters in {result.bytes / 1000:.0f} kB, "
            f"at {format_size(result.size)}",
        ),
        ("Footage", result.calibration),
        (
            "Training",
            f"{result.steps:,} steps on {result.labelled_frames:,} frames, on {result.device}",
        ),
        (
            "Fidelity",
            f"{teacher.mean_psnr:.1f} dB mean, {teacher.worst_psnr:.1f} dB worst, against the "
            f"teacher on {result.held_back_frames} held-back frames\n"
            f"the raw frames score {result.untouched.mean:.1f} dB",
        ),
    ]
    if teacher.mean_psnr < _CLOSE_DB:
        advice = "Compare the pictures: it keeps white and vivid colours, and adds no detail."
        rows.append(("Warning", f"It differs visibly from its teacher. {advice}"))
    if result.teacher_scale > 1:
        rows.append(("Note", "The teacher enlarges frames. The student keeps their size."))
    return (
        f"Wrote {result.out} in {result.seconds / 60:.1f} min.\n\n{fields(rows)}\n\n"
        f"Next, export it for your target:\n  uwedge export {argument(result.out)} --target cpu"
    )
