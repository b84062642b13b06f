"""`uwedge evaluate`: the papers' measures of a folder or a video, through bundles and methods."""

import shutil
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Iterator, List, Optional

import typer

from uwedge.cli.common import JSON, progress, show, table
from uwedge.cli.enhancer_options import BACKEND, DEVICE, THREADS
from uwedge.core.sizes import format_size

if TYPE_CHECKING:
    from uwedge.evaluation import Evaluation


def evaluate(
    source: Path = typer.Argument(..., metavar="IMAGES", help="A folder, an image or a video."),
    reference: Optional[Path] = typer.Option(
        None, help="Ground truth, paired by file stem. For a video, a video."
    ),
    bundle: Optional[List[Path]] = typer.Option(
        None, help="A bundle, or built-in. Repeat for more."
    ),
    method: Optional[List[str]] = typer.Option(
        None, metavar="NAME", help="frs, homomorphic, gray-world or clahe. Repeat for more."
    ),
    score_float: Optional[bool] = typer.Option(
        None,
        "--float/--no-float",
        help="Also score each bundle's unaltered network. Default: only with --report.",
    ),
    against: Optional[str] = typer.Option(
        None, metavar="NAME", help="The bundle or method that rates are against. Default: float."
    ),
    measures: Optional[List[str]] = typer.Option(
        None, metavar="LIST", help="Only these, such as psnr,ssim,uiqm,time. Default: all."
    ),
    skip: Optional[List[str]] = typer.Option(
        None, metavar="LIST", help="All but these. sift,matches are the slow ones."
    ),
    uiqm: str = typer.Option(
        "funie-gan", metavar="NAME", help="Whose UIQM: funie-gan or shallow-uwnet."
    ),
    size: Optional[str] = typer.Option(
        None, metavar="WxH", help="Resize images and references first. Papers use 256x256."
    ),
    resize: bool = typer.Option(False, "--resize", help="Fit each reference to its image's size."),
    frames: Optional[str] = typer.Option(
        None, metavar="N", help="The most frames of a video to score, or all. Default: 120."
    ),
    smoothing: Optional[float] = typer.Option(
        None, min=0, metavar="SECONDS", help="For a video, as in `enhance`. 0 is off."
    ),
    csv: Optional[Path] = typer.Option(None, metavar="FILE", help="Write every image's values."),
    report: Optional[Path] = typer.Option(None, metavar="FILE", help="Write an HTML page."),
    overwrite: bool = typer.Option(
        False, "--overwrite", help="Also replace files that uwedge did not write. Never an input."
    ),
    backend: Optional[str] = BACKEND,
    device: Optional[str] = DEVICE,
    threads: Optional[int] = THREADS,
    as_json: bool = JSON,
) -> None:
    """Score images or a video, as they are and through bundles and methods."""
    from uwedge import evaluation
    from uwedge.evaluation.tables import printable

    result = evaluation.evaluate(
        source,
        reference=reference,
        bundles=bundle,
        methods=method,
        score_float=score_float,
        against=against,
        measures=measures,
        skip=skip,
        uiqm=uiqm,
        size=size,
        resize=resize,
        frames=frames,
        smoothing=smoothing,
        csv=csv,
        report=report,
        overwrite=overwrite,
        backend=backend,
        device=device,
        threads=threads,
        progress=progress,
    )
    written = [printable(f"Wrote {path}") for path in (csv, report) if path]
    text = "\n\n".join(filter(None, [*describe(result), "\n".join(written)]))
    show(result.summary(), text, as_json)
    for message in result.damaged:
        typer.echo(f"error: {printable(message)}", err=True)
    if result.damaged:
        raise typer.Exit(1)


def describe(result: "Evaluation") -> Iterator[str]:
    """The paragraphs of the text output, no wider than the terminal where names allow."""
    from uwedge.evaluation.tables import legend, printable, tables

    width = shutil.get_terminal_size((100, 24)).columns

    def wrap(text: str, indent: str = "") -> str:
        return textwrap.fill(
            printable(text),
            width,
            initial_indent=indent,
            subsequent_indent="  ",
            break_long_words=False,
            break_on_hyphens=False,
        )

    size = f" at {format_size(result.size)}" if result.size else ""
    against = f", against {result.reference}" if result.reference else ""
    yield wrap(f"{result.extent} in {result.source}{size}{against}")
    for whole in tables(result):
        yield from map(table, whole.fitted(width))
    yield "\n".join(map(wrap, [*legend(result), *result.notes]))
    for label, names in (
        ("Images without a reference", result.unmatched_images),
        ("References without an image", result.unmatched_references),
    ):
        if names:
            yield f"{label} ({len(names):,}):\n" + wrap(", ".join(names), "  ")
