"""Whether a file that is in a result's place may be replaced, and replacing it safely."""

from __future__ import annotations

from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterator

from uwedge.core.batch import UnreadableFileError
from uwedge.core.files import atomic_write
from uwedge.images.likeness import Glance
from uwedge.images.marks import (
    EXPIRED,
    Mark,
    has_changed,
    has_shrunk,
    hash_sidecar,
    make_mark,
    read_mark,
)
from uwedge.images.sidecars import find_sidecars

Glancer = Callable[[Path], Glance]

FIX = "Choose another --out, or pass --overwrite to replace it."
_SLACK = 0.5  # Seconds.


class WouldLoseError(UnreadableFileError):
    """Writing a result would lose a file. Found before a batch starts, it stops the batch."""


@dataclass(frozen=True)
class Claim:
    """The right to write one result, for as long as nobody else does."""

    target: Path
    mark: Mark
    finished: bool
    """Whether the result is there already, and up to date."""
    seen: tuple[int, ...] | None

    @contextmanager
    def writing(self, *failures: type[Exception], large: bool = True) -> Iterator[Path]:
        """`atomic_write`, which keeps what somebody has put there since the check."""
        with atomic_write(self.target, *failures, large=large) as partial:
            yield partial
            if _status(self.target) not in (self.seen, None):
                raise WouldLoseError(
                    f"{self.target} was written by another run or program during this one. {FIX}"
                )


def claim(
    source: Path, target: Path, fingerprint: str | None, overwrite: bool, glance: Glancer
) -> Claim:
    """Raises unless `target` is missing, or is an unedited result of `source`, or `overwrite`.

    Call it before reading `source`, so that a file that changes in between is redone next time.
    """
    seen = _status(target)
    with _reading(source):
        mark = make_mark(source, fingerprint, target)
    if seen is None and not overwrite:
        check_sidecars(source, target)
    if overwrite or seen is None:
        return Claim(target, mark, False, seen)
    found = read_mark(target)
    if found is None:
        raise not_a_result(target)
    changed = has_changed(target)
    if changed and not _is_cut_short(target, glance):
        raise WouldLoseError(
            f"{target} has been edited since uwedge wrote it, and the result of {source} would "
            f"replace it. Move it away. Or: {FIX}"
        )
    if found.content != mark.content and not _same_scene(source, target, found, mark, glance):
        other = f"another file, {found.name}" if found.name else "another file, by its looks"
        raise WouldLoseError(
            f"{target} is the result of {other}, and the result of {source} would replace it. "
            + "The file at that path has changed since. " * (found.place == mark.place)
            + FIX
        )
    check_sidecars(source, target, found.sidecars)
    return Claim(target, mark, bool(mark.state) and found.state == mark.state and not changed, seen)


def check_sidecars(source: Path, target: Path, copied: str = "") -> None:
    """Raise if copying them would lose a file. `copied` is `Mark.sidecars` of the last result."""
    for path, copy in find_sidecars(source, target).items():
        with _reading(path):
            if copy.exists() and hash_sidecar(copy) not in (hash_sidecar(path), *copied.split(",")):
                raise WouldLoseError(f"{copy} differs from {path}, which would replace it. {FIX}")


def not_a_result(target: Path) -> WouldLoseError:
    """The error for a file that has no mark."""
    return WouldLoseError(f"{target} exists and is not marked as a result of uwedge. {FIX}")


def _same_scene(source: Path, target: Path, found: Mark, mark: Mark, glance: Glancer) -> bool:
    """For a source that was repaired or retagged, and for a mark that names none.

    The path alone proves nothing, since each memory card is mounted where the last one was.
    """
    if found.place and found.place != mark.place:
        return False
    before, after = _try(glance, source), _try(glance, target)
    if before is None or after is None:  # Nothing will be written, or nothing is left to lose.
        return True
    if found.place and found.state != EXPIRED and not (before.taken and after.taken):
        return False  # A fixed camera's next card looks the same, and only a time tells it apart.
    missing = before.seconds - after.seconds
    may_be_short = found.place or found.state == EXPIRED or not after.whole
    return missing > -_SLACK and bool(may_be_short or missing < _SLACK) and before.resembles(after)


def _is_cut_short(target: Path, glance: Glancer) -> bool:
    """As by an interrupted copy. That is no edit, so the result is made again."""
    return has_shrunk(target) and not ((found := _try(glance, target)) and found.whole)


def _try(glance: Glancer, path: Path) -> Glance | None:
    try:
        return glance(path)
    except UnreadableFileError:
        return None


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnreadableFileError(
            f"{error.filename or path} cannot be read: {error.strerror}. "
            "Check the file and its permissions."
        ) from error


def _status(path: Path) -> tuple[int, ...] | None:
    path = path.resolve()  # `new/../photos` does not exist until writing has made `new`.
    return (path.stat().st_size, path.stat().st_mtime_ns) if path.exists() else None
