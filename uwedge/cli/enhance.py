"""`uwedge enhance`: videos, images and folders through a bundle or a method."""

from contextlib import closing
from pathlib import Path
from typing import Optional

import typer

from uwedge.cli.common import JSON, progress, show
from uwedge.cli.enhancer_options import (
    BACKEND,
    BUNDLE,
    DEVICE,
    METHOD,
    THREADS,
    open_enhancer,
    open_fixed,
)
from uwedge.images import BatchResult
from uwedge.video import Encoding, EnhanceResult, enhance_files
from uwedge.video.enhancer import SMOOTHING

SOURCE = typer.Argument(..., metavar="INPUT", help="An image, or a folder with any subfolders.")
OUT = typer.Option(..., "--out", help="The output folder, or a file name for one input.")
OVERWRITE = typer.Option(
    False, "--overwrite", help="Replace any file in a result's place. Never the input."
)


def enhance(
    source: Path = typer.Argument(..., metavar="INPUT", help="A video, an image or a folder."),
    out: Path = OUT,
    bundle: Optional[Path] = BUNDLE,
    method: Optional[str] = METHOD,
    strength: Optional[float] = typer.Option(
        None, help="How much of the effect to apply, from 0 (the input) to 1, the default."
    ),
    same_colour: bool = typer.Option(
        False,
        "--same-colour",
        "--same-color",
        help="Give every file one correction, estimated from a sample, and even out the lamps.",
    ),
    save_correction: Optional[Path] = typer.Option(
        None, metavar="FILE.json", help="As --same-colour, and save the correction for later runs."
    ),
    correction: Optional[Path] = typer.Option(
        None, metavar="FILE.json", help="Apply a saved correction, in place of a bundle or method."
    ),
    lut: Optional[Path] = typer.Option(
        None, metavar="FILE.cube", help="As --same-colour, and save its colours as a 3D LUT."
    ),
    every: int = typer.Option(1, min=1, metavar="N", help="Run the network on every nth frame."),
    smoothing: float = typer.Option(
        SMOOTHING, min=0, metavar="SECONDS", help="How slowly a video's colours adapt. 0 is off."
    ),
    codec: str = typer.Option(Encoding.codec, help="h264, or hevc, which keeps 10 bits."),
    crf: int = typer.Option(Encoding.crf, help="Video quality, from 0 (best) to 51 (smallest)."),
    preset: str = typer.Option(Encoding.preset, help="The encoder's effort: ultrafast to slower."),
    bits: Optional[int] = typer.Option(
        None, metavar="N", help="The camera's bits, such as 12, for 16-bit images that do not say."
    ),
    backend: Optional[str] = BACKEND,
    device: Optional[str] = DEVICE,
    threads: Optional[int] = THREADS,
    overwrite: bool = typer.Option(
        False,
        "--overwrite",
        help="Redo finished files, and replace any file in a result's place. Never the input.",
    ),
    as_json: bool = JSON,
) -> None:
    """Enhance videos and images, keeping names, timing, sound and tags. Run it again to resume."""
    encoding = Encoding(codec, crf, preset)
    chosen = bundle, method, backend, device, threads
    with closing(
        open_fixed(correction, *chosen, strength)
        if correction
        else open_enhancer(*chosen, 1.0 if strength is None else strength)
    ) as enhancer:
        result = enhance_files(
            source,
            out,
            enhancer,
            every=every,
            smoothing=smoothing,
            encoding=encoding,
            bits=bits,
            same_colour=same_colour,
            save_correction=save_correction,
            lut=lut,
            overwrite=overwrite,
            threads=threads,
            progress=progress,
        )
    report(result, out, as_json)


def report(result: BatchResult, out: Path, as_json: bool) -> None:
    """Say what was written and name what was not. Exits with status 1 if anything was damaged."""
    videos = result.videos if isinstance(result, EnhanceResult) else ()
    lines = []
    for video in videos:
        speed = video.frames / video.seconds
        lines.append(f"{video.path}: {_count(video.frames, 'frame')} at {speed:.0f} fps")
        for note in video.notes:
            typer.echo(f"note: {video.path}: {note}.", err=True)
    for note in result.notes:
        typer.echo(f"note: {note}.", err=True)
    for path in result.unread:
        typer.echo(f"note: {path} was left out: uwedge reads no {path.suffix} files.", err=True)
    for message in result.damaged:
        typer.echo(f"error: {message}", err=True)
    counts = {"image": len(result.written) - len(videos), "video": len(videos)}
    written = " and ".join(_count(count, kind) for kind, count in counts.items() if count)
    partly = sum(video.damage is not None for video in videos)
    others = {
        "already up to date": len(result.skipped),
        "from a damaged source": partly,
        "could not be read": len(result.damaged) - partly,
        "in other formats left out": len(result.unread),
        "from earlier runs passed over": len(result.passed_over),
    }
    rest = "".join(f"; {count} {what}" for what, count in others.items() if count)
    show(result, "\n".join([*lines, f"Wrote {written or 'nothing'} to {out}{rest}."]), as_json)
    if result.damaged:
        raise typer.Exit(1)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
