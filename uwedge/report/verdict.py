"""The conclusion at the top of an export's page, and its notes on what was not checked."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import fmean
from typing import Iterator

from uwedge.core.sizes import format_size
from uwedge.report.formatting import Note, count, decibels, engine, times
from uwedge.report.record import ExportRecord

_TIMING_NOISE = 1.1
"""Two short timings within this ratio of each other do not differ."""


@dataclass(frozen=True)
class Verdict:
    """The top of an export's page."""

    label: str
    caution: bool
    sentence: str
    notes: tuple[Note, ...]


def verdict_of(record: ExportRecord) -> Verdict:
    """Put a bundle's figures into words. It holds its own floor, which may be a lowered one."""
    best, default = record.manifest.models[0], record.default_floor
    mean, worst = fmean(record.scores), min(record.scores)
    under = mean < default.mean or worst < default.worst
    name = {"slim": "slimmed ", "original": "unaltered "}.get(best.role, "")
    claim = "departs from" if under else "keeps"
    sentence = (
        f"The {name}{best.precision.upper()} model {claim} PyTorch's "
        f"picture, at {decibels(mean)} dB on average and {decibels(worst)} dB on the worst of "
        f"{count(len(record.scores), 'held-back frame')}{_speed(record)}."
    )
    if under:
        label = "Under the default floor"
    elif _is_preview(record):
        label = "Verified in preview"
    elif _fell_back(record):
        label = "Verified, in float"
    else:
        label = "Verified"
    notes = sorted(_notes(record, under), key=lambda note: not note.caution)
    return Verdict(label, label != "Verified", sentence, tuple(notes))


def _is_preview(record: ExportRecord) -> bool:
    return record.engine != record.manifest.engine


def _fell_back(record: ExportRecord) -> bool:
    return record.manifest.precision == "auto" and record.manifest.models[0].precision != "int8"


def _speed(record: ExportRecord) -> str:
    ratio = record.rates.speed_up.ratio
    if _is_preview(record):
        return f", but has not run on {engine(record.manifest.engine)}"
    baseline = " as its teacher" if record.manifest.teacher else ""
    if ratio > _TIMING_NOISE:
        return f", and runs {times(ratio)} as fast{baseline} on the workstation"
    if ratio < 1 / _TIMING_NOISE:
        return f", but takes {times(1 / ratio)} as long{baseline} on the workstation"
    return f", at about the same speed{baseline} on the workstation"


def _notes(record: ExportRecord, under: bool) -> Iterator[Note]:
    manifest, default = record.manifest, record.default_floor
    if under:
        yield Note(
            "The floor was lowered",
            f"--min-psnr set it to {manifest.floor.mean:g} dB mean and {manifest.floor.worst:g} "
            f"dB worst. At the default, {default.mean:g} and {default.worst:g} dB, this model "
            "would not have shipped. Look at the worst frames.",
            caution=True,
        )
    if _is_preview(record):
        yield Note(
            f"Not run on {engine(manifest.engine)}",
            f"Every figure here comes from {record.engine} on the workstation's processor. The "
            "device builds its own engine, whose rounding and speed will differ.",
            caution=True,
        )
    if _fell_back(record):
        yield Note(
            "No INT8 model",
            f"The bundle runs in float, because {manifest.int8_note.rstrip('.')}.",
            caution=True,
        )
    if teacher := manifest.teacher:
        yield Note(
            "This is a student",
            f"Fidelity here is to the student in PyTorch. The student itself is "
            f"{decibels(teacher.mean_psnr)} dB from its teacher, {teacher.name}, on average and "
            f"{decibels(teacher.worst_psnr)} dB at worst. The rates are against the teacher, as "
            "timed on the machine that distilled it.",
        )
    if not record.own_footage:
        yield Note(
            "Not checked on your water",
            "Every held-back frame is simulated. To check your own dives, export with a folder "
            "of varied frames from them.",
            caution=True,
            command="uwedge export --calibration FOLDER",
        )
    if record.damaged:
        yield Note(
            "Some footage was left out",
            f"{count(len(record.damaged), 'calibration image')} could not be read.",
            caution=True,
        )
    yield _camera(record)
    yield Note(
        "Not run on the vehicle",
        "There, a self-test checks the models again and picks the fastest that passes, which may "
        "not be this one.",
        command="uwedge doctor BUNDLE",
    )
    yield Note(
        "Fidelity is not quality",
        "It says that the bundle does what the network does. To see whether that helps, look at "
        "the pictures, and score them.",
        command="uwedge evaluate FOLDER --bundle BUNDLE",
    )


def _camera(record: ExportRecord) -> Note:
    manifest = record.manifest
    camera, asked = manifest.camera, format_size(manifest.frame)
    if camera is None:
        text = f"PyTorch gave no result at {asked} to compare with."
        return Note("Not checked at the camera's size", text, caution=True)
    size = format_size(camera.size or manifest.frame)
    limit = "" if size == asked else f" A native run at {asked} would take too much memory."
    return Note(
        f"The floor applies at {format_size(record.verified_size)}",
        f"At {size} the result is {decibels(camera.psnr)} dB from PyTorch run at that size, with "
        f"{camera.sharpness:.0%} of its sharpness.{limit}",
    )
