"""`uwedge doctor`."""

from pathlib import Path
from typing import Optional

import typer

from uwedge.cli.common import JSON, show
from uwedge.cli.enhancer_options import BACKEND, DEVICE, THREADS
from uwedge.health.finding import Finding

_COLOURS = {"ok": "green", "note": "cyan", "warning": "yellow", "problem": "red"}
_LEVEL, _TOPIC = 9, 13
"""The widths of the first two columns."""


def doctor(
    bundle: Optional[Path] = typer.Argument(None, help="Default: the built-in model."),
    threads: Optional[int] = THREADS,
    backend: Optional[str] = BACKEND,
    device: Optional[str] = DEVICE,
    as_json: bool = JSON,
) -> None:
    """Check the board, the software and a bundle, with a fix for each problem.

    It builds the engines and runs the self-test, so give the options that the dive will use.
    Exits with status 1 on a problem; warnings leave it at 0.
    """
    from uwedge.health import doctor as health

    result = health.doctor(
        bundle,
        threads=threads,
        backend=backend,
        device=device,
        found=(lambda finding: None) if as_json else _print,
    )
    levels = [finding.level for finding in result.findings]
    counts = [
        f"{count} {level}{'s' if count > 1 else ''}"
        for level in ("problem", "warning")
        if (count := levels.count(level))
    ]
    verdict = "Ready" if result.ready else "Not ready"
    show(result, f"\n{verdict}{': ' if counts else ''}{' and '.join(counts)}.", as_json)
    if not result.ready:
        raise typer.Exit(1)


def _print(finding: Finding) -> None:
    level = typer.style(finding.level.ljust(_LEVEL), fg=_COLOURS[finding.level])
    text = finding.text + (f"\nFix: {finding.fix}" if finding.fix else "")
    typer.echo(
        level + finding.topic.ljust(_TOPIC) + text.replace("\n", "\n" + " " * (_LEVEL + _TOPIC))
    )
