"""Enhancing whatever a dive left behind: a video, an image, or a folder of both."""

from __future__ import annotations

import hashlib
import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from uwedge.images import MAX_PIXELS
from uwedge.images.batch import Processed, Progress, process_plan
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.protocol import FrameEnhancer, require_bgr
from uwedge.video.enhancer import SMOOTHING, VideoEnhancer
from uwedge.video.files import ProcessedVideo, process_video
from uwedge.video.formats import UnreadableVideoError, is_video
from uwedge.video.marks import is_done
from uwedge.video.planning import plan_files
from uwedge.video.writing import Encoding

_PACKAGE = Path(__file__).parents[1]


@dataclass(frozen=True)
class Enhanced(Processed):
    """The files written and skipped, a message for each damaged one, and each video's details."""

    videos: tuple[ProcessedVideo, ...] = ()


def enhance_files(
    source: str | os.PathLike[str],
    out: str | os.PathLike[str],
    enhancer: FrameEnhancer,
    *,
    every: int = 1,
    smoothing: float = SMOOTHING,
    encoding: Encoding | None = None,
    overwrite: bool = False,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Enhanced:
    """Enhance a video, an image or a folder of both into `out`, as `uwedge enhance` does.

    A run resumes: a result is skipped if the same uwedge, enhancer and settings made it from the
    same file. `overwrite` redoes those, and also replaces files that uwedge did not write. A
    damaged file is named in the result, and the others are still done.

    Example:
        >>> with Enhancer("uwnet-intel") as enhancer:
        ...     result = enhance_files("dives", "clear", enhancer, encoding=Encoding(crf=21))
    """
    video = VideoEnhancer(enhancer, every=every, smoothing=smoothing)
    encoding = encoding or Encoding()
    plan = plan_files(Path(source), Path(out), overwrite)
    recipe = _recipe(enhancer)
    pictures = {path: target for path, target in plan.items() if not is_video(path)}
    stills = process_plan(pictures, enhancer, MAX_PIXELS, recipe, progress, resume=not overwrite)
    damaged, skipped, videos = list(stills.damaged), list(stills.skipped), []
    recipe = recipe and f"{recipe} {every} {float(smoothing)} {encoding}"
    for path, target in plan.items():
        if path in pictures:
            continue
        if not overwrite and is_done(path, target, recipe):
            skipped.append(target)
            continue
        try:
            done = process_video(
                path,
                target,
                video,
                encoding=encoding,
                overwrite=overwrite,
                threads=threads,
                recipe=recipe,
                progress=progress,
            )
        except UnreadableVideoError as error:
            damaged.append(str(error))
        else:
            videos.append(done)
            damaged += [done.damage] if done.damage else []
    written = (*stills.written, *(done.path for done in videos))
    return Enhanced(written, tuple(damaged), tuple(skipped), tuple(videos))


def _recipe(enhancer: Any) -> str | None:
    """Text that differs if the enhancer's pictures do, or None for one that uwedge cannot tell."""
    from uwedge.methods import MethodEnhancer

    if type(enhancer) not in (Enhancer, MethodEnhancer):
        return None
    # A copy is made from exactly the options that define it.
    options = {**enhancer.__reduce__()[0].keywords, "threads": None}
    require_bgr(enhancer)
    model = sorted(enhancer.manifest.files.items()) if type(enhancer) is Enhancer else enhancer.name
    return f"{_code(_PACKAGE)} {model} {sorted(options.items())}"


@lru_cache(maxsize=None)
def _code(package: Path) -> str:
    """A hash of the code that makes pictures. Installs from a clone share one version number."""
    digest = hashlib.sha256()
    for folder in ("images", "methods", "runtime", "video"):
        for path in sorted((package / folder).glob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()
