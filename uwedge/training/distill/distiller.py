"""From a teacher's checkpoint to a student's. The quick checks come first."""

import math
import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from torch import nn

from uwedge.calibration import load_calibration
from uwedge.calibration.fields import resize
from uwedge.calibration.references import collect_references
from uwedge.core.errors import UwedgeError
from uwedge.core.files import check_writable
from uwedge.core.frames import Frame
from uwedge.core.progress import Progress, no_progress
from uwedge.core.sizes import Size, format_size, parse_size
from uwedge.metrics import psnr
from uwedge.networks import NetworkOptions, load_network
from uwedge.networks.architectures.student import MULTIPLE, SIDES, SIZE
from uwedge.runtime.manifest import Fidelity
from uwedge.runtime.teacher import Teacher
from uwedge.training.device import choose_device
from uwedge.training.distill.dataset import build_datasets, is_blank, training_sizes
from uwedge.training.distill.labelling import Labeller, fastest_labeller
from uwedge.training.distill.loop import train_student
from uwedge.training.saving import save_atomically

MOST_MINUTES = 24 * 60
_LABELLING_SHARE = 0.5
_MIN_FRAMES = 32
_CLOSING_SECONDS = 3.0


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
    source: str | os.PathLike[str] | nn.Module,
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
    source = source if isinstance(source, nn.Module) else Path(source).expanduser()
    calibration = None if calibration is None else Path(calibration).expanduser()
    inputs = {"the teacher's own checkpoint": source, "the footage": calibration}
    _check_out(out, inputs, overwrite)
    options = NetworkOptions.parse(network)
    size = SIZE if size is None else _checked_size(size)
    with progress("Preparing", None) as advance:
        advance("reading the teacher")
        teacher = load_network(source, options)
        teacher_size = teacher.size if teacher.fixed_size else size
        footage = load_calibration(calibration, teacher_size)
        advance("running the teacher on the held-back frames")
        references = collect_references(teacher, footage, teacher_size)
    pairs = [pair for pair in references.pairs if not is_blank(pair[1])]
    if 2 * len(pairs) < len(references.pairs):
        raise UwedgeError(
            f"{teacher.name} returns NaN or a blank picture for "
            f"{len(references.pairs) - len(pairs)} of {len(references.pairs)} frames at "
            f"{format_size(teacher_size)}. Check --input-range and --size, or use another "
            "checkpoint."
        )
    held_back = [(resize(frame, size), resize(wanted, size)) for frame, wanted in pairs]

    def frames(wanted: Size) -> Iterator[Frame]:
        return footage.endless(teacher_size if teacher.fixed_size else wanted)

    def score(enhance: Callable[[Frame], Frame]) -> Fidelity:
        return Fidelity.of([psnr(enhance(frame), wanted) for frame, wanted in held_back])

    label = fastest_labeller(teacher, chosen_device, [frame for frame, _ in pairs[:3]])
    shares = training_sizes(size, math.lcm(teacher.multiple, MULTIPLE))
    trials = (resize(pairs[0][0], small) for small in shares if small != size)
    if teacher.fixed_size or not all(_can_label(label, frame) for frame in trials):
        shares = {size: 1.0}
    end = start + 60 * minutes - _CLOSING_SECONDS
    labelling_end = end - (1 - _LABELLING_SHARE) * (end - time.monotonic())
    datasets = build_datasets(frames, label, shares, labelling_end, progress)
    labelled = sum(len(each.pairs) for each in datasets)
    if labelled < _MIN_FRAMES:
        raise UwedgeError(
            f"In --minutes {minutes:g}, {teacher.name} labelled only {labelled} frames, and a "
            f"student needs at least {_MIN_FRAMES}. Give more minutes, or a smaller --size."
        )
    # If the process was suspended past the deadline, finish late rather than untrained.
    end = max(end, time.monotonic() + (end - labelling_end) / 2)
    student, steps = train_student(datasets, chosen_device, seed, end, progress)

    student_network = load_network(student, NetworkOptions(input_range=(0, 1)))
    found = score(student_network.run)
    record = Teacher(
        teacher.name,
        teacher.parameters,
        teacher_size,
        references.milliseconds,
        found.mean,
        found.worst,
    )
    student.set_metadata(size, record)
    _check_out(out, inputs, overwrite)  # minutes have passed since the first check
    save_atomically(student.state_dict(), out)
    return DistillationResult(
        out=out,
        size=size,
        parameters=student_network.parameters,
        bytes=out.stat().st_size,
        teacher=record,
        untouched=score(lambda frame: frame),
        teacher_scale=teacher.scale,
        held_back_frames=len(pairs),
        labelled_frames=labelled,
        steps=steps,
        calibration=footage.description,
        device=str(chosen_device),
        seconds=time.monotonic() - start,
        damaged=footage.damaged,
    )


def _can_label(label: Labeller, frame: Frame) -> bool:
    """Whether the teacher gives a usable output at this frame's size."""
    try:
        return not is_blank(label(frame))
    except UwedgeError:
        return False


def _check_out(out: Path, inputs: dict[str, Any], overwrite: bool) -> None:
    if out.is_dir():
        raise UwedgeError(f"{out} is a folder. Give --out a file name, such as student.pt.")
    if out.exists():
        for name, path in inputs.items():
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
