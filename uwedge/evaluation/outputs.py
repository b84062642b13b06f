"""Checking, before any work, that the CSV and the report can be written without losing a file."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Callable, Iterator

from uwedge.core.errors import UwedgeError
from uwedge.evaluation.csv_file import is_results_csv
from uwedge.evaluation.options import EvaluateOptions
from uwedge.report.page import is_report, require_jinja
from uwedge.runtime.manifest import is_bundle


def check_outputs(options: EvaluateOptions, inputs: Callable[[], Iterator[Path]]) -> None:
    """Raise unless each output is new, an earlier output, or allowed by `overwrite`."""
    if options.csv:
        _check("--csv", options.csv, is_results_csv, inputs, options.overwrite)
    if options.report:
        require_jinja()
        _check("--report", options.report, is_report, inputs, options.overwrite)
    if options.csv and options.report and options.csv.resolve() == options.report.resolve():
        raise UwedgeError(f"--csv and --report are both {options.csv}. Give each its own file.")


def _check(
    flag: str,
    given: Path,
    is_ours: Callable[[Path], bool],
    inputs: Callable[[], Iterator[Path]],
    overwrite: bool,
) -> None:
    path = given.resolve()  # `new/../a.png` does not exist until writing has made `new`.
    if any(map(is_bundle, path.parents)):
        raise UwedgeError(
            f"{flag} {given} is inside a bundle, which is never changed. Choose another place."
        )
    folder = next(parent for parent in (*path.parents, path) if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise UwedgeError(
            f"Cannot write {given}: {folder} is not a writable folder. Choose another place."
        )
    if not path.exists():
        return
    if not path.is_file():
        raise UwedgeError(f"{flag} {given} is a folder or a device. Give a file's name.")
    if any(file.exists() and file.samefile(path) for file in inputs()):
        raise UwedgeError(
            f"{flag} {given} is one of the inputs, which are never overwritten. "
            "Choose another name."
        )
    if not overwrite and not is_ours(path):
        raise UwedgeError(
            f"{given} exists and is not an earlier {flag} of uwedge. "
            "Choose another name, or pass --overwrite to replace it."
        )
