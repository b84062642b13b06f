"""Deciding where each result goes, and refusing before any work if a file would be lost."""

from __future__ import annotations

import mimetypes
import tempfile
import unicodedata
from pathlib import Path
from typing import Callable, Optional

from uwedge.core.errors import UwedgeError
from uwedge.images.files import FORMATS, image_format, read_mark
from uwedge.images.finding import find_images

MarkReader = Callable[[Path], Optional[str]]


def plan_outputs(source: Path, out: Path, overwrite: bool) -> dict[Path, Path]:
    """Map each image of `source` to its place in `out`, keeping names and subfolders.

    For a single image, `out` may also be the new file's name.
    """
    images = find_images(source)
    if is_single_output(source, out, names_a_file(out)):
        image_format(out)
        plan = {source: out}
    elif source.is_file():
        image_format(source)
        plan = {source: out / source.name}
    else:
        inputs = without_results(images, source, out, read_mark)
        plan = {path: out / path.relative_to(source) for path in inputs}
    check_plan(plan, out, overwrite, read_mark)
    return plan


def is_single_output(source: Path, out: Path, named_as_file: bool) -> bool:
    """Whether `out` is the result's own name, and not a folder. Raises if it can be neither."""
    if named_as_file and source.is_dir():
        raise UwedgeError(f"{source} is a folder, and {out} names one file. Give a folder.")
    if not named_as_file and out.exists() and not out.is_dir():
        raise UwedgeError(f"The output {out} is an existing file. Give a folder.")
    return named_as_file


def names_a_file(out: Path) -> bool:
    """Whether `out` has the extension of any image or video: `clear.gif` has, `dive.2` has not."""
    kind = mimetypes.guess_type(f"name{out.suffix}")[0] or ""
    known = out.suffix.lower() in FORMATS or kind.startswith(("image/", "video/"))
    return known and not out.is_dir()


def without_results(files: list[Path], source: Path, out: Path, mark: MarkReader) -> list[Path]:
    """`files` without the results of earlier runs, for an `out` that lies inside `source`."""
    out = out.resolve()
    if source.resolve() not in out.parents:
        return files
    inputs = [path for path in files if not (out in path.resolve().parents and mark(path))]
    if not inputs:
        raise UwedgeError(f"{source} holds only earlier results. Give the originals.")
    return inputs


def check_plan(plan: dict[Path, Path], out: Path, overwrite: bool, mark: MarkReader) -> None:
    """Raise if writing the targets of `plan`, which lie in `out`, would lose a file."""
    check_overwrites(plan, overwrite, mark)
    _check_collisions(plan, out)


def check_overwrites(plan: dict[Path, Path], overwrite: bool, mark: MarkReader) -> None:
    """Raise if a target is an input or, without `overwrite`, a file that has no `mark`."""
    inputs = {_identity(path) for path in plan if path.exists()}
    # Resolved, because `new/../photos` does not exist until writing has made `new`.
    existing = [target for target in map(Path.resolve, plan.values()) if target.exists()]
    for target in existing:
        if _identity(target) in inputs:
            raise UwedgeError(
                f"The output {target} is one of the inputs, which are never overwritten. "
                "Choose another --out."
            )
    for target in existing:
        if not overwrite and not mark(target):
            raise UwedgeError(
                f"{target} exists and is not marked as a result of uwedge. "
                "Choose another --out, or pass --overwrite to replace it."
            )


def _check_collisions(plan: dict[Path, Path], out: Path) -> None:
    """Raise if two inputs would be written to one file."""
    alike: dict[str, list[Path]] = {}
    for path, target in plan.items():
        name = unicodedata.normalize("NFC", str(target.resolve())).casefold()
        for other in alike.setdefault(name, []):
            if plan[other].resolve() == target.resolve() or _ignores_case(out):
                raise UwedgeError(
                    f"{other} and {path} would both be written to {target}. "
                    "Rename one of them, or choose another --out."
                )
        alike[name].append(path)


def _identity(path: Path) -> tuple[int, int]:
    """The same for every name of one file, through links and differences of case."""
    status = path.stat()
    return status.st_dev, status.st_ino


def _ignores_case(folder: Path) -> bool:
    """Whether `a.jpg` and `a.JPG` are one file in `folder`, as they are on memory cards."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=folder, prefix=".case") as probe:
        return (folder / Path(probe.name).name.upper()).exists()
