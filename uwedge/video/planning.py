"""Deciding where the results of videos and images go, before any of them is written."""

from __future__ import annotations

from pathlib import Path

from uwedge.images import outputs
from uwedge.images.finding import sort_files
from uwedge.images.formats import CONVERTED, IMAGES
from uwedge.video.formats import CONTAINERS, VIDEOS, container_of, is_video
from uwedge.video.likeness import glance

_CONVERTED = {**CONVERTED, **{suffix: ".mp4" for suffix in VIDEOS if suffix not in CONTAINERS}}


def plan_files(source: Path, out: Path, overwrite: bool) -> outputs.Plan:
    """Map each video and image of `source` to its place in `out`, or refuse if a file is at risk.

    Names and subfolders are kept. For a single file, `out` may also be the new file's name.
    """
    if source.is_file() and not is_video(source):
        return outputs.plan_outputs(source, out, overwrite)
    found, unread = find_media(source)
    if outputs.is_single_output(source, out, outputs.names_a_file(out) or is_video(out)):
        container_of(out)
        plan = outputs.Plan({source: out})
    else:
        plan = outputs.plan_folder(source, out, found, unread, _CONVERTED)
    outputs.check_results(plan, out, overwrite, glance)
    return plan


def find_media(source: Path) -> tuple[list[Path], list[Path]]:
    """The images and videos of `source` that can be read, and those that cannot."""
    return sort_files(source, (*IMAGES, *VIDEOS), "images or videos")
