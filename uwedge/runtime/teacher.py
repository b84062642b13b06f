"""What a student's checkpoint and bundles record of the network that it imitates."""

from dataclasses import dataclass
from typing import Tuple

STUDENT = "uwedge student"
"""The name of a student's architecture."""
_LONGEST_SIDE = 16384


@dataclass(frozen=True)
class Member:
    """One of several networks whose mean picture a student imitates."""

    name: str
    parameters: int
    sha256: str
    """Of its checkpoint."""


@dataclass(frozen=True)
class Teacher:
    """Stored in users' files: a new field needs a default.

    Several networks count as one teacher: `name` lists them, `parameters` and `milliseconds` are
    their sums, and the PSNRs are against their mean picture.
    """

    name: str
    parameters: int
    size: Tuple[int, int]
    """The (width, height) at which the figures below were measured, during distillation."""
    milliseconds: float
    """One frame in PyTorch (an ONNX file: in onnxruntime), on the CPU that distilled."""
    mean_psnr: float
    """The student against the teacher on held-back frames, in dB."""
    worst_psnr: float
    members: Tuple[Member, ...] = ()
    """The networks, where there are several."""

    def __post_init__(self) -> None:
        """Refuse values from a damaged file: export allocates by `size` and divides by the rest."""
        if not all(0 < side <= _LONGEST_SIDE for side in self.size):
            raise ValueError(f"teacher.size cannot be {self.size}")
        if self.parameters < 0 or self.milliseconds <= 0:
            raise ValueError(
                f"a teacher cannot be {self.parameters} values in {self.milliseconds} ms"
            )
