"""What a student's checkpoint says of itself: JSON in a buffer, so every state dict carries it."""

import json
from dataclasses import asdict, dataclass
from typing import Optional

import torch
from torch import Tensor

from uwedge.core.sizes import Size
from uwedge.networks.errors import wrap_errors
from uwedge.runtime.records import from_json
from uwedge.runtime.teacher import Teacher

SIZE = (256, 256)
MULTIPLE = 16
SIDES = range(2 * MULTIPLE, 1025, MULTIPLE)
"""The widths and heights at which a student may learn."""


@dataclass(frozen=True)
class StudentRecord:
    """The size at which a student learnt, and from what."""

    size: Size = SIZE
    teacher: Optional[Teacher] = None  # noqa: UP045 (the spelling that `from_json` reads)

    def to_tensor(self) -> Tensor:
        """The uint8 buffer."""
        return torch.tensor(list(json.dumps(asdict(self)).encode()), dtype=torch.uint8)


def read_record(buffer: Tensor) -> StudentRecord:
    """The inverse of `StudentRecord.to_tensor`."""
    with wrap_errors("The student's record of its size and teacher is damaged", "Copy it again."):
        record = from_json(StudentRecord, json.loads(buffer.byte().numpy().tobytes()))
        if not all(side in SIDES for side in record.size):
            raise ValueError(f"its size is {record.size}")
    return record
