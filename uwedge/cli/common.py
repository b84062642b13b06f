"""What the commands share: `--json`, the progress bar and aligned text."""

import dataclasses
import json
import math
import shlex
import sys
from contextlib import contextmanager
from pathlib import PurePath
from typing import Any, Iterator, Mapping, Optional, Sequence, Tuple

import typer

from uwedge.core.progress import Advance

JSON = typer.Option(False, "--json", help="Print the result as JSON.")
"""The `--json` flag: `as_json: bool = JSON`."""


def show(result: Any, text: str, as_json: bool) -> None:
    """Print the dataclass `result` as strict JSON, or else `text`."""
    typer.echo(json.dumps(_plain(dataclasses.asdict(result)), indent=2) if as_json else text)


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_plain(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return None  # JSON has no infinity
    return str(value) if isinstance(value, PurePath) else value


@contextmanager
def progress(label: str, total: Optional[int] = None) -> Iterator[Advance]:
    """The terminal's `core.progress.Progress`: a bar on standard error, if that is a terminal.

    Yields `advance(text)`, which counts one step of `total` and shows `text` beside the bar.
    """
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    with Progress(
        BarColumn(bar_width=24),
        TimeElapsedColumn(),
        TextColumn("{task.description}", markup=False),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
        redirect_stdout=False,
        disable=not sys.stderr.isatty(),
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda text: bar.update(task, advance=1, description=f"{label}: {text}")


def argument(path: PurePath) -> str:
    """`path` as it must be typed in a shell command."""
    return shlex.quote(f"./{path}" if str(path).startswith("-") else str(path))


def fields(rows: Sequence[Tuple[str, str]]) -> str:
    """Lay out (label, text) rows in two columns. The text may have several lines."""
    width = max(len(label) for label, _ in rows) + 2
    return "\n".join(
        f"{label:{width}}" + text.replace("\n", "\n" + " " * width) for label, text in rows
    )


def table(rows: Sequence[Sequence[str]]) -> str:
    """Lay out rows of equal length in left-aligned columns."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
