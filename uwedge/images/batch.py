"""Running a function over an image or a folder of images."""

from __future__ import annotations

import os
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Callable, ContextManager, Iterable, Iterator, TypeVar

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
from uwedge.images.marks import MARK, make_mark
from uwedge.images.outputs import plan_outputs

_AHEAD = 2  # Images being decoded, and as many being encoded, while one is transformed.

Loaded = TypeVar("Loaded")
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

    def load(path: Path) -> tuple[Still, str] | None:
        """The image and the mark for its result, or None if that is up to date."""
        # The mark comes first: a file that changes meanwhile must not pass for the one read.
        try:
            mark = make_mark(path, recipe)
        except OSError:  # Reading the image names the problem.
            mark = MARK
        if resume and mark != MARK and read_mark(plan[path]) == mark and _is_whole(plan[path]):
            return None
        return read_image(path, max_pixels=max_pixels), mark

    written: list[Path] = []
    skipped: list[Path] = []
    damaged = []
    writes: deque[Future[None]] = deque()
    bar = progress(len(plan)) if progress and plan else nullcontext(lambda name: None)
    with ThreadPoolExecutor(2 * _AHEAD) as pool, bar as advance:
        for target, read in zip(plan.values(), _read_ahead(pool, load, plan)):
            try:
                loaded = read.result()
            except UnreadableImageError as error:
                damaged.append(str(error))
            else:
                if loaded:
                    still, mark = loaded
                    still = replace(still, frame=transform(still.frame))
                    if len(writes) == _AHEAD:
                        writes.popleft().result()
                    writes.append(pool.submit(write_image, target, still, mark))
                (written if loaded else skipped).append(target)
            advance(target.name)
        for write in writes:
            write.result()
    return Processed(tuple(written), tuple(damaged), tuple(skipped))


def _is_whole(result: Path) -> bool:
    """A broken copy can leave a file that has its mark and lacks its end."""
    try:
        read_image(result, at_least=1)
    except UnreadableImageError:
        return False
    return True


def _read_ahead(
    pool: ThreadPoolExecutor, read: Callable[[Path], Loaded], paths: Iterable[Path]
) -> Iterator[Future[Loaded]]:
    """Like `pool.map`, which would decode the whole folder into memory at once."""
    waiting: deque[Future[Loaded]] = deque()
    for path in paths:
        waiting.append(pool.submit(read, path))
        if len(waiting) > _AHEAD:
            yield waiting.popleft()
    yield from waiting
