"""Deciding where each result goes, and refusing before any work if a file would be lost."""

from __future__ import annotations

import tempfile
import unicodedata
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Callable, Dict, Iterator, Mapping

from uwedge.core.batch import UnreadableFileError
from uwedge.core.errors import UwedgeError
from uwedge.core.files import reporting_write
from uwedge.core.locks import exclusive
from uwedge.images.finding import is_media, sort_files
from uwedge.images.formats import CONVERTED, IMAGES, image_format
from uwedge.images.likeness import glance_at_image
from uwedge.images.marks import place_of, read_mark
from uwedge.images.results import Glancer, WouldLoseError, check_sidecars, claim, not_a_result

MarkReader = Callable[[Path], object]


class Plan(Dict[Path, Path]):
    """The place of each input's result."""

    unread: tuple[Path, ...] = ()
    """The pictures and videos in the source whose formats cannot be read."""
    passed_over: tuple[Path, ...] = ()
    """The results of earlier runs in the source, outside the output folder."""


def plan_outputs(source: Path, out: Path, overwrite: bool) -> Plan:
    """Map each image of `source` to its place in `out`, keeping names and subfolders.

    For a single image, `out` may also be the new file's name.
    """
    found, unread = sort_files(source, IMAGES, "images")
    if is_single_output(source, out, names_a_file(out)):
        plan = Plan({source: out})
    else:
        plan = plan_folder(source, out, found, unread, CONVERTED)
    if source.is_file():
        image_format(plan[source])
    check_results(plan, out, overwrite, glance_at_image)
    return plan


def plan_folder(
    source: Path, out: Path, found: list[Path], unread: list[Path], converted: Mapping[str, str]
) -> Plan:
    """Place in `out` the results of what was `found`. `converted` gives the extensions that change.

    `dive.avi` becomes `dive.mp4`, or `dive.avi.mp4` if another file of its kind is called `dive`.
    """
    root = source if source.is_dir() else source.parent
    inputs, passed_over = without_results(found, source, out)
    stems = {path: (str(path.with_suffix("")).casefold(), _kind(path)) for path in inputs}
    uses, plan = Counter(stems.values()), Plan()
    for path in inputs:
        name = path.name
        if suffix := converted.get(path.suffix.lower()):
            name = (name if uses[stems[path]] > 1 else path.stem) + suffix
        plan[path] = out / path.relative_to(root).with_name(name)
    plan.unread, plan.passed_over = tuple(unread), tuple(passed_over)
    return plan


def is_single_output(source: Path, out: Path, named_as_file: bool) -> bool:
    """Whether `out` is the result's own name, and not a folder. Raises if it can be neither."""
    if named_as_file and source.is_dir():
        raise UwedgeError(f"{source} is a folder, and {out} names one file. Give a folder.")
    if not named_as_file and out.exists() and not out.is_dir():
        raise UwedgeError(f"The output {out} is an existing file. Give a folder.")
    return named_as_file


def names_a_file(out: Path) -> bool:
    """Whether `out` is named as an image or a video. `dive.360` can be a folder."""
    return is_media(out) and not out.is_dir() and not out.suffix[1:].isdigit()


@contextmanager
def only_run(source: Path, out: Path) -> Iterator[None]:
    """Refuse a second run of a folder into `out`. Runs of single files may go side by side."""
    with ExitStack() as stack:
        if source.is_dir():
            with reporting_write(out):
                stack.enter_context(exclusive(out / ".uwedge.lock", out))
        yield


def check_results(plan: dict[Path, Path], out: Path, overwrite: bool, glance: Glancer) -> None:
    """`check_plan`, which also keeps results that are edited or another file's, and sidecars."""
    check_plan(plan, out, overwrite, read_mark)
    errors = []
    for source, target in () if overwrite else plan.items():
        with suppress(UnreadableFileError):  # The batch will name a source that cannot be read.
            try:
                if target.exists():
                    claim(source, target, None, overwrite, glance)
                else:
                    check_sidecars(source, target)
            except WouldLoseError as error:
                errors.append(str(error))
    if errors:
        more = f"\n{len(errors) - 5} more files are at risk." if len(errors) > 5 else ""
        raise UwedgeError("\n".join(errors[:5]) + more)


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
            raise not_a_result(target)


def without_results(
    files: list[Path], source: Path, out: Path | None = None
) -> tuple[list[Path], list[Path]]:
    """The inputs among `files`, and the results outside `out` that are passed over.

    A folder that holds nothing but results was named on purpose, so those count as inputs.
    """
    if source.is_file():
        return files, []
    marks = {path: read_mark(path) for path in files}
    if out and source.resolve() in (out := out.resolve()).parents:
        marks = {p: mark for p, mark in marks.items() if not (mark and out in p.resolve().parents)}
    if not marks:
        raise UwedgeError(f"{source} holds only earlier results. Give the originals.")
    results = {path: mark for path, mark in marks.items() if mark and (mark.state or mark.content)}
    if len(results) == len(marks):
        places = {place_of(path) for path in marks}
        results = {path: mark for path, mark in results.items() if mark.place in places}
    return [path for path in marks if path not in results], list(results)


def _kind(path: Path) -> str:
    """The extension of an image's result. All videos are of one kind."""
    suffix = path.suffix.lower()
    return CONVERTED.get(suffix, suffix) if suffix in IMAGES else "video"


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
