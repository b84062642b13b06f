"""Deciding where the results of videos and images go, before any of them is written."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from uwedge.images import FORMATS, outputs
from uwedge.images.finding import find_files
from uwedge.video.formats import CONTAINERS, VIDEOS, container_of, is_video
from uwedge.video.marks import read_mark


def plan_files(source: Path, out: Path, overwrite: bool) -> dict[Path, Path]:
    """Map each video and image of `source` to its place in `out`, or refuse if a file is at risk.

    Names and subfolders are kept. For a single file, `out` may also be the new file's name.
    """
    if source.is_file() and not is_video(source):
        return outputs.plan_outputs(source, out, overwrite)
    found = find_files(source, (*FORMATS, *VIDEOS), "images or videos")
    if outputs.is_single_output(source, out, outputs.names_a_file(out) or is_video(out)):
        container_of(out)
        plan = {source: out}
    else:
        root = source if source.is_dir() else source.parent
        names = _names(outputs.without_results(found, source, out, read_mark))
        plan = {path: out / name.relative_to(root) for path, name in names.items()}
    outputs.check_plan(plan, out, overwrite, read_mark)
    return plan


def _names(paths: list[Path]) -> dict[Path, Path]:
    """`dive.avi` becomes `dive.mp4`, or `dive.avi.mp4` if another video is called `dive` too."""
    stems = {path: str(path.with_suffix("")).casefold() for path in paths if is_video(path)}
    uses = Counter(stems.values())
    names = {path: path for path in paths}
    for path, stem in stems.items():
        if path.suffix.lower() not in CONTAINERS:
            names[path] = path.with_name(f"{path.name if uses[stem] > 1 else path.stem}.mp4")
    return names
