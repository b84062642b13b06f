"""From teachers' checkpoints to a student's. The quick checks come first."""

import math
import os
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn

from uwedge.calibration import CalibrationSet, load_calibration
from uwedge.calibration.fields import resize
from uwedge.calibration.references import collect_references
from uwedge.core.errors import UwedgeError
from uwedge.core.files import check_writable
from uwedge.core.frames import Frame
from uwedge.core.progress import Progress, no_progress
from uwedge.core.sizes import Size, format_size, parse_size
from uwedge.metrics import psnr
from uwedge.networks import Network, NetworkOptions, load_network
from uwedge.networks.architectures.curve_student import CurveStudent
from uwedge.networks.architectures.student_record import MULTIPLE, SIDES, SIZE, StudentRecord
from uwedge.runtime.manifest import Fidelity
from uwedge.runtime.teacher import Member, Teacher
from uwedge.training.device import choose_device
from uwedge.training.distill.dataset import build_lessons, daylight_lessons, training_sizes
from uwedge.training.distill.labelling import Labeller, is_blank, mean_label, mean_labeller
from uwedge.training.distill.loop import train_student
from uwedge.training.distill.scenes import Photograph
from uwedge.training.saving import save_atomically

MOST_MINUTES = 24 * 60
_LABELLING_SHARE = 0.5
_MIN_FRAMES = 32
_CLOSING_SECONDS = 3.0
_FEWEST_PHOTOGRAPHS = 96

Source = str | os.PathLike[str] | nn.Module


@dataclass(frozen=True)
class DistillationResult:
    """A finished distillation."""

    out: Path
    size: Size
    parameters: int
    bytes: int
    teacher: Teacher
    """The teacher's details, and the student's PSNR against it on the held-back frames."""
    untouched: Fidelity
    """The raw frames' own PSNR against the teacher: what doing nothing would score."""
    teacher_scale: int
    """Above 1, the teacher enlarges. The student imitates its look, but keeps the frame's size."""
    held_back_frames: int
    labelled_frames: int
    steps: int
    calibration: str
    device: str
    seconds: float
    damaged: tuple[str, ...]
    """One message for each image that could not be read and was left out."""


def distill(
    source: Source | Sequence[Source],
    *,
    out: str | os.PathLike[str],
    calibration: str | os.PathLike[str] | None = None,
    minutes: float = 10.0,
    size: str | Size | None = None,
    device: str | None = None,
    seed: int = 0,
    overwrite: bool = False,
    progress: Progress = no_progress,
    **network: Any,
) -> DistillationResult:
    """Train a student to imitate `source` within `minutes`, and write its checkpoint to `out`.

    Given several teachers, it imitates the mean of their pictures.
    `calibration` is a folder or a video; without one, every frame is simulated. `network` takes
    `export_bundle`'s options for a network that is not recognised, such as `input_range`.

    Example:
        >>> distill("ganrs.pt", calibration="dive.mp4", out="student.pt").teacher.mean_psnr
    """
    start = time.monotonic()
    if not 0 < minutes <= MOST_MINUTES:
        raise UwedgeError(f"--minutes is {minutes}. Give more than 0 and up to {MOST_MINUTES}.")
    if not 0 <= seed < 2**32:
        raise UwedgeError(f"--seed is {seed}. Give a whole number from 0 to {2**32 - 1}.")
    out, chosen_device = Path(out).expanduser(), choose_device(device)
    sources = _as_sources(source)
    calibration = None if calibration is None else Path(calibration).expanduser()
    inputs = [*(("the teacher's own checkpoint", s) for s in sources), ("the footage", calibration)]
    _check_out(out, inputs, overwrite)
    options = NetworkOptions.parse(network)
    size = SIZE if size is None else _checked_size(size)
    with progress("Preparing", None) as advance:
        advance("reading the teacher")
        teachers = [load_network(each, options) for each in sources]
        name = " + ".join(each.name for each in teachers)
        teacher_size = next((each.size for each in teachers if each.fixed_size), size)
        # Teachers recolour vivid objects, and a student is not to be scored on following them.
        footage = replace(load_calibration(calibration, teacher_size), objects=False)
        advance("running the teacher on the held-back frames")
        pairs, milliseconds = _held_back_pairs(teachers, footage, teacher_size)
        held_back = [(resize(frame, size), resize(wanted, size)) for frame, wanted in pairs]
        advance("finding the fastest way to run it")
        trials = [frame for frame, _ in pairs[:3]]
        labellers, shares = _labellers(teachers, chosen_device, trials, teacher_size)
        photographs, rng = _photographs(footage), np.random.default_rng(seed)

    def score(enhance: Callable[[Frame], Frame]) -> Fidelity:
        return Fidelity.of([psnr(enhance(frame), wanted) for frame, wanted in held_back])

    end = start + 60 * minutes - _CLOSING_SECONDS
    labelling_end = end - (1 - _LABELLING_SHARE) * (end - time.monotonic())
    taught = daylight_lessons(photographs, labellers, shares, rng)
    lessons = build_lessons(photographs, taught, rng, labelling_end, progress)
    labelled = len(lessons.daylight)
    if labelled < _MIN_FRAMES:
        raise UwedgeError(
            f"In --minutes {minutes:g}, {name} labelled only {labelled} frames, and a "
            f"student needs at least {_MIN_FRAMES}. Give more minutes, or a smaller --size."
        )
    # If the process was suspended past the deadline, finish late rather than untrained.
    end = max(end, time.monotonic() + (end - labelling_end) / 2)
    student, steps = train_student(lessons, chosen_device, seed, end, progress)

    found = score(_reloaded(student).run)
    members = tuple(Member(each.name, each.parameters, each.sha256) for each in teachers)
    record = Teacher(
        name,
        sum(each.parameters for each in teachers),
        teacher_size,
        milliseconds,
        found.mean,
        found.worst,
        members if len(members) > 1 else (),
    )
    student.record = StudentRecord(size, record).to_tensor()
    _check_out(out, inputs, overwrite)  # minutes have passed since the first check
    save_atomically(student.state_dict(), out)
    return DistillationResult(
        out=out,
        size=size,
        parameters=sum(tensor.numel() for tensor in student.parameters()),
        bytes=out.stat().st_size,
        teacher=record,
        untouched=score(lambda frame: frame),
        teacher_scale=max(each.scale for each in teachers),
        held_back_frames=len(pairs),
        labelled_frames=labelled,
        steps=steps,
        calibration=footage.description,
        device=str(chosen_device),
        seconds=time.monotonic() - start,
        damaged=footage.damaged,
    )


def _reloaded(student: CurveStudent) -> Network:
    """The student as export will read it."""
    with tempfile.TemporaryDirectory() as folder:
        save_atomically(student.state_dict(), path := Path(folder, "student.pt"))
        return load_network(path)


def _as_sources(source: Source | Sequence[Source]) -> list[Path | nn.Module]:
    given = [source] if isinstance(source, str | os.PathLike | nn.Module) else source
    if not given:
        raise UwedgeError("There is no teacher. Give at least one checkpoint.")
    return [each if isinstance(each, nn.Module) else Path(each).expanduser() for each in given]


def _held_back_pairs(
    teachers: Sequence[Network], footage: CalibrationSet, size: Size
) -> tuple[list[tuple[Frame, Frame]], float]:
    """Frames with the teachers' mean picture, and the milliseconds that they take for one."""
    outputs: dict[bytes, list[tuple[Frame, Frame]]] = {}
    milliseconds = 0.0
    for teacher in teachers:
        references = collect_references(teacher, footage, size)
        milliseconds += references.milliseconds
        usable = [pair for pair in references.pairs if not is_blank(pair[1])]
        if 2 * len(usable) < len(references.pairs):
            raise UwedgeError(
                f"{teacher.name} returns NaN or a blank picture for "
                f"{len(references.pairs) - len(usable)} of {len(references.pairs)} frames at "
                f"{format_size(size)}. Check --input-range and --size, or use another checkpoint."
            )
        for pair in usable:
            outputs.setdefault(pair[0].tobytes(), []).append(pair)
    complete = [pairs for pairs in outputs.values() if len(pairs) == len(teachers)]
    if len(complete) < 2:
        raise UwedgeError("The teachers fail on different frames. Try each of them alone.")
    means = [(pairs[0][0], mean_label([label for _, label in pairs], size)) for pairs in complete]
    return means, milliseconds


def _labellers(
    teachers: Sequence[Network], device: torch.device, trials: Sequence[Frame], size: Size
) -> tuple[dict[Size, Labeller], dict[Size, float]]:
    """A labeller for each size that all the teachers can take, and its share of the pixels."""
    shares = training_sizes(size, math.lcm(MULTIPLE, *(each.multiple for each in teachers)))
    smaller = [resize(trials[0], small) for small in shares if small != size]
    if not all(_can_label(each.run, frame) for each in teachers for frame in smaller):
        shares = {size: 1.0}
    labellers = {
        each: mean_labeller(teachers, device, [resize(frame, each) for frame in trials])
        for each in shares
    }
    return labellers, shares


def _can_label(label: Labeller, frame: Frame) -> bool:
    """Whether the teacher gives a usable output at this frame's size."""
    try:
        return not is_blank(label(frame))
    except UwedgeError:
        return False


def _photographs(footage: CalibrationSet) -> list[Photograph]:
    """The footage that is not held back, topped up with simulated frames if there is little."""
    frames = [sample.small for sample in footage.fitting_samples]
    simulated = replace(footage, fitting_samples=(), held_back_samples=())
    count = max(_FEWEST_PHOTOGRAPHS - len(frames), len(frames) // 4)
    return [Photograph(frame) for frame in frames + simulated.fitting(count, footage.network_size)]


def _check_out(out: Path, inputs: Sequence[tuple[str, object]], overwrite: bool) -> None:
    if out.is_dir():
        raise UwedgeError(f"{out} is a folder. Give --out a file name, such as student.pt.")
    if out.exists():
        for name, path in inputs:
            if isinstance(path, Path) and path.exists() and out.samefile(path):
                raise UwedgeError(f"{out} is {name}. Choose another --out.")
        if not overwrite:
            raise UwedgeError(f"{out} exists. Choose another --out, or pass --overwrite.")
    check_writable(out)


def _checked_size(asked: str | Size) -> Size:
    size = parse_size(asked, "--size")
    if not all(side in SIDES for side in size):
        raise UwedgeError(
            f"A student cannot learn at {format_size(size)}. Its sides are multiples of {MULTIPLE} "
            f"from {SIDES[0]} to {SIDES[-1]}; its bundle still takes frames of any size."
        )
    return size
