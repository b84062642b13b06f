"""The conclusion at the top of an export's page, and its notes on what was not checked."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import fmean
from typing import Iterator

from uwedge.core.sizes import Size, format_size
from uwedge.report.findings import benefit_text, camera_text, floor_text, warnings_of
from uwedge.report.formatting import Note, count, decibels, engine, times
from uwedge.report.record import ExportRecord
from uwedge.runtime.manifest import PICTURE

_TIMING_NOISE = 1.1
"""Two short timings within this ratio of each other do not differ."""
_ENOUGH_PIXELS = 0.5
"""A comparison with this share of the camera's pixels stands for one at its size."""


@dataclass(frozen=True)
class Verdict:
    """The top of an export's page."""

    labels: tuple[str, ...]
    """`Verified` alone, or else whatever qualifies that."""
    warnings: tuple[str, ...]
    """What is wrong with the picture. They are read first."""
    benefit: str
    """Where the network helps, unless a warning says that it does not."""
    sentence: str
    """On the fidelity and the speed."""
    notes: tuple[Note, ...]

    @property
    def caution(self) -> bool:
        """Whether anything qualifies the verdict."""
        return self.labels != ("Verified",)


def verdict_of(record: ExportRecord) -> Verdict:
    """Put a bundle's figures into words. It holds its own floor, which may be a lowered one."""
    manifest, default = record.manifest, record.default_floor
    best = manifest.models[0]
    mean, worst = fmean(record.scores), min(record.scores)
    local = max(record.local_errors, default=0)
    under = mean < default.mean or worst < default.worst or local > (default.local or math.inf)
    name = {"slim": "slimmed ", "original": "unaltered "}.get(best.role, "")
    claim = "departs from" if under else "keeps"
    sentence = (
        f"At {format_size(record.verified_size)} the {name}{best.precision.upper()} model {claim} "
        f"PyTorch's picture, at {decibels(mean)} dB on average and {decibels(worst)} dB on the "
        f"worst of {count(len(record.scores), 'held-back frame')}{_speed(record)}."
    )
    warnings = warnings_of(manifest)
    labels = [warning.title for warning in warnings]
    if under:
        labels.append("Under the default floor")
    elif not labels:
        labels.append(_verified(record))
    notes = sorted(_notes(record, under), key=lambda note: not note.caution)
    texts = tuple(warning.text for warning in warnings)
    return Verdict(tuple(labels), texts, benefit_text(manifest), sentence, tuple(notes))


def _verified(record: ExportRecord) -> str:
    if _is_preview(record):
        return "Verified in preview"
    if size := _largest_compared(record):
        return f"Verified at {format_size(size)} only"
    return "Verified, in float" if _fell_back(record) else "Verified"


def _largest_compared(record: ExportRecord) -> Size | None:
    """The largest size at which PyTorch ran, if that is too small to stand for the camera's."""
    manifest, camera = record.manifest, record.manifest.camera
    if camera is None:
        return record.verified_size
    # Curves come from a thumbnail, and are the same at every size.
    if camera.size is None or manifest.output != PICTURE:
        return None
    enough = _ENOUGH_PIXELS * math.prod(camera.footage or manifest.frame)
    return camera.size if math.prod(camera.size) < enough else None


def _is_preview(record: ExportRecord) -> bool:
    return record.engine != record.manifest.engine


def _fell_back(record: ExportRecord) -> bool:
    manifest = record.manifest
    # A model of curves is so small that INT8 has nothing to save.
    wanted = manifest.precision == "auto" and manifest.output == PICTURE
    return wanted and manifest.models[0].precision != "int8"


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
            f"--min-psnr set it to {floor_text(manifest.floor)}. At the default, "
            f"{floor_text(default)}, this model would not have shipped. Look at the worst frames.",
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
    if _largest_compared(record):
        yield Note("Not checked at the camera's size", camera_text(manifest), caution=True)
    yield Note(
        "Not run on the vehicle",
        "There, a self-test checks the models again and picks the fastest that passes, which may "
        "not be this one.",
        command="uwedge doctor BUNDLE",
    )
    yield Note(
        "Not scored against photographs",
        "Whether the network helps was judged on simulated scenes, and on your frames by looking "
        "for plain faults. To compare enhancers, score them on your footage.",
        command="uwedge evaluate FOLDER --bundle BUNDLE",
    )
