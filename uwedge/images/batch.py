"""Running a function over an image or a folder of images."""

from __future__ import annotations

import os
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Callable, ContextManager, Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from uwedge.images.files import (
    MAX_PIXELS,
    Still,
    UnreadableImageError,
    read_image,
    read_mark,
    write_image,
)
from uwedge.images.marks import is_current, make_mark
from uwedge.images.outputs import plan_outputs

_AHEAD = 2  # Images being decoded, and as many being encoded, while one is transformed.

Progress = Callable[[int], ContextManager[Callable[[str], None]]]
"""`progress(total)` yields a function to call with a name after each step."""


@dataclass(frozen=True)
class Processed:
    """The files that were written, and one message for each image that could not be read."""

    written: tuple[Path, ...]
    damaged: tuple[str, ...]
    skipped: tuple[Path, ...] = ()
    """Results that were up to date already."""


def process_images(
    source: str | os.PathLike[str],
    out: str | os.PathLike[str],
    transform: Callable[[NDArray[np.uint8]], NDArray[np.uint8]],
    *,
    overwrite: bool = False,
    max_pixels: int = MAX_PIXELS,
    recipe: str | None = None,
    progress: Progress | None = None,
) -> Processed:
    """Write `transform(frame)` of each image in `source` to `out`, keeping names and EXIF.

    `transform` takes and returns HxWx3 uint8 BGR, as an `Enhancer` does by default. It is called
    in order, on the calling thread. Earlier results in `out` are replaced, other files only with
    `overwrite`, and inputs never. `progress(total)` yields a function to call with each name.
    `recipe` is any text that identifies `transform`. With one, a run resumes: it skips the results
    that the same recipe made from the same files.

        with Enhancer("uwnet-intel") as enhancer:
            result = process_images("photos", "clear", enhancer)
    """
    plan = plan_outputs(Path(source), Path(out), overwrite)
    return process_plan(plan, transform, max_pixels, recipe, progress, resume=not overwrite)


def process_plan(
    plan: dict[Path, Path],
    transform: Callable[[NDArray[np.uint8]], NDArray[np.uint8]],
    max_pixels: int,
    recipe: str | None,
    progress: Progress | None,
    resume: bool,
) -> Processed:
    """The work of `process_images`, on a plan that has been checked."""
    done = {
        path: target
        for path, target in plan.items()
        if resume and recipe and is_current(read_mark(target), path, recipe)
    }
    plan = {path: target for path, target in plan.items() if path not in done}
    written, damaged = [], []
    writes: deque[Future[None]] = deque()
    bar = progress(len(plan)) if progress and plan else nullcontext(lambda name: None)
    with ThreadPoolExecutor(2 * _AHEAD) as pool, bar as advance:
        reads = _read_ahead(pool, lambda path: read_image(path, max_pixels=max_pixels), plan)
        for (path, target), read in zip(plan.items(), reads):
            try:
                still = read.result()
            except UnreadableImageError as error:
                damaged.append(str(error))
            else:
                still = replace(still, frame=transform(still.frame))
                if len(writes) == _AHEAD:
                    writes.popleft().result()
                writes.append(pool.submit(write_image, target, still, make_mark(path, recipe)))
                written.append(target)
            advance(target.name)
        for write in writes:
            write.result()
    return Processed(tuple(written), tuple(damaged), tuple(done.values()))


def _read_ahead(
    pool: ThreadPoolExecutor, read: Callable[[Path], Still], paths: Iterable[Path]
) -> Iterator[Future[Still]]:
    """Like `pool.map`, which would decode the whole folder into memory at once."""
    waiting: deque[Future[Still]] = deque()
    for path in paths:
        waiting.append(pool.submit(read, path))
        if len(waiting) > _AHEAD:
            yield waiting.popleft()
    yield from waiting
