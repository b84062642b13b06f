"""The loop over many files, which goes on past the unreadable ones."""

from __future__ import annotations

from pathlib import Path
from typing import Callable, Collection, TypeVar

from uwedge.core.errors import UwedgeError
from uwedge.core.progress import Progress, no_progress

Result = TypeVar("Result")


class UnreadableFileError(UwedgeError):
    """One input cannot be read. A batch reports it and continues with the others."""


def process_each(
    paths: Collection[Path],
    process: Callable[[Path], Result],
    damaged: list[str],
    progress: Progress = no_progress,
    label: str = "",
) -> dict[Path, Result]:
    """Call `process` on each path in order, under one progress bar, and return the results.

    A path that raises `UnreadableFileError` has no result; its message is appended to `damaged`.
    """
    results: dict[Path, Result] = {}
    if not paths:
        return results
    with progress(label, len(paths)) as advance:
        for path in paths:
            try:
                results[path] = process(path)
            except UnreadableFileError as error:
                damaged.append(str(error))
            advance(path.name)
    return results
