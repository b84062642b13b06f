"""A manifest's findings in words, as the report and the commands both give them."""

from __future__ import annotations

import math
from statistics import mode
from typing import Sequence

from uwedge.core.sizes import format_size
from uwedge.report.formatting import Note, decibels
from uwedge.runtime.findings import CAMERA_PSNR, CAMERA_SHARPNESS, HARMS, HELPS, NEITHER, Tally
from uwedge.runtime.manifest import Fidelity, Manifest


def warnings_of(manifest: Manifest) -> list[Note]:
    """What is wrong with a bundle's picture, however well it holds its floor."""
    found = [_camera_warning(manifest), _water_warning(manifest)]
    return [warning for warning in found if warning]


def benefit_text(manifest: Manifest) -> str:
    """Where the network helps; empty if nowhere, or if that was not judged."""
    helped, neither = _waters(manifest, HELPS), _waters(manifest, NEITHER)
    if len(helped) in (0, len(manifest.waters)):
        return "The network helps in every kind of water." if helped else ""
    rest = f", but not clearly {_frames(neither)}" if neither else ""
    return f"The network helps {_frames(helped)}{rest}."


def camera_text(manifest: Manifest) -> str:
    """How the bundle compares with PyTorch at the camera's size, as a sentence."""
    camera = manifest.camera
    if camera is None:
        return f"Not compared: PyTorch gave no native result at {format_size(manifest.frame)}."
    asked = camera.footage or manifest.frame
    size = camera.size or asked
    text = (
        f"At {format_size(size)}{', on your frames,' if camera.footage else ''} the picture is "
        f"{decibels(camera.psnr)} dB from PyTorch run at that size, with {camera.sharpness:.0%} of "
        "its sharpness."
    )
    if size != asked:
        text += f" A native run at {format_size(asked)} would take too much memory."
    if manifest.detail_weight != 1:
        text += f" Fine detail is multiplied by {manifest.detail_weight:g} to match."
    return text


def floor_text(floor: Fidelity) -> str:
    """A floor's limits."""
    local = "" if floor.local is None else f", {floor.local:.3g} levels of local error"
    return f"{floor.mean:g} dB mean, {floor.worst:g} dB worst frame{local}"


def tally_text(tally: Tally) -> str:
    """`6 better, 1 worse of 8`; `none` if there were no frames."""
    return (
        f"{tally.helped} better, {tally.harmed} worse of {tally.frames}" if tally.frames else "none"
    )


def _camera_warning(manifest: Manifest) -> Note | None:
    camera = manifest.camera
    if camera is None or camera.close:
        return None
    faults = []
    if camera.psnr < CAMERA_PSNR:
        faults.append(f"is {decibels(camera.psnr)} dB from it")
    if abs(camera.sharpness - 1) > CAMERA_SHARPNESS:
        faults.append(f"has {camera.sharpness:.0%} of its sharpness")
    text = (
        f"At {format_size(camera.size or manifest.frame)} the picture is not the network's own: it "
        f"{_listed(faults)}."
    )
    if size := camera.better_size:
        cost = math.prod(size) / math.prod(manifest.size)
        text += (
            f" --size {format_size(size)} would do, at {round(cost, 1):g} times the network's work."
        )
    return Note("Differs at the camera's size", text, caution=True)


def _water_warning(manifest: Manifest) -> Note | None:
    harmed = _waters(manifest, HARMS)
    if not harmed:
        if manifest.waters and not _waters(manifest, HELPS):
            text = "The network does not clearly help in any kind of water."
            return Note("Does not help", text, caution=True)
        return None
    results = [each for each in manifest.waters if each.outcome == HARMS]
    total = sum((each.total for each in results), Tally(0, 0, 0))
    how = f"it {mode(each.harm for each in results)} ({total.harmed} of {total.frames} were worse)"
    everywhere = len(harmed) == len(manifest.waters)
    where = "the picture in every kind of water" if everywhere else _frames(harmed)
    title = f"Harms {_frames(harmed) if len(harmed) < 3 else 'the picture'}"
    return Note(title, f"The network harms {where}: {how}.", caution=True)


def _waters(manifest: Manifest, outcome: str) -> list[str]:
    return [each.water for each in manifest.waters if each.outcome == outcome]


def _frames(waters: Sequence[str]) -> str:
    return f"{_listed(waters)} frames"


def _listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
