"""`uwedge export`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any, Optional

import typer

from uwedge.cli.common import JSON, argument, fields, progress, show
from uwedge.cli.network_options import network_keywords, option, with_network_flags
from uwedge.cli.text import bundle_rows, cautions, rates_table
from uwedge.core.workstation import require_workstation
from uwedge.report.findings import benefit_text

if TYPE_CHECKING:
    from uwedge.export import ExportResult


@with_network_flags
def export(
    checkpoint: Optional[Path] = typer.Argument(
        None, help="Weights, TorchScript or ONNX. Default: the built-in model."
    ),
    target: Optional[str] = option("NAME", "jetson, intel, raspberry-pi or cpu."),
    board: Optional[str] = option(
        "NAME",
        "pi4, pi5, pi4-32bit, xavier, orin, nuc, i5-avx2, core-vnni, x86-64 or arm64. It implies "
        "the target, and tunes the models to its processor.",
    ),
    offline: Optional[bool] = typer.Option(
        None, "--offline/--no-offline", help="Add the board's wheels, to install with no network."
    ),
    python: Optional[str] = option(
        "3.X", "With --offline, only the wheels for this Python. Default: all that the board runs."
    ),
    calibration: Optional[str] = option(
        "PATH", "A folder of your frames, or a video. Default: the built-in simulated set."
    ),
    size: Optional[str] = option("WxH", "The size at which the network runs. Default: its own."),
    frame: Optional[str] = option(
        "WxH", "The camera's size. Default: 1280x720, but footage is compared at its own."
    ),
    precision: Optional[str] = option(
        "NAME", "auto (the default: the cheapest that holds the floor), int8, fp16 or fp32."
    ),
    min_psnr: Optional[float] = option(
        "DB", "The floor on mean fidelity; the worst frame may be 6 dB lower. Default: 38."
    ),
    slim: Optional[bool] = typer.Option(
        None, "--slim/--no-slim", help="Remove channels that are not needed. Default: on."
    ),
    recipe: Optional[str] = option("FILE", "Options in a TOML file; the command line wins."),
    out: Optional[str] = option(
        "DIR", "Default: CHECKPOINT's name, a dash and the board or target."
    ),
    as_json: bool = JSON,
    **network: Any,
) -> None:
    """Turn a checkpoint into a verified bundle for one kind of device."""
    require_workstation("uwedge export")
    from uwedge.export import export_bundle

    # A network's own file may print, which must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        result = export_bundle(
            checkpoint,
            recipe=recipe,
            progress=progress,
            target=target,
            board=board,
            offline=offline,
            python=python,
            calibration=calibration,
            size=size,
            frame=frame,
            precision=precision,
            min_psnr=min_psnr,
            slim=slim,
            out=out,
            **network_keywords(network),
        )
    for problem in result.damaged:
        typer.echo(f"error: left out of calibration: {problem}", err=True)
    show(result, _summary(result), as_json)
    if result.damaged:
        raise typer.Exit(1)


def _summary(result: "ExportResult") -> str:
    manifest, folder = result.manifest, result.bundle
    bench = f"uwedge bench {argument(folder)}"
    timing = f"{result.engine} on this machine, at the network's size"
    closing = f"or first time it here:\n  {bench}"
    if result.engine != manifest.engine:
        timing += f"\na preview: it says nothing of the speed under {manifest.engine}"
        closing = f"or first preview it here:\n  {bench} --backend {result.engine}"
    closing = f"Next, copy the folder to the device and run in it:\n  sudo sh install.sh\n{closing}"
    if manifest.teacher:
        timing += "\nthe teacher: PyTorch, on the machine that distilled it"
    rows = [*bundle_rows(manifest, most_names=4), ("Timed with", timing)]
    if result.is_slow:
        command = "uwedge distill CHECKPOINT --calibration FOOTAGE --out student.pt"
        advice = "It may be too slow for live video on the device. A student is far faster:"
        rows.append(("Live video", f"{advice}\n{command}"))
    benefit = f"\n{benefit_text(manifest)}".rstrip()
    rates = rates_table(result.rates, minus_one=False)
    return cautions(manifest) + (
        f"Wrote {folder} in {result.seconds:.0f} s, verified on {result.verified_frames} "
        f"held-back frames.{benefit}\n\n{fields(rows)}\n\n{rates}\n\n{closing}"
    )
