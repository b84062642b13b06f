"""Enhancing a video, an image, or a folder of both."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from uwedge.core.batch import process_each
from uwedge.core.frames import Frame
from uwedge.core.progress import Progress, no_progress
from uwedge.images import MAX_PIXELS
from uwedge.images.batch import BatchResult, process_plan
from uwedge.runtime.contract import FrameEnhancer
from uwedge.video.enhancer import SMOOTHING, VideoEnhancer
from uwedge.video.files import ProcessedVideo, process_video
from uwedge.video.formats import is_video
from uwedge.video.marks import is_up_to_date
from uwedge.video.planning import plan_files
from uwedge.video.writing import Encoding

_LABEL = "Enhancing"


@dataclass(frozen=True)
class EnhanceResult(BatchResult):
    """The files written and skipped, a message for each damaged one, and each video's details."""

    videos: tuple[ProcessedVideo, ...] = ()


def enhance_files(
    source: str | os.PathLike[str],
    out: str | os.PathLike[str],
    enhancer: FrameEnhancer | Callable[[Frame], Frame],
    *,
    every: int = 1,
    smoothing: float = SMOOTHING,
    encoding: Encoding | None = None,
    overwrite: bool = False,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> EnhanceResult:
    """Enhance a video, an image or a folder of both into `out`, as `uwedge enhance` does.

    A run resumes: a result is skipped if it was made from the same file, with the same settings
    and the same `enhancer.fingerprint`. An enhancer without one is never skipped. `overwrite`
    redoes everything, and also replaces files that uwedge did not write. A damaged file is named
    in the result, and the others are still done.

    Example:
        >>> with Enhancer("uwnet-intel") as enhancer:
        ...     result = enhance_files("dives", "clear", enhancer, encoding=Encoding(crf=21))
    """
    video: Callable[[Frame], Frame] = enhancer
    fingerprint = None
    if isinstance(enhancer, FrameEnhancer):
        video = VideoEnhancer(enhancer, every=every, smoothing=smoothing)
        fingerprint = enhancer.fingerprint
    encoding = encoding or Encoding()
    plan = plan_files(Path(source), Path(out), overwrite)
    image_plan = {path: target for path, target in plan.items() if not is_video(path)}
    images = process_plan(
        image_plan, enhancer, MAX_PIXELS, fingerprint, progress, _LABEL, resume=not overwrite
    )
    damaged, skipped = list(images.damaged), list(images.skipped)
    videos: list[ProcessedVideo] = []
    fingerprint = fingerprint and f"{fingerprint} {every} {float(smoothing)} {encoding}"

    def enhance_video(path: Path) -> None:
        if not overwrite and is_up_to_date(path, plan[path], fingerprint):
            skipped.append(plan[path])
            return
        done = process_video(
            path,
            plan[path],
            video,
            encoding=encoding,
            overwrite=overwrite,
            threads=threads,
            fingerprint=fingerprint,
            progress=progress,
            label=_LABEL,
        )
        videos.append(done)
        if done.damage:
            damaged.append(done.damage)

    process_each([path for path in plan if path not in image_plan], enhance_video, damaged)
    written = (*images.written, *(done.path for done in videos))
    return EnhanceResult(written, tuple(damaged), tuple(skipped), tuple(videos))
