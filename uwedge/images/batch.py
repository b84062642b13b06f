"""Running a function over an image or a folder of images."""

from __future__ import annotations

import os
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Callable, Iterable, Iterator, TypeVar

from uwedge.core.batch import process_each
from uwedge.core.frames import Frame
from uwedge.core.progress import Progress, no_progress
from uwedge.images.files import (
    MAX_PIXELS,
    ImageData,
    UnreadableImageError,
    read_image,
    read_mark,
    write_image,
)
from uwedge.images.marks import MARK, make_mark
from uwedge.images.outputs import plan_outputs
from uwedge.runtime.contract import for_bgr

_AHEAD = 2  # Images being decoded, and as many being encoded, while one is transformed.

Loaded = TypeVar("Loaded")


@dataclass(frozen=True)
class BatchResult:
    """The files that were written, and one message for each image that could not be read."""

    written: tuple[Path, ...]
    damaged: tuple[str, ...]
    skipped: tuple[Path, ...] = ()
    """Results that were up to date already."""


def process_images(
    source: str | os.PathLike[str],
    out: str | os.PathLike[str],
    transform: Callable[[Frame], Frame],
    *,
    overwrite: bool = False,
    max_pixels: int = MAX_PIXELS,
    fingerprint: str | None = None,
    progress: Progress = no_progress,
    label: str = "Processing",
) -> BatchResult:
    """Write `transform(frame)` of each image in `source` to `out`, keeping names and EXIF.

    `transform` is an `Enhancer` of any `color`, or takes and returns HxWx3 uint8 BGR. It is called
    in order, on the calling thread. Earlier results in `out` are replaced, other files only with
    `overwrite`, and inputs never. `label` is the title of the progress bar.
    `fingerprint` is any text that identifies `transform`. With one, a run resumes: it skips the
    results that were made from the same files under the same fingerprint.

    Example:
        >>> with Enhancer("uwnet-intel") as enhancer:
        ...     result = process_images("photos", "clear", enhancer)
    """
    plan = plan_outputs(Path(source), Path(out), overwrite)
    return process_plan(
        plan, transform, max_pixels, fingerprint, progress, label, resume=not overwrite
    )


def process_plan(
    plan: dict[Path, Path],
    transform: Callable[[Frame], Frame],
    max_pixels: int,
    fingerprint: str | None,
    progress: Progress,
    label: str,
    resume: bool,
) -> BatchResult:
    """The work of `process_images`, on a plan that has been checked."""

    def load(path: Path) -> tuple[ImageData, str] | None:
        """The image and the mark for its result, or None if that is up to date."""
        # Hash before reading, so that a file that changes in between is redone next time.
        try:
            mark = make_mark(path, fingerprint)
        except OSError:  # `read_image` reports it below.
            mark = MARK
        if resume and mark != MARK and read_mark(plan[path]) == mark and _is_whole(plan[path]):
            return None
        return read_image(path, max_pixels=max_pixels), mark

    transform = for_bgr(transform)
    written: list[Path] = []
    skipped: list[Path] = []
    damaged: list[str] = []
    writes: deque[Future[None]] = deque()
    with ThreadPoolExecutor(2 * _AHEAD) as pool:
        reads = _read_ahead(pool, load, plan)

        def process(path: Path) -> None:
            loaded = next(reads).result()
            if loaded:
                image, mark = loaded
                image = replace(image, frame=transform(image.frame))
                if len(writes) == _AHEAD:
                    writes.popleft().result()
                writes.append(pool.submit(write_image, plan[path], image, mark))
            (written if loaded else skipped).append(plan[path])

        process_each(plan, process, damaged, progress, label)
        for write in writes:
            write.result()
    return BatchResult(tuple(written), tuple(damaged), tuple(skipped))


def _is_whole(result: Path) -> bool:
    """Whether it decodes. An interrupted copy can leave a truncated file that has its mark."""
    try:
        read_image(result, at_least=1)
    except UnreadableImageError:
        return False
    return True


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
