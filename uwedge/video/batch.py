"""Enhancing a video, an image, or a folder of both."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Callable

from uwedge.core.batch import process_each
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.core.progress import Progress, no_progress
from uwedge.images.batch import BatchResult, ImageOptions, process_plan
from uwedge.images.outputs import Plan, only_run
from uwedge.images.results import claim
from uwedge.images.sidecars import copy_sidecars
from uwedge.runtime.contract import FrameEnhancer
from uwedge.runtime.fixed import FixedEnhancer, save_texts
from uwedge.video.enhancer import SMOOTHING, VideoEnhancer
from uwedge.video.files import ProcessedVideo, write_video
from uwedge.video.formats import is_video
from uwedge.video.likeness import glance
from uwedge.video.planning import plan_files
from uwedge.video.same_colour import estimate_from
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
    bits: int | None = None,
    same_colour: bool = False,
    save_correction: str | os.PathLike[str] | None = None,
    lut: str | os.PathLike[str] | None = None,
    overwrite: bool = False,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> EnhanceResult:
    """Enhance a video, an image or a folder of both into `out`, as `uwedge enhance` does.

    A run resumes: a result is skipped if it was made from the same file, with the same settings
    and the same `enhancer.fingerprint`. An enhancer without one is never skipped. `overwrite`
    redoes everything, and also replaces files that uwedge did not write, edited results and the
    results of other files. A damaged file is named in the result, and the others are still done.
    `bits` is how many the camera used, for 16-bit images that do not say.

    With `same_colour`, every file gets one correction, estimated from a sample of them.
    `save_correction` and `lut` imply that, and name a JSON and a `.cube` file to write it to.

    Example:
        >>> with Enhancer("uwnet-intel") as enhancer:
        ...     result = enhance_files("dives", "clear", enhancer, encoding=Encoding(crf=21))
    """
    options = ImageOptions(overwrite, bits=bits)
    for name, suffix in ((save_correction, ".json"), (lut, ".cube")):
        if name and Path(name).suffix.lower() != suffix:  # Which no input or result has.
            raise UwedgeError(
                f"Cannot save a correction as {name}. Give a name ending in {suffix}."
            )
    plan = plan_files(Path(source), Path(out), overwrite)
    with only_run(Path(source), Path(out)):
        if same_colour or save_correction or lut:
            enhancer = _fixed(enhancer, plan, bits, progress)
            correction = replace(enhancer.correction, strength=enhancer.strength)
            files = ((save_correction, correction.to_json), (lut, correction.to_cube))
            texts = {Path(path): make() for path, make in files if path}
            save_texts(texts, overwrite)
        video: Callable[[Frame], Frame] = enhancer
        if isinstance(enhancer, FrameEnhancer):
            smoothing = 0 if isinstance(enhancer, FixedEnhancer) else smoothing
            video = VideoEnhancer(enhancer, every=every, smoothing=smoothing)
            options = replace(options, fingerprint=enhancer.fingerprint)
        stills = [path for path in plan if not is_video(path)]
        images = process_plan(plan, stills, enhancer, options, progress, _LABEL)
        codec, known = encoding or Encoding(), options.fingerprint
        fingerprint = known and f"{known} {every} {float(smoothing)} {codec}"
        damaged, skipped, videos = list(images.damaged), list(images.skipped), []

        def enhance_video(path: Path) -> None:
            claimed = claim(path, plan[path], fingerprint, overwrite, glance)
            if claimed.finished:
                copy_sidecars(path, plan[path])
                skipped.append(plan[path])
                return
            done = write_video(path, claimed, video, codec, threads, progress, _LABEL)
            videos.append(done)
            if done.damage:
                damaged.append(done.damage)

        process_each([path for path in plan if is_video(path)], enhance_video, damaged)
    written = (*images.written, *(done.path for done in videos))
    others = images.notes, images.unread, images.passed_over
    return EnhanceResult(written, tuple(damaged), tuple(skipped), *others, tuple(videos))


def _fixed(enhancer: object, plan: Plan, bits: int | None, progress: Progress) -> FixedEnhancer:
    if isinstance(enhancer, FixedEnhancer):
        return enhancer
    if not isinstance(enhancer, FrameEnhancer):
        raise UwedgeError(
            f"Got a {type(enhancer).__name__}. One colour for a set needs an Enhancer or a method."
        )
    correction = estimate_from(list(plan), enhancer, bits, progress)
    return FixedEnhancer(correction, threads=enhancer.threads)
