"""Running a function over an image or a folder of images."""

from __future__ import annotations

import os
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Callable, Iterable, Iterator, TypeVar

import cv2

from uwedge.core.batch import UnreadableFileError, process_each
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array, Frame
from uwedge.core.progress import Progress, no_progress
from uwedge.images.files import ENCODE_ERRORS, read_stills, write_stills
from uwedge.images.formats import MAX_PIXELS
from uwedge.images.likeness import glance_at_image
from uwedge.images.outputs import Plan, only_run, plan_outputs
from uwedge.images.results import Claim, claim
from uwedge.images.sidecars import copy_sidecars, find_sidecars
from uwedge.images.still import Still, at_full_range
from uwedge.images.transform import transform_still

_AHEAD = 2  # Images being decoded, and as many being encoded, while one is transformed.

Loaded = TypeVar("Loaded")


@dataclass(frozen=True)
class BatchResult:
    """The files that were written, and one message for each input that could not be done."""

    written: tuple[Path, ...]
    damaged: tuple[str, ...]
    skipped: tuple[Path, ...] = ()
    """Results that were up to date already."""
    notes: tuple[str, ...] = ()
    """Each way in which an image's result holds less than its source."""
    unread: tuple[Path, ...] = ()
    """Pictures and videos in formats that cannot be read."""
    passed_over: tuple[Path, ...] = ()
    """Results of earlier runs that lie among the inputs."""


@dataclass(frozen=True)
class ImageOptions:
    """The arguments of `process_images` that apply to each file."""

    overwrite: bool = False
    max_pixels: int = MAX_PIXELS
    fingerprint: str | None = None
    bits: int | None = None

    def __post_init__(self) -> None:
        if self.bits is not None and self.bits not in range(8, 17):
            raise UwedgeError(f"bits is {self.bits!r}. Give a whole number from 8 to 16.")


def process_images(
    source: str | os.PathLike[str],
    out: str | os.PathLike[str],
    transform: Callable[[Frame], Frame],
    *,
    overwrite: bool = False,
    max_pixels: int = MAX_PIXELS,
    fingerprint: str | None = None,
    bits: int | None = None,
    progress: Progress = no_progress,
    label: str = "Processing",
) -> BatchResult:
    """Write `transform(frame)` of each image in `source` to `out`, keeping names and metadata.

    `transform` is an `Enhancer` of any `color`, or takes and returns upright HxWx3 uint8 BGR. It
    is called in order, on the calling thread. Unedited results of the same images are replaced,
    other files only with `overwrite`, and inputs never. `label` is the title of the progress bar.
    `fingerprint` is any text that identifies `transform`. With one, a run resumes: it skips the
    results that were made from the same files under the same fingerprint. `bits` is how many the
    camera used, for 16-bit files that do not say.

    Example:
        >>> with Enhancer("uwnet-intel") as enhancer:
        ...     result = process_images("photos", "clear", enhancer)
    """
    options = ImageOptions(overwrite, max_pixels, fingerprint, bits)
    plan = plan_outputs(Path(source), Path(out), overwrite)
    with only_run(Path(source), Path(out)):
        return process_plan(plan, list(plan), transform, options, progress, label)


def process_plan(
    plan: Plan,
    paths: list[Path],
    transform: Callable[[Frame], Frame],
    options: ImageOptions,
    progress: Progress,
    label: str,
) -> BatchResult:
    """The work of `process_images`, on these `paths` of a plan that has been checked."""
    written: list[Path] = []
    skipped: list[Path] = []
    damaged: list[str] = []
    notes: list[str] = []
    writes: deque[tuple[Path, Future[tuple[str, ...]]]] = deque()
    spares: deque[Array] = deque(maxlen=_AHEAD)

    def finish_write() -> None:
        target, future = writes.popleft()
        try:
            notes.extend(f"{target}: {note}" for note in future.result())
            written.append(target)
        except UnreadableFileError as error:
            damaged.append(str(error))

    with ThreadPoolExecutor(2 * _AHEAD) as pool:
        reads = _read_ahead(pool, lambda path: _Job(path, plan[path], options, spares), paths)

        def process(path: Path) -> None:
            job = next(reads).result()
            if job.claim.finished:
                copy_sidecars(path, plan[path], getattr(transform, "scale", 1) == 1)
                skipped.append(plan[path])
                return
            pages = job.transformed(transform)
            if job.has_more_pages:  # They go through one at a time, however many there are.
                notes.extend(f"{plan[path]}: {note}" for note in job.write(pages))
                while writes:
                    finish_write()
                written.append(plan[path])
                return
            done = list(pages)
            if len(writes) == _AHEAD:
                finish_write()
            writes.append((plan[path], pool.submit(job.write, done)))

        process_each(paths, process, damaged, progress, label)
        while writes:
            finish_write()
    return BatchResult(
        tuple(written), tuple(damaged), tuple(skipped), tuple(notes), plan.unread, plan.passed_over
    )


class _Job:
    """One image. Making this reads it, unless its result is up to date."""

    claim: Claim

    def __init__(
        self, source: Path, target: Path, options: ImageOptions, spares: deque[Array]
    ) -> None:
        self._source, self._same_size, self._spares, spare = source, True, spares, None
        with suppress(IndexError):
            spare = spares.pop()
        fingerprint = options.fingerprint
        if fingerprint is not None and options.bits:
            fingerprint += f" {options.bits} bits"
        self.claim = claim(source, target, fingerprint, options.overwrite, glance_at_image)
        stills = () if self.claim.finished else read_stills(source, options.max_pixels, spare=spare)
        rest = (at_full_range(still, source, options.bits) for still in stills)
        first = list(islice(rest, 2))
        self.has_more_pages = len(first) > 1
        self._pages = chain(iter(first), rest)

    def transformed(self, transform: Callable[[Frame], Frame]) -> Iterator[Still]:
        """Each page, once `transform` has had it."""
        for still in self._pages:
            try:
                result = transform_still(still, transform)
            except (cv2.error, MemoryError) as error:
                raise self._failure(error) from error
            self._same_size &= result.samples.shape[:2] == still.samples.shape[:2]
            yield result

    def write(self, pages: Iterable[Still]) -> tuple[str, ...]:
        """Write the result and its sidecars. Returns a note of each thing that they lack."""
        source, target = self._source, self.claim.target
        with self.claim.writing(large=self.has_more_pages) as partial:
            try:
                notes = write_stills(partial, target, pages, self.claim.mark)
            except (*ENCODE_ERRORS, MemoryError, OSError) as error:
                if getattr(error, "errno", None):  # The disk's fault, which the next would meet.
                    raise
                raise self._failure(error) from error
        if isinstance(pages, list):
            self._spares.append(pages[0].samples)
        copy_sidecars(source, target, self._same_size)
        if not self._same_size and find_sidecars(source, target) != find_sidecars(
            source, target, False
        ):
            notes += ("its size changed, so its world file was left out",)
        return notes

    def _failure(self, error: BaseException) -> UnreadableFileError:
        return UnreadableFileError(
            f"{self._source} cannot be made into {self.claim.target}: "
            f"{str(error).strip() or 'there is too little memory'}. "
            "Give it alone, with an --out that ends in .png or .tif, or cut it into tiles."
        )


def _read_ahead(
    pool: ThreadPoolExecutor, read: Callable[[Path], Loaded], paths: Iterable[Path]
) -> Iterator[Future[Loaded]]:
    """Read `_AHEAD` files in advance. `pool.map` would hold the whole folder in memory."""
    waiting: deque[Future[Loaded]] = deque()
    for path in paths:
        waiting.append(pool.submit(read, path))
        if len(waiting) > _AHEAD:
            yield waiting.popleft()
    yield from waiting
