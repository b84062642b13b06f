"""`uwedge export`."""

import ast
import shlex
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any, Dict, List, Optional

import typer

from uwedge.cli.common import JSON, fields, progress, show
from uwedge.cli.text import bundle_rows, rates_table
from uwedge.errors import UwedgeError
from uwedge.workstation import require_workstation

if TYPE_CHECKING:
    from uwedge.export import ExportResult


def _option(metavar: str, text: str) -> Any:
    """An option without a default here, so that a recipe's value can stand in for it."""
    return typer.Option(None, metavar=metavar, help=text)


def export(
    checkpoint: Optional[Path] = typer.Argument(None, help="Weights, TorchScript or ONNX."),
    target: Optional[str] = _option("NAME", "jetson, intel, raspberry-pi or cpu."),
    board: Optional[str] = _option(
        "NAME",
        "pi4, pi5, pi4-32bit, xavier, orin, nuc, i5-avx2, x86-64 or arm64. It implies the target.",
    ),
    offline: Optional[bool] = typer.Option(
        None, "--offline/--no-offline", help="Add the board's wheels, to install with no network."
    ),
    python: Optional[str] = _option(
        "3.X", "With --offline, only the wheels for this Python. Default: all that the board runs."
    ),
    calibration: Optional[str] = _option(
        "PATH", "A folder of your frames, or a video. Default: the built-in simulated set."
    ),
    size: Optional[str] = _option("WxH", "The size at which the network runs. Default: its own."),
    frame: Optional[str] = _option("WxH", "The camera's size. Default: 1280x720."),
    precision: Optional[str] = _option(
        "NAME", "auto (the default: the cheapest that holds the floor), int8, fp16 or fp32."
    ),
    min_psnr: Optional[float] = _option(
        "DB", "The floor on mean fidelity; the worst frame may be 6 dB lower. Default: 38."
    ),
    slim: Optional[bool] = typer.Option(
        None, "--slim/--no-slim", help="Remove channels that are not needed. Default: on."
    ),
    recipe: Optional[str] = _option("FILE", "Options in a TOML file; the command line wins."),
    out: Optional[str] = _option(
        "DIR", "Default: CHECKPOINT's name, a dash and the board or target."
    ),
    model: Optional[str] = typer.Option(
        None, "--model", metavar="FILE.py:Class", help="The definition of an unrecognised network."
    ),
    model_arg: Optional[List[str]] = typer.Option(
        None, metavar="NAME=VALUE", help="An argument of that class; repeatable."
    ),
    weights_key: Optional[str] = _option("KEY", "Which weights, where the file holds several."),
    input_range: Optional[str] = _option("LOW,HIGH", "Its black and white, such as 0,1 or -1,1."),
    output_range: Optional[str] = _option("LOW,HIGH", "Default: the input range."),
    channel_order: Optional[str] = _option("ORDER", "The network's: rgb (the default) or bgr."),
    mean: Optional[str] = _option("A,B,C", "Subtracted from the input, per channel."),
    std: Optional[str] = _option("A,B,C", "Then divides the input, per channel."),
    output: Optional[str] = _option("INDEX|NAME", "Which of several outputs is the picture."),
    norm_stats: Optional[str] = _option(
        "KIND", "Normalise by each frame's statistics (image) or the stored ones (running)."
    ),
    as_json: bool = JSON,
) -> None:
    """Turn a checkpoint into a verified bundle for one kind of device."""
    require_workstation("uwedge export")
    from uwedge.export import export_bundle

    # A network's own file may print, which must not end up in the JSON.
    with progress("Exporting") as advance, redirect_stdout(sys.stderr):
        result = export_bundle(
            checkpoint,
            recipe=recipe,
            progress=advance,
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
            model=model,
            model_args=_arguments(model_arg) if model_arg else None,
            weights_key=weights_key,
            input_range=input_range,
            output_range=output_range,
            channel_order=channel_order,
            mean=mean,
            std=std,
            output=None if output is None else _literal(output),
            norm_stats=norm_stats,
        )
    for problem in result.damaged:
        typer.echo(f"error: left out of calibration: {problem}", err=True)
    show(result, _summary(result), as_json)
    if result.damaged:
        raise typer.Exit(1)


def _arguments(pairs: List[str]) -> Dict[str, Any]:
    arguments = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals or not name.isidentifier():
            raise UwedgeError(f"--model-arg is {pair!r}. Give NAME=VALUE, such as width=64.")
        arguments[name] = _literal(value)
    return arguments


def _literal(text: str) -> Any:
    """A Python literal's value; any other text stays text."""
    try:
        # As text, "false" would count as true.
        return ast.literal_eval({"true": "True", "false": "False"}.get(text, text))
    except (SyntaxError, ValueError):
        return text


def _summary(result: "ExportResult") -> str:
    manifest, folder = result.manifest, str(result.bundle)
    bench = "uwedge bench " + shlex.quote(f"./{folder}" if folder.startswith("-") else folder)
    timing = f"{result.engine} on this machine, at the network's size"
    closing = f"Next, time it here:\n  {bench}"
    if result.engine != manifest.engine:
        timing += f"\na preview: it says nothing of the speed under {manifest.engine}"
        closing = f"Next, preview it here:\n  {bench} --backend {result.engine}"
    closing += "\nor copy the folder to the device, and run in it:\n  sudo sh install.sh"
    rows = [*bundle_rows(manifest, most_names=4), ("Timed with", timing)]
    return (
        f"Wrote {folder} in {result.seconds:.0f} s, verified on {result.verified_frames} "
        f"held-back frames.\n\n{fields(rows)}\n\n{rates_table(result.rates)}\n\n{closing}"
    )
