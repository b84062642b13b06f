"""What a student's checkpoint and bundles record of the network that it imitates."""

from dataclasses import dataclass
from typing import Tuple

STUDENT = "uwedge student"
"""The name of a student's architecture."""


@dataclass(frozen=True)
class Teacher:
    """Stored in users' files: a new field needs a default."""

    name: str
    parameters: int
    size: Tuple[int, int]
    """The (width, height) at which the figures below were measured, during distillation."""
    milliseconds: float
    """PyTorch's time for one frame, on the CPU of the machine that distilled."""
    mean_psnr: float
    """The student against the teacher on held-back frames, in dB."""
    worst_psnr: float
