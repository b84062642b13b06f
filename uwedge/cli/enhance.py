"""`uwedge enhance`: images and folders through a bundle."""

from functools import partial
from pathlib import Path
from typing import Optional

import typer

from uwedge.cli.common import JSON, progress, show
from uwedge.images import Processed, process_images
from uwedge.runtime.enhancer import Enhancer

SOURCE = typer.Argument(..., metavar="INPUT", help="An image, or a folder with any subfolders.")
OUT = typer.Option(..., "--out", help="The output folder, or a file name for one image.")
OVERWRITE = typer.Option(
    False, "--overwrite", help="Also replace files that uwedge did not write. Never the input."
)


def enhance(
    source: Path = SOURCE,
    out: Path = OUT,
    bundle: Path = typer.Option(..., help="A bundle written by `uwedge export`."),
    backend: Optional[str] = typer.Option(None, help="onnxruntime previews a jetson bundle."),
    device: Optional[str] = typer.Option(None, help="The engine's device, such as GPU."),
    threads: Optional[int] = typer.Option(None, min=1, help="CPU threads for the engine."),
    overwrite: bool = OVERWRITE,
    as_json: bool = JSON,
) -> None:
    """Enhance images, keeping their names, subfolders and EXIF."""
    with Enhancer(bundle, backend=backend, device=device, threads=threads) as enhancer:
        bar = partial(progress, "Enhancing")
        result = process_images(source, out, enhancer, overwrite=overwrite, progress=bar)
    report(result, out, as_json)


def report(result: Processed, out: Path, as_json: bool) -> None:
    """Say what was written and name what was not. Exits with status 1 if anything was not."""
    for message in result.damaged:
        typer.echo(f"error: {message}", err=True)
    count = len(result.written)
    skipped = f"; {len(result.damaged)} could not be read" if result.damaged else ""
    show(result, f"Wrote {count} image{'' if count == 1 else 's'} to {out}{skipped}.", as_json)
    if result.damaged:
        raise typer.Exit(1)
