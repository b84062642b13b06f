"""Looking for open water in an image, a video, or a folder of both."""

from __future__ import annotations

import dataclasses
import json
import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Sequence

import numpy as np

from uwedge.core.batch import process_each
from uwedge.core.errors import UwedgeError
from uwedge.core.files import atomic_write
from uwedge.core.frames import Frame, size_of
from uwedge.core.progress import Progress, no_progress
from uwedge.images import ImageData, read_image, write_image
from uwedge.images.formats import image_format
from uwedge.images.marks import make_mark, read_mark
from uwedge.images.outputs import check_plan
from uwedge.methods.ica.detector import FreeSpace, FreeSpaceDetector, Status
from uwedge.methods.ica.drawing import draw_activations, draw_bases, draw_mask, draw_overlay
from uwedge.methods.ica.model import IcaModel
from uwedge.video import is_video, process_video
from uwedge.video.planning import plan_files

_LABEL = "Looking"
_FORMAT = {"uwedge_freespace": 1}
"""The first key of each JSON record. It gives the layout's version, and marks the file as ours."""


@dataclass(frozen=True)
class FreeSpaceSummary:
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
    def of(cls, found: FreeSpace) -> FreeSpaceSummary:
        """Summarise one frame's result."""
        safe, water, unknown = (
            round(int(np.count_nonzero(mask)) / mask.size, 4)
            for mask in (found.safe, found.water, found.unknown)
        )
        clearance, size = round(found.clearance, 1), size_of(found.safe)
        return cls(found.status, found.reason, found.centre, clearance, safe, water, unknown, size)


@dataclass(frozen=True)
class FileResult:
    """One input, and what was written for it."""

    source: Path
    overlay: Path
    record: Path
    """JSON for an image. For a video, JSON Lines with one line a frame."""
    frames: dict[str, int]
    """How many frames had each status."""
    finding: FreeSpaceSummary | None
    """An image's result. A video's are only in `record`, so that memory stays flat."""


@dataclass(frozen=True)
class FreeSpaceResult:
    """The result of each input, and one message for each damaged one."""

    files: tuple[FileResult, ...]
    damaged: tuple[str, ...]


def find_free_space(
    source: str | os.PathLike[str],
    out: str | os.PathLike[str],
    detector: FreeSpaceDetector | None = None,
    *,
    maps: bool = False,
    overwrite: bool = False,
    progress: Progress = no_progress,
) -> FreeSpaceResult:
    """Write an overlay and a record of each input to `out`, as `uwedge freespace` does.

    An image also gets its mask, and with `maps` each input gets its activation maps. `detector`
    takes BGR. Earlier results are replaced, other files only with `overwrite`, and inputs never.

    Example:
        >>> result = find_free_space("dive.mp4", "route", FreeSpaceDetector(margin=0.05))
    """
    detector = detector or FreeSpaceDetector()
    plan = plan_files(Path(source), Path(out), overwrite)
    sidecars = {path: _sidecar_paths(target, maps) for path, target in plan.items()}
    _check_outputs(plan, sidecars, Path(out), overwrite)
    damaged: list[str] = []

    def detect(path: Path) -> FileResult:
        if not is_video(path):
            return _process_image(path, plan[path], sidecars[path], detector)
        result, damage = _process_video(path, plan[path], sidecars[path], detector, progress)
        if damage:
            damaged.append(damage)
        return result

    images = [path for path in plan if not is_video(path)]
    files = process_each(images, detect, damaged, progress, _LABEL)
    files.update(process_each([path for path in plan if is_video(path)], detect, damaged))
    return FreeSpaceResult(tuple(files.values()), tuple(damaged))


def write_bases(
    model: IcaModel, path: Path, *, overwrite: bool = False, inputs: Sequence[Path] = ()
) -> None:
    """Write the image of `draw_bases`.

    Another program's file is replaced only with `overwrite`, and never if it is in `inputs`.
    """
    image_format(path)
    place = path.resolve()
    if place.exists() and not read_mark(place):
        if any(each.resolve() in (place, *place.parents) for each in inputs):
            raise UwedgeError(f"{path} is an input, and is never overwritten. Choose another name.")
        if not overwrite:
            raise UwedgeError(f"{path} exists. Choose another name, or pass --overwrite.")
    write_image(path, ImageData(draw_bases(model)))


def _sidecar_paths(overlay: Path, maps: bool) -> dict[str, Path]:
    """The files beside an overlay. They keep its extension, so `a.jpg` and `a.png` do not clash."""
    if is_video(overlay):
        endings = {"record": ".jsonl", "maps": ".maps.mp4"}
    else:
        endings = {"record": ".json", "mask": ".mask.png", "maps": ".maps.png"}
    wanted = [kind for kind in endings if maps or kind != "maps"]
    return {kind: overlay.with_name(overlay.name + endings[kind]) for kind in wanted}


def _check_outputs(
    plan: dict[Path, Path], sidecars: dict[Path, dict[str, Path]], out: Path, overwrite: bool
) -> None:
    everything = dict(plan)
    for path, others in sidecars.items():
        everything.update({Path(f"the {kind} of {path}"): each for kind, each in others.items()})
    check_plan(everything, out, overwrite, _mark)


def _mark(path: Path) -> object:
    if path.suffix not in (".json", ".jsonl"):
        return read_mark(path)
    opening = json.dumps(_FORMAT).split(":")[0]
    with path.open("rb") as file:
        return opening if file.read(len(opening)) == opening.encode() else None


def _line(summary: FreeSpaceSummary, **more: int) -> bytes:
    return json.dumps({**_FORMAT, **more, **dataclasses.asdict(summary)}).encode() + b"\n"


def _process_image(
    path: Path, overlay: Path, sidecars: dict[str, Path], detector: FreeSpaceDetector
) -> FileResult:
    image = read_image(path)
    mark = make_mark(path, None, overlay)
    found = detector(image.frame)
    summary = FreeSpaceSummary.of(found)
    write_image(overlay, dataclasses.replace(image, frame=draw_overlay(image.frame, found)), mark)
    write_image(sidecars["mask"], ImageData(draw_mask(found)), mark)
    if "maps" in sidecars:
        write_image(sidecars["maps"], ImageData(draw_activations(found)), mark)
    with atomic_write(sidecars["record"], large=False) as partial:
        partial.write_bytes(_line(summary))
    return FileResult(path, overlay, sidecars["record"], {found.status: 1}, summary)


def _process_video(
    path: Path,
    overlay: Path,
    sidecars: dict[str, Path],
    detector: FreeSpaceDetector,
    progress: Progress,
) -> tuple[FileResult, str | None]:
    counts: Counter[str] = Counter()

    def write(target: Path, draw: Callable[[Frame], Frame]) -> str | None:
        # Every target has been checked, before any work.
        return process_video(
            path, target, draw, overwrite=True, progress=progress, label=_LABEL
        ).damage

    with atomic_write(sidecars["record"]) as partial, partial.open("wb") as record:

        def detect(frame: Frame) -> Frame:
            found = detector(frame)
            record.write(_line(FreeSpaceSummary.of(found), frame=sum(counts.values())))
            counts[found.status] += 1
            return draw_overlay(frame, found)

        damage = write(overlay, detect)
    if "maps" in sidecars:
        write(sidecars["maps"], lambda frame: draw_activations(detector(frame)))
    return FileResult(path, overlay, sidecars["record"], dict(counts), None), damage
