"""The result of one of the doctor's checks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    """One fact about this installation."""

    topic: str
    level: Literal["ok", "note", "warning", "problem"]
    """A `note` is a limit that may be intended. With a `warning` the bundle runs, but something
    should be put right. With a `problem` it is not fit to run."""
    text: str
    fix: str = ""
    """What to do about it; empty only for `ok`."""
