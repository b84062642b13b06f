"""How long work reports its progress. Every `progress=` argument is a `Progress`."""

from contextlib import nullcontext
from typing import Callable, ContextManager, Optional

Advance = Callable[[str], None]
"""Counts one step, and names it."""

Progress = Callable[[str, Optional[int]], ContextManager[Advance]]
"""`progress(label, total)` opens one bar. `total` is its number of steps, or None if unknown."""


def no_progress(label: str, total: Optional[int]) -> ContextManager[Advance]:
    """The `Progress` that shows nothing."""
    return nullcontext(lambda step: None)
