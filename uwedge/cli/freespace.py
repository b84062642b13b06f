"""`uwedge freespace`: open water in images and videos, and the model that finds it."""

from pathlib import Path
from typing import TYPE_CHECKING, Optional, Sequence

import typer

from uwedge.cli.common import JSON, progress, show
from uwedge.core.errors import UwedgeError
from uwedge.images import read_image

if TYPE_CHECKING:
    from uwedge.methods.ica import FileResult


def freespace(
    source: Optional[Path] = typer.Argument(
        None, metavar="INPUT", help="An image, a video or a folder. With --fit, photographs."
    ),
    out: Optional[Path] = typer.Option(
        None, help="The output folder, or a file name for one input. With --fit, FILE.npz."
    ),
    margin: Optional[float] = typer.Option(
        None, help="Room around the safe region, as a share of the shorter side. [default: 0.03]"
    ),
    ignore: Optional[Path] = typer.Option(
        None, metavar="IMAGE", help="White over burnt-in text and the vehicle's parts, else black."
    ),
    maps: bool = typer.Option(False, "--maps", help="Also write each layer's activation map."),
    model: Optional[Path] = typer.Option(None, help="A model written by --fit."),
    fit: bool = typer.Option(
        False, "--fit", help="Learn a model from INPUT, or from scikit-image's photographs."
    ),
    bases: Optional[Path] = typer.Option(
        None, metavar="IMAGE", help="Draw the model's basis functions. Needs no INPUT."
    ),
    overwrite: bool = typer.Option(
        False, "--overwrite", help="Also replace files that uwedge did not write. Never the input."
    ),
    as_json: bool = JSON,
) -> None:
    """Find open water by its lack of texture. A smooth wall or smooth sand looks the same."""
    from uwedge.methods import ica

    if fit:
        if out is None or model or ignore or maps or bases or margin is not None:
            raise UwedgeError(
                "--fit takes only photographs and a name for the model: "
                "uwedge freespace --fit [FOLDER] --out FILE.npz"
            )
        fitted = ica.fit_model(source, out, overwrite=overwrite, progress=progress)
        learnt = f"from {fitted.patches} patches of {fitted.images} images"
        show(fitted, f"Wrote {out}, {learnt}. Use it with --model.", as_json)
        return _report_damage(fitted.damaged)
    if (source is None) != (out is None) or not (source or bases):
        raise UwedgeError(
            "Give both an input and an output, as in: uwedge freespace dive.mp4 --out route"
        )

    detector = ica.FreeSpaceDetector(
        model,
        margin=ica.MARGIN if margin is None else margin,
        ignore=read_image(ignore).frame.max(axis=2) > 127 if ignore else None,
    )
    result, lines = ica.FreeSpaceResult((), ()), []
    if bases:
        inputs = [path for path in (source, ignore) if path]
        ica.write_bases(detector.model, bases, overwrite=overwrite, inputs=inputs)
        lines.append(f"Drew the basis functions in {bases}.")
    if source and out:
        result = ica.find_free_space(
            source, out, detector, maps=maps, overwrite=overwrite, progress=progress
        )
        lines += map(_describe, result.files)
        lines.append(f"Wrote {'the results' if result.files else 'nothing'} to {out}.")
    show(result, "\n".join(lines), as_json)
    return _report_damage(result.damaged)


def _describe(file: "FileResult") -> str:
    found = file.finding
    if found is None:
        counts = ", ".join(f"{count} {status}" for status, count in sorted(file.frames.items()))
        return f"{file.source}: {sum(file.frames.values())} frames: {counts}"
    if found.centre:
        return f"{file.source}: open, {found.safe_share:.0%} safe, centre at {found.centre}"
    return f"{file.source}: {found.status}" + (f" ({found.reason})" if found.reason else "")


def _report_damage(messages: Sequence[str]) -> None:
    for message in messages:
        typer.echo(f"error: {message}", err=True)
    if messages:
        raise typer.Exit(1)
