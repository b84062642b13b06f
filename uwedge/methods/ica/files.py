"""Looking for open water in an image, a video, or a folder of both."""

from __future__ import annotations

import dataclasses
import json
import os
from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Sequence

import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.files import atomic_write
from uwedge.core.frames import Frame, size_of
from uwedge.images import Still, UnreadableImageError, read_image, write_image
from uwedge.images.batch import Progress
from uwedge.images.files import image_format, read_mark
from uwedge.images.outputs import refuse_collisions, refuse_losses
from uwedge.methods.ica.detector import FreeSpace, FreeSpaceDetector, Status
from uwedge.methods.ica.drawing import draw_activations, draw_bases, draw_mask, draw_overlay
from uwedge.methods.ica.model import IcaModel
from uwedge.video import UnreadableVideoError, is_video, process_video
from uwedge.video.marks import read_mark as read_video_mark
from uwedge.video.planning import plan_files

_FORMAT = {"uwedge_freespace": 1}
"""Opens each record: the version of its layout, and the mark of a file that may be replaced."""


@dataclass(frozen=True)
class Finding:
    """A `FreeSpace` without its arrays, as it is written to JSON. Shares are of the frame."""

    status: Status
    reason: str | None
    centre: tuple[int, int] | None
    clearance: float
    safe_share: float
    water_share: float
    unknown_share: float
    size: tuple[int, int]

    @classmethod
    def of(cls, found: FreeSpace) -> Finding:
        """Summarise one frame's result."""
        safe, water, unknown = (
            round(int(np.count_nonzero(mask)) / mask.size, 4)
            for mask in (found.safe, found.water, found.unknown)
        )
        clearance, size = round(found.clearance, 1), size_of(found.safe)
        return cls(found.status, found.reason, found.centre, clearance, safe, water, unknown, size)


@dataclass(frozen=True)
class Surveyed:
    """One input, and what was written for it."""

    source: Path
    overlay: Path
    record: Path
    """JSON for an image. For a video, JSON Lines with one line a frame."""
    frames: dict[str, int]
    """How many frames had each status."""
    finding: Finding | None
    """An image's result. A video's are only in `record`, so that memory stays flat."""


@dataclass(frozen=True)
class Survey:
    """Each input that was looked at, and one message for each damaged one."""

    files: tuple[Surveyed, ...]
    damaged: tuple[str, ...]


def find_free_space(
    source: str | os.PathLike[str],
    out: str | os.PathLike[str],
    detector: FreeSpaceDetector | None = None,
    *,
    maps: bool = False,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> Survey:
    """Write an overlay and a record of each input to `out`, as `uwedge freespace` does.

    An image also gets its mask, and with `maps` each input gets its activation maps. `detector`
    takes BGR. Earlier results are replaced, other files only with `overwrite`, and inputs never.

    Example:
        >>> survey = find_free_space("dive.mp4", "route", FreeSpaceDetector(margin=0.05))
    """
    detector = detector or FreeSpaceDetector()
    plan = plan_files(Path(source), Path(out), overwrite)
    beside = {path: _beside(target, maps) for path, target in plan.items()}
    _refuse_losses(plan, beside, Path(out), overwrite)
    files, damaged = {}, []
    images = [path for path in plan if not is_video(path)]
    with progress(len(images)) if progress and images else nullcontext(lambda _: None) as advance:
        for path in images:
            try:
                files[path] = _image(path, plan[path], beside[path], detector)
            except UnreadableImageError as error:
                damaged.append(str(error))
            advance(path.name)
    for path in filter(is_video, plan):
        try:
            files[path], damage = _video(path, plan[path], beside[path], detector, progress)
        except UnreadableVideoError as error:
            damage = str(error)
        damaged += [damage] if damage else []
    return Survey(tuple(files.values()), tuple(damaged))


def write_bases(
    model: IcaModel, path: Path, *, overwrite: bool = False, inputs: Sequence[Path] = ()
) -> None:
    """Write the picture of `draw_bases`.

    Another program's file is replaced only with `overwrite`, and never if it is in `inputs`.
    """
    image_format(path)
    place = path.resolve()
    if place.exists() and not read_mark(place):
        if any(each.resolve() in (place, *place.parents) for each in inputs):
            raise UwedgeError(f"{path} is an input, and is never overwritten. Choose another name.")
        if not overwrite:
            raise UwedgeError(f"{path} exists. Choose another name, or pass --overwrite.")
    write_image(path, Still(draw_bases(model)))


def _beside(overlay: Path, maps: bool) -> dict[str, Path]:
    """The other results. They keep the overlay's extension, so `a.jpg` and `a.png` do not meet."""
    if is_video(overlay):
        endings = {"record": ".jsonl", "maps": ".maps.mp4"}
    else:
        endings = {"record": ".json", "mask": ".mask.png", "maps": ".maps.png"}
    wanted = [kind for kind in endings if maps or kind != "maps"]
    return {kind: overlay.with_name(overlay.name + endings[kind]) for kind in wanted}


def _refuse_losses(
    plan: dict[Path, Path], beside: dict[Path, dict[str, Path]], out: Path, overwrite: bool
) -> None:
    everything = dict(plan)
    for path, others in beside.items():
        everything.update({Path(f"the {kind} of {path}"): each for kind, each in others.items()})
    refuse_losses(everything, overwrite, _mark)
    refuse_collisions(everything, out)


def _mark(path: Path) -> str | None:
    if path.suffix not in (".json", ".jsonl"):
        return read_video_mark(path) if is_video(path) else read_mark(path)
    opening = json.dumps(_FORMAT).split(":")[0]
    with path.open("rb") as file:
        return opening if file.read(len(opening)) == opening.encode() else None


def _line(finding: Finding, **more: int) -> bytes:
    return json.dumps({**_FORMAT, **more, **dataclasses.asdict(finding)}).encode() + b"\n"


def _image(
    path: Path, overlay: Path, beside: dict[str, Path], detector: FreeSpaceDetector
) -> Surveyed:
    still = read_image(path)
    found = detector(still.frame)
    finding = Finding.of(found)
    write_image(overlay, dataclasses.replace(still, frame=draw_overlay(still.frame, found)))
    write_image(beside["mask"], Still(draw_mask(found)))
    if "maps" in beside:
        write_image(beside["maps"], Still(draw_activations(found)))
    with atomic_write(beside["record"], large=False) as partial:
        partial.write_bytes(_line(finding))
    return Surveyed(path, overlay, beside["record"], {found.status: 1}, finding)


def _video(
    path: Path,
    overlay: Path,
    beside: dict[str, Path],
    detector: FreeSpaceDetector,
    progress: Progress | None,
) -> tuple[Surveyed, str | None]:
    counts: Counter[str] = Counter()

    def write(target: Path, draw: Callable[[Frame], Frame]) -> str | None:
        # Every target has been checked, before any work.
        return process_video(path, target, draw, overwrite=True, progress=progress).damage

    with atomic_write(beside["record"]) as partial, partial.open("wb") as record:

        def look(frame: Frame) -> Frame:
            found = detector(frame)
            record.write(_line(Finding.of(found), frame=sum(counts.values())))
            counts[found.status] += 1
            return draw_overlay(frame, found)

        damage = write(overlay, look)
    if "maps" in beside:
        write(beside["maps"], lambda frame: draw_activations(detector(frame)))
    return Surveyed(path, overlay, beside["record"], dict(counts), None), damage
