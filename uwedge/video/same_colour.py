"""Sampling images and videos for one correction, at a cost that their number does not change."""

from __future__ import annotations

import os
from itertools import islice
from pathlib import Path
from typing import Iterator, Sequence

from uwedge.core.batch import process_each
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.core.progress import Progress, no_progress
from uwedge.images.files import read_stills
from uwedge.images.outputs import without_results
from uwedge.images.same_colour import fit_set
from uwedge.images.still import at_full_range, eight_bit, in_colour
from uwedge.images.transform import filled
from uwedge.runtime.contract import FrameEnhancer
from uwedge.runtime.fixed import FixedCorrection
from uwedge.runtime.planes import Planes
from uwedge.runtime.view import FrameView
from uwedge.video.formats import is_video
from uwedge.video.planning import find_media
from uwedge.video.reading import VideoReader

SAMPLE = 24
"""The most frames that are looked at."""

_SIDE = 512
_RUN = 3  # Files are taken in runs of neighbours, which are likely to overlap.


def estimate_correction(
    source: str | os.PathLike[str],
    enhancer: FrameEnhancer,
    *,
    bits: int | None = None,
    progress: Progress = no_progress,
) -> FixedCorrection:
    """One correction for the images and videos of `source`, as `--same-colour` makes it.

    `bits` is as for `enhance_files`.

    Example:
        >>> correction = estimate_correction("survey", Enhancer())
        >>> result = enhance_files("survey", "clear", Enhancer.fixed(correction))
    """
    paths, _ = without_results(find_media(Path(source))[0], Path(source))
    return estimate_from(paths, enhancer, bits, progress)


def estimate_from(
    paths: Sequence[Path], enhancer: FrameEnhancer, bits: int | None, progress: Progress
) -> FixedCorrection:
    """The work of `estimate_correction`, on files that have been found."""
    if len(paths) > SAMPLE:
        runs = SAMPLE // _RUN
        starts = (run * (len(paths) - _RUN) // (runs - 1) for run in range(runs))
        paths = [path for start in starts for path in paths[start : start + _RUN]]
    count = SAMPLE // len(paths)
    damaged: list[str] = []

    def sample(path: Path) -> list[Frame]:
        """In sensor order, which is how the lamps' pattern lies however the camera was turned."""
        frames = _video_frames(path, count) if is_video(path) else _pages(path, count, bits)
        return [_small(frame) for frame in frames]

    found = process_each(paths, sample, damaged, progress, "Sampling")
    frames = [frame for each in found.values() for frame in each]
    if not frames:
        reason = damaged[0] if damaged else "Its images are wholly transparent."
        raise UwedgeError(f"There is no picture to estimate a correction from. {reason}")
    return fit_set(frames, enhancer)


def _pages(path: Path, count: int, bits: int | None) -> Iterator[Frame]:
    for still in islice(read_stills(path, at_least=_SIDE), count):
        frame = in_colour(eight_bit(at_full_range(still, path, bits).samples))
        if (hidden := still.hidden()) is None:
            yield frame
        elif not hidden.all():
            yield filled(frame, hidden)


def _video_frames(path: Path, count: int) -> Iterator[Frame]:
    with VideoReader(path, threads=1) as reader:
        seconds = (reader.container.duration or 0) / 1e6
        for index in range(count if seconds else 1):
            if seconds:
                reader.seek(seconds * (index + 0.5) / count)
            for video_frame in islice(reader.video_frames(), 1):
                yield reader.orientation.stored(reader.frame(video_frame))


def _small(frame: Frame) -> Frame:
    """The scene, without its borders, at no more than `_SIDE` pixels on a side."""
    view = FrameView(Planes.packed(frame))
    scale = min(_SIDE / max(view.scene.size), 1)
    width, height = (max(round(side * scale), 1) for side in view.scene.size)
    return view.small((width, height))
